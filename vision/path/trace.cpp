#include "vision/path/trace.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "vision/path/fit_line.h"
#include "vision/path/ink_probe.h"
#include "vision/path/mended_mask.h"
#include "vision/path/polyline.h"
#include "vision/path/route.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

// The shape that the place is on or near, if any.
const Shape* shapeNear(const std::vector<Shape>& shapes, PointMm place, double reach_mm) {
  const auto found = std::ranges::find_if(
      shapes, [&](const Shape& shape) { return signedDistanceMm(shape, place) < reach_mm; });
  return found == shapes.end() ? nullptr : &*found;
}

// Not a dot, a smear, a ghost, a fault of the comparison or a note in the margin.
bool isDrawnLine(const InkGraph& piece, const Ink& ink, const TraceOptions& options) {
  constexpr double kFaintestLine = 0.5;
  constexpr double kThinnestShare = 0.55;  // Of the pen's width.
  constexpr double kWidestShare = 2.2;
  std::vector<double> strengths;
  std::vector<double> widths_mm;
  double seen_mm = 0;
  for (const InkEdge& edge : piece.edges) {
    for (size_t i = 0; i < edge.points.size(); ++i) {
      if (edge.widths_mm[i] == 0 || distanceMm(options.play_area, edge.points[i]) > 0) continue;
      strengths.push_back(strengthAt(ink, edge.points[i]));
      widths_mm.push_back(edge.widths_mm[i]);
      seen_mm += edge.length_mm / static_cast<double>(edge.points.size());
    }
  }
  const double width = quantileOf(widths_mm, 0.5) / piece.pen_width_mm;
  return lengthMm(piece) > options.shortest_stroke_mm &&
         seen_mm > std::max(options.shortest_stroke_mm / 2, lengthMm(piece) / 4) &&
         quantileOf(strengths, 0.7) > kFaintestLine && width > kThinnestShare && width < kWidestShare;
}

IsTerminal terminalsOf(const TraceOptions& options) {
  return [&options](PointMm place) {
    return shapeNear(options.terminals, place, options.terminal_reach_mm / 2) != nullptr ||
           shapeNear(options.rests, place, 0) != nullptr;
  };
}

bool joinsTwoTerminals(const Polyline& line, const TraceOptions& options) {
  const Shape* first = shapeNear(options.terminals, line.front(), options.terminal_reach_mm);
  const Shape* last = shapeNear(options.terminals, line.back(), options.terminal_reach_mm);
  return first != nullptr && last != nullptr && first != last;
}

// From the end nearest a terminal, always on to the nearest end; one on another terminal is kept for last.
std::vector<Polyline> inOrderDrawn(std::vector<Polyline> lines, const TraceOptions& options) {
  constexpr double kFarMm = 1e4;
  const auto to_terminal_mm = [&](PointMm place) {
    double least_mm = kFarMm;
    for (const Shape& terminal : options.terminals)
      least_mm = std::min(least_mm, signedDistanceMm(terminal, place));
    return least_mm;
  };
  std::vector<Polyline> ordered;
  while (!lines.empty()) {
    const auto cost_of = [&](PointMm start, PointMm end) {
      if (ordered.empty()) return to_terminal_mm(start);
      const auto penalty = [&](PointMm place) {
        return to_terminal_mm(place) < options.terminal_reach_mm ? kFarMm : 0;
      };
      return distanceMm(ordered.back().back(), start) + 2 * penalty(start) + penalty(end);
    };
    for (Polyline& line : lines) {
      if (cost_of(line.back(), line.front()) < cost_of(line.front(), line.back())) std::ranges::reverse(line);
    }
    const auto next = std::ranges::min_element(
        lines, {}, [&](const Polyline& line) { return cost_of(line.front(), line.back()); });
    ordered.push_back(std::move(*next));
    lines.erase(next);
  }
  return ordered;
}

Message tangled() {
  return message("tangled",
                 "There is too much ink here to follow as one path. Wipe off what is not part of it, or "
                 "count this Room by hand.");
}

}  // namespace

Result<Path> tracePath(const Ink& ink, const TraceOptions& options) {
  constexpr double kSeenPenMm = 2;
  cv::Mat1b mask = mendedMask(ink, {}, kSeenPenMm);
  InkGraph graph = graphOf(mask, ink);
  if (graph.edges.size() > options.most_edges) return failure(tangled());
  Path path{.pen_width_mm = graph.pen_width_mm,
            .bridges = findBridges(graph, ink, terminalsOf(options), options.bridges)};
  if (!path.bridges.empty()) {
    path.loose_ends = endsBridgedBy(path.bridges, looseEndsOf(graph, terminalsOf(options)));
    mask = mendedMask(ink, path.bridges, graph.pen_width_mm);
    graph = graphOf(mask, ink);
  }

  const std::vector<EdgePoint> edges = edgePointsOf(ink, mask);
  std::vector<Polyline> lines;
  std::vector<std::vector<Polyline>> rivals;
  for (const InkGraph& piece : piecesOf(graph)) {
    if (!isDrawnLine(piece, ink, options)) continue;
    std::ranges::copy(looseEndsOf(piece, terminalsOf(options)), std::back_inserter(path.loose_ends));
    // Once one line leads all the way through, whatever lies apart from it is something else.
    const bool complete = lines.size() == 1 && joinsTwoTerminals(lines.front(), options);
    const Passes passes = countPasses(piece, terminalsOf(options));
    Route route = chooseRoute(piece, passes, terminalsOf(options), ink, edges);
    if (complete) {
      std::ranges::move(route.lines, std::back_inserter(path.strays));
      continue;
    }
    std::ranges::move(unseenRetraces(piece, passes, terminalsOf(options)),
                      std::back_inserter(path.unseen_retraces));
    for (std::vector<Polyline>& rival : rivals) std::ranges::copy(route.lines, std::back_inserter(rival));
    for (std::vector<Polyline>& rival : route.rivals) {
      std::ranges::copy(lines, std::back_inserter(rival));
      if (rivals.size() < options.most_rivals) rivals.push_back(std::move(rival));
    }
    std::ranges::move(route.lines, std::back_inserter(lines));
  }
  const double drawn_mm = std::accumulate(
      lines.begin(), lines.end(), 0.0, [](double sum, const Polyline& line) { return sum + lengthMm(line); });
  if (drawn_mm < options.shortest_path_mm) {
    return failure("no_path",
                   "I see no path on this sheet. Photograph it after the path is drawn; if the marker is "
                   "pale, go closer or use a darker one.");
  }
  path.goes_on_past_end = lines.size() > 1 && std::ranges::any_of(lines, [&](const Polyline& line) {
                            return joinsTwoTerminals(line, options);
                          });
  path.rivals.resize(rivals.size());
  inParallel(rivals.size() + 1, [&](size_t i) {
    const LineFit fit(inOrderDrawn(i == 0 ? lines : rivals[i - 1], options), graph.pen_width_mm, ink, edges);
    (i == 0 ? path.strokes : path.rivals[i - 1]) = fit.strokes(ink);
    if (i == 0) path.unexplained = fit.unexplained(edges);
  });
  return path;
}

}  // namespace sleuth
