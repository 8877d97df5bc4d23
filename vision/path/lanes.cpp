#include "vision/path/lanes.h"

#include <algorithm>

#include "vision/path/polyline.h"

namespace sleuth {
namespace {

int& sideAtStartOfEdge(Step& step) { return step.forward ? step.entry_side : step.exit_side; }
int& sideAtEndOfEdge(Step& step) { return step.forward ? step.exit_side : step.entry_side; }

// The two passes along an edge always lie on opposite sides, and keep them unless known to cross.
void settleSides(std::vector<Tour>& tours, size_t edges) {
  std::vector<Step*> first_pass(edges);
  for (Tour& tour : tours) {
    for (Step& step : tour) {
      if (first_pass[step.edge] == nullptr) {
        first_pass[step.edge] = &step;
        continue;
      }
      Step& other = *first_pass[step.edge];
      int start = sideAtStartOfEdge(step) != 0 ? sideAtStartOfEdge(step) : -sideAtStartOfEdge(other);
      int end = sideAtEndOfEdge(step) != 0 ? sideAtEndOfEdge(step) : -sideAtEndOfEdge(other);
      if (start == 0) start = end != 0 ? end : 1;
      if (end == 0) end = start;
      sideAtStartOfEdge(step) = start;
      sideAtEndOfEdge(step) = end;
      sideAtStartOfEdge(other) = -start;
      sideAtEndOfEdge(other) = -end;
    }
  }
}

Polyline laneOf(const InkEdge& edge, Step step, double pen_width_mm) {
  constexpr double kLeastOffset = 0.06;  // In pen widths; it only breaks the tie.
  constexpr double kMostOffset = 0.65;
  Polyline lane = edge.points;
  const size_t crossing = narrowestPoint(edge);
  for (size_t i = 0; i < lane.size(); ++i) {
    const double offset = std::clamp((edge.widths_mm[i] / pen_width_mm - 1) / 2, kLeastOffset, kMostOffset);
    const int side = i < crossing ? sideAtStartOfEdge(step) : sideAtEndOfEdge(step);
    lane[i] = lane[i] + quarterTurned(directionAt(edge.points, i, 3)) * (side * offset * pen_width_mm);
  }
  return lane;
}

}  // namespace

std::vector<Polyline> linesOf(const InkGraph& graph, const Passes& passes, std::vector<Tour> tours) {
  settleSides(tours, passes.counts.size());
  const auto edges_at = edgesAtNodes(graph);
  const double fork_mm = 0.6 * graph.pen_width_mm;  // Thinning bends the lines within this of a fork.
  std::vector<Polyline> lines;
  for (const Tour& tour : tours) {
    Polyline line;
    for (const Step& step : tour) {
      const InkEdge& edge = graph.edges[step.edge];
      const Polyline lane = laneOf(edge, step, graph.pen_width_mm);
      const auto isWithinFork = [&](size_t node, size_t i) {
        return edges_at[node].size() > 2 && distanceMm(edge.points[i], graph.nodes[node]) < fork_mm;
      };
      for (size_t k = 0; k < lane.size(); ++k) {
        const size_t i = step.forward ? k : lane.size() - 1 - k;
        const bool is_stroke_end = line.empty() || (&step == &tour.back() && k + 1 == lane.size());
        if (is_stroke_end || (!isWithinFork(edge.from, i) && !isWithinFork(edge.to, i)))
          line.push_back(lane[i]);
      }
    }
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace sleuth
