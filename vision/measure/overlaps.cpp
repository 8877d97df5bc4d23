#include "vision/measure/overlaps.h"

#include <algorithm>
#include <limits>
#include <tuple>

#include "vision/measure/fouls.h"
#include "vision/path/polyline.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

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

std::vector<Nearness> nearnessAlong(const Walk& walk, const PointIndex& index, double memory_mm) {
  std::vector<Nearness> nearness(walk.points.size());
  for (size_t i = 0; i < walk.points.size(); ++i) {
    index.forPointsNear(walk.places[i], [&](size_t j) {
      if (walk.travelled_mm[i] - walk.travelled_mm[j] < memory_mm) return;
      const double gap_mm = distanceMm(walk.places[i], walk.places[j]) -
                            (walk.points[i].width_mm + walk.points[j].width_mm) / 2;
      if (gap_mm < nearness[i].gap_mm)
        nearness[i] = {gap_mm, j, std::max(walk.points[i].uncertainty_mm, walk.points[j].uncertainty_mm)};
    });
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
  size_t deepest = run.first;
  for (size_t i = run.first; i <= run.last; ++i)
    deepest = nearness[i].gap_mm < nearness[deepest].gap_mm ? i : deepest;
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

bool meet(Run a, Run b) { return a.first <= b.last && b.first <= a.last; }

std::vector<Run> within(const std::vector<Run>& runs, Run span) {
  std::vector<Run> some;
  std::ranges::copy_if(runs, std::back_inserter(some), [&](Run run) { return meet(run, span); });
  return some;
}

std::vector<PathEvent> overlapsAlong(const std::vector<Stroke>& strokes, double pen_mm,
                                     const OverlapOptions& options) {
  // The fit rounds corners off, so it parts lines that touch sooner than it joins lines that do not.
  constexpr double kStrictness = 0.7;
  constexpr double kMemorySlack = 1.2;
  const Walk walk = walkOf(strokes);
  const double memory_mm = options.memory_widths * pen_mm;
  const double clear_mm = options.clear_widths * pen_mm;
  const double retrace_mm = options.retrace_widths * pen_mm;
  const PointIndex index(walk.places, 1.6 * pen_mm + 1);
  const std::vector<Nearness> nearness = nearnessAlong(walk, index, memory_mm);
  const std::vector<Nearness> lenient_nearness = nearnessAlong(walk, index, memory_mm / kMemorySlack);
  // Three readings: as measured, and with every doubt settled for touching and for clear.
  const std::vector<Run> measured = runsOf(nearness, clear_mm, 0);
  const std::vector<Run> lenient = runsOf(lenient_nearness, clear_mm, 1);
  const std::vector<Run> strict =
      runsOf(nearnessAlong(walk, index, memory_mm * kMemorySlack), clear_mm, -kStrictness);

  std::vector<PathEvent> events;
  for (const Run span : lenient) {
    const std::vector<Run> runs = within(measured, span);
    if (runs.empty()) {
      PathEvent event = eventOf(walk, lenient_nearness, span, retrace_mm);
      event.happened = false;
      event.doubt =
          event.gap.value_mm > 0
              ? message("close.lines_miss", "the two lines pass {0} mm apart, give or take {1}",
                        event.gap.value_mm, event.gap.uncertainty_mm)
              : message("close.corner", "this is between a sharp corner and a short way back over the line");
      events.push_back(event);
    }
    for (size_t i = 0; i < runs.size(); ++i) {
      PathEvent event = eventOf(walk, nearness, runs[i], retrace_mm);
      const std::vector<Run> sure = within(strict, runs[i]);
      if (sure.empty()) {
        event.doubt = event.gap.value_mm > -event.gap.uncertainty_mm
                          ? message("close.lines_graze", "the two lines share {0} mm, give or take {1}",
                                    std::abs(event.gap.value_mm), event.gap.uncertainty_mm)
                          : message("close.corner",
                                    "this is between a sharp corner and a short way back over the line");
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

std::vector<Stroke> drawnBackwards(std::vector<Stroke> strokes) {
  const double length_mm = strokes.back().back().along_mm;
  std::ranges::reverse(strokes);
  for (Stroke& stroke : strokes) {
    std::ranges::reverse(stroke);
    for (PathPoint& point : stroke) point.along_mm = length_mm - point.along_mm;
  }
  return strokes;
}

// The indices of the overlaps in `many` that are left when each in `few` has taken its nearest.
std::vector<size_t> surplusOf(const std::vector<PathEvent>& many, const std::vector<PathEvent>& few) {
  std::vector<std::tuple<double, size_t, size_t>> pairs;
  for (size_t i = 0; i < many.size(); ++i) {
    for (size_t j = 0; j < few.size(); ++j) pairs.emplace_back(distanceMm(many[i].at, few[j].at), i, j);
  }
  std::ranges::sort(pairs);
  std::vector<bool> taken(many.size());
  std::vector<bool> served(few.size());
  for (const auto& [distance_mm, i, j] : pairs) {
    if (!taken[i] && !served[j]) taken[i] = served[j] = true;
  }
  std::vector<size_t> left;
  for (size_t i = 0; i < many.size(); ++i) {
    if (!taken[i]) left.push_back(i);
  }
  return left;
}

// Adds doubts until they allow the count of another reading.
void allowFor(std::vector<PathEvent> other, const Message& why, const Path& path,
              std::vector<PathEvent>& events) {
  std::erase_if(other, [](const PathEvent& event) { return !event.happened; });
  for (const size_t i : surplusOf(other, events)) {
    other[i].happened = false;
    other[i].doubt = why;
    other[i].along_mm = nearestOnPath(path, other[i].at).along_mm;
    events.push_back(other[i]);
  }
  const auto first_doubtful =
      std::ranges::stable_partition(events, [](const PathEvent& event) { return !event.doubt; }).begin();
  for (const size_t i : surplusOf({events.begin(), first_doubtful}, other)) events[i].doubt = why;
}

}  // namespace

std::vector<PathEvent> findOverlaps(const Path& path, const OverlapOptions& options) {
  std::vector<std::vector<PathEvent>> readings(2 + path.rivals.size());
  inParallel(readings.size(), [&](size_t i) {
    readings[i] = overlapsAlong(i == 0   ? path.strokes
                                : i == 1 ? drawnBackwards(path.strokes)
                                         : path.rivals[i - 2],
                                path.pen_width_mm, options);
  });
  std::vector<PathEvent> events = readings[0];
  allowFor(readings[1],
           message("close.direction", "the count here depends on which end the line was drawn from"), path,
           events);
  for (size_t i = 2; i < readings.size(); ++i)
    allowFor(readings[i], message("close.route", "the pen may have taken another way through the ink here"),
             path, events);
  return events;
}

}  // namespace sleuth
