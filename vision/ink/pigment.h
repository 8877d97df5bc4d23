#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

#include "vision/compare/comparison.h"
#include "vision/ink/marker_color.h"

namespace sleuth {

// The level of black print in a Comparison; ink can only take away what lies above it.
inline constexpr float kBlackLevel = 14;

// A marker's ink, as a filter laid over the print.
struct Pigment {
  MarkerColor color = MarkerColor::kRed;
  cv::Vec3f absorbed;  // The share of blue, green and red.
};

// The pigment of which the `marked` places bear most, among those that may be called `wanted`; none if there
// is too little for a line. `marked` is half as fine as `grid`.
std::optional<Pigment> findPigment(const Comparison& comparison, const cv::Mat1b& marked,
                                   const SheetGrid& grid, std::optional<MarkerColor> wanted);

Pigment typicalPigment(MarkerColor color);

}  // namespace sleuth
