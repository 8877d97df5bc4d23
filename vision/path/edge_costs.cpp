#include "vision/path/edge_costs.h"

#include "vision/path/polyline.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

// How much of an edge, in pen widths, is as narrow as one pass, wider than one, and wider than two can be.
struct WidthEvidence {
  double single = 0;
  double wide = 0;
  double very_wide = 0;
  double unknown = 0;
};

WidthEvidence evidenceOf(const InkEdge& edge, double pen_width_mm) {
  const double step = edge.length_mm / pen_width_mm / static_cast<double>(edge.widths_mm.size());
  WidthEvidence evidence;
  for (size_t i = 0; i < edge.widths_mm.size(); ++i) {
    const double width = edge.widths_mm[i] / pen_width_mm;
    if (static_cast<double>(std::min(i, edge.widths_mm.size() - 1 - i)) * step < kWithinFork) continue;
    if (width == 0) {
      evidence.unknown += step;
      continue;
    }
    evidence.single += step * singleness(width);
    evidence.wide += step * share(width, 1.25, 1.6);
    evidence.very_wide += step * share(width, 2.15, 2.5);
  }
  return evidence;
}

// The median of what was measured a little way in from one end of an edge.
double nearEnd(const InkEdge& edge, const std::vector<double>& values, bool forward, double pen_width_mm) {
  const double step = edge.length_mm / pen_width_mm / static_cast<double>(values.size());
  std::vector<double> near;
  for (size_t i = 0; i < values.size() && static_cast<double>(i) * step < 3; ++i) {
    const double value = values[forward ? i : values.size() - 1 - i];
    if (value > 0 && static_cast<double>(std::min(i, values.size() - 1 - i)) * step > 1)
      near.push_back(value);
  }
  return quantileOf(near, 0.5);
}

// Two passes can change sides only where together they are hardly wider than one.
double crossingCost(const InkEdge& edge, double pen_width_mm) {
  constexpr double kEvenAtWidths = 1.25;
  constexpr double kPerWidth = 6;
  constexpr double kWhereUnknown = 1;
  const double least = edge.widths_mm[narrowestPoint(edge)] / pen_width_mm;
  return least > 0 ? std::clamp(kPerWidth * (least - kEvenAtWidths), -0.5, 4.0) : kWhereUnknown;
}

Outset outsetOf(const InkEdge& edge, bool forward, double pen_mm) {
  constexpr double kHeadingOver = 1.5;
  constexpr double kWidestSingle = 1.25;
  const double clear_mm = std::min(kWithinFork * pen_mm, edge.length_mm / 4);
  const double further_mm =
      std::min(clear_mm + kHeadingOver * pen_mm + 1, (edge.from == edge.to ? 0.4 : 0.8) * edge.length_mm);
  const Polyline points = forward ? edge.points : reversed(edge.points);
  const size_t last = points.size() - 1;
  const auto middle =
      static_cast<size_t>(static_cast<double>(last) * (clear_mm + further_mm) / 2 / (edge.length_mm + 1e-9));
  const PointMm clear = pointAlong(points, clear_mm);
  Outset outset{clear, directionOf(pointAlong(points, further_mm) - clear),
                std::clamp(0.6 * (edge.widths_mm[forward ? middle : last - middle] - pen_mm), 0.0, pen_mm)};
  if (const double width_mm = nearEnd(edge, edge.widths_mm, forward, pen_mm);
      width_mm < kWidestSingle * pen_mm) {
    outset.width_mm = width_mm;
    outset.strength = nearEnd(edge, edge.strengths, forward, pen_mm);
  }
  return outset;
}

EdgeCosts costsOf(const InkEdge& edge, bool joins_forks, double pen_mm) {
  // Lines that touch are joined by a rung that the pen never went along.
  constexpr double kUsualRung = 0.9;  // In pen widths.
  constexpr double kLongestRung = 2;
  const double length = edge.length_mm / pen_mm;
  const double never =
      joins_forks && length < kLongestRung ? 0.5 + 6 * std::max(0.0, length - kUsualRung) : kImpossible;
  const WidthEvidence ink = evidenceOf(edge, pen_mm);
  const double again = ink.single + 0.3 * ink.unknown;
  return {.by_passes = {never, 1.5 * ink.wide + 2 * ink.very_wide, again + 2 * ink.very_wide,
                        2 * again + 0.5 * length, 3 * again + 1.25 * length},
          .length_widths = length,
          .joins_forks = joins_forks};
}

}  // namespace

std::vector<Outset> outsetsOf(const InkGraph& graph) {
  std::vector<Outset> outsets;
  for (const InkEdge& edge : graph.edges) {
    for (const bool forward : {true, false}) outsets.push_back(outsetOf(edge, forward, graph.nib.width_mm));
  }
  return outsets;
}

std::vector<EdgeCosts> edgeCostsOf(const InkGraph& graph, const Darts& darts,
                                   const std::vector<Outset>& outsets) {
  const auto edges_at = edgesAtNodes(graph);
  std::vector<EdgeCosts> costs;
  for (size_t i = 0; i < graph.edges.size(); ++i) {
    const InkEdge& edge = graph.edges[i];
    // The pen is pressed harder in some places than in others.
    std::vector<double> around_mm{graph.nib.width_mm};
    for (const size_t node : {edge.from, edge.to}) {
      for (const Dart dart : darts.leaving(node)) {
        if (!darts.isFlight(dart) && edgeOf(dart) != i && outsets[dart].width_mm > 0)
          around_mm.push_back(outsets[dart].width_mm);
      }
    }
    costs.push_back(
        costsOf(edge, edges_at[edge.from].size() > 2 && edges_at[edge.to].size() > 2, graph.nib.width_mm));
    costs.back().crossing = crossingCost(edge, quantileOf(around_mm, 0.75));
  }
  return costs;
}

}  // namespace sleuth
