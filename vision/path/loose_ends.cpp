#include "vision/path/loose_ends.h"

#include <algorithm>

#include "vision/path/polyline.h"

namespace sleuth {
namespace {

LooseEnd endOf(const Polyline& from_end) {
  constexpr double kSteadyMm = 5;
  return {from_end.front(), directionOf(from_end.front() - pointAlong(from_end, kSteadyMm))};
}

const LooseEnd* tipAt(PointMm place, const std::vector<LooseEnd>& tips) {
  constexpr double kSamePlaceMm = 2.5;
  const auto away_mm = [&](const LooseEnd& tip) { return distanceMm(tip.at, place); };
  const auto nearest = std::ranges::min_element(tips, {}, away_mm);
  return nearest != tips.end() && away_mm(*nearest) < kSamePlaceMm ? &*nearest : nullptr;
}

}  // namespace

std::vector<LooseEnd> looseEndsOf(const InkGraph& graph, const IsTerminal& is_terminal) {
  const auto edges_at = edgesAtNodes(graph);
  std::vector<LooseEnd> ends;
  for (size_t node = 0; node < edges_at.size(); ++node) {
    if (edges_at[node].size() == 1 && !is_terminal(graph.nodes[node]))
      ends.push_back(endOf(pointsFrom(graph.edges[edges_at[node][0]], node)));
  }
  return ends;
}

std::vector<LooseEnd> endsBridgedBy(const std::vector<Bridge>& bridges, const std::vector<LooseEnd>& tips) {
  constexpr double kLongBridgeMm = 9;
  constexpr double kPlainGapMm = 3;
  std::vector<LooseEnd> ends;
  for (const Bridge& bridge : bridges) {
    const LooseEnd* first = tipAt(bridge.points.front(), tips);
    const LooseEnd* last = tipAt(bridge.points.back(), tips);
    if (bridge.bare_mm >= kPlainGapMm && first != nullptr && last != nullptr && first != last &&
        dot(first->heading, last->heading) > 0) {
      ends.insert(ends.end(), {*first, *last});
    } else if (first != nullptr && last == nullptr) {
      ends.push_back(*first);
    } else if (lengthMm(bridge.points) >= kLongBridgeMm) {
      for (const Polyline& points : {bridge.points, reversed(bridge.points)})
        ends.push_back({points.front(), endOf(points).heading * -1});
    }
  }
  return ends;
}

}  // namespace sleuth
