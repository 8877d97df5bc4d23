#pragma once

#include <functional>
#include <vector>

#include "vision/path/ink_graph.h"

namespace sleuth {

// Whether a stroke is likely to begin or end at a place.
using IsTerminal = std::function<bool(PointMm)>;

// How often the pen went along each edge of a connected graph, and the nodes where it came down or went up.
struct Passes {
  std::vector<int> counts;
  std::vector<size_t> ends;  // Two for each stroke.
};

// A pen leaves every fork as often as it enters. The cheapest way to make that so is a weighted matching of
// the odd nodes (Qiao and Yasuhara 2006); going over ink again is cheap where the ink is wider than the pen.
Passes countPasses(const InkGraph& graph, const IsTerminal& is_terminal);

}  // namespace sleuth
