#include "vision/path/unseen_retraces.h"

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

// The pen is pressed harder in some places than in others, so the measure is the line at the fork.
bool looksSingleAt(const InkGraph& piece, size_t edge, size_t fork, std::vector<size_t> others) {
  constexpr double kSingleShare = 1.13;
  std::erase(others, edge);
  const auto is_single = [&](std::vector<double> InkEdge::*readings) {
    const double own = usualNear(piece, {edge}, readings, piece.nodes[fork]);
    return own > 0 && own < kSingleShare * usualNear(piece, others, readings, piece.nodes[fork]);
  };
  return is_single(&InkEdge::widths_mm) && is_single(&InkEdge::strengths);
}

}  // namespace

std::vector<UnseenRetrace> unseenRetraces(const InkGraph& piece, const Passes& passes,
                                          const IsTerminal& is_terminal) {
  constexpr double kShortestDeadEnd = 2;  // In pen widths.
  constexpr double kLongestMeeting = 6;   // Two lines that cross at 20 degrees run together for so many.
  const auto edges_at = edgesAtNodes(piece);
  const auto is_tip = [&](size_t node) { return edges_at[node].size() == 1; };
  std::vector<UnseenRetrace> retraces;
  for (size_t index = 0; index < piece.edges.size(); ++index) {
    const InkEdge& edge = piece.edges[index];
    const size_t first = is_tip(edge.to) ? edge.to : edge.from;
    const double shortest_mm = piece.nib.width_mm * (is_tip(first) ? kShortestDeadEnd : kLongestMeeting);
    if (passes.counts[index] == 1 || edge.length_mm <= shortest_mm) continue;
    const auto hides_second_pass = [&](size_t node) {
      if (!is_tip(node)) return looksSingleAt(piece, index, node, edges_at[node]);
      return std::ranges::count(passes.ends, node) == 0 && !is_terminal(piece.nodes[node]);
    };
    if (hides_second_pass(edge.from) && hides_second_pass(edge.to))
      retraces.push_back({pointsFrom(edge, first), is_tip(first)});
  }
  return retraces;
}

}  // namespace sleuth
