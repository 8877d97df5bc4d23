#include "tests/simulator/viewpoint.h"

#include <algorithm>
#include <opencv2/core.hpp>

#include "tests/simulator/pen.h"
#include "tests/simulator/random.h"

namespace sleuth::simulator {
namespace {

constexpr double kFocalPerLongSide = 0.85;  // A phone's main camera.

cv::Matx33d aboutZ(double radians) {
  const PointMm way = heading(radians);
  return {way.x, -way.y, 0, way.y, way.x, 0, 0, 0, 1};
}

cv::Matx33d aboutX(double radians) {
  const PointMm way = heading(radians);
  return {1, 0, 0, 0, way.x, -way.y, 0, way.y, way.x};
}

}  // namespace

Viewpoint::Viewpoint(SizeMm sheet, const CameraOptions& options)
    : sheet_(sheet),
      curl_mm_(options.curl_mm),
      mirror_(options.mirrored ? -1 : 1),
      size_px_(options.size_px),
      focal_px_(kFocalPerLongSide * std::max(size_px_.width, size_px_.height)),
      distance_mm_(2 * std::max(sheet.width, sheet.height)) {
  Random random(options.seed, 5);
  curl_way_ = random.direction();
  arch_ = random.chance(0.3) ? random.between(0.6, 1) : 0;
  const double lean = random.between(0, 2 * kPi);
  camera_from_table_ = aboutZ(lean) * aboutX(options.tilt_degrees * kPi / 180) *
                       aboutZ((options.turn_degrees * kPi / 180) - lean);

  cv::Rect2d paper = boundsPx(options.margin_mm);
  if ((paper.height > paper.width) != (size_px_.height > size_px_.width))
    std::swap(size_px_.width, size_px_.height);
  constexpr int kFramingRounds = 12;
  for (int round = 0; round < kFramingRounds; ++round) {
    distance_mm_ *=
        std::sqrt(std::max(paper.width / size_px_.width, paper.height / size_px_.height) / options.fill);
    paper = boundsPx(options.margin_mm);
  }
  center_px_ = cv::Point2d((size_px_.width - paper.width) * random.between(0.45, 0.55), 0) - paper.tl();
  center_px_.y += (size_px_.height - paper.height) * random.between(0.3, 0.7);
  if (options.cut_off > 0) {
    const cv::Rect2d print = boundsPx(0);
    center_px_.x -= print.x + (options.cut_off * print.width);
  }
}

cv::Rect2d Viewpoint::boundsPx(double margin_mm) const {
  const double right = sheet_.width + margin_mm;
  const double bottom = sheet_.height + margin_mm;
  const PointMm corner{-margin_mm, -margin_mm};
  cv::Point2d low = photoFromSheet(corner);
  cv::Point2d high = low;
  for (const PointMm point :
       subdivided({corner, {right, corner.y}, {right, bottom}, {corner.x, bottom}, corner}, 50)) {
    const cv::Point2d pixel = photoFromSheet(point);
    low = {std::min(low.x, pixel.x), std::min(low.y, pixel.y)};
    high = {std::max(high.x, pixel.x), std::max(high.y, pixel.y)};
  }
  return {low, high};
}

double Viewpoint::heightMm(PointMm point) const {
  constexpr double kPaperEdge = 1.25;  // Beyond the paper the surface levels off, so that every ray meets it.
  const PointMm unit{(2 * point.x / sheet_.width) - 1, (2 * point.y / sheet_.height) - 1};
  const double reach = std::abs(curl_way_.x) + std::abs(curl_way_.y);
  const double across = std::clamp(dot(unit, curl_way_) / reach, -kPaperEdge, kPaperEdge);
  const double rising_edges = across * across * (0.65 + (0.35 * across));
  const double rising_middle = 0.5 + (0.5 * std::cos(kPi * across / kPaperEdge));
  return curl_mm_ * std::lerp(rising_edges, rising_middle, arch_);
}

cv::Point2d Viewpoint::photoFromSheet(PointMm point) const {
  const cv::Vec3d seen = camera_from_table_ * cv::Vec3d(point.x - (sheet_.width / 2),
                                                        point.y - (sheet_.height / 2), -heightMm(point));
  return center_px_ + cv::Point2d(mirror_ * seen[0], seen[1]) * (focal_px_ / (seen[2] + distance_mm_));
}

PointMm Viewpoint::rayAtHeight(cv::Point2d pixel, double height_mm) const {
  constexpr double kHorizon = 0.02;
  const cv::Point2d slope = (pixel - center_px_) / focal_px_;
  const cv::Vec3d eye = camera_from_table_.t() * cv::Vec3d(0, 0, -distance_mm_);
  const cv::Vec3d ray = camera_from_table_.t() * cv::Vec3d(mirror_ * slope.x, slope.y, 1);
  const cv::Vec3d hit = eye + ray * ((-height_mm - eye[2]) / std::max(ray[2], kHorizon));
  return {hit[0] + (sheet_.width / 2), hit[1] + (sheet_.height / 2)};
}

PointMm Viewpoint::sheetFromPhoto(cv::Point2d pixel) const {
  constexpr int kRounds = 6;
  PointMm point = tableFromPhoto(pixel);
  for (int round = 0; round < kRounds && curl_mm_ != 0; ++round) point = rayAtHeight(pixel, heightMm(point));
  return point;
}

}  // namespace sleuth::simulator
