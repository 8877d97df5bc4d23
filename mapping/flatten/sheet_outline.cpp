#include "mapping/flatten/sheet_outline.h"

#include "mapping/flatten/paper_edge.h"
#include "vision/locate/sheet_warp.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr int kLeastPhotoSidePx = 64;
constexpr double kSameProportions = 0.01;

cv::Point2d pointOf(PointPx point) { return {point.x, point.y}; }

// Whichever way round the two are.
double mismatch(double proportions, SizeMm size) {
  return std::abs(std::abs(std::log(proportions)) - std::abs(std::log(size.width / size.height)));
}

SheetOutline paperIn(const Photo& photo, Quad frame) {
  constexpr double kSidePx = 1400;  // Of the frame. More would alias when its sides are laid straight.
  const double shrink =
      std::max(1.0, std::max(cv::norm(frame[1] - frame[0]), cv::norm(frame[2] - frame[1])) / kSidePx);
  const cv::Size size(cvCeil(photo.bgr.cols / shrink), cvCeil(photo.bgr.rows / shrink));
  const cv::Matx33d small_from_photo = resizedFromOriginal(photo.bgr.size(), size);
  for (cv::Point2f& corner : frame) corner = projected(small_from_photo, corner);
  SheetOutline outline = paperAround(resized(photo.bgr, size), frame);
  const auto enlarge = [photo_from_small = small_from_photo.inv()](PointPx& point) {
    const cv::Point2d large = projected(photo_from_small, pointOf(point));
    point = {large.x, large.y};
  };
  std::ranges::for_each(outline.corners, enlarge);
  for (std::vector<PointPx>& edge : outline.edges) std::ranges::for_each(edge, enlarge);
  const auto first = std::ranges::min_element(outline.corners, {}, [](PointPx at) { return at.x + at.y; }) -
                     outline.corners.begin();
  return turnedClockwise(outline, -static_cast<int>(first));
}

// In a scan that is the sheet from edge to edge, what was found is only a frame printed on it.
bool isPrintedFrame(const Photo& photo, const Quad& frame, const SheetOutline& outline,
                    std::optional<SizeMm> size) {
  constexpr double kMostSlant = 0.03;
  constexpr double kWidestMarginShare = 0.06;
  const Corners& at = outline.corners;
  const double width = at[1].x - at[0].x;
  const double height = at[3].y - at[0].y;
  bool upright = true;
  for (size_t i = 0; i < 4; ++i) {
    const cv::Point2f side = frame[(i + 1) % 4] - frame[i];
    upright = upright && std::min(std::abs(side.x), std::abs(side.y)) < kMostSlant * cv::norm(side);
  }
  // One side of the frame may be an inner wall, so the widest margin is passed over.
  const double margin_px =
      quantileOf<double>({at[0].x, at[0].y, photo.bgr.cols - at[2].x, photo.bgr.rows - at[2].y}, 0.7);
  const bool narrow = margin_px < kWidestMarginShare * std::max(photo.bgr.cols, photo.bgr.rows);
  if (!size) return upright && narrow;
  const double of_picture = mismatch(photo.bgr.size().aspectRatio(), *size);
  const double of_frame = mismatch(width / height, *size);
  // No camera gives a picture just the sheet's proportions, unless those are a camera's own.
  const auto is_cameras = [&](SizeMm sensor) {
    return mismatch(size->width / size->height, sensor) < kSameProportions;
  };
  const bool telling =
      std::ranges::none_of(std::array<SizeMm, 4>{{{1, 1}, {4, 3}, {3, 2}, {16, 9}}}, is_cameras);
  if (telling && of_picture < kSameProportions / 8 &&
      (narrow || mismatch(proportionsOf(photo, outline), *size) > 2 * kSameProportions))
    return true;
  if (!upright) return false;
  return narrow ? of_picture < of_frame + kSameProportions / 4
                : of_picture < kSameProportions && of_frame > kSameProportions;
}

}  // namespace

Result<SheetOutline> findSheetOutline(const Photo& photo, std::optional<SizeMm> size) {
  if (std::min(photo.bgr.cols, photo.bgr.rows) >= kLeastPhotoSidePx) {
    if (const std::optional<Quad> frame = findFrame(photo.bgr)) {
      SheetOutline outline = paperIn(photo, *frame);
      if (isPrintedFrame(photo, *frame, outline, size)) return wholePicture(photo);
      if (outlineThrough(photo, outline.corners)) return outline;
    }
    // A scan of a sheet with no clear frame has just the sheet's proportions, and print all over it.
    constexpr double kLeastSpreadLevels = 35;
    cv::Scalar mean;
    cv::Scalar spread;
    cv::meanStdDev(photo.bgr, mean, spread);
    if (size && spread[1] > kLeastSpreadLevels &&
        mismatch(photo.bgr.size().aspectRatio(), *size) < kSameProportions / 2)
      return wholePicture(photo);
  }
  return failure(
      "unknown_sheet.no_outline",
      "No sheet with four edges was found. Photograph all of it on a table of another colour, or give "
      "its corners by hand.");
}

SheetOutline wholePicture(const Photo& photo) {
  const double right = photo.bgr.cols - 0.5;
  const double bottom = photo.bgr.rows - 0.5;
  return {.corners = {{{-0.5, -0.5}, {right, -0.5}, {right, bottom}, {-0.5, bottom}}}};
}

Result<SheetOutline> outlineThrough(const Photo& photo, Corners corners) {
  constexpr double kBeyondShare = 0.25;
  constexpr double kLeastCornerAreaPx = 32 * 32;
  int clockwise = 0;
  for (size_t i = 0; i < 4; ++i) {
    const cv::Point2d at = pointOf(corners[i]);
    if (!(std::abs(at.x / photo.bgr.cols - 0.5) < 0.5 + kBeyondShare &&
          std::abs(at.y / photo.bgr.rows - 0.5) < 0.5 + kBeyondShare)) {
      return failure("bad_call.corner_outside",
                     "The corner {0},{1} is far outside the photo, which has {2} x {3} pixels.", at.x, at.y,
                     photo.bgr.cols, photo.bgr.rows);
    }
    const double turn = (pointOf(corners[(i + 1) % 4]) - at).cross(pointOf(corners[(i + 3) % 4]) - at);
    if (std::abs(turn) > kLeastCornerAreaPx) clockwise += turn > 0 ? 1 : -1;
  }
  if (std::abs(clockwise) != 4) {
    return failure("bad_call.corner_order",
                   "These corners do not go round a sheet. Give them in order, from the sheet's top left.");
  }
  if (clockwise < 0) std::swap(corners[1], corners[3]);
  return SheetOutline{.corners = corners};
}

SheetOutline turnedClockwise(SheetOutline outline, int quarter_turns) {
  const int first = (4 - quarter_turns % 4) % 4;
  std::ranges::rotate(outline.corners, outline.corners.begin() + first);
  std::ranges::rotate(outline.edges, outline.edges.begin() + first);
  return outline;
}

double proportionsOf(const Photo& photo, const SheetOutline& outline) {
  return perspectiveOf(photo.bgr.size(), outline.corners).proportions;
}

SheetOutline turnedToFit(const Photo& photo, const SheetOutline& outline, SizeMm size) {
  if (std::log(proportionsOf(photo, outline)) * std::log(size.width / size.height) >= 0) return outline;
  // The shorter way round, by the slant of what is now the top.
  return turnedClockwise(outline, outline.corners[1].y > outline.corners[0].y ? 1 : -1);
}

SizeMm assumedSize(const Photo& photo, const SheetOutline& outline) {
  constexpr double kLeastSideMm = 10;
  const double proportions = proportionsOf(photo, outline);
  const double short_mm =
      std::max(kLeastSideMm, std::round(kAssumedLongSideMm * std::min(proportions, 1 / proportions)));
  return proportions >= 1 ? SizeMm{kAssumedLongSideMm, short_mm} : SizeMm{short_mm, kAssumedLongSideMm};
}

}  // namespace sleuth
