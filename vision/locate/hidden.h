#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "boardmap/observation.h"
#include "vision/sheet_grid.h"

namespace sleuth {

// 255 where the sheet could not be seen.
cv::Mat1b maskOf(const std::vector<HiddenRegion>& regions, const SheetGrid& grid);

// The patches of a mask as regions, without the specks.
std::vector<HiddenRegion> regionsOf(const cv::Mat1b& mask, HiddenBy cause, const SheetGrid& grid);

}  // namespace sleuth
