#pragma once

#include <cstddef>
#include <opencv2/core/mat.hpp>

#include "vision/locate/sheet_warp.h"

namespace sleuth {

// A known sheet, found in a photo.
struct SheetView {
  size_t sheet_index = 0;  // In the catalog that was searched.
  SheetWarp warp;
  // The photo seen square on, and the blank. Both cover exactly the map's area, at the same size.
  cv::Mat3b flat;
  cv::Mat3b blank;
};

}  // namespace sleuth
