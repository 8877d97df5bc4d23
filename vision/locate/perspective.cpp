#include "vision/locate/perspective.h"

#include <limits>
#include <opencv2/imgproc.hpp>

namespace sleuth {

cv::Matx33d photoFromSheet(const Corners& corners, SizeMm size) {
  const std::array<cv::Point2f, 4> sheet{cv::Point2d(0, 0), cv::Point2d(size.width, 0),
                                         cv::Point2d(size.width, size.height), cv::Point2d(0, size.height)};
  std::array<cv::Point2f, 4> photo;
  for (size_t i = 0; i < 4; ++i) photo[i] = cv::Point2d(corners[i].x, corners[i].y);
  return cv::getPerspectiveTransform(sheet.data(), photo.data());
}

Perspective perspectiveOf(cv::Size photo, const Corners& corners, std::optional<double> known_proportions) {
  constexpr double kUsualFocal = 0.8;  // In the photo's longer side.
  constexpr double kFocalSpread = 0.3;
  constexpr double kCornerSpread = 0.005;
  const cv::Matx33d photo_from_square = photoFromSheet(corners, {1, 1});
  Perspective best;
  double least_cost = std::numeric_limits<double>::infinity();
  for (int step = -70; step <= 150; ++step) {
    const double zoom = step / 100.0;
    const double focal_px = kUsualFocal * std::max(photo.width, photo.height) * std::exp(zoom);
    const cv::Matx33d rays =
        cv::Matx33d(1, 0, (1 - photo.width) / 2.0, 0, 1, (1 - photo.height) / 2.0, 0, 0, focal_px) *
        photo_from_square;
    const cv::Vec3d across(rays.col(0).val);
    const cv::Vec3d down(rays.col(1).val);
    const double proportions = cv::norm(across) / cv::norm(down);
    const double skew = cv::normalize(across).dot(cv::normalize(down));
    const double stretch = std::log(proportions / known_proportions.value_or(proportions));
    const double cost =
        std::pow(zoom / kFocalSpread, 2) + std::pow(std::hypot(skew, stretch) / kCornerSpread, 2);
    if (cost >= least_cost) continue;
    least_cost = cost;
    const cv::Vec3d foot = rays.inv() * across.cross(down);
    best = {proportions,
            {foot[0] / foot[2], foot[1] / foot[2]},
            std::abs(cv::normalize(across.cross(down)).dot(cv::Vec3d(rays.col(2).val))) / cv::norm(across)};
  }
  return best;
}

CameraPose cameraPoseOf(const SheetWarp& warp, cv::Size photo_px) {
  // The middle of the sheet, since its corners may curl.
  const PointMm inset = PointMm{warp.size().width, warp.size().height} * 0.15;
  const PointMm inner = PointMm{warp.size().width, warp.size().height} - inset * 2;
  const auto at = [&](double x, double y) { return inset + PointMm{x * inner.x, y * inner.y}; };
  const auto seen = [&](double x, double y) { return warp.photoFromSheet(at(x, y)); };
  const Perspective view =
      perspectiveOf(photo_px, {seen(0, 0), seen(1, 0), seen(1, 1), seen(0, 1)}, inner.x / inner.y);
  return {at(view.foot.x, view.foot.y), std::max(1.0, view.height * inner.x)};
}

}  // namespace sleuth
