#include "vision/path/gaps.h"

#include <algorithm>
#include <optional>

#include "vision/path/faint_trail.h"
#include "vision/path/ink_probe.h"
#include "vision/path/polyline.h"

namespace sleuth {
namespace {

// Over black print or under a hand the line is assumed to go on, this far at the most.
constexpr double kLongestUnseenMm = 70;

// Where a bridge meets the ink. It has a heading only where a line stops, and is long enough to have one.
struct Tip {
  Landing landing;
  PointMm at;
  PointMm heading;
  bool is_seen = false;  // Some of its edge lies where ink shows well, so it is no error of the comparison.
};

std::vector<Tip> tipsOf(const InkGraph& graph, const Ink& ink) {
  const double pen_mm = graph.nib.width_mm;
  const auto edges_at = edgesAtNodes(graph);
  std::vector<Tip> tips;
  for (size_t node = 0; node < edges_at.size(); ++node) {
    if (edges_at[node].size() != 1) continue;
    const InkEdge& edge = graph.edges[edges_at[node][0]];
    const Polyline points = pointsFrom(edge, node);
    // The very end of a skeleton wanders into a corner of the ink.
    const PointMm steady = pointAlong(points, std::min(edge.length_mm / 3, pen_mm / 2));
    tips.push_back(
        {{edges_at[node][0], edge.from == node ? 0 : points.size() - 1},
         steady,
         edge.length_mm < pen_mm ? PointMm{} : directionOf(steady - pointAlong(points, 2.5 * pen_mm)),
         std::ranges::any_of(points, [&](PointMm at) { return visibilityAt(ink, at) > kClearlyVisible; })});
  }
  return tips;
}

// A cubic that leaves each tip along its heading, as strongly as `swing` says: 0 gives the straight line.
Polyline curveBetween(const Tip& a, const Tip& b, double swing) {
  const double span_mm = distanceMm(a.at, b.at);
  const PointMm near_a = a.at + a.heading * (swing * span_mm);
  const PointMm near_b = b.at + b.heading * (swing * span_mm);
  Polyline points;
  constexpr int kPieces = 12;
  for (int i = 0; i <= kPieces; ++i) {
    const double t = static_cast<double>(i) / kPieces;
    const double u = 1 - t;
    points.push_back(a.at * (u * u * u) + near_a * (3 * u * u * t) + near_b * (3 * u * t * t) +
                     b.at * (t * t * t));
  }
  return resampled(points, kProbeStepMm);
}

Bridge bridgeAlong(Polyline points, const Ink& ink) {
  constexpr double kNoTraceBelow = 0.08;
  double bare_mm = 0;
  for (size_t i = 0; i < points.size(); ++i) {
    const PointMm point = points[i];
    const PointMm aside = quarterTurned(directionAt(points, i, 1)) * kProbeStepMm;
    const double strength =
        std::max({strengthAt(ink, point - aside), strengthAt(ink, point), strengthAt(ink, point + aside)});
    const double seen = share(visibilityAt(ink, point), kBarelyVisible, 2 * kClearlyVisible - kBarelyVisible);
    bare_mm += kProbeStepMm * seen * share(strength, kTraceOfInk, kNoTraceBelow);
  }
  return {std::move(points), bare_mm};
}

// Ink that is there already must not be taken for the missing stretch: two dead ends would be joined along
// it.
double inkedMm(const Bridge& bridge, const Ink& ink) {
  return kProbeStepMm * static_cast<double>(std::ranges::count_if(bridge.points, [&](PointMm point) {
           return isInked(ink, point) && visibilityAt(ink, point) > kClearlyVisible;
         }));
}

// From 0, where both lines point along the way, to 2 where one points back.
double bendOf(const Tip& a, const Tip& b) {
  constexpr double kWithoutHeading = 0.25;
  const auto bend_at = [](const Tip& tip, PointMm to) {
    return tip.heading == PointMm{} ? kWithoutHeading : 1 - dot(tip.heading, directionOf(to - tip.at));
  };
  return std::max(bend_at(a, b.at), bend_at(b, a.at));
}

// A dry marker skips, but seldom just at a corner.
std::optional<Gap> gapAlong(Bridge bridge, const Tip& a, const Tip& b, double bend, double pen_mm) {
  constexpr double kStraightBelow = 0.26;
  constexpr double kLongestSkipMm = 5;
  constexpr double kLongestCornerSkipMm = 3.5;
  constexpr double kLongestCrackMm = 1.2;
  const double span_mm = distanceMm(a.at, b.at);
  const bool near = span_mm < kLongestCornerSkipMm + 3 * pen_mm;
  const double round_corner_mm = near ? kLongestCornerSkipMm : kLongestCrackMm;
  const double most_bare_mm = bend < kStraightBelow ? kLongestSkipMm : round_corner_mm;
  if (bridge.bare_mm > most_bare_mm || (bend > 1.25 && !near)) return std::nullopt;
  bridge.may_be_lift = bridge.bare_mm > std::max(kLongestCrackMm, 0.65 * most_bare_mm);
  const double cost = 2 * bridge.bare_mm + span_mm * (0.15 + 0.3 * bend) + 2 * bend;
  return Gap{a.landing, b.landing, std::move(bridge), cost};
}

std::optional<Gap> gapBetween(const Tip& a, const Tip& b, double pen_mm, const Ink& ink) {
  if (distanceMm(a.at, b.at) > (a.is_seen && b.is_seen ? kLongestUnseenMm : 5 * pen_mm)) return std::nullopt;
  if (!gapAlong({}, a, b, bendOf(a, b), pen_mm)) return std::nullopt;  // Not even with no bare paper.
  Bridge best = bridgeAlong(curveBetween(a, b, 0.3), ink);
  for (const double swing : {0.0, 0.6}) {
    Bridge other = bridgeAlong(curveBetween(a, b, swing), ink);
    if (other.bare_mm < best.bare_mm - kProbeStepMm) best = std::move(other);
  }
  if (inkedMm(best, ink) > 5 * pen_mm) return std::nullopt;
  return gapAlong(std::move(best), a, b, bendOf(a, b), pen_mm);
}

// The point of an edge for which `measure` is least.
template <typename Measure>
Tip sideOf(const InkGraph& graph, size_t edge, const Measure& measure) {
  const Polyline& points = graph.edges[edge].points;
  const auto best = std::ranges::min_element(points, {}, measure);
  return {{edge, static_cast<size_t>(best - points.begin())}, *best, {}, true};
}

// A line that fades just before it meets another, as where two cross on a red laser.
std::optional<Gap> gapToSide(const Tip& tip, size_t edge, const InkGraph& graph, const Ink& ink) {
  constexpr double kMeetingCost = 4;  // That a line fades just there is a coincidence.
  const double pen_mm = graph.nib.width_mm;
  const auto detour_mm = [&](PointMm place) {
    const double ahead_mm = dot(place - tip.at, tip.heading);
    return ahead_mm < pen_mm ? 2 * kLongestUnseenMm : 2 * distanceMm(place, tip.at) - ahead_mm;
  };
  const Tip side = sideOf(graph, edge, detour_mm);
  if (!tip.is_seen || detour_mm(side.at) > kLongestUnseenMm / 2) return std::nullopt;
  std::optional<Gap> gap = gapBetween(tip, side, pen_mm, ink);
  if (!gap) return gap;
  gap->cost += kMeetingCost;
  gap->bridge.may_be_lift = gap->bridge.bare_mm > pen_mm / 2;
  return gap;
}

std::optional<Gap> gapByTrail(const Tip& tip, const std::vector<Tip>& tips, const InkGraph& graph,
                              const Ink& ink) {
  const double pen_mm = graph.nib.width_mm;
  if (!tip.is_seen || tip.heading == PointMm{}) return std::nullopt;
  const auto trail = faintTrailFrom(tip.at, tip.heading, pen_mm, ink);
  if (!trail) return std::nullopt;
  const auto away_mm = [&](PointMm place) { return distanceMm(place, trail->back()); };
  const auto by_place = [&](const Tip& other) { return away_mm(other.at); };
  Tip met = std::ranges::min(tips, {}, by_place);
  if (away_mm(met.at) > 1.5 * pen_mm) {
    for (size_t edge = 0; edge < graph.edges.size(); ++edge)
      met = std::ranges::min(met, sideOf(graph, edge, away_mm), {}, by_place);
  }
  if (away_mm(met.at) > 1.5 * pen_mm) return std::nullopt;
  return gapAlong(bridgeAlong(*trail, ink), tip, met, 0, pen_mm);
}

}  // namespace

std::vector<Gap> gapsOf(const InkGraph& graph, const Ink& ink) {
  const std::vector<Tip> tips = tipsOf(graph, ink);
  std::vector<Gap> gaps;
  const auto offer = [&](std::optional<Gap> gap) {
    if (!gap) return;
    // Not back along the line that it leaves.
    const InkEdge& edge = graph.edges[gap->from.edge];
    const double apart = std::abs(static_cast<double>(gap->from.point) - static_cast<double>(gap->to.point)) /
                         static_cast<double>(edge.points.size());
    const double span_mm = distanceMm(gap->bridge.points.front(), gap->bridge.points.back());
    if (gap->from.edge != gap->to.edge || apart * edge.length_mm > 3 * span_mm)
      gaps.push_back(std::move(*gap));
  };
  for (size_t i = 0; i < tips.size(); ++i) {
    for (size_t j = 0; j < i; ++j) offer(gapBetween(tips[j], tips[i], graph.nib.width_mm, ink));
    for (size_t edge = 0; edge < graph.edges.size(); ++edge) offer(gapToSide(tips[i], edge, graph, ink));
    offer(gapByTrail(tips[i], tips, graph, ink));
  }
  std::ranges::stable_sort(gaps, {}, &Gap::cost);
  return gaps;
}

double bareMmBetween(PointMm from, PointMm to, const Ink& ink) {
  return bridgeAlong(resampled({from, to}, kProbeStepMm), ink).bare_mm;
}

}  // namespace sleuth
