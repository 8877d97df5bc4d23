#pragma once

#include <opencv2/core/mat.hpp>

#include "tests/simulator/camera_options.h"

namespace sleuth::simulator {

// A pinhole camera above a curled sheet. The centre of the top left pixel is (0, 0).
class Viewpoint {
 public:
  Viewpoint(SizeMm sheet, const CameraOptions& options);

  [[nodiscard]] cv::Size sizePx() const { return size_px_; }
  [[nodiscard]] cv::Point2d photoFromSheet(PointMm point) const;
  [[nodiscard]] PointMm sheetFromPhoto(cv::Point2d pixel) const;
  // Where a pixel's ray meets the table, in the sheet's coordinates.
  [[nodiscard]] PointMm tableFromPhoto(cv::Point2d pixel) const { return rayAtHeight(pixel, 0); }
  // At the sheet's centre.
  [[nodiscard]] double pxPerMm() const { return focal_px_ / distance_mm_; }
  [[nodiscard]] double heightMm(PointMm point) const;

 private:
  [[nodiscard]] PointMm rayAtHeight(cv::Point2d pixel, double height_mm) const;
  [[nodiscard]] cv::Rect2d boundsPx(double margin_mm) const;

  SizeMm sheet_;
  double curl_mm_;
  PointMm curl_way_;
  double arch_ = 0;  // From 0, where the edges rise, to 1, where the middle does.
  cv::Matx33d camera_from_table_;
  double mirror_;
  cv::Size size_px_;
  double focal_px_;
  double distance_mm_;
  cv::Point2d center_px_;
};

}  // namespace sleuth::simulator
