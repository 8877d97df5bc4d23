#pragma once

#include <algorithm>
#include <cmath>
#include <opencv2/core/mat.hpp>

#include "boardmap/geometry.h"

namespace sleuth {

// The pixels of an image that covers exactly a sheet.
class SheetGrid {
 public:
  SheetGrid() = default;
  SheetGrid(SizeMm size, cv::Size pixels) : size_(size), pixels_(pixels) {}
  SheetGrid(SizeMm size, double px_per_mm)
      : SheetGrid(size, cv::Size(std::max(kLeastSidePx, cvRound(size.width * px_per_mm)),
                                 std::max(kLeastSidePx, cvRound(size.height * px_per_mm)))) {}

  [[nodiscard]] SizeMm size() const { return size_; }
  [[nodiscard]] cv::Size pixels() const { return pixels_; }
  [[nodiscard]] PointMm center() const { return {size_.width / 2, size_.height / 2}; }
  [[nodiscard]] double pxPerMm() const { return pixels_.width / size_.width; }

  [[nodiscard]] PointMm sheetFromPixel(cv::Point2d pixel) const {
    return {(pixel.x + 0.5) * size_.width / pixels_.width, (pixel.y + 0.5) * size_.height / pixels_.height};
  }
  [[nodiscard]] cv::Point2d pixelFromSheet(PointMm point) const {
    return {point.x * pixels_.width / size_.width - 0.5, point.y * pixels_.height / size_.height - 0.5};
  }
  [[nodiscard]] cv::Point nearestPixel(PointMm point) const {
    const cv::Point2d pixel = pixelFromSheet(point);
    return {std::clamp(cvRound(pixel.x), 0, pixels_.width - 1),
            std::clamp(cvRound(pixel.y), 0, pixels_.height - 1)};
  }
  // The side of a filter's window that spans about this length.
  [[nodiscard]] int oddWindowPx(double length_mm) const {
    return std::max(3, 2 * static_cast<int>(length_mm * pxPerMm() / 2) + 1);
  }

 private:
  static constexpr int kLeastSidePx = 8;
  SizeMm size_{1, 1};
  cv::Size pixels_{1, 1};
};

}  // namespace sleuth
