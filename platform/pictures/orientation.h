#pragma once

#include <opencv2/core/mat.hpp>
#include <string_view>

namespace sleuth {

// The orientation tag, 1 to 8, of Exif data with or without its "Exif" header. 1 (upright) if it has none or
// is damaged.
int exifOrientation(std::string_view exif);

// Orientations 5 to 8 store the picture's columns as rows.
inline bool isSideways(int exif_orientation) { return exif_orientation >= 5; }

// Copies a strip of stored rows to where it belongs in the upright picture. Turning strip by strip while
// decoding keeps the work in the cache, and needs no second picture.
void placeUpright(const cv::Mat3b& strip, int first_row, int exif_orientation, cv::Mat3b& upright);

}  // namespace sleuth
