#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "boardmap/geometry.h"
#include "vision/ink/ink.h"
#include "vision/path/nib.h"

namespace sleuth {

inline constexpr double kWithinFork = 0.7;  // In pen widths: so far from a fork, thinning bends a line.

inline double share(double value, double none, double all) {
  return std::clamp((value - none) / (all - none), 0.0, 1.0);
}

// How plainly ink of so many pen widths is a single pass, from 0 to 1.
inline double singleness(double widths) { return share(widths, 1.33, 1.08); }

// A run of ink between two ends or forks. The pen may have gone along it more than once.
struct InkEdge {
  size_t from = 0;
  size_t to = 0;
  Polyline points;  // Evenly spaced, from node to node.
  std::vector<double>
      widths_mm;  // At each point, as if the nib were round; zero where it cannot be measured.
  std::vector<double> strengths;  // Likewise, as a share of the marker's usual strength.
  double length_mm = 0;
};

struct InkGraph {
  std::vector<PointMm> nodes;
  std::vector<InkEdge> edges;
  Nib nib;
  std::vector<Polyline> faint_twigs;  // Pruned, though long enough to be dead ends. Each from its fork.
};

// The graph of `mask`, which is the ink's own or one with its gaps bridged, without the twigs of ragged
// edges.
InkGraph graphOf(const cv::Mat1b& mask, const Ink& ink);

// The edges at each node. A loop is listed twice.
std::vector<std::vector<size_t>> edgesAtNodes(const InkGraph& graph);

// The edge's points, beginning at this one of its nodes.
Polyline pointsFrom(const InkEdge& edge, size_t node);

inline size_t otherEnd(const InkEdge& edge, size_t node) { return edge.from == node ? edge.to : edge.from; }

// Where an edge is narrowest, away from its ends if possible: two passes that cross do so there.
size_t narrowestPoint(const InkEdge& edge);

// The parts that do not touch, longest first.
std::vector<InkGraph> piecesOf(const InkGraph& graph);

double lengthMm(const InkGraph& graph);

}  // namespace sleuth
