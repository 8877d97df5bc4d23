#include "mapping/flatten/side_strip.h"

#include <opencv2/imgproc.hpp>

#include "mapping/flatten/color_gradient.h"
#include "vision/locate/sheet_warp.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr int kStation = 12;  // Averaging over this length brings out an edge of white on white.
constexpr int kInward = 45;
constexpr int kWidestMargin = 150;
constexpr int kOutward = kWidestMargin + 40;
constexpr int kBeyondCorner = 22 * kStation;
constexpr int kEdgeReach = 5;  // Beyond this, a sharp edge has no effect.
constexpr double kEndSlack = 10;
constexpr double kWidestWall = 20;
constexpr float kDarkLevel = 90;

bool isPaperWhite(const cv::Vec3f& color) {
  return std::ranges::min(color.val) > std::max(kDarkLevel, 0.7F * std::ranges::max(color.val));
}

double alongOf(int column) { return (column + 0.5) * kStation - kBeyondCorner; }
SideStrip::Curve movedOut(SideStrip::Curve curve, double out) {
  curve[0] += out;
  return curve;
}

}  // namespace

SideStrip::SideStrip(const cv::Mat3b& photo, const cv::Matx33d& photo_from_side, double length)
    : photo_from_side_(photo_from_side), length_(length) {
  const cv::Size cells(cvCeil((length + 2 * kBeyondCorner) / kStation), kInward + kOutward);
  const cv::Matx33d side_from_strip(1, 0, 0.5 - kBeyondCorner, 0, 1, -kInward, 0, 0, 1);
  cv::Mat strip;
  cv::warpPerspective(photo, strip, photo_from_side * side_from_strip, {cells.width * kStation, cells.height},
                      cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
  strip.convertTo(strip, CV_32F);
  cv::resize(strip, colors_, cells, 0, 0, cv::INTER_AREA);
  cv::GaussianBlur(colors_, colors_, {1, 5}, 0, 0.7);

  cv::Mat1f step(cells, 0.F);
  sharpness_ = cv::Mat1f(cells, -1.F);
  const cv::Rect2d picture(0, 0, photo.cols - 1, photo.rows - 1);
  for (int x = 0; x < cells.width; ++x) {
    for (int y = 1; y + 1 < cells.height; ++y)
      step(y, x) = static_cast<float>(cv::norm(colors_(y + 1, x) - colors_(y - 1, x)));
    for (int y = kEdgeReach; y + kEdgeReach < cells.height; ++y) {
      if (!picture.contains(projected(photo_from_side, {alongOf(x), static_cast<double>(y - kInward)})))
        continue;
      sharpness_(y, x) =
          std::max(0.F, step(y, x) - std::min(step(y - kEdgeReach, x), step(y + kEdgeReach, x)));
    }
  }
}

double SideStrip::outAt(const Curve& curve, double along) const {
  constexpr double kLastBend = 1.15;  // Further on, only the slope continues.
  const double place = 2 * along / length_ - 1;
  const double t = std::clamp(place, -kLastBend, kLastBend);
  return curve[0] + curve[1] * place + t * t * (curve[2] + t * (curve[3] + t * curve[4]));
}

cv::Point2d SideStrip::photoPoint(const Curve& curve, double along) const {
  return projected(photo_from_side_, {along, outAt(curve, along)});
}

std::vector<cv::Point> SideStrip::cellsOn(const Curve& curve, double from, double to) const {
  std::vector<cv::Point> cells;
  cells.reserve(colors_.cols);
  for (int x = 0; x < colors_.cols; ++x) {
    if (alongOf(x) < from || alongOf(x) > to) continue;
    const int y = cvRound(outAt(curve, alongOf(x))) + kInward;
    if (y >= kEdgeReach && y + kEdgeReach < colors_.rows && sharpness_(y, x) >= 0) cells.emplace_back(x, y);
  }
  return cells;
}

float SideStrip::sharpnessOn(const Curve& curve, double from, double to) const {
  std::vector<float> values;
  for (const cv::Point cell : cellsOn(curve, from, to))
    values.push_back(
        std::max({sharpness_(cell.y - 1, cell.x), sharpness_(cell), sharpness_(cell.y + 1, cell.x)}));
  return quantileOf(values, 0.4);
}

cv::Vec3f SideStrip::colorOn(const Curve& curve) const {
  const std::vector<cv::Point> cells = cellsOn(curve, 0, length_);
  cv::Vec3f color;
  for (int channel = 0; channel < 3; ++channel) {
    std::vector<float> values;
    values.reserve(cells.size());
    for (const cv::Point cell : cells) values.push_back(colors_(cell)[channel]);
    color[channel] = quantileOf(values, 0.5);
  }
  return color;
}

SideStrip::Curve SideStrip::fitted(Curve curve, double from, double to) const {
  constexpr double kStiffness = 0.02;  // Keeps the curve where it was along a stretch with no edge.
  for (const int reach : {3, 3, 2, 2, 2}) {
    cv::Matx<double, 5, 5> normal = cv::Matx<double, 5, 5>::eye() * kStiffness;
    Curve pull;
    for (const cv::Point cell : cellsOn(curve, from, to)) {
      int y = cell.y - reach;
      for (int row = y; row <= cell.y + reach; ++row)
        y = sharpness_(row, cell.x) > sharpness_(y, cell.x) ? row : y;
      const float before = sharpness_(y - 1, cell.x);
      const float peak = sharpness_(y, cell.x);
      const float after = sharpness_(y + 1, cell.x);
      if (peak <= before || peak <= after) continue;
      const double miss =
          y - kInward + (before - after) / (2 * (before + after - 2 * peak)) - outAt(curve, alongOf(cell.x));
      const double weight = saturated(peak, 4) / (1 + 4 * miss * miss / (reach * reach));
      const double t = 2 * alongOf(cell.x) / length_ - 1;
      const Curve powers(1, t, t * t, t * t * t, t * t * t * t);
      normal += powers * powers.t() * weight;
      pull += powers * (weight * miss);
    }
    curve += normal.solve(pull, cv::DECOMP_CHOLESKY);
  }
  return curve;
}

SideStrip::Curve SideStrip::frameEdge() const {
  Curve best;
  float best_support = -1;
  for (int middle = -14; middle <= 14; middle += 2) {
    for (int slope = -10; slope <= 10; slope += 2) {
      for (int bow = -18; bow <= 18; bow += 3) {
        const Curve curve(middle - bow / 3.0, slope, bow, 0, 0);
        float support = 0;
        for (const cv::Point cell : cellsOn(curve, kEndSlack, length_ - kEndSlack))
          support += saturated(sharpness_(cell), 40);
        if (support <= best_support) continue;
        best_support = support;
        best = curve;
      }
    }
  }
  return fitted(best, kEndSlack, length_ - kEndSlack);
}

// As a wall or a margin is, and a checked cloth is not.
bool SideStrip::isPlain(const Curve& curve) const {
  constexpr size_t kApart = 3;
  constexpr double kMostChange = 40;
  const std::vector<cv::Point> cells = cellsOn(curve, 0, length_);
  std::vector<double> changes;
  for (size_t i = kApart; i < cells.size(); ++i)
    changes.push_back(cv::norm(colors_(cells[i]) - colors_(cells[i - kApart])));
  return quantileOf(changes, 0.6) < kMostChange;
}

// An edge of the table, its grain or its cloth runs on past the sheet, or is one among many.
bool SideStrip::isSheetEdge(const Curve& curve) const {
  constexpr float kLeastSharpness = 2.5F;
  constexpr float kStandsOut = 2.2F;
  if (static_cast<double>(cellsOn(curve, 0, length_).size()) * kStation < length_ / 2) return false;
  if (!isPlain(movedOut(curve, -kEdgeReach))) return false;
  const float sharpness = sharpnessOn(curve, 0, length_);
  const double corner = std::max(curve[0], 50.0) + 25;
  const double far = corner + 90;
  const float running_on =
      std::max(sharpnessOn(curve, -far, -corner), sharpnessOn(curve, length_ + corner, length_ + far));
  std::vector<float> around;
  for (const int out : {-18, -14, -10, -7, 7, 10, 14, 18})
    around.push_back(sharpnessOn(movedOut(curve, out), 0, length_));
  // The step of a true edge is the same all along it, so it survives in the median colours.
  double step = 0;
  for (const int out : {-1, 0, 1})
    step = std::max(step, cv::norm(colorOn(movedOut(curve, out + 1)) - colorOn(movedOut(curve, out - 1))));
  return step > sharpness / 2 && sharpness > std::max({kLeastSharpness, kStandsOut * running_on,
                                                       kStandsOut * quantileOf(around, 0.5)});
}

// Paper is even from one edge to the next. A band of the table has streaks nearly as bold as its border.
bool SideStrip::isStreaked(const Curve& inner, const Curve& outer) const {
  constexpr float kStandsOut = 3;
  constexpr int kClear = kEdgeReach + 2;
  std::vector<float> streaks;
  const double width = outer[0] - inner[0];
  for (int out = kClear; out < width - kClear; out += 2)
    streaks.push_back(sharpnessOn(inner + (outer - inner) * (out / width), 0, length_));
  return sharpnessOn(outer, 0, length_) < kStandsOut * quantileOf(streaks, 0.8);
}

std::vector<SideStrip::Edge> SideStrip::edges() const {
  const Curve frame = frameEdge();
  std::vector<std::pair<float, Curve>> tries(kWidestMargin + 1, {-1.F, frame});
  for (int out = 0; out <= kWidestMargin; ++out) {
    // The further out, the more a curled or badly cut edge may differ from the frame.
    const double slack = out / 50.0;
    for (int slope = -3; slope <= 3; ++slope) {
      for (int bow = -1; bow <= 1; ++bow) {
        const Curve curve = frame + Curve(out, slope * slack, bow * slack * 1.5, 0, 0);
        float support = 0;
        for (const cv::Point cell : cellsOn(curve, 0, length_)) support += saturated(sharpness_(cell), 15);
        if (support > tries[out].first) tries[out] = {support, curve};
      }
    }
  }
  std::vector<Edge> found;
  const auto add = [&](const Curve& curve) {
    found.push_back({curve, colorOn(movedOut(curve, -kEdgeReach)), colorOn(movedOut(curve, kEdgeReach))});
  };
  add(frame);
  constexpr float kAsLight = 0.92F;
  bool past_margin = false;  // Beyond a margin there can only be the white that a printer leaves.
  for (int out = kEdgeReach; out + kEdgeReach <= kWidestMargin; ++out) {
    const auto here = tries.begin() + out;
    const auto highest = std::ranges::max_element(here - kEdgeReach + 1, here + kEdgeReach, {},
                                                  &std::pair<float, Curve>::first);
    if (highest != here) continue;
    if (!isSheetEdge(here->second)) continue;
    const Curve curve = fitted(here->second, 0, length_);
    const cv::Vec3f band = colorOn(movedOut(curve, -kEdgeReach));
    if (past_margin && (!isPaperWhite(band) || lumaOf(band) < kAsLight * lumaOf(found.back().inside))) break;
    if (isStreaked(found.back().curve, curve)) break;
    past_margin = past_margin ||
                  (curve[0] - found.back().curve[0] > kWidestWall && std::ranges::max(band.val) > kDarkLevel);
    add(curve);
  }
  return found;
}

}  // namespace sleuth
