#pragma once

#include <vector>

#include "vision/ink/ink.h"

namespace sleuth {

// A place on the outline of the ink, to a fraction of a pixel.
struct EdgePoint {
  PointMm at;
  PointMm outward;
  double weight = 0;  // Up to 1, where the print beneath lets the ink show well.
};

// Along the outlines of `mask`, about a pixel apart, wherever the ink really ends there.
std::vector<EdgePoint> edgePointsOf(const Ink& ink, const cv::Mat1b& mask);

}  // namespace sleuth
