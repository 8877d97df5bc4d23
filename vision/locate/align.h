#pragma once

#include <opencv2/core/mat.hpp>

#include "vision/locate/sheet_warp.h"
#include "vision/optics/lighting.h"

namespace sleuth {

// A blank laid over a photo, edge on edge.
struct Alignment {
  SheetWarp warp;
  Lighting lighting;
  cv::Mat1f misfit_mm;  // How far the print's edges still lie from the blank's, region by region.

  // At about two pixels to the millimetre:
  SheetGrid grid;
  cv::Mat3b flat;
  cv::Mat3b blank;
  cv::Mat1b in_frame;
};

// Bends a warp that is within a few millimetres until the print matches the blank (robust Lucas-Kanade on the
// curl, coarse to fine).
Alignment alignBlank(const Photo& photo, const cv::Mat3b& blank, SheetWarp warp);

// The grid of a sheet at this resolution, or coarser for a sheet so large that time and memory would suffer.
SheetGrid workingGrid(SizeMm size, double px_per_mm);

}  // namespace sleuth
