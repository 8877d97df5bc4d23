#pragma once

#include <opencv2/core/mat.hpp>
#include <string>

namespace sleuth {

// The bytes of a file. The image must be 8-bit grey or BGR, and not empty.
// Flat art packs best with no filter and much effort, and then decodes fastest too.
std::string encodePng(const cv::Mat& image, bool is_flat_art = false);
std::string encodeJpeg(const cv::Mat& image, int quality = 90);

}  // namespace sleuth
