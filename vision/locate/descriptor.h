#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "vision/locate/landmarks.h"

namespace sleuth {

// One level of the scale space, blurred a little less than the landmarks that are described on it.
struct DescribedImage {
  cv::Mat1f tone;
  cv::Mat2f chroma;  // At half the size.
};

// The one or two directions in which the tone around a place mostly rises.
std::vector<float> dominantAngles(const cv::Mat1f& tone, cv::Point2f at, float scale_px);

Descriptor describe(const DescribedImage& image, cv::Point2f at, float scale_px, float angle_rad);

// The same place as a mirror shows it.
Descriptor mirrored(const Descriptor& descriptor);

}  // namespace sleuth
