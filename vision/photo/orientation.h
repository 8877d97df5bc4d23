#pragma once

#include <opencv2/core/mat.hpp>
#include <string_view>

namespace sleuth {

// The orientation tag, 1 to 8, of a JPEG's APP1 segment. 1 (upright) if it has none or is damaged.
int exifOrientation(std::string_view segment);

// The picture as it is meant to be seen. May reuse the pixels of `stored`.
cv::Mat3b turnUpright(cv::Mat3b stored, int exif_orientation);

}  // namespace sleuth
