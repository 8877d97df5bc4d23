#pragma once

#include <opencv2/core/types.hpp>

#include "vision/locate/sheet_warp.h"

namespace sleuth {

// Where the camera was, in the sheet's coordinates.
struct CameraPose {
  PointMm above;
  double height_mm = 1;

  // How far, and which way, each millimetre of a piece's height seems to move it across the sheet.
  [[nodiscard]] PointMm leanAt(PointMm point) const { return (point - above) * (1 / height_mm); }
};

// A view from straight above says nothing of the lens, which is then taken to be a phone's.
CameraPose cameraPoseOf(const SheetWarp& warp, cv::Size photo_px);

}  // namespace sleuth
