#pragma once

#include <optional>

#include "vision/ink/ink.h"

namespace sleuth {

inline constexpr double kProbeStepMm = 0.3;  // Under two pixels, so that no crack is stepped over.

// Readings of an Ink at places between its pixels. All but the last two are shares, from 0 to about 1.
double coverageAt(const Ink& ink, PointMm place);
double strengthAt(const Ink& ink, PointMm place);
double visibilityAt(const Ink& ink, PointMm place);
bool isInked(const Ink& ink, PointMm place);
double uncertaintyMmAt(const Ink& ink, PointMm place);

// A cut across a line of ink.
struct CrossSection {
  PointMm middle;
  double width_mm = 0;
};

// Nothing where the place is bare, or an edge is out of reach or cannot be seen.
std::optional<CrossSection> crossSectionAt(const Ink& ink, PointMm place, PointMm along);

}  // namespace sleuth
