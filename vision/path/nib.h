#pragma once

#include <vector>

#include "boardmap/geometry.h"

namespace sleuth {

// The marker's tip. A chisel draws broad one way and narrow the other; it is taken for an ellipse.
struct Nib {
  double width_mm = 0;  // The usual width of its line.
  // The square of the width, as a share of the usual, is `mean` plus `swing` resolved along twice the
  // heading.
  double mean = 1;
  PointMm swing;
};

struct WidthReading {
  PointMm heading;
  double width_mm = 0;
};

// Round, unless the heading explains most of how the width varies.
Nib nibOf(const std::vector<WidthReading>& readings);

double widthMmAlong(const Nib& nib, PointMm heading);
double broadestMm(const Nib& nib);

}  // namespace sleuth
