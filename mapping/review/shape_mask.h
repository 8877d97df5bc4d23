#pragma once

#include <opencv2/core/mat.hpp>

#include "boardmap/geometry.h"
#include "vision/sheet_grid.h"

namespace sleuth {

// Sets the pixels of `mask` that the shape covers.
void fillShape(cv::Mat1b& mask, const SheetGrid& grid, const Shape& shape, uchar value = 255);

}  // namespace sleuth
