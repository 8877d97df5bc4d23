#pragma once

#include <vector>

#include "vision/path/gaps.h"
#include "vision/path/passes.h"

namespace sleuth {

// The gaps that the pen crossed: those that the cheapest passes take, when retracing, turning back, lifting
// the marker and leaving ink unexplained all have their price. The likeliest choice comes first, then the
// next if it is nearly as cheap.
std::vector<std::vector<Bridge>> findBridges(const InkGraph& graph, const Ink& ink,
                                             const IsTerminal& is_terminal);

}  // namespace sleuth
