#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "vision/path/circuit.h"

// What the ink of each edge says by itself, in the units of CircuitCost.
namespace sleuth {

inline constexpr double kImpossible = 1000;
inline constexpr size_t kMostPasses = 4;

// Where a pass is clear of the fork that it leaves.
struct Outset {
  PointMm at;
  PointMm heading;
  double slack_mm = 0;  // How far to either side the pen may have been, in ink wider than itself.
  // A little further on, where the ink is that of one pass; zero if it is not.
  double width_mm = 0;
  double strength = 0;
};

struct EdgeCosts {
  std::array<double, kMostPasses + 1> by_passes{};
  double crossing = 0;
  double length_widths = 0;
  bool joins_forks = false;
};

// One for each dart that is no flight.
std::vector<Outset> outsetsOf(const InkGraph& graph);
std::vector<EdgeCosts> edgeCostsOf(const InkGraph& graph, const Darts& darts,
                                   const std::vector<Outset>& outsets);

}  // namespace sleuth
