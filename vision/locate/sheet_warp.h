#pragma once

#include <opencv2/core/mat.hpp>

#include "boardmap/geometry.h"
#include "vision/photo/photo.h"

namespace sleuth {

// Where each place of a sheet lies in a photo: perspective, mirroring and curl.
class SheetWarp {
 public:
  SheetWarp() = default;
  SheetWarp(const cv::Matx33d& photo_from_plane, SizeMm size);

  [[nodiscard]] PointPx photoFromSheet(PointMm point) const;
  [[nodiscard]] PointMm sheetFromPhoto(PointPx point) const;
  // The part of the sheet in `area`, seen square on. What lies outside the photo is black.
  [[nodiscard]] cv::Mat3b flatten(const Photo& photo, const BoxMm& area, double px_per_mm) const;
};

}  // namespace sleuth
