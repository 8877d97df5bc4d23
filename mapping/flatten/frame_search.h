#pragma once

#include <array>
#include <opencv2/core/mat.hpp>
#include <optional>

namespace sleuth {

using Quad = std::array<cv::Point2f, 4>;  // Clockwise.

// The boldest large four-sided figure whose sides stop at its corners: the paper's edge, or a frame printed
// on it. Good to a few pixels.
std::optional<Quad> findFrame(const cv::Mat3b& photo);

}  // namespace sleuth
