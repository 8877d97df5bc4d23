#pragma once

#include <vector>

#include "vision/path/ink_graph.h"
#include "vision/path/passes.h"

namespace sleuth {

// Two passes along one edge lie side by side. Sides are +1 and -1, seen along the edge; 0 is unknown.
struct Step {
  size_t edge = 0;
  bool forward = true;
  int entry_side = 0;
  int exit_side = 0;
};

using Tour = std::vector<Step>;

// The order of the passes in which the pen turns least, as one tour for each stroke (after Kato and Yasuhara
// 2000). Where two passes merge, their least width tells a crossing from a brush.
std::vector<Tour> smoothestTours(const InkGraph& graph, const Passes& passes);

// Where an edge is narrowest, away from its ends if possible: two passes that cross do so there.
size_t narrowestPoint(const InkEdge& edge);

}  // namespace sleuth
