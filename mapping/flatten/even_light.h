#pragma once

#include <opencv2/core/mat.hpp>

namespace sleuth {

// Takes shading, shadows and the colour of the light out of a flattened sheet, and makes its whites white.
cv::Mat3b evenlyLit(const cv::Mat3b& flat);

}  // namespace sleuth
