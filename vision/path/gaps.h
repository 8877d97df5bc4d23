#pragma once

#include <vector>

#include "vision/path/ink_graph.h"

namespace sleuth {

// A stretch where the line may have run although no ink was found.
struct Bridge {
  Polyline points;
  double bare_mm = 0;        // How much of it is paper on which ink would have shown.
  bool may_be_lift = false;  // So much is bare that the marker may as well have been in the air.
};

// A point of an edge of the graph.
struct Landing {
  size_t edge = 0;
  size_t point = 0;
};

// A bridge on offer from a tip of the ink, to another or to the side of a line.
struct Gap {
  Landing from;
  Landing to;
  Bridge bridge;
  double cost = 0;  // As a Link's.
};

// Every dry patch, faint trail and stretch on black or under a cover that a line which stops may go on by.
std::vector<Gap> gapsOf(const InkGraph& graph, const Ink& ink);

// How much of the straight line is paper on which ink would have shown, and does not.
double bareMmBetween(PointMm from, PointMm to, const Ink& ink);

}  // namespace sleuth
