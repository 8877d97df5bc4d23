#pragma once

#include <vector>

#include "vision/path/passes.h"

namespace sleuth {

// The dead ends that are no wider or darker than one pass, though no stroke ends there. Each begins at its
// tip.
std::vector<Polyline> singleDeadEnds(const InkGraph& piece, const Passes& passes,
                                     const IsTerminal& is_terminal);

}  // namespace sleuth
