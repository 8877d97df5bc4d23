#pragma once

#include <vector>

#include "vision/path/ink_edge.h"
#include "vision/path/passes.h"

namespace sleuth {

// Rough centre lines through one connected piece of ink, one for each stroke.
struct Route {
  std::vector<Polyline> lines;
  std::vector<std::vector<Polyline>> rivals;  // Other routes that explain the ink nearly as well.
};

// The graph proposes routes, and the ink's outline decides among them: each is fitted to it where they
// differ.
Route chooseRoute(const InkGraph& piece, const Passes& passes, const IsTerminal& is_terminal, const Ink& ink,
                  const std::vector<EdgePoint>& edges);

}  // namespace sleuth
