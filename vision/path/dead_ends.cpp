#include "vision/path/dead_ends.h"

#include <algorithm>

#include "vision/pixels.h"

namespace sleuth {
namespace {

// The median of the readings that could be made within reach of a place, on these edges.
double usualNear(const InkGraph& piece, const std::vector<size_t>& edges,
                 std::vector<double> InkEdge::*readings, PointMm place) {
  constexpr double kReachMm = 15;
  std::vector<double> near;
  for (const size_t index : edges) {
    const InkEdge& edge = piece.edges[index];
    for (size_t i = 0; i < edge.points.size(); ++i) {
      const double reading = (edge.*readings)[i];
      if (reading > 0 && distanceMm(edge.points[i], place) < kReachMm) near.push_back(reading);
    }
  }
  return quantileOf(near, 0.5);
}

}  // namespace

std::vector<Polyline> singleDeadEnds(const InkGraph& piece, const Passes& passes,
                                     const IsTerminal& is_terminal) {
  constexpr double kSingleShare = 1.13;
  const auto edges_at = edgesAtNodes(piece);
  std::vector<Polyline> dead_ends;
  for (size_t tip = 0; tip < edges_at.size(); ++tip) {
    if (edges_at[tip].size() != 1 || std::ranges::count(passes.ends, tip) > 0 ||
        is_terminal(piece.nodes[tip]))
      continue;
    const InkEdge& edge = piece.edges[edges_at[tip][0]];
    const size_t fork = otherEnd(edge, tip);
    std::vector<size_t> others = edges_at[fork];
    std::erase(others, edges_at[tip][0]);
    // The pen is pressed harder in some places than in others, so the measure is the line at the fork.
    const auto is_single = [&](std::vector<double> InkEdge::*readings) {
      const double own = usualNear(piece, edges_at[tip], readings, piece.nodes[fork]);
      return own > 0 && own < kSingleShare * usualNear(piece, others, readings, piece.nodes[fork]);
    };
    if (edge.length_mm > 2 * piece.pen_width_mm && is_single(&InkEdge::widths_mm) &&
        is_single(&InkEdge::strengths))
      dead_ends.push_back(pointsFrom(edge, tip));
  }
  return dead_ends;
}

}  // namespace sleuth
