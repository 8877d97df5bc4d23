#pragma once

#include <opencv2/core/mat.hpp>

#include "vision/sheet_grid.h"

namespace sleuth {

// `expected`, which has the photo's usual blur, made as sharp as the photo is in each area and direction. A
// tilted sheet is not equally in focus everywhere, and a shaken camera blurs one way only.
cv::Mat3b asSharpAs(const cv::Mat3b& photo, const cv::Mat3b& expected, double blur_px, const SheetGrid& grid);

}  // namespace sleuth
