#pragma once

#include <vector>

#include "vision/path/passes.h"

namespace sleuth {

// A stretch that the route goes over twice, though it is no wider or darker than one pass. The pen followed
// it exactly, or was lifted at one end and came down at the other.
struct UnseenRetrace {
  Polyline points;  // From the tip, if it has one.
  bool is_dead_end = false;
};

std::vector<UnseenRetrace> unseenRetraces(const InkGraph& piece, const Passes& passes,
                                          const IsTerminal& is_terminal);

}  // namespace sleuth
