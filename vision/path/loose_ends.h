#pragma once

#include <vector>

#include "vision/path/gaps.h"
#include "vision/path/passes.h"

namespace sleuth {

// Where the ink stops, away from any terminal.
struct LooseEnd {
  PointMm at;
  PointMm heading;
};

std::vector<LooseEnd> looseEndsOf(const InkGraph& graph, const IsTerminal& is_terminal);

// The ends of those bridges that may be a short cut: the long ones, those to the side of a line, and those
// over bare paper between two of `tips` that point the same way.
std::vector<LooseEnd> endsBridgedBy(const std::vector<Bridge>& bridges, const std::vector<LooseEnd>& tips);

}  // namespace sleuth
