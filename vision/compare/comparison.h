#pragma once

#include <opencv2/core/mat.hpp>

#include "vision/locate/sheet_view.h"

namespace sleuth {

// Two images on a view's grid that differ only where something lies on the sheet, or was drawn on it.
struct Comparison {
  cv::Mat3b photo;     // In even light.
  cv::Mat3b expected;  // The blank, in the photo's colours and with its blur.
  cv::Mat1f blur_mm;   // What the photo has beyond the blank's, area by area.
};

Comparison compareWithBlank(const SheetView& view);

}  // namespace sleuth
