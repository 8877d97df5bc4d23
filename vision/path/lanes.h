#pragma once

#include <vector>

#include "vision/path/circuit.h"

namespace sleuth {

// A first centre line for each tour: straight through forks, and in its own lane where two passes share an
// edge.
std::vector<Polyline> linesOf(const InkGraph& graph, const Ink& ink, const std::vector<Tour>& tours);

}  // namespace sleuth
