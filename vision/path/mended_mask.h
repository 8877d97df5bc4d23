#pragma once

#include <vector>

#include "vision/path/gaps.h"

namespace sleuth {

// The ink's mask with the bridges drawn in and the pinholes of a streaky marker filled.
cv::Mat1b mendedMask(const Ink& ink, const std::vector<Bridge>& bridges, double pen_width_mm);

}  // namespace sleuth
