#pragma once

#include <opencv2/core/mat.hpp>

#include "vision/sheet_grid.h"

namespace sleuth {

inline constexpr double kWidestPrintMm = 14;  // Whatever is wider counts as the ground that print lies on.

// The light on a sheet, at about a pixel to the millimetre.
struct Lighting {
  cv::Mat3f gain;  // Photo over expected: lamps, shadows and colour casts. Shadows keep their edges.
  cv::Mat1f veil;  // The share of the contrast that glare has washed out.
};

// Both images lie on `grid`. Whatever is dark and narrow, as ink is, is not taken for shadow.
Lighting fitLighting(const cv::Mat3b& flat, const cv::Mat3b& expected, const cv::Mat1b& in_frame,
                     const SheetGrid& grid);

// The flattened photo, of any resolution, as it would be in even light.
cv::Mat3b evenlyLit(const cv::Mat3b& flat, const Lighting& lighting);

}  // namespace sleuth
