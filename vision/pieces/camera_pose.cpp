#include "vision/pieces/camera_pose.h"

#include <limits>
#include <opencv2/imgproc.hpp>
#include <vector>

namespace sleuth {
namespace {

constexpr double kUsualFocalPerLongSide = 0.85;
constexpr double kFocalSpread = 0.35;  // In natural logarithms.
constexpr double kUsualSkew = 0.01;  // What curl, cropping and the lens leave even at the true focal length.

// From the sheet to pixels counted from the photo's centre. Part of the perspective may be in the curl.
cv::Matx33d centeredHomography(const SheetWarp& warp, cv::Size photo_px) {
  std::vector<cv::Point2f> on_sheet;
  std::vector<cv::Point2f> in_photo;
  for (const PointMm share : {PointMm{0.15, 0.15}, {0.85, 0.15}, {0.85, 0.85}, {0.15, 0.85}}) {
    const PointMm point{share.x * warp.size().width, share.y * warp.size().height};
    const PointPx pixel = warp.photoFromSheet(point);
    on_sheet.emplace_back(point.x, point.y);
    in_photo.emplace_back(pixel.x - (photo_px.width / 2.0), pixel.y - (photo_px.height / 2.0));
  }
  return cv::getPerspectiveTransform(on_sheet, in_photo);
}

// The sheet's axes and its corner as the camera sees them, to one unknown scale.
struct Frame {
  cv::Vec3d across;
  cv::Vec3d down;
  cv::Vec3d origin;
};

Frame frameFor(const cv::Matx33d& homography, double focal_px) {
  const auto column = [&](int i) {
    return cv::Vec3d(homography(0, i) / focal_px, homography(1, i) / focal_px, homography(2, i));
  };
  return {column(0), column(1), column(2)};
}

// At the true focal length the axes are square to each other and equally long.
double skewOf(const Frame& frame) {
  return std::hypot(cv::normalize(frame.across).dot(cv::normalize(frame.down)),
                    std::log(cv::norm(frame.across) / cv::norm(frame.down)));
}

}  // namespace

CameraPose cameraPoseOf(const SheetWarp& warp, cv::Size photo_px) {
  constexpr int kSteps = 60;
  constexpr double kStep = 0.02;
  const cv::Matx33d homography = centeredHomography(warp, photo_px);
  const double usual_focal_px = kUsualFocalPerLongSide * std::max(photo_px.width, photo_px.height);
  Frame best;
  double least_cost = std::numeric_limits<double>::infinity();
  for (int i = -kSteps / 2; i <= kSteps; ++i) {
    const Frame frame = frameFor(homography, usual_focal_px * std::exp(i * kStep));
    const double cost = std::hypot(skewOf(frame) / kUsualSkew, i * kStep / kFocalSpread);
    if (cost < least_cost) {
      least_cost = cost;
      best = frame;
    }
  }
  const cv::Vec3d up = best.across.cross(best.down) / std::sqrt(cv::norm(best.across.cross(best.down)));
  const cv::Matx33d axes(best.across[0], best.down[0], up[0], best.across[1], best.down[1], up[1],
                         best.across[2], best.down[2], up[2]);
  const cv::Vec3d eye = axes.solve(-best.origin, cv::DECOMP_LU);
  return {{eye[0], eye[1]}, std::max(1.0, std::abs(eye[2]))};
}

}  // namespace sleuth
