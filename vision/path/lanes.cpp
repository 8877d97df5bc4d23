#include "vision/path/lanes.h"

#include <algorithm>

#include "vision/path/ink_probe.h"
#include "vision/path/polyline.h"

namespace sleuth {
namespace {

Polyline laneOf(const InkEdge& edge, Step step, double pen_width_mm) {
  constexpr double kLeastOffset = 0.06;  // In pen widths; it only breaks the tie.
  constexpr double kMostOffset = 0.65;
  Polyline lane = edge.points;
  const size_t crossing = narrowestPoint(edge);
  for (size_t i = 0; i < lane.size(); ++i) {
    const double offset = std::clamp((edge.widths_mm[i] / pen_width_mm - 1) / 2, kLeastOffset, kMostOffset);
    const int side = i < crossing ? step.side_at_from : step.side_at_to;
    lane[i] = lane[i] + quarterTurned(directionAt(edge.points, i, 3)) * (side * offset * pen_width_mm);
  }
  return lane;
}

// The lane without its ends, which thinning bends towards a fork.
Polyline clearOfForks(const Polyline& lane, bool from_fork, bool to_fork, double pen_width_mm) {
  const double share = std::min(0.4, kWithinFork * pen_width_mm / (lengthMm(lane) + 1e-9));
  const auto within = static_cast<std::ptrdiff_t>(share * static_cast<double>(lane.size()));
  return {lane.begin() + (from_fork ? within : 0), lane.end() - (to_fork ? within : 0)};
}

// Where two lanes that turn sharply into one another would meet, as far as there is ink that way. Its tip is
// hidden under another line, so thinning knows nothing of it.
std::optional<PointMm> cornerBetween(const Polyline& before, const Polyline& after, double pen_width_mm,
                                     const Ink& ink) {
  constexpr double kSharpBelow = 0.5;  // A cosine.
  constexpr double kFurthestWidths = 5;
  const double reach_mm = 2.5 * pen_width_mm;
  const PointMm in = directionOf(before.back() - pointAlong(reversed(before), reach_mm));
  const PointMm out = directionOf(pointAlong(after, reach_mm) - after.front());
  if (dot(in, out) > kSharpBelow || std::abs(cross(in, out)) < 1e-3) return std::nullopt;
  const PointMm gap = after.front() - before.back();
  const double on_mm = cross(gap, out) / cross(in, out);
  if (on_mm <= 0 || cross(in, gap) / cross(in, out) <= 0) return std::nullopt;
  const PointMm middle = before.back() + gap * 0.5;
  const PointMm to_corner = before.back() + in * on_mm - middle;
  const PointMm way = directionOf(to_corner);
  double gone_mm = std::min(lengthMm(to_corner), kFurthestWidths * pen_width_mm);
  while (gone_mm > 0 &&
         !(isInked(ink, middle + way * gone_mm) && isInked(ink, middle + way * (gone_mm + pen_width_mm / 3))))
    gone_mm -= kProbeStepMm;
  return gone_mm > 0 ? std::optional(middle + way * gone_mm) : std::nullopt;
}

}  // namespace

std::vector<Polyline> linesOf(const InkGraph& graph, const Ink& ink, const std::vector<Tour>& tours) {
  const auto edges_at = edgesAtNodes(graph);
  std::vector<Polyline> lines;
  for (const Tour& tour : tours) {
    Polyline& line = lines.emplace_back();
    Polyline before;
    for (const Step& step : tour) {
      const bool first = &step == &tour.front();
      const bool last = &step == &tour.back();
      if (step.within_fork && !first && !last) continue;
      const InkEdge& edge = graph.edges[step.edge];
      const bool from_fork = edges_at[edge.from].size() > 2 && !(step.forward ? first : last);
      const bool to_fork = edges_at[edge.to].size() > 2 && !(step.forward ? last : first);
      Polyline lane =
          clearOfForks(laneOf(edge, step, graph.nib.width_mm), from_fork, to_fork, graph.nib.width_mm);
      if (!step.forward) std::ranges::reverse(lane);
      if (!first && (step.forward ? from_fork : to_fork)) {
        if (const auto corner = cornerBetween(before, lane, graph.nib.width_mm, ink)) line.push_back(*corner);
      }
      line.insert(line.end(), lane.begin(), lane.end());
      before = std::move(lane);
    }
  }
  return lines;
}

}  // namespace sleuth
