#pragma once

#include <cstdint>
#include <vector>

#include "boardmap/geometry.h"

namespace sleuth::simulator {

struct PenPoint {
  PointMm at;
  double width_mm = 0;
  friend bool operator==(const PenPoint&, const PenPoint&) = default;
};

inline constexpr double kPenStepMm = 0.25;
using PenStroke = std::vector<PenPoint>;  // Points are at most about kPenStepMm apart.
using PenPath = std::vector<PenStroke>;

struct PenOptions {
  double width_mm = 1.8;
  double width_variation = 0;  // As a share of the width, either way.
  double wobble_mm = 0;        // How far the hand strays.
  std::uint64_t seed = 1;
  double flatness = 0;  // Of a chisel tip: the share of the width that it loses along its narrowest heading.
};

// One stroke for each list of waypoints, straight between them. With the default options it is exact.
PenPath penThrough(const std::vector<Polyline>& strokes, const PenOptions& options = {});

// Keeps the corners, and adds points so that none are more than `step_mm` apart.
Polyline subdivided(const Polyline& line, double step_mm);

}  // namespace sleuth::simulator
