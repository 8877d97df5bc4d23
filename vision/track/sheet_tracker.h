#pragma once

#include <array>
#include <opencv2/core/mat.hpp>

#include "boardmap/geometry.h"
#include "vision/locate/sheet_warp.h"
#include "vision/photo.h"
#include "vision/track/patches.h"

namespace sleuth {

// A camera frame, reduced to what tracking needs.
struct SmallFrame {
  explicit SmallFrame(const Photo& frame);

  cv::Mat1b grey;
  cv::Matx33d small_from_frame;
};

// Follows a flat sheet from frame to frame. Each frame is compared with the first, so errors do not add up.
class SheetTracker {
 public:
  // The corners are the sheet's top left, top right, bottom right and bottom left.
  SheetTracker(const SmallFrame& first, const std::array<PointPx, 4>& corners, SizeMm size);

  // False if too little of the sheet is near where it last was. It may be found there again later.
  bool follow(const SmallFrame& frame);

  // Where the sheet was last seen, without its curl.
  [[nodiscard]] SheetWarp warp() const;
  [[nodiscard]] std::array<PointPx, 4> corners() const;
  // The sheet as it was last seen, square on, at about a pixel to a millimetre of A4.
  [[nodiscard]] const cv::Mat1b& picture() const { return picture_; }

 private:
  struct Fit {
    cv::Matx33d frame_from_picture;
    double matched_share = 0;
  };

  [[nodiscard]] cv::Mat1b squareOn(const SmallFrame& frame, const cv::Matx33d& frame_from_picture,
                                   int margin_px) const;
  [[nodiscard]] Fit refined(const SmallFrame& frame, const cv::Matx33d& frame_from_picture) const;
  [[nodiscard]] Fit afterJump(const SmallFrame& frame) const;

  SheetGrid grid_;
  cv::Matx33d frame_from_picture_;
  cv::Mat1b picture_;
  Patches fine_;
  Patches coarse_;
};

// The corners of the warp's sheet in its photo, in SheetTracker's order.
std::array<PointPx, 4> cornersOf(const SheetWarp& warp);

}  // namespace sleuth
