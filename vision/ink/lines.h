#pragma once

#include "vision/ink/ink.h"

namespace sleuth {

double meanWidthMm(const cv::Mat1b& mask, const SheetGrid& grid);

// Sets the ink's coverage and mask from its strength.
void findLines(const InkOptions& options, Ink& ink);

}  // namespace sleuth
