#include "vision/path/ink_graph.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

#include "vision/path/ink_probe.h"
#include "vision/path/polyline.h"
#include "vision/path/skeleton.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

// In pen widths. Thinning alone leaves a twig of about half a width at every corner.
constexpr double kLongestTwig = 0.9;

void measure(InkEdge& edge, const Ink& ink) {
  edge.points = resampled(edge.points, kPointsApartMm);
  edge.length_mm = lengthMm(edge.points);
  edge.widths_mm.assign(edge.points.size(), 0);
  edge.strengths.assign(edge.points.size(), 0);
  for (size_t i = 0; i < edge.points.size(); ++i) {
    const auto cut = crossSectionAt(ink, edge.points[i], directionAt(edge.points, i, 2));
    if (!cut) continue;
    edge.widths_mm[i] = cut->width_mm;
    edge.strengths[i] = strengthAt(ink, cut->middle);
  }
}

Nib nibOf(const InkGraph& graph) {
  std::vector<WidthReading> readings;
  for (const InkEdge& edge : graph.edges) {
    for (size_t i = 0; i < edge.points.size(); ++i) {
      if (edge.widths_mm[i] > 0) readings.push_back({directionAt(edge.points, i, 5), edge.widths_mm[i]});
    }
  }
  return nibOf(readings);
}

// The ink's usual strength on the other edges at a fork, near it.
double strengthAround(const InkGraph& graph, size_t fork, const std::vector<size_t>& edges, size_t twig,
                      const Ink& ink) {
  constexpr size_t kNearPoints = 25;
  std::vector<double> strengths;
  for (const size_t edge : edges) {
    if (edge == twig) continue;
    const Polyline points = pointsFrom(graph.edges[edge], fork);
    for (size_t i = 0; i < std::min(points.size(), kNearPoints); ++i)
      strengths.push_back(strengthAt(ink, points[i]));
  }
  return std::min(1.0, quantileOf(strengths, 0.7, 1.0));
}

// A twig is more likely an error of the comparison where it is faint, thin, or on print that hides ink. The
// pen goes over a real dead end twice, so that is no fainter than the line that it leaves.
double believedLengthMm(const Polyline& from_fork, double line_strength, double pen_width_mm,
                        const Ink& ink) {
  constexpr double kOnDarkPrint = 0.3;
  constexpr double kFaintBelowShare = 0.62;
  constexpr double kWhereFaint = 0.02;
  constexpr double kCutOffByMm = 1;
  const double step_mm = lengthMm(from_fork) / static_cast<double>(from_fork.size());
  double believed_mm = 0;
  double faint_mm = 0;
  for (size_t i = 0; i < from_fork.size(); ++i) {
    const PointMm point = from_fork[i];
    const PointMm aside = quarterTurned(directionAt(from_fork, i, 2)) * (0.3 * pen_width_mm);
    const double strength =
        (strengthAt(ink, point - aside) + strengthAt(ink, point) + strengthAt(ink, point + aside)) / 3;
    const bool firm = strength >= kFaintBelowShare * line_strength;
    if (visibilityAt(ink, point) < kClearlyVisible) {
      believed_mm += step_mm * (isInked(ink, point) && faint_mm < kCutOffByMm ? kOnDarkPrint : kWhereFaint);
    } else {
      believed_mm += step_mm * (firm ? 1 : kWhereFaint);
      faint_mm = firm ? 0 : faint_mm + step_mm;
    }
  }
  return believed_mm;
}

bool pruneTwigs(InkGraph& graph, const Ink& ink) {
  const auto edges_at = edgesAtNodes(graph);
  for (size_t node = 0; node < edges_at.size(); ++node) {
    if (edges_at[node].size() < 3) continue;
    // One a round: of a forked tip, the longer prong must stay.
    InkEdge* shortest = nullptr;
    double least_mm = kLongestTwig * broadestMm(graph.nib);
    for (const size_t index : edges_at[node]) {
      InkEdge& edge = graph.edges[index];
      if (edge.points.empty() || (edge.from != edge.to && edges_at[otherEnd(edge, node)].size() > 1))
        continue;
      const double length_mm = edge.from == edge.to
                                   ? edge.length_mm / 2
                                   : believedLengthMm(pointsFrom(edge, node),
                                                      strengthAround(graph, node, edges_at[node], index, ink),
                                                      graph.nib.width_mm, ink);
      if (length_mm < least_mm) shortest = &edge;
      least_mm = std::min(least_mm, length_mm);
    }
    if (shortest == nullptr) continue;
    if (shortest->length_mm > 3 * broadestMm(graph.nib))
      graph.faint_twigs.push_back(pointsFrom(*shortest, node));
    shortest->points.clear();
  }
  return std::erase_if(graph.edges, [](const InkEdge& edge) { return edge.points.empty(); }) > 0;
}

// Joins the two edges at every node that has no third.
void joinRuns(InkGraph& graph) {
  auto edges_at = edgesAtNodes(graph);
  for (size_t node = 0; node < edges_at.size(); ++node) {
    if (edges_at[node].size() != 2 || edges_at[node][0] == edges_at[node][1]) continue;
    InkEdge& kept = graph.edges[edges_at[node][0]];
    InkEdge& absorbed = graph.edges[edges_at[node][1]];
    InkEdge joined{.from = otherEnd(kept, node),
                   .to = otherEnd(absorbed, node),
                   .points = reversed(pointsFrom(kept, node))};
    std::ranges::copy(pointsFrom(absorbed, node), std::back_inserter(joined.points));
    joined.length_mm = kept.length_mm + absorbed.length_mm;
    std::ranges::replace(edges_at[joined.to], size_t{edges_at[node][1]}, size_t{edges_at[node][0]});
    kept = joined;
    absorbed.points.clear();
  }
  std::erase_if(graph.edges, [](const InkEdge& edge) { return edge.points.empty(); });
}

}  // namespace

InkGraph graphOf(const cv::Mat1b& mask, const Ink& ink) {
  const Skeleton skeleton = skeletonOf(mask);
  InkGraph graph;
  for (const cv::Point2d node : skeleton.nodes) graph.nodes.push_back(ink.grid.sheetFromPixel(node));
  for (const Skeleton::Branch& branch : skeleton.branches) {
    InkEdge edge{branch.from, branch.to, {graph.nodes[branch.from]}};
    for (const cv::Point pixel : branch.pixels) edge.points.push_back(ink.grid.sheetFromPixel(pixel));
    edge.points.push_back(graph.nodes[branch.to]);
    edge.points = smoothed(edge.points, 6);
    measure(edge, ink);
    graph.edges.push_back(std::move(edge));
  }
  graph.nib = nibOf(graph);
  joinRuns(graph);
  while (pruneTwigs(graph, ink)) joinRuns(graph);
  for (InkEdge& edge : graph.edges) {
    if (edge.widths_mm.empty()) measure(edge, ink);
    for (size_t i = 0; i < edge.points.size(); ++i)
      edge.widths_mm[i] *= graph.nib.width_mm / widthMmAlong(graph.nib, directionAt(edge.points, i, 5));
  }
  return graph;
}

std::vector<std::vector<size_t>> edgesAtNodes(const InkGraph& graph) {
  std::vector<std::vector<size_t>> edges_at(graph.nodes.size());
  for (size_t i = 0; i < graph.edges.size(); ++i) {
    edges_at[graph.edges[i].from].push_back(i);
    edges_at[graph.edges[i].to].push_back(i);
  }
  return edges_at;
}

Polyline pointsFrom(const InkEdge& edge, size_t node) {
  return edge.from == node ? edge.points : reversed(edge.points);
}

std::vector<InkGraph> piecesOf(const InkGraph& graph) {
  const auto edges_at = edgesAtNodes(graph);
  std::vector<std::optional<size_t>> place_in_piece(graph.nodes.size());
  std::vector<bool> taken(graph.edges.size());
  std::vector<InkGraph> pieces;
  for (size_t first = 0; first < graph.nodes.size(); ++first) {
    if (place_in_piece[first] || edges_at[first].empty()) continue;
    InkGraph piece{.nib = graph.nib};
    std::vector<size_t> open;
    const auto place_of = [&](size_t node) {
      if (const auto place = place_in_piece[node]) return *place;
      place_in_piece[node] = piece.nodes.size();
      piece.nodes.push_back(graph.nodes[node]);
      open.push_back(node);
      return piece.nodes.size() - 1;
    };
    place_of(first);
    while (!open.empty()) {
      const size_t node = open.back();
      open.pop_back();
      for (const size_t index : edges_at[node]) {
        if (taken[index]) continue;
        taken[index] = true;
        InkEdge edge = graph.edges[index];
        edge.from = place_of(edge.from);
        edge.to = place_of(edge.to);
        piece.edges.push_back(std::move(edge));
      }
    }
    pieces.push_back(std::move(piece));
  }
  std::ranges::stable_sort(pieces, std::greater{}, [](const InkGraph& piece) { return lengthMm(piece); });
  return pieces;
}

size_t narrowestPoint(const InkEdge& edge) {
  size_t narrowest = edge.points.size() / 2;
  double least_mm = std::numeric_limits<double>::infinity();
  for (size_t i = 1; i + 1 < edge.widths_mm.size(); ++i) {
    const auto [one, two, three] =
        std::array{edge.widths_mm[i - 1], edge.widths_mm[i], edge.widths_mm[i + 1]};
    if (std::min({one, two, three}) == 0 || one + two + three >= least_mm) continue;
    least_mm = one + two + three;
    narrowest = i;
  }
  return narrowest;
}

double lengthMm(const InkGraph& graph) {
  return std::accumulate(graph.edges.begin(), graph.edges.end(), 0.0,
                         [](double sum, const InkEdge& edge) { return sum + edge.length_mm; });
}

}  // namespace sleuth
