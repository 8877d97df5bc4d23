#include "vision/watch/pen_track.h"

#include <numeric>
#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

// A quarter of an hour of frames, so that memory ends however long a film is.
constexpr size_t kMostSightings = 15'000;

// The other hand holds the sheet, and is still.
cv::Mat1b drawingHandIn(const cv::Mat1b& hands, const cv::Mat1b& before) {
  cv::Mat1i labels;
  const int count = cv::connectedComponents(hands, labels, 4);
  if (count <= 2 || before.empty()) return hands;
  std::vector<int> moved(count);
  for (int y = 0; y < labels.rows; ++y) {
    for (int x = 0; x < labels.cols; ++x) moved[labels(y, x)] += before(y, x) == 0 ? 1 : 0;
  }
  return labels == static_cast<int>(std::max_element(moved.begin() + 1, moved.end()) - moved.begin());
}

constexpr int kLongestReachPx = 50;
constexpr double kUsualReachMm = 30;
constexpr int kLongestStepPx = 3;
constexpr int kBareCost = 8;  // Of a frame in which the nib would be on paper that was still clean later.
constexpr int kStepCost = 8;  // Of the reach changing by a pixel from one frame to the next.

// How unlikely the nib is to have been at each place round the hand's front. The times lie on the hand's
// grid.
cv::Mat1b nibCosts(const cv::Mat1f& clean_s, const cv::Mat1f& inked_s, cv::Point front, PointMm way,
                   double seconds) {
  constexpr int kOldInkCost = 2;
  constexpr int kUnseenCost = 4;
  constexpr float kSlackS = 0.1F;
  const auto now = static_cast<float>(seconds);
  const cv::Rect window(front - cv::Point(kLongestReachPx, kLongestReachPx),
                        cv::Size(2 * kLongestReachPx + 1, 2 * kLongestReachPx + 1));
  const cv::Rect on_sheet = window & cv::Rect({}, clean_s.size());
  cv::Mat1b costs(window.size(), kBareCost);
  for (int y = on_sheet.y; y < on_sheet.br().y; ++y) {
    const float* clean = clean_s[y] + on_sheet.x;
    const float* inked = inked_s[y] + on_sheet.x;
    uchar* cost = costs[y - window.y] + (on_sheet.x - window.x);
    for (int x = 0; x < on_sheet.width; ++x) {
      const int if_inked = inked[x] < now - kSlackS ? kOldInkCost : 0;
      const int unless_bare = inked[x] < 0 ? kUnseenCost : if_inked;
      cost[x] = clean[x] > now + kSlackS ? kBareCost : unless_bare;
    }
  }
  // A nib is not behind the front of the hand that holds it.
  const auto corner = [&](double ahead, double aside) {
    const PointMm offset =
        (way * ahead + quarterTurned(way) * aside) * (2 * kLongestReachPx) - way * (kUsualReachMm - 10);
    return cv::Point(kLongestReachPx + cvRound(offset.x), kLongestReachPx + cvRound(offset.y));
  };
  cv::fillConvexPoly(costs, std::array{corner(0, 1), corner(0, -1), corner(-1, -1), corner(-1, 1)},
                     kBareCost);
  return costs;
}

cv::Point cheapestIn(const cv::Mat& costs) {
  cv::Point best;
  cv::minMaxLoc(costs, nullptr, nullptr, &best);
  return best;
}

cv::Point cheapestStepFrom(cv::Point from, const cv::Mat1b& totals) {
  const auto cost_of = [&](cv::Point to) {
    return totals(to) + (kStepCost * std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)));
  };
  cv::Point best = from;
  for (int y = -kLongestStepPx; y <= kLongestStepPx; ++y) {
    for (int x = -kLongestStepPx; x <= kLongestStepPx; ++x) {
      const cv::Point to = from + cv::Point(x, y);
      if (to.inside({{}, totals.size()}) && cost_of(to) < cost_of(best)) best = to;
    }
  }
  return best;
}

}  // namespace

void PenTrack::see(const cv::Mat1b& hands, double seconds) {
  constexpr size_t kLeastHandMm2 = 250;
  constexpr double kFrontMm = 25;
  constexpr float kCoreDepthMm = 11;  // The pen and fresh ink cling to the hand's outline, but are thinner.
  constexpr double kArmMemory = 0.9;
  const cv::Mat1b hand = drawingHandIn(hands, std::exchange(hands_, hands));
  std::vector<cv::Point> pixels;
  std::vector<cv::Point> core;
  cv::findNonZero(hand, pixels);
  if (pixels.size() > kLeastHandMm2) {
    cv::Mat1f depth_mm;
    cv::distanceTransform(hand, depth_mm, cv::DIST_L2, cv::DIST_MASK_5);
    cv::findNonZero(depth_mm > kCoreDepthMm, core);
  }
  sees_front_ = !core.empty();
  if (!sees_front_) return;

  // An arm is long, and points away from where it crosses the sheet's edge.
  const cv::Moments moments = cv::moments(hand, true);
  const double angle = std::atan2(2 * moments.mu11, moments.mu20 - moments.mu02) / 2;
  const double length = std::hypot(2 * moments.mu11, moments.mu20 - moments.mu02) / moments.m00;
  const cv::Point2d middle(moments.m10 / moments.m00, moments.m01 / moments.m00);
  const cv::Rect inside({1, 1}, hand.size() - cv::Size(2, 2));
  cv::Point2d inwards;
  for (const cv::Point pixel : pixels)
    inwards += inside.contains(pixel) ? cv::Point2d() : middle - cv::Point2d(pixel);
  PointMm along{std::cos(angle), std::sin(angle)};
  const PointMm in = inwards == cv::Point2d() ? arm_ : directionOf({inwards.x, inwards.y});
  if (dot(along, in) < 0) along = along * -1;
  arm_ = arm_ * kArmMemory + along * (length * std::abs(dot(along, in))) + in * std::sqrt(moments.m00);

  const PointMm way = directionOf(arm_);
  const auto reach_of = [&](cv::Point pixel) { return dot(grid_.sheetFromPixel(pixel), way); };
  const double farthest = reach_of(std::ranges::max(core, {}, reach_of));
  PointMm sum;
  double weights = 0;
  for (const cv::Point pixel : core) {
    const double weight = std::pow(std::max(0.0, reach_of(pixel) - farthest + kFrontMm), 2);
    sum = sum + grid_.sheetFromPixel(pixel) * weight;
    weights += weight;
  }
  fronts_.push_back({seconds, sum * (1 / weights)});
  ways_.push_back(way);
  if (fronts_.size() <= kMostSightings) return;
  fronts_.pop_front();
  ways_.pop_front();
}

// One for all these frames, since the arm's way is seen far less steadily than the hand's front.
PointMm PenTrack::usualReachOf(size_t first, size_t end) const {
  const PointMm sum = std::accumulate(ways_.begin() + static_cast<std::ptrdiff_t>(first),
                                      ways_.begin() + static_cast<std::ptrdiff_t>(end), PointMm());
  return sum * (kUsualReachMm / static_cast<double>(end - first));
}

std::vector<PenSighting> PenTrack::roughly() const {
  const PointMm ahead = fronts_.empty() ? PointMm() : usualReachOf(0, fronts_.size());
  std::vector<PenSighting> track(fronts_.begin(), fronts_.end());
  for (PenSighting& each : track) each.at = each.at + ahead;
  return track;
}

// By Viterbi's method. None for a frame round which the nib is seldom on ink.
std::vector<std::optional<PointMm>> PenTrack::reachesOf(size_t first, size_t end,
                                                        const InkTimes& times) const {
  constexpr size_t kJudgedOver = 6;  // Frames to each side.
  constexpr double kMostMeanCost = 2.2;
  cv::Mat1f clean_s;
  cv::Mat1f inked_s;
  cv::resize(times.clean_s, clean_s, grid_.pixels(), 0, 0, cv::INTER_NEAREST);
  cv::resize(times.inked_s, inked_s, grid_.pixels(), 0, 0, cv::INTER_NEAREST);
  const PointMm ahead = usualReachOf(first, end);
  const auto front_of = [&](size_t i) {
    return cv::Point(grid_.pixelFromSheet(fronts_[first + i].at + ahead));
  };
  const auto costs_of = [&](size_t i) {
    return nibCosts(clean_s, inked_s, front_of(i), ways_[first + i], fronts_[first + i].seconds);
  };
  std::vector<cv::Mat1b> totals;
  for (size_t i = 0; i < end - first; ++i) {
    cv::Mat1b total;
    cv::blur(costs_of(i), total, {3, 3});  // So that the middle of a line is best.
    cv::Mat1b before = i > 0 ? totals.back().clone() : cv::Mat1b(total.size(), 0);
    for (int step = 0; step < kLongestStepPx; ++step)
      before = cv::min(before, cv::Mat1b(bySquare(before, cv::MORPH_ERODE, 3) + kStepCost));
    total += before;
    double least = 0;
    cv::minMaxLoc(total, &least);
    totals.emplace_back(total - least);
  }
  std::vector<std::optional<PointMm>> reaches(totals.size());
  std::vector<double> costs(totals.size());
  cv::Point at;
  for (size_t i = totals.size(); i-- > 0;) {
    at = i + 1 == totals.size() ? cheapestIn(totals[i]) : cheapestStepFrom(at, totals[i]);
    const cv::Point nib = front_of(i) + at - cv::Point(kLongestReachPx, kLongestReachPx);
    reaches[i] = ahead + grid_.sheetFromPixel(cv::Point2d(nib) - cv::Point2d(0.25, 0.25)) -
                 grid_.sheetFromPixel(front_of(i));
    costs[i] = bySquare(costs_of(i), cv::MORPH_ERODE, 3).at<uchar>(at);
  }
  for (size_t i = 0; i < costs.size(); ++i) {
    const cv::Range around(static_cast<int>(i - std::min(i, kJudgedOver)),
                           static_cast<int>(std::min(costs.size(), i + kJudgedOver + 1)));
    if (cv::mean(cv::Mat(costs).rowRange(around))[0] > kMostMeanCost) reaches[i].reset();
  }
  return reaches;
}

void PenTrack::learnReach(const InkTimes& so_far) {
  constexpr size_t kFrames = 40;
  constexpr size_t kUnsettled = 8;  // The ink of the last few is still under the pen.
  if (!sees_front_ || fronts_.size() < kFrames / 2) return;
  const auto reaches = reachesOf(fronts_.size() - std::min(fronts_.size(), kFrames), fronts_.size(), so_far);
  if (const std::optional<PointMm>& settled = reaches[reaches.size() - kUnsettled]) reach_ = settled;
}

std::optional<PointMm> PenTrack::now() const {
  return sees_front_ && reach_ ? std::optional(fronts_.back().at + *reach_) : std::nullopt;
}

std::optional<PointMm> PenTrack::roughlyNow() const {
  if (!sees_front_) return std::nullopt;
  return fronts_.back().at + reach_.value_or(ways_.back() * kUsualReachMm);
}

std::vector<PenSighting> PenTrack::inHindsight(const InkTimes& times) const {
  constexpr size_t kMostAtOnce = 800;  // Bounds the memory.
  const size_t parts = (fronts_.size() + kMostAtOnce - 1) / kMostAtOnce;
  std::vector<PenSighting> track;
  for (size_t part = 0; part < parts; ++part) {
    size_t i = fronts_.size() * part / parts;
    for (const std::optional<PointMm>& reach : reachesOf(i, fronts_.size() * (part + 1) / parts, times)) {
      if (reach) track.push_back({fronts_[i].seconds, fronts_[i].at + *reach});
      ++i;
    }
  }
  return track;
}

}  // namespace sleuth
