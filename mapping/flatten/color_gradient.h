#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

namespace sleuth {

// At each pixel, the direction in which the colour changes fastest, times that change in levels a pixel.
// Its sign means nothing.
cv::Mat2f colorGradientOf(const cv::Mat3b& image, double blur_px);

struct ColorEdge {
  cv::Point at;
  cv::Point2f normal;
  float strength = 0;
};

// The crests of the gradient.
std::vector<ColorEdge> edgePointsOf(const cv::Mat2f& gradient, float least_strength);

// From 0 to 1, and a half at `half`: a faint edge counts nearly as a bold one does.
inline float saturated(float strength, float half) { return strength / (strength + half); }

}  // namespace sleuth
