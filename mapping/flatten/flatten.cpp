#include "mapping/flatten/flatten.h"

#include <opencv2/imgproc.hpp>

#include "mapping/flatten/even_light.h"
#include "vision/locate/perspective.h"
#include "vision/locate/sheet_warp.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

// Works in the flat square from 0 to 1 between the corners. Paper that rises appears moved away from the
// point under the camera, in proportion to its distance from there. So two opposite edges give the height
// of a curl between them, and with it the shift along the edges that their bows alone do not show.
class Uncurler {
 public:
  Uncurler(const SheetOutline& outline, cv::Point2d foot) : foot_(foot) {
    const cv::Matx33d square_from_photo = photoFromSheet(outline.corners, {1, 1}).inv();
    for (size_t side = 0; side < 4; ++side) {
      std::vector<cv::Point2d>& bow = bows_[side];
      bow = {{0, 0}, {1, 0}};
      const double straight = side == 1 || side == 2 ? 1 : 0;
      for (const PointPx point : outline.edges[side]) {
        cv::Point2d at = projected(square_from_photo, {point.x, point.y});
        if (side % 2 == 1) std::swap(at.x, at.y);
        if (at.x > 0 && at.x < 1) bow.emplace_back(at.x, at.y - straight);
      }
      std::ranges::sort(bow, {}, &cv::Point2d::x);
    }
  }

  [[nodiscard]] cv::Point2d seenAt(cv::Point2d at) const {
    const cv::Point2d by_width = shiftFrom(bowAt(0, at.x), bowAt(2, at.x), at, foot_);
    const cv::Point2d by_height = shiftFrom(bowAt(3, at.y), bowAt(1, at.y), {at.y, at.x}, {foot_.y, foot_.x});
    return at + by_width + cv::Point2d(by_height.y, by_height.x);
  }

 private:
  [[nodiscard]] double bowAt(size_t side, double along) const {
    const std::vector<cv::Point2d>& bow = bows_[side];
    const auto after = std::ranges::upper_bound(bow, along, {}, &cv::Point2d::x);
    if (after == bow.begin() || after == bow.end()) return 0;
    const cv::Point2d before = *(after - 1);
    return std::lerp(before.y, after->y, (along - before.x) / (after->x - before.x));
  }

  // For the edges at y = 0 and y = 1. The shift along them fades to none at the corners, as the bows do.
  static cv::Point2d shiftFrom(double near_bow, double far_bow, cv::Point2d at, cv::Point2d foot) {
    const cv::Vec2d levers(-foot.y, 1 - foot.y);
    const double rise = levers.dot({near_bow, far_bow}) / levers.dot(levers);
    return {rise * (at.x - foot.x), std::lerp(near_bow, far_bow, at.y)};
  }

  cv::Point2d foot_;
  std::array<std::vector<cv::Point2d>, 4> bows_;  // For each side: place along it, and shift across it.
};

// The fewest and the most, over the four sides.
std::pair<double, double> photoPxPerMm(const Corners& corners, SizeMm size) {
  std::array<double, 4> scales{};
  for (size_t i = 0; i < 4; ++i) {
    const PointPx next = corners[(i + 1) % 4];
    scales[i] =
        std::hypot(next.x - corners[i].x, next.y - corners[i].y) / (i % 2 == 0 ? size.width : size.height);
  }
  return {std::ranges::min(scales), std::ranges::max(scales)};
}

}  // namespace

cv::Mat3b flattenSheet(const Photo& photo, const SheetOutline& outline, SizeMm size,
                       const FlattenOptions& options) {
  constexpr double kMostSkippedPx = 1.3;  // Beyond this, sampling would alias.
  const SheetGrid grid(size,
                       std::min(options.px_per_mm, options.max_side_px / std::max(size.width, size.height)));
  const double shrink =
      std::max(1.0, photoPxPerMm(outline.corners, size).second / grid.pxPerMm() / kMostSkippedPx);
  const cv::Mat source =
      resized(photo.bgr, {cvCeil(photo.bgr.cols / shrink), cvCeil(photo.bgr.rows / shrink)});
  const cv::Matx33d source_from_square =
      resizedFromOriginal(photo.bgr.size(), source.size()) * photoFromSheet(outline.corners, {1, 1});
  const Uncurler uncurler(outline,
                          perspectiveOf(photo.bgr.size(), outline.corners, size.width / size.height).foot);

  // Worked out at every eighth pixel, with a cell to spare all round so that enlarging is exact to the edge.
  constexpr int kCell = 8;
  const cv::Size pixels = grid.pixels();
  cv::Mat2f places(pixels.height / kCell + 3, pixels.width / kCell + 3);
  for (int y = 0; y < places.rows; ++y) {
    for (int x = 0; x < places.cols; ++x) {
      const cv::Point2d at((x - 0.5) * kCell / pixels.width, (y - 0.5) * kCell / pixels.height);
      places(y, x) = cv::Point2f(projected(source_from_square, uncurler.seenAt(at)));
    }
  }
  cv::resize(places, places, {}, kCell, kCell);
  cv::Mat3b flat;
  cv::remap(source, flat, places(cv::Rect({kCell, kCell}, pixels)), {}, cv::INTER_CUBIC,
            cv::BORDER_REPLICATE);
  return options.even_light ? evenlyLit(flat) : flat;
}

std::vector<Message> flatteningWarnings(const Photo& photo, const SheetOutline& outline, SizeMm size) {
  constexpr double kLeastPxPerMm = 2.5;
  constexpr double kMostMismatch = 0.04;
  constexpr double kSlackPx = 3;
  std::vector<Message> warnings;
  if (const double fewest = photoPxPerMm(outline.corners, size).first; fewest < kLeastPxPerMm) {
    warnings.push_back(
        message("flatten.coarse",
                "The photo has only {0} pixels to a millimetre, so outlines will be rough. A closer "
                "photo makes a better map.",
                fewest));
  }
  const cv::Rect2d picture(-kSlackPx, -kSlackPx, photo.bgr.cols + 2 * kSlackPx,
                           photo.bgr.rows + 2 * kSlackPx);
  if (!std::ranges::all_of(outline.corners, [&](PointPx at) { return picture.contains({at.x, at.y}); })) {
    warnings.push_back(
        message("flatten.cut_off",
                "A corner of the sheet is outside the photo. A photo of all of it makes a better map."));
  }
  const double wanted = size.width / size.height;
  const double seen = perspectiveOf(photo.bgr.size(), outline.corners, wanted).proportions;
  if (std::abs(std::log(seen / wanted)) > kMostMismatch) {
    warnings.push_back(
        message("flatten.proportions",
                "The sheet in the photo looks like {0} x {1} mm, not {0} x {2}. Check the size and "
                "the corners.",
                cvRound(size.width), cvRound(size.width / seen), cvRound(size.height)));
  }
  return warnings;
}

}  // namespace sleuth
