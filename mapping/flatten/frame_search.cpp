#include "mapping/flatten/frame_search.h"

#include <numbers>
#include <opencv2/imgproc.hpp>

#include "mapping/flatten/color_gradient.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr int kSearchSidePx = 640;
constexpr int kReachPx = 480;  // From the picture's centre, to beyond its corners.
constexpr int kAngles = 360;
constexpr size_t kMostLines = 110;
constexpr float kHalfStrength = 12;
constexpr float kLeastSidePx = 70;
constexpr double kLeastAreaShare = 0.06;
constexpr float kChanceSupport = 0.2F;  // What a line through clutter gets.

// Places are relative to the picture's centre.
struct StraightLine {
  cv::Point2f normal;
  float offset = 0;
  std::vector<float> support;  // Summed along the line, from -kReachPx.
  float first = kReachPx;      // The part of it in the picture.
  float last = -kReachPx;

  [[nodiscard]] cv::Point2f way() const { return {-normal.y, normal.x}; }
  [[nodiscard]] float meanSupport(float from, float to) const {
    const int low = cvRound(std::clamp(std::min(from, to), first, last)) + kReachPx;
    const int high = cvRound(std::clamp(std::max(from, to), first, last)) + kReachPx;
    return high > low ? (support[high] - support[low]) / static_cast<float>(high - low) : 0;
  }
};

cv::Point2f normalAt(int angle) {
  const double radians = angle * std::numbers::pi / kAngles;
  return cv::Point2d(std::cos(radians), std::sin(radians));
}

std::vector<StraightLine> boldestLines(const std::vector<ColorEdge>& edges, cv::Point2f center) {
  constexpr int kAngleSlack = 6;
  std::vector<cv::Point2f> normals(kAngles);
  for (int angle = 0; angle < kAngles; ++angle) normals[angle] = normalAt(angle);
  cv::Mat1f votes(kAngles, 2 * kReachPx, 0.F);
  for (const ColorEdge& edge : edges) {
    const int nearest = cvRound(std::atan2(edge.normal.y, edge.normal.x) * kAngles / std::numbers::pi);
    const float weight = saturated(edge.strength, kHalfStrength);
    for (int slack = -kAngleSlack; slack <= kAngleSlack; ++slack) {
      const int angle = (nearest + slack + 2 * kAngles) % kAngles;
      votes(angle, cvRound(normals[angle].dot(cv::Point2f(edge.at) - center)) + kReachPx) += weight * weight;
    }
  }
  cv::GaussianBlur(votes, votes, {5, 1}, 1);
  cv::Mat1f highest;
  cv::dilate(votes, highest, cv::Mat::ones(9, 7, CV_8U));
  std::vector<cv::Point> peaks;
  cv::findNonZero((votes >= highest) & (votes > 1), peaks);
  std::ranges::stable_sort(peaks, std::greater(), [&](cv::Point peak) { return votes(peak); });
  peaks.resize(std::min(peaks.size(), kMostLines));
  std::vector<StraightLine> lines;
  lines.reserve(peaks.size());
  for (const cv::Point peak : peaks)
    lines.push_back({normals[peak.y], static_cast<float>(peak.x - kReachPx)});
  return lines;
}

void measureSupport(StraightLine& line, const cv::Mat2f& crests, cv::Point2f center) {
  constexpr int kBowPx = 3;
  constexpr float kMostSlant = 0.25F;
  // The centre lies between pixels, and halves round to even: an upright line would see only every other
  // column.
  const cv::Point2f off_the_tie(0.01F, 0.01F);
  const cv::Rect picture({}, crests.size());
  line.support.assign(1, 0);
  for (int step = -kReachPx; step <= kReachPx; ++step) {
    const auto along = static_cast<float>(step);
    float best = 0;
    for (int aside = -kBowPx; aside <= kBowPx; ++aside) {
      const cv::Point at =
          center + off_the_tie + line.way() * along + line.normal * (line.offset + static_cast<float>(aside));
      if (!picture.contains(at)) continue;
      line.first = std::min(line.first, along);
      line.last = along;
      const cv::Point2f crest(crests(at));
      const float across = std::abs(crest.dot(line.normal));
      if (std::abs(crest.dot(line.way())) < kMostSlant * across) best = std::max(best, across);
    }
    line.support.push_back(line.support.back() + saturated(best, kHalfStrength));
  }
  line.last = std::max(line.first, line.last);
}

cv::Point2f crossingOf(const StraightLine& a, const StraightLine& b) {
  return (b.way() * -a.offset + a.way() * b.offset) / a.normal.cross(b.normal);
}

// Zero or less for what is no frame. Corner i is where side i begins.
double frameScore(const std::array<const StraightLine*, 4>& sides, cv::Point2f center, Quad& corners) {
  constexpr float kBeyondPicture = 1.1F;
  constexpr float kRunOnFromPx = 6;
  constexpr float kRunOnToPx = 60;
  for (size_t i = 0; i < 4; ++i) {
    corners[i] = crossingOf(*sides[(i + 3) % 4], *sides[i]);
    if (std::abs(corners[i].x) > center.x * kBeyondPicture ||
        std::abs(corners[i].y) > center.y * kBeyondPicture)
      return 0;
  }
  const double area = (corners[2] - corners[0]).cross(corners[3] - corners[1]) / 2;
  if (std::abs(area) < kLeastAreaShare * 4 * center.x * center.y) return 0;
  float total = 0;
  float weakest = 1;
  float running_on = 0;
  for (size_t i = 0; i < 4; ++i) {
    const cv::Point2f step = corners[(i + 1) % 4] - corners[i];
    if (step.cross(corners[(i + 2) % 4] - corners[i]) * area <= 0) return 0;
    const StraightLine& side = *sides[i];
    const float from = std::min(side.way().dot(corners[i]), side.way().dot(corners[i] + step));
    const float to = from + std::abs(side.way().dot(step));
    if (to - from < kLeastSidePx) return 0;
    const float support = side.meanSupport(from, to);
    total += support;
    weakest = std::min(weakest, support);
    running_on += side.meanSupport(from - kRunOnToPx, from - kRunOnFromPx) +
                  side.meanSupport(to + kRunOnFromPx, to + kRunOnToPx);
  }
  if (area < 0) std::swap(corners[1], corners[3]);
  return ((total / 4 + weakest) / 2 - running_on / 8 - kChanceSupport) * std::pow(std::abs(area), 0.35);
}

}  // namespace

std::optional<Quad> findFrame(const cv::Mat3b& photo) {
  constexpr float kOppositeCosine = 0.8F;
  constexpr float kAdjacentCosine = 0.7F;
  const double shrink = static_cast<double>(std::max(photo.cols, photo.rows)) / kSearchSidePx;
  const cv::Size size(std::max(8, cvRound(photo.cols / shrink)), std::max(8, cvRound(photo.rows / shrink)));
  const cv::Point2f center = cv::Point2f(cv::Point(size.width - 1, size.height - 1)) / 2;
  const cv::Mat2f gradient = colorGradientOf(resized(photo, size), 0.8);
  const std::vector<ColorEdge> edges = edgePointsOf(gradient, 1.5F);
  cv::Mat2f crests(size, cv::Vec2f());
  for (const ColorEdge& edge : edges) crests(edge.at) = gradient(edge.at);

  std::vector<StraightLine> lines = boldestLines(edges, center);
  std::vector<std::pair<const StraightLine*, const StraightLine*>> opposites;
  inParallel(lines.size(), [&](int i) { measureSupport(lines[i], crests, center); });
  for (const StraightLine& line : lines) {
    for (const StraightLine* other = lines.data(); other != &line; ++other) {
      const float cosine = line.normal.dot(other->normal);
      const float apart = std::abs(line.offset - (cosine > 0 ? other->offset : -other->offset));
      if (std::abs(cosine) > kOppositeCosine && apart > kLeastSidePx) opposites.emplace_back(&line, other);
    }
  }
  const auto meet = [](const StraightLine* a, const StraightLine* b) {
    return std::abs(a->normal.dot(b->normal)) < kAdjacentCosine;
  };
  struct Frame {
    Quad corners;
    double score = 0;
  };
  std::vector<Frame> frames(opposites.size());  // The best with each pair for its top and bottom.
  inParallel(opposites.size(), [&](size_t i) {
    const auto [top, bottom] = opposites[i];
    for (size_t j = 0; j < i; ++j) {
      const auto [left, right] = opposites[j];
      if (!meet(top, left) || !meet(top, right) || !meet(bottom, left) || !meet(bottom, right)) continue;
      Quad corners;
      const double score = frameScore({top, right, bottom, left}, center, corners);
      if (score > frames[i].score) frames[i] = {corners, score};
    }
  });
  const auto best = std::ranges::max_element(frames, {}, &Frame::score);
  if (best == frames.end() || best->score == 0) return std::nullopt;
  for (cv::Point2f& corner : best->corners)
    corner = corner * shrink + cv::Point2f(cv::Point(photo.cols - 1, photo.rows - 1)) / 2;
  return best->corners;
}

}  // namespace sleuth
