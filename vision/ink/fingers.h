#pragma once

#include <vector>

#include "vision/compare/comparison.h"

namespace sleuth {

// A finger that holds the sheet is as red as ink. It is told by being wider than any pen, reaching in from
// the sheet's edge, and making dark print lighter, which no marker does.
std::vector<HiddenRegion> fingersOn(const Comparison& comparison, const cv::Mat1b& strength,
                                    const SheetGrid& grid);

}  // namespace sleuth
