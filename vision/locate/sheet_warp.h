#pragma once

#include <opencv2/core/mat.hpp>

#include "boardmap/geometry.h"
#include "vision/locate/curl.h"
#include "vision/photo.h"
#include "vision/sheet_grid.h"

namespace sleuth {

// Where each place of a sheet lies in a photo: perspective, mirroring and curl.
class SheetWarp {
 public:
  SheetWarp() = default;
  SheetWarp(const cv::Matx33d& photo_from_plane, SizeMm size, Curl curl = {});

  [[nodiscard]] SizeMm size() const { return size_; }
  [[nodiscard]] const cv::Matx33d& photoFromPlane() const { return photo_from_plane_; }
  [[nodiscard]] const Curl& curl() const { return curl_; }

  [[nodiscard]] PointPx photoFromSheet(PointMm point) const;
  [[nodiscard]] PointMm sheetFromPhoto(PointPx point) const;
  // How the photo's x and y change with a millimetre's step to the right, and one down.
  [[nodiscard]] cv::Matx22d jacobianAt(PointMm point) const;
  // The photo's pixels to a millimetre at this place, along the direction in which there are fewest.
  [[nodiscard]] double pxPerMmAt(PointMm point) const;
  // The same warp, into an image that `other_from_photo` makes of the photo.
  [[nodiscard]] SheetWarp into(const cv::Matx33d& other_from_photo) const;

  // The part of the sheet in `area`, seen square on. What lies outside the photo is black.
  [[nodiscard]] cv::Mat3b flatten(const Photo& photo, const BoxMm& area, double px_per_mm) const;
  // The whole sheet. `in_frame`, if given, is set to 255 where the photo reaches.
  [[nodiscard]] cv::Mat3b flatten(const Photo& photo, const SheetGrid& grid,
                                  cv::Mat1b* in_frame = nullptr) const;

 private:
  [[nodiscard]] cv::Mat3b flattenFrom(PointMm origin, const Photo& photo, const SheetGrid& grid,
                                      cv::Mat1b* in_frame) const;

  cv::Matx33d photo_from_plane_ = cv::Matx33d::eye();
  cv::Matx33d plane_from_photo_ = cv::Matx33d::eye();
  SizeMm size_;
  Curl curl_;
};

// From an image's pixels to those of the same image resized.
cv::Matx33d resizedFromOriginal(cv::Size original, cv::Size resized);

cv::Point2d projected(const cv::Matx33d& homography, cv::Point2d point);

}  // namespace sleuth
