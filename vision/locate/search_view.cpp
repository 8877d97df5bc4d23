#include "vision/locate/search_view.h"

#include <array>
#include <numbers>
#include <opencv2/imgproc.hpp>

#include "vision/locate/descriptor.h"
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
  static constexpr std::array<SearchPlan, 5> kPlans{
      {{}, {.megapixels = 2.2}, {1.1, kSteepTilt, 0}, {1.1, kSteepTilt, 60}, {1.1, kSteepTilt, 120}}};
  return kPlans;
}

bool suits(const SearchPlan& plan, const SheetWarp& seen, const Photo& photo) {
  constexpr double kSteepBeyond = 1.2;
  constexpr double kSmallBelowPxPerMm = 2;
  const PointMm middle{seen.size().width / 2, seen.size().height / 2};
  const double px_per_mm = seen.pxPerMmAt(middle);
  if (plan.squeeze != 1)
    return std::abs(cv::determinant(seen.jacobianAt(middle))) > kSteepBeyond * px_per_mm * px_per_mm;
  const double first_megapixels = SearchPlan().megapixels;
  return plan.megapixels == first_megapixels ||
         px_per_mm * std::sqrt(first_megapixels * 1e6 / static_cast<double>(photo.bgr.total())) <
             kSmallBelowPxPerMm;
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
  cv::Mat3b image = resized(photo.bgr, size);
  cv::Matx33d photo_from_view = resizedFromOriginal(size, photo.bgr.size());
  if (plan.squeeze != 1) {
    const double angle_rad = plan.squeeze_direction_deg * std::numbers::pi / 180;
    const cv::Vec2d direction(std::cos(angle_rad), std::sin(angle_rad));
    const cv::Matx33d view_from_small =
        fitted(cv::Matx22d::eye() - direction * direction.t() * (1 - 1 / plan.squeeze), size);
    cv::Mat3b squeezed;
    cv::warpAffine(image, squeezed, view_from_small.get_minor<2, 3>(0, 0), size, cv::INTER_LINEAR,
                   cv::BORDER_REPLICATE);
    image = squeezed;
    photo_from_view = photo_from_view * view_from_small.inv();
  }
  LandmarkOptions options;
  options.squares_across =
      cvRound(options.squares_across * std::sqrt(plan.megapixels / SearchPlan().megapixels));
  return {findLandmarks(image, options), photo_from_view};
}

SearchView mirrored(SearchView view) {
  for (Landmark& landmark : view.landmarks) {
    landmark.at.x = -landmark.at.x;
    landmark.angle_rad = std::numbers::pi_v<float> - landmark.angle_rad;
    landmark.descriptor = mirrored(landmark.descriptor);
  }
  view.photo_from_view = view.photo_from_view * cv::Matx33d::diag({-1, 1, 1});
  return view;
}

}  // namespace sleuth
