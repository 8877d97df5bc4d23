#pragma once

#include <cstdint>
#include <opencv2/core/mat.hpp>

namespace sleuth {

enum class LaserInk : std::uint8_t { kRed, kBlue };

// How purely each pixel is of the ink, up to 255, in any light. Blue runs to cyan. Brown and violet are weak.
cv::Mat1b inkStrength(const cv::Mat3b& image, LaserInk ink);

// The channel that the ink darkens, in which its edge is sharpest.
inline int absorbedChannel(LaserInk ink) { return ink == LaserInk::kRed ? 1 : 2; }

}  // namespace sleuth
