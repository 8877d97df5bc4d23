#pragma once

#include <opencv2/core/matx.hpp>
#include <span>

#include "boardmap/geometry.h"

namespace sleuth {

// What is asked of one point of a line: the normal equations of its place.
struct Demand {
  cv::Matx22d precision;
  cv::Vec2d pull;
};

// Moves evenly spaced points to meet their demands at a price for bending, which gives way where the line
// already turns a corner.
void relax(std::span<PointMm> points, std::span<const Demand> demands);

}  // namespace sleuth
