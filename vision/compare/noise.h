#pragma once

#include <opencv2/core/mat.hpp>

namespace sleuth {

// The levels by which each pixel may differ from what is expected with nothing on the sheet. It is fitted to
// these two images, for each tone and each contrast of the print, so it takes in the camera's grain, the
// printer's spread, the misfit and the blank's own faults.
cv::Mat1b toleranceOf(const cv::Mat3b& photo, const cv::Mat3b& expected);

}  // namespace sleuth
