#pragma once

#include <opencv2/core/mat.hpp>

#include "vision/locate/sheet_view.h"

namespace sleuth {

// Two images on a view's grid that differ only where something lies on the sheet, or was drawn on it.
struct Comparison {
  cv::Mat3b photo;     // In even light.
  cv::Mat3b expected;  // The blank, in the photo's colours and with its blur.
  double blur_mm = 0;  // The standard deviation of the blur that the photo has beyond the blank's.
};

Comparison compareWithBlank(const SheetView& view);

}  // namespace sleuth
