#include "vision/measure/overlaps.h"

#include <algorithm>
#include <limits>
#include <ranges>

#include "vision/path/ink_probe.h"
#include "vision/path/polyline.h"

namespace sleuth {
namespace {

// All in pen widths. Ink laid within this much of the line is not "earlier", so a sharp corner is no overlap.
constexpr double kMemory = 5.3;
// After running into its ink the pen is clear again only when this much paper shows between.
constexpr double kClear = 0.2;
constexpr double kLongestCrossing = 6;  // A longer merged stretch is a retrace.

// How near the pen is, at one point, to the ink that it laid earlier.
struct Nearness {
  double gap_mm = std::numeric_limits<double>::infinity();
  size_t earlier = 0;
  double uncertainty_mm = 0;
};

struct Run {
  size_t first = 0;
  size_t last = 0;
};

// The whole path as one list, in which a lift counts as a long way.
struct Walk {
  Stroke points;
  Polyline places;
  std::vector<double> travelled_mm;
};

Walk walkOf(const std::vector<Stroke>& strokes) {
  constexpr double kLiftMm = 1000;
  Walk walk;
  double lifts_mm = 0;
  for (const Stroke& stroke : strokes) {
    for (const PathPoint& point : stroke) {
      walk.points.push_back(point);
      walk.places.push_back(point.at);
      walk.travelled_mm.push_back(point.along_mm + lifts_mm);
    }
    lifts_mm += kLiftMm;
  }
  return walk;
}

// Lines that were fitted a little apart touch all the same, if no paper shows between them.
bool inkJoins(const Walk& walk, const std::vector<Nearness>& nearness, Run run, const Ink& ink) {
  constexpr double kSolidAbove = 0.85;
  return std::ranges::any_of(std::views::iota(run.first, run.last + 1), [&](size_t i) {
    const PointMm across = walk.places[nearness[i].earlier] - walk.places[i];
    return nearness[i].gap_mm <= nearness[i].uncertainty_mm &&
           std::ranges::all_of(std::array{0.3, 0.4, 0.5, 0.6, 0.7}, [&](double share) {
             return coverageAt(ink, walk.places[i] + across * share) > kSolidAbove;
           });
  });
}

// A blot is one overlap, however the line was traced through it. Another visit to it is another.
void mergeInBlot(const Blot& blot, const Walk& walk, double pen_mm, std::vector<Nearness>& nearness) {
  const Shape shape = surroundingsOf(blot, pen_mm);
  const BoxMm box = boundsOf(shape);
  std::vector<Run> visits;
  for (size_t i = 0; i < walk.places.size(); ++i) {
    if (distanceMm(box, walk.places[i]) > 0 || signedDistanceMm(shape, walk.places[i]) > 0) continue;
    if (visits.empty() || walk.travelled_mm[i] - walk.travelled_mm[visits.back().last] > kMemory * pen_mm)
      visits.push_back({i, i});
    visits.back().last = i;
  }
  for (size_t visit = visits.size() > 1 ? 1 : 0; visit < visits.size(); ++visit) {
    for (size_t i = visits[visit].first; i <= visits[visit].last; ++i)
      nearness[i] = {-pen_mm, i, std::min(walk.points[i].uncertainty_mm, pen_mm / 2)};
  }
}

std::vector<Nearness> nearnessAlong(const Walk& walk, const Path& path, double memory_widths,
                                    double least_blot) {
  // The fit rounds corners off, so it parts lines that touch sooner than it joins lines that do not.
  constexpr double kWhenTouching = 0.7;
  const PointIndex index(walk.places, 1.6 * path.pen_width_mm + 1);
  std::vector<Nearness> nearness(walk.points.size());
  for (size_t i = 0; i < walk.points.size(); ++i) {
    Nearness& near = nearness[i];
    index.forPointsNear(walk.places[i], [&](size_t j) {
      if (walk.travelled_mm[i] - walk.travelled_mm[j] < memory_widths * path.pen_width_mm) return;
      const double gap_mm = distanceMm(walk.places[i], walk.places[j]) -
                            (walk.points[i].width_mm + walk.points[j].width_mm) / 2;
      if (gap_mm < near.gap_mm)
        near = {gap_mm, j, std::max(walk.points[i].uncertainty_mm, walk.points[j].uncertainty_mm)};
    });
    if (near.gap_mm <= 0) near.uncertainty_mm *= kWhenTouching;
  }
  for (const Blot& blot : path.blots) {
    if (blot.evidence >= least_blot) mergeInBlot(blot, walk, path.pen_width_mm, nearness);
  }
  return nearness;
}

// `leniency` moves the line between touching and clear by that share of each point's uncertainty.
std::vector<Run> runsOf(const std::vector<Nearness>& nearness, double clear_mm, double leniency) {
  std::vector<Run> runs;
  bool inside = false;
  for (size_t i = 0; i < nearness.size(); ++i) {
    const double gap_mm = nearness[i].gap_mm - leniency * nearness[i].uncertainty_mm;
    if (gap_mm <= 0) {
      if (!inside) runs.push_back({i, i});
      runs.back().last = i;
    }
    inside = gap_mm <= (inside ? clear_mm : 0);
  }
  return runs;
}

EventKind kindOf(const Walk& walk, const std::vector<Nearness>& nearness, Run run, double retrace_mm) {
  if (walk.points[run.last].along_mm - walk.points[run.first].along_mm > retrace_mm)
    return EventKind::kRetrace;
  const auto from_earlier = [&](size_t i) { return walk.places[i] - walk.places[nearness[i].earlier]; };
  // On the way back from a dead end the pen starts out in its own ink, without having run into it.
  constexpr double kDeepInside = -0.3;
  if (nearness[run.first].gap_mm < kDeepInside * walk.points[run.first].width_mm) return EventKind::kRetrace;
  return dot(from_earlier(run.first), from_earlier(run.last)) < 0 ? EventKind::kCrossing : EventKind::kBrush;
}

PathEvent eventOf(const Walk& walk, const std::vector<Nearness>& nearness, Run run, double retrace_mm) {
  constexpr double kClearMm = 1000;
  // Where it is surest, so that the gap that people are shown is the one that was ruled on.
  const auto most_mm = [&](size_t i) {
    return nearness[i].gap_mm + (nearness[i].gap_mm > 0 ? kClearMm : nearness[i].uncertainty_mm);
  };
  size_t deepest = run.first;
  for (size_t i = run.first; i <= run.last; ++i) deepest = most_mm(i) < most_mm(deepest) ? i : deepest;
  const EventKind kind = kindOf(walk, nearness, run, retrace_mm);
  const size_t shown = kind == EventKind::kRetrace ? (run.first + run.last) / 2 : deepest;
  return {.kind = kind,
          .at = (walk.places[shown] +
                 walk.places[std::isfinite(nearness[shown].gap_mm) ? nearness[shown].earlier : shown]) *
                0.5,
          .to = walk.places[run.last],
          .along_mm = walk.points[run.first].along_mm,
          .gap = {nearness[deepest].gap_mm, nearness[deepest].uncertainty_mm}};
}

Message whyUnsure(const PathEvent& overlap) {
  const auto [gap_mm, uncertainty_mm] = overlap.gap;
  if (gap_mm > 0)
    return message("close.lines_miss", "the two lines pass {0} mm apart, give or take {1}", gap_mm,
                   uncertainty_mm);
  if (gap_mm > -uncertainty_mm) {
    return message("close.lines_graze", "the two lines share {0} mm, give or take {1}", std::abs(gap_mm),
                   uncertainty_mm);
  }
  return message("close.way_back", "the pen may or may not have gone a short way back over its line here");
}

bool meet(Run a, Run b) { return a.first <= b.last && b.first <= a.last; }

std::vector<Run> within(const std::vector<Run>& runs, Run span) {
  std::vector<Run> some;
  std::ranges::copy_if(runs, std::back_inserter(some), [&](Run run) { return meet(run, span); });
  return some;
}

}  // namespace

std::vector<PathEvent> plainOverlaps(const std::vector<Stroke>& strokes, const Path& path, const Ink& ink) {
  const Walk walk = walkOf(strokes);
  const std::vector<Nearness> nearness = nearnessAlong(walk, path, kMemory, kLikelyBlot);
  const std::vector<Run> measured = runsOf(nearness, kClear * path.pen_width_mm, 0);
  std::vector<Run> runs = measured;
  for (const Run span : runsOf(nearness, kClear * path.pen_width_mm, 1)) {
    if (within(measured, span).empty() && inkJoins(walk, nearness, span, ink)) runs.push_back(span);
  }
  std::vector<PathEvent> events;
  events.reserve(runs.size());
  for (const Run run : runs)
    events.push_back(eventOf(walk, nearness, run, kLongestCrossing * path.pen_width_mm));
  return events;
}

std::vector<PathEvent> findOverlaps(const Path& path, const Ink& ink) {
  constexpr double kMemorySlack = 1.2;
  const Walk walk = walkOf(path.strokes);
  const double clear_mm = kClear * path.pen_width_mm;
  const double retrace_mm = kLongestCrossing * path.pen_width_mm;
  const std::vector<Nearness> nearness = nearnessAlong(walk, path, kMemory, kLikelyBlot);
  const std::vector<Nearness> lenient_nearness =
      nearnessAlong(walk, path, kMemory / kMemorySlack, kSuspectedBlot);
  // Three readings: as measured, and with every doubt settled for touching and for clear.
  const std::vector<Run> measured = runsOf(nearness, clear_mm, 0);
  const std::vector<Run> lenient = runsOf(lenient_nearness, clear_mm, 1);
  const std::vector<Run> strict =
      runsOf(nearnessAlong(walk, path, kMemory * kMemorySlack, kSureBlot), clear_mm, -1);

  std::vector<PathEvent> events;
  for (const Run span : lenient) {
    const std::vector<Run> runs = within(measured, span);
    if (runs.empty()) {
      PathEvent event = eventOf(walk, lenient_nearness, span, retrace_mm);
      event.happened = event.gap.value_mm > 0 && inkJoins(walk, nearness, span, ink);
      event.doubt = whyUnsure(event);
      events.push_back(event);
    }
    for (size_t i = 0; i < runs.size(); ++i) {
      PathEvent event = eventOf(walk, nearness, runs[i], retrace_mm);
      const std::vector<Run> sure = within(strict, runs[i]);
      // A way out and back that is in part only assumed may be none.
      const auto is_assumed = [&](const PathPoint& point) {
        return point.inferred && point.uncertainty_mm > path.pen_width_mm / 2;
      };
      if (sure.empty() || std::any_of(&walk.points[runs[i].first], &walk.points[runs[i].last], is_assumed)) {
        event.doubt = whyUnsure(event);
      } else if (i > 0) {
        event.doubt = message("close.same_overlap",
                              "the pen may not have come clear of the line since the overlap before");
      }
      events.push_back(event);
      for (size_t part = 1; part < sure.size(); ++part) {
        events.push_back(eventOf(walk, nearness, sure[part], retrace_mm));
        events.back().happened = false;
        events.back().doubt =
            message("close.new_overlap", "the pen may have come clear of the line and run into it again");
      }
    }
  }
  return events;
}

}  // namespace sleuth
