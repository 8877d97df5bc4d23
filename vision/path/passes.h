#pragma once

#include <functional>
#include <vector>

#include "vision/path/ink_graph.h"

namespace sleuth {

// Whether a stroke is likely to begin or end at a place.
using IsTerminal = std::function<bool(PointMm)>;

// A way that the pen may have gone. Costs are in millimetres of line retraced so exactly that it shows no
// wider.
struct Link {
  size_t from = 0;
  size_t to = 0;
  double cost = 0;    // Of each pass but a drawn link's first.
  bool drawn = true;  // The pen went along it at least once.
};

struct Network {
  std::vector<Link> links;
  std::vector<double> end_costs;  // Of a stroke that ends at each node.
};

// How often the pen went along each link, and the nodes where it came down or went up.
struct Passes {
  std::vector<int> counts;
  std::vector<size_t> ends;  // Two for each stroke.
  double cost = 0;
};

// Of going again from one point of an edge to another: cheap where the ink is wider than the pen.
double retraceCost(const InkEdge& edge, size_t first, size_t last, double pen_width_mm);
double endCost(bool at_tip, bool at_terminal);

// A pen leaves every fork as often as it enters. The cheapest way to make that so is a weighted matching of
// the odd nodes (Qiao and Yasuhara 2006). Two counts of one link are not cancelled.
Passes cheapestPasses(const Network& network);

// For the edges of a connected graph.
Passes countPasses(const InkGraph& graph, const IsTerminal& is_terminal);

}  // namespace sleuth
