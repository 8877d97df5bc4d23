#include "vision/path/trace.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "vision/path/bridges.h"
#include "vision/path/fit_line.h"
#include "vision/path/ink_probe.h"
#include "vision/path/mended_mask.h"
#include "vision/path/polyline.h"
#include "vision/path/route.h"
#include "vision/path/timing.h"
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
  const double width = quantileOf(widths_mm, 0.5) / piece.nib.width_mm;
  return lengthMm(piece) > options.shortest_stroke_mm &&
         seen_mm > std::max(options.shortest_stroke_mm / 2, lengthMm(piece) / 4) &&
         quantileOf(strengths, 0.7) > kFaintestLine && width > kThinnestShare && width < kWidestShare;
}

IsTerminal terminalsOf(const TraceOptions& options) {
  return [&options](PointMm place) {
    return shapeNear(options.terminals, place, options.terminal_reach_mm / 2) != nullptr ||
           shapeNear(options.rests, place, 0) != nullptr ||
           std::ranges::any_of(options.filmed_ends, [&](PointMm end) {
             return distanceMm(end, place) < options.terminal_reach_mm / 2;
           });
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

using Lines = std::vector<Polyline>;

// The rough lines through the ink, given one choice of bridges.
struct Tracing {
  InkGraph graph;
  std::vector<EdgePoint> edges;
  Lines lines;
  std::vector<Lines> other_routes;
  Lines strays;  // Real lines that were judged no part of the path.
  std::vector<UnseenRetrace> unseen_retraces;
  std::vector<LooseEnd> loose_ends;
};

Tracing tracingOf(InkGraph graph, cv::Mat1b mask, const std::vector<Bridge>& bridges, const Ink& ink,
                  const TraceOptions& options) {
  const IsTerminal is_terminal = terminalsOf(options);
  Tracing tracing{.loose_ends = endsBridgedBy(bridges, looseEndsOf(graph, is_terminal))};
  if (!bridges.empty()) {
    mask = mendedMask(ink, bridges, graph.nib.width_mm);
    graph = graphOf(mask, ink);
  }
  tracing.edges = edgePointsOf(ink, mask);
  for (const InkGraph& piece : piecesOf(graph)) {
    if (!isDrawnLine(piece, ink, options)) continue;
    std::ranges::copy(looseEndsOf(piece, is_terminal), std::back_inserter(tracing.loose_ends));
    const Passes passes = countPasses(piece, is_terminal);
    Route route = chooseRoute(piece, passes, is_terminal, ink, tracing.edges);
    // Once one line leads all the way through, whatever lies apart from it is something else.
    if (tracing.lines.size() == 1 && joinsTwoTerminals(tracing.lines.front(), options)) {
      std::ranges::move(route.lines, std::back_inserter(tracing.strays));
      continue;
    }
    std::ranges::move(unseenRetraces(piece, passes, is_terminal),
                      std::back_inserter(tracing.unseen_retraces));
    for (Lines& other : tracing.other_routes) std::ranges::copy(route.lines, std::back_inserter(other));
    for (Lines& other : route.rivals) {
      std::ranges::copy(tracing.lines, std::back_inserter(other));
      if (tracing.other_routes.size() < options.most_rivals) tracing.other_routes.push_back(std::move(other));
    }
    std::ranges::move(route.lines, std::back_inserter(tracing.lines));
  }
  tracing.graph = std::move(graph);
  return tracing;
}

LineFit fitOf(const Lines& lines, const Tracing& tracing, const Ink& ink, const TraceOptions& options) {
  return {ink.times ? withSeenDetours(inOrderFilmed(lines, *ink.times), *ink.times)
                    : inOrderDrawn(lines, options),
          tracing.graph.nib, ink, tracing.edges};
}

bool isInBlot(PointMm place, const Path& path) {
  return std::ranges::any_of(path.blots, [&](const Blot& blot) {
    return signedDistanceMm(surroundingsOf(blot, path.pen_width_mm), place) < path.pen_width_mm;
  });
}

bool isOnPath(PointMm place, const std::vector<Stroke>& strokes) {
  return std::ranges::any_of(strokes, [&](const Stroke& stroke) {
    return std::ranges::any_of(
        stroke, [&](const PathPoint& point) { return distanceMm(point.at, place) < point.width_mm; });
  });
}

// The rivals that need no tracing of their own.
std::vector<Rival> variantsOf(const Path& path, const Tracing& tracing, const std::vector<Bridge>& bridges,
                              const Ink& ink, const TraceOptions& options) {
  const std::vector<Stroke>& strokes = path.strokes;
  std::vector<UnseenRetrace> retraces = tracing.unseen_retraces;
  std::erase_if(retraces, [&](const UnseenRetrace& retrace) {
    return isInBlot(pointAlong(retrace.points, lengthMm(retrace.points) / 2), path);
  });
  std::vector<Rival> rivals = rivalsWithLifts(strokes, bridges, retraces);
  std::ranges::move(rivalsWithFewerStrokes(strokes, ink), std::back_inserter(rivals));
  const Rival backwards = rivals.emplace_back(rivalDrawnBackwards(strokes));
  for (const auto& plain : {rivalWithPlainEnd(strokes), rivalWithPlainEnd(backwards.strokes)}) {
    if (plain) rivals.push_back(*plain);
  }
  for (const Polyline& stray : tracing.strays) rivals.push_back(rivalWith(stray, strokes));
  for (const Polyline& twig : tracing.graph.faint_twigs) {
    if (isOnPath(twig.front(), strokes)) rivals.push_back(rivalWith(twig, strokes));
  }
  for (const Stroke& stroke : strokes) {
    if (strokes.size() == 1 || !joinsTwoTerminals({stroke.front().at, stroke.back().at}, options)) continue;
    rivals.push_back(
        {{stroke},
         message("close.past_end", "one stroke joins the two ends, but there is another stroke besides")});
  }
  return rivals;
}

}  // namespace

Result<Path> tracePath(const Ink& seen, const TraceOptions& options) {
  constexpr double kSeenPenMm = 2;
  const cv::Mat1b mask = mendedMask(seen, {}, kSeenPenMm);
  // Ink that beads on plastic is as wide as its outline, whatever shows through it.
  Ink ink = seen;
  ink.coverage = seen.coverage.clone();
  ink.coverage.setTo(Ink::kFull, mask != seen.mask);
  const InkGraph graph = graphOf(mask, ink);
  if (graph.edges.size() > options.most_edges) return failure(tangled());
  const std::vector<std::vector<Bridge>> choices = findBridges(graph, ink, terminalsOf(options));
  const std::vector<Tracing> tracings = mappedInParallel(choices, [&](const std::vector<Bridge>& bridges) {
    return tracingOf(graph, mask, bridges, ink, options);
  });
  const Tracing& best = tracings.front();
  const double drawn_mm =
      std::accumulate(best.lines.begin(), best.lines.end(), 0.0,
                      [](double sum, const Polyline& line) { return sum + lengthMm(line); });
  if (drawn_mm < options.shortest_path_mm) {
    return failure("no_path",
                   "I see no path on this sheet. Photograph it after the path is drawn; if the marker is "
                   "pale, go closer or use a darker one.");
  }
  Path path{.pen_width_mm = best.graph.nib.width_mm, .loose_ends = best.loose_ends};
  std::vector<std::vector<Stroke>> others(choices.size() + best.other_routes.size());
  std::optional<LineFit> fit;
  inParallel(others.size(), [&](size_t i) {
    if (i == 0) {
      path.strokes = fit.emplace(fitOf(best.lines, best, ink, options)).strokes(ink);
    } else if (i >= choices.size()) {
      others[i] = fitOf(best.other_routes[i - choices.size()], best, ink, options).strokes(ink);
    } else if (const Tracing& other = tracings[i]; !other.lines.empty()) {
      others[i] = fitOf(other.lines, other, ink, options).strokes(ink);
    }
  });
  path.blots = findBlots(path.strokes, best.graph.nib, ink);
  if (!path.blots.empty()) path.unexplained = fit->unexplained(best.edges);
  std::erase_if(path.unexplained, [&](PointMm place) { return !isInBlot(place, path); });
  // The pen is seen less surely than its ink, so a count that rests on it alone stays open.
  if (ink.times)
    others.push_back(
        LineFit(inOrderFilmed(best.lines, *ink.times), best.graph.nib, ink, best.edges).strokes(ink));
  path.rivals = variantsOf(path, best, choices.front(), ink, options);
  for (std::vector<Stroke>& strokes : others) {
    if (strokes.empty()) continue;
    path.rivals.push_back(
        {.strokes = std::move(strokes),
         .why = message("close.route", "the pen may have taken another way through the ink here"),
         .is_other_route = true});
  }
  return path;
}

}  // namespace sleuth
