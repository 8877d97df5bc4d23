#include "vision/path/bridges.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "vision/path/faint_trail.h"
#include "vision/path/ink_probe.h"
#include "vision/path/mended_mask.h"
#include "vision/path/polyline.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr double kStepMm = 0.3;

// Where a line stops.
struct Tip {
  PointMm at;
  PointMm heading;
  size_t edge = 0;
  double edge_length_mm = 0;
  bool is_seen = false;  // Some of its edge lies where ink shows well, so it is no error of the comparison.
  bool at_terminal = false;
  bool is_faint = false;  // Its edge may be a ghost, or the rim of a shadow.
};

struct Candidate {
  size_t first = 0;
  size_t second = 0;
  Bridge bridge;
  double cost = 0;
};

bool isFaint(const Polyline& points, const Ink& ink) {
  constexpr double kFaintBelow = 0.6;
  std::vector<double> strengths;
  for (const PointMm point : points) strengths.push_back(strengthAt(ink, point));
  return quantileOf(strengths, 0.7) < kFaintBelow;
}

std::vector<Tip> tipsOf(const InkGraph& graph, const Ink& ink, const IsTerminal& is_terminal) {
  const auto edges_at = edgesAtNodes(graph);
  std::vector<Tip> tips;
  for (size_t node = 0; node < edges_at.size(); ++node) {
    if (edges_at[node].size() != 1) continue;
    const InkEdge& edge = graph.edges[edges_at[node][0]];
    const Polyline points = pointsFrom(edge, node);
    // The very end of a skeleton wanders into a corner of the ink.
    const PointMm steady = pointAlong(points, std::min(edge.length_mm / 3, graph.pen_width_mm / 2));
    const bool is_seen = std::ranges::any_of(
        points, [&](PointMm point) { return visibilityAt(ink, point) > kClearlyVisible; });
    tips.push_back({steady, directionOf(steady - pointAlong(points, 2.5 * graph.pen_width_mm)),
                    edges_at[node][0], edge.length_mm, is_seen, is_terminal(graph.nodes[node]),
                    isFaint(points, ink)});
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
  return resampled(points, kStepMm);
}

Bridge bridgeAlong(Polyline points, const Ink& ink) {
  constexpr double kNoTraceBelow = 0.08;
  double bare_mm = 0;
  for (size_t i = 0; i < points.size(); ++i) {
    const PointMm point = points[i];
    const PointMm aside = quarterTurned(directionAt(points, i, 1)) * kStepMm;
    const double strength =
        std::max({strengthAt(ink, point - aside), strengthAt(ink, point), strengthAt(ink, point + aside)});
    const double seen = std::clamp(
        (visibilityAt(ink, point) - kBarelyVisible) / (2 * (kClearlyVisible - kBarelyVisible)), 0.0, 1.0);
    const double trace = std::clamp((strength - kNoTraceBelow) / (kTraceOfInk - kNoTraceBelow), 0.0, 1.0);
    bare_mm += kStepMm * seen * (1 - trace);
  }
  return {std::move(points), bare_mm};
}

// Ink that is there already must not be taken for the missing stretch: two dead ends would be joined along
// it.
double inkedMm(const Bridge& bridge, const Ink& ink) {
  return kStepMm * static_cast<double>(std::ranges::count_if(bridge.points, [&](PointMm point) {
           return isInked(ink, point) && visibilityAt(ink, point) > kClearlyVisible;
         }));
}

std::optional<Candidate> candidateFor(const Tip& a, const Tip& b, double pen_width_mm, const Ink& ink,
                                      const BridgeOptions& options) {
  constexpr double kStraightEnough = 0.75;  // Cosines.
  constexpr double kNotBackwards = -0.25;
  const double span_mm = distanceMm(a.at, b.at);
  if (span_mm > options.max_unseen_mm) return std::nullopt;
  if (a.edge == b.edge && a.edge_length_mm < 3 * span_mm) return std::nullopt;
  if ((!a.is_seen || !b.is_seen) && span_mm > 5 * pen_width_mm) return std::nullopt;
  const PointMm chord = directionOf(b.at - a.at);
  // A dab has no heading to speak of.
  const auto facing = [&](const Tip& tip, PointMm way) {
    return tip.edge_length_mm < pen_width_mm ? kStraightEnough : dot(tip.heading, way);
  };
  const double straightness = std::min(facing(a, chord), facing(b, chord * -1));
  const bool near =
      !a.at_terminal && !b.at_terminal && span_mm < options.max_corner_skip_mm + 3 * pen_width_mm;
  if (straightness < kNotBackwards && !near) return std::nullopt;

  Bridge best = bridgeAlong(curveBetween(a, b, 0.3), ink);
  for (const double swing : {0.0, 0.6}) {
    Bridge other = bridgeAlong(curveBetween(a, b, swing), ink);
    if (other.bare_mm < best.bare_mm - kStepMm) best = std::move(other);
  }
  const double round_corner_mm = near ? options.max_corner_skip_mm : options.max_crack_mm;
  if (best.bare_mm > (straightness >= kStraightEnough ? options.max_skip_mm : round_corner_mm))
    return std::nullopt;
  if (inkedMm(best, ink) > 5 * pen_width_mm) return std::nullopt;
  best.may_be_lift = straightness < kStraightEnough && best.bare_mm > 2 * options.max_crack_mm;
  const double cost = best.bare_mm + span_mm * (0.15 + 0.3 * (1 - straightness)) + 2 * (1 - straightness);
  return Candidate{.bridge = std::move(best), .cost = cost};
}

// A line that fades just before it meets another, as where two cross on a red laser.
std::optional<Bridge> bridgeToSide(const Tip& tip, double swerve, double pen_width_mm, const Ink& ink,
                                   const BridgeOptions& options) {
  if (!tip.is_seen || tip.edge_length_mm < 2 * pen_width_mm) return std::nullopt;
  const PointMm heading = directionOf(tip.heading + quarterTurned(tip.heading) * swerve);
  Polyline points{tip.at};
  bool left_own_ink = false;
  while (static_cast<double>(points.size()) * kStepMm < 2 * pen_width_mm + options.max_skip_mm) {
    points.push_back(points.back() + heading * kStepMm);
    const bool inked = isInked(ink, points.back());
    if (inked && left_own_ink) {
      points.push_back(points.back() + heading * (pen_width_mm / 3));
      Bridge bridge = bridgeAlong(points, ink);
      return bridge.bare_mm < options.max_corner_skip_mm ? std::optional(bridge) : std::nullopt;
    }
    left_own_ink = left_own_ink || !inked;
  }
  return std::nullopt;
}

// Bridges from loose tips, the surest kind first.
class Mending {
 public:
  Mending(std::vector<Tip> tips, double pen_width_mm, const Ink& ink, const BridgeOptions& options)
      : tips_(std::move(tips)),
        joined_(tips_.size()),
        pen_width_mm_(pen_width_mm),
        ink_(ink),
        options_(options) {}

  void joinTips() {
    std::vector<Candidate> candidates;
    for (size_t i = 0; i < tips_.size(); ++i) {
      for (size_t j = i + 1; j < tips_.size(); ++j) {
        if (auto candidate = candidateFor(tips_[i], tips_[j], pen_width_mm_, ink_, options_))
          candidates.push_back({i, j, std::move(candidate->bridge), candidate->cost});
      }
    }
    std::ranges::sort(candidates, {}, &Candidate::cost);
    for (Candidate& candidate : candidates) {
      if (joined_[candidate.first] || joined_[candidate.second]) continue;
      joined_[candidate.first] = joined_[candidate.second] = true;
      bridges_.push_back(std::move(candidate.bridge));
    }
  }

  void followTrails() {
    for (size_t i = 0; i < tips_.size(); ++i) {
      if (joined_[i] || tips_[i].at_terminal || !tips_[i].is_seen) continue;
      const auto trail = faintTrailFrom(tips_[i].at, tips_[i].heading, pen_width_mm_, ink_);
      if (!trail) continue;
      const auto met = looseTipAt(trail->back(), i);
      Bridge bridge = bridgeAlong(*trail, ink_);
      // The ghost of an erased game may lead from a dead end to another line, but hardly just to its tip.
      const bool is_short = lengthMm(*trail) < 2 * pen_width_mm_ + options_.max_skip_mm &&
                            bridge.bare_mm < options_.max_crack_mm / 2;
      if (!met && (tips_[i].is_faint || !(is_short || joinsPieces(bridge)))) continue;
      bridge.may_be_lift = !met && bridge.bare_mm > options_.max_crack_mm;
      joined_[i] = joined_[met.value_or(i)] = true;
      bridges_.push_back(std::move(bridge));
      pieces_.release();
    }
  }

  void joinToSides() {
    for (size_t i = 0; i < tips_.size(); ++i) {
      if (joined_[i]) continue;
      for (const double swerve : {0.0, -0.45, 0.45}) {
        const auto bridge = bridgeToSide(tips_[i], swerve, pen_width_mm_, ink_, options_);
        if (!bridge) continue;
        // Across bare paper only where the pen must otherwise have been lifted: a dead end may point at a
        // line.
        const bool unseen = swerve == 0 && bridge->bare_mm < options_.max_crack_mm / 2 &&
                            (!tips_[i].at_terminal || joinsPieces(*bridge));
        const bool saves_a_lift = !tips_[i].at_terminal && !tips_[i].is_faint && joinsPieces(*bridge);
        if (!unseen && !saves_a_lift) continue;
        bridges_.push_back(*bridge);
        bridges_.back().may_be_lift = saves_a_lift;
        break;
      }
    }
  }

  [[nodiscard]] const std::vector<Bridge>& bridges() const { return bridges_; }

 private:
  [[nodiscard]] std::optional<size_t> looseTipAt(PointMm place, size_t other_than) const {
    for (size_t i = 0; i < tips_.size(); ++i) {
      if (i != other_than && !joined_[i] && distanceMm(tips_[i].at, place) < 1.5 * pen_width_mm_) return i;
    }
    return std::nullopt;
  }

  bool joinsPieces(const Bridge& bridge) {
    if (pieces_.empty()) cv::connectedComponents(mendedMask(ink_, bridges_, pen_width_mm_), pieces_);
    return pieces_(ink_.grid.nearestPixel(bridge.points.front())) !=
           pieces_(ink_.grid.nearestPixel(bridge.points.back()));
  }

  std::vector<Tip> tips_;
  std::vector<bool> joined_;
  double pen_width_mm_;
  const Ink& ink_;
  const BridgeOptions& options_;
  std::vector<Bridge> bridges_;
  cv::Mat1i pieces_;
};

}  // namespace

std::vector<Bridge> findBridges(const InkGraph& graph, const Ink& ink, const IsTerminal& is_terminal,
                                const BridgeOptions& options) {
  Mending mending(tipsOf(graph, ink, is_terminal), graph.pen_width_mm, ink, options);
  mending.joinTips();
  mending.followTrails();
  mending.joinToSides();
  return mending.bridges();
}

double bareMmBetween(PointMm from, PointMm to, const Ink& ink) {
  return bridgeAlong(resampled({from, to}, kStepMm), ink).bare_mm;
}

}  // namespace sleuth
