#include "vision/locate/search_view.h"

#include <array>
#include <numbers>
#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr double kSteepTilt = 1.5;

// A linear change of the image, moved so that all of the result has positive coordinates.
cv::Matx33d fitted(const cv::Matx22d& change, cv::Size& size) {
  const cv::Vec2d across = change * cv::Vec2d(size.width - 1, 0);
  const cv::Vec2d down = change * cv::Vec2d(0, size.height - 1);
  size = {cvCeil(std::abs(across[0]) + std::abs(down[0])) + 1,
          cvCeil(std::abs(across[1]) + std::abs(down[1])) + 1};
  return {change(0, 0),
          change(0, 1),
          -std::min(0.0, across[0]) - std::min(0.0, down[0]),
          change(1, 0),
          change(1, 1),
          -std::min(0.0, across[1]) - std::min(0.0, down[1]),
          0,
          0,
          1};
}

}  // namespace

std::span<const SearchPlan> searchPlans() {
  static constexpr std::array<SearchPlan, 8> kPlans{{{},
                                                     {.mirrored = true},
                                                     {.megapixels = 2.2},
                                                     {1.1, false, kSteepTilt, 0},
                                                     {1.1, false, kSteepTilt, 90},
                                                     {1.1, false, kSteepTilt, 45},
                                                     {1.1, false, kSteepTilt, 135},
                                                     {.megapixels = 2.2, .mirrored = true}}};
  return kPlans;
}

std::vector<SearchPlan> plansBeside(const SheetWarp& found, const Photo& photo) {
  constexpr double kSteepBeyond = 1.2;
  constexpr double kSmallBelowPxPerMm = 2;
  const PointMm middle{found.size().width / 2, found.size().height / 2};
  const double px_per_mm2 = cv::determinant(found.jacobianAt(middle));
  const double px_per_mm = found.pxPerMmAt(middle);
  const bool is_steep = std::abs(px_per_mm2) > kSteepBeyond * px_per_mm * px_per_mm;
  const bool is_small =
      px_per_mm * std::sqrt(SearchPlan().megapixels * 1e6 / static_cast<double>(photo.bgr.total())) <
      kSmallBelowPxPerMm;
  std::vector<SearchPlan> plans;
  for (SearchPlan plan : searchPlans()) {
    if (plan.mirrored || (plan.squeeze != 1 ? !is_steep : isCloserLook(plan) && !is_small)) continue;
    plan.mirrored = px_per_mm2 < 0;
    plans.push_back(plan);
  }
  return plans;
}

Photo withoutSheet(const Photo& photo, const SheetWarp& warp) {
  constexpr double kRimMm = 6;
  constexpr int kPlainLevel = 128;
  const double right_mm = warp.size().width - kRimMm;
  const double bottom_mm = warp.size().height - kRimMm;
  std::vector<cv::Point> corners;
  for (const PointMm corner :
       {PointMm{kRimMm, kRimMm}, {right_mm, kRimMm}, {right_mm, bottom_mm}, {kRimMm, bottom_mm}}) {
    const PointPx pixel = warp.photoFromSheet(corner);
    corners.emplace_back(cvRound(pixel.x), cvRound(pixel.y));
  }
  Photo rest{photo.bgr.clone()};
  cv::fillConvexPoly(rest.bgr, corners, cv::Scalar::all(kPlainLevel));
  return rest;
}

SearchView searchViewOf(const Photo& photo, const SearchPlan& plan) {
  constexpr double kMostZoom = 1.5;
  // A slanting squeeze takes room by the square of the longer side, so a thin strip counts as this wide.
  constexpr double kLeastWidthShare = 1.0 / 8;
  const double length_px = std::max(photo.bgr.cols, photo.bgr.rows);
  const double pixels =
      std::max(static_cast<double>(photo.bgr.total()), kLeastWidthShare * length_px * length_px);
  const double zoom = std::min(kMostZoom, std::sqrt(plan.megapixels * 1e6 / pixels));
  cv::Size size(std::max(1, cvRound(photo.bgr.cols * zoom)), std::max(1, cvRound(photo.bgr.rows * zoom)));
  SearchView view{resized(photo.bgr, size), resizedFromOriginal(size, photo.bgr.size()), {}};
  view.landmarks.squares_across =
      cvRound(view.landmarks.squares_across * std::sqrt(plan.megapixels / SearchPlan().megapixels));
  if (!plan.mirrored && plan.squeeze == 1) return view;

  const double angle_rad = plan.squeeze_direction_deg * std::numbers::pi / 180;
  const cv::Vec2d direction(std::cos(angle_rad), std::sin(angle_rad));
  const cv::Matx22d squeeze = cv::Matx22d::eye() - direction * direction.t() * (1 - 1 / plan.squeeze);
  const cv::Matx33d view_from_small = fitted(cv::Matx22d(plan.mirrored ? -1 : 1, 0, 0, 1) * squeeze, size);
  cv::Mat3b changed;
  cv::warpAffine(view.image, changed, view_from_small.get_minor<2, 3>(0, 0), size, cv::INTER_LINEAR,
                 cv::BORDER_REPLICATE);
  return {changed, view.photo_from_view * view_from_small.inv(), view.landmarks};
}

}  // namespace sleuth
