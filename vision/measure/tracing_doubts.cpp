#include "vision/measure/tracing_doubts.h"

#include <algorithm>

#include "vision/measure/doubts.h"
#include "vision/measure/fouls.h"
#include "vision/path/polyline.h"

namespace sleuth {
namespace {

constexpr double kSampleMm = 2;
constexpr double kFineSampleMm = 0.5;  // Less than a wall or a laser is wide.

// If a lift is in doubt, so is all that the pen would have met by running on.
void doubtBreaks(const Path& path, const BoardMap& map, const std::vector<const Feature*>& walls,
                 Observation& observation) {
  constexpr double kLongestSkipMm = 25;
  const Message why = message("close.at_break", "the line breaks here, and the pen may have run on unseen");
  std::vector<Polyline> breaks;
  for (const PathEvent& event : observation.events) {
    if (event.kind == EventKind::kLift && event.doubt && distanceMm(event.at, event.to) < kLongestSkipMm)
      breaks.push_back(resampled({event.at, event.to}, kFineSampleMm));
  }
  for (const Polyline& places : breaks) {
    doubtContactsNear(places, path.pen_width_mm / 2, why, path, map, observation);
    doubtKnownEventsNear(places, EventKind::kCrossing, why, observation);
    doubtWallsNear(places, 0, nearestOnPath(path, places.front()), why, walls, observation);
  }
}

// The ink is in one piece, so there is no break to measure.
PathEvent possibleLift(const Path& path, PointMm from, PointMm to, const Message& why) {
  const PathPoint& up = nearestOnPath(path, from);
  return {.kind = EventKind::kLift,
          .at = up.at,
          .to = to,
          .along_mm = up.along_mm,
          .gap = {0, up.uncertainty_mm},
          .happened = false,
          .doubt = why};
}

// A lift leaves two ends. The route takes a bare one for a dead end, and one on the line for a fork.
void doubtUnseenRetraces(const Path& path, Observation& observation) {
  const Message no_way_back =
      message("close.single_dead_end", "the line shows no way back from here: a dead end, or a lift");
  const Message one_pass =
      message("close.single_pass", "the line shows only one pass here: an exact retrace, or a lift");
  std::vector<Polyline> dead_ends;
  for (const UnseenRetrace& retrace : path.unseen_retraces) {
    doubtKnownEventsNear(retrace.points, EventKind::kRetrace, retrace.is_dead_end ? no_way_back : one_pass,
                         observation);
    if (retrace.is_dead_end) dead_ends.push_back(retrace.points);
  }
  for (size_t i = 0; i < dead_ends.size(); i += 2) {
    const PointMm down = i + 1 < dead_ends.size() ? dead_ends[i + 1].front() : dead_ends[i].back();
    observation.events.push_back(possibleLift(path, dead_ends[i].front(), down, no_way_back));
  }
  for (const auto& [points, is_dead_end] : path.unseen_retraces) {
    if (!is_dead_end && !doubtKnownEventsNear(points, EventKind::kLift, one_pass, observation))
      observation.events.push_back(possibleLift(path, points.front(), points.back(), one_pass));
  }
}

// What only a stroke touches that may be a stray mark is as doubtful as the stroke.
void doubtShortStrokes(const Path& path, Observation& observation) {
  for (const Stroke& stroke : path.strokes) {
    if (path.strokes.size() == 1 || !mayBeStrayMark(stroke)) continue;
    const auto is_on_stroke = [&](const Touch& touch) {
      return touch.along_mm >= stroke.front().along_mm && touch.until_mm <= stroke.back().along_mm;
    };
    for (Contact& contact : observation.contacts) {
      if (!contact.doubt && !contact.touches.empty() && std::ranges::all_of(contact.touches, is_on_stroke))
        contact.doubt =
            message("close.stray_mark", "only a short line touches it, which may be a stray mark");
    }
  }
}

// A long line apart from the path may yet belong to it, by a join that was not seen.
void doubtStray(const Polyline& stray, const Path& path, const BoardMap& map,
                const std::vector<const Feature*>& walls, Observation& observation) {
  constexpr double kMayJoinWithinMm = 8;
  const Message why =
      message("close.stray_line", "a separate line lies here, which I took for no part of the path");
  doubtContactsNear(stray, path.pen_width_mm / 2, why, path, map, observation);
  const Polyline places = resampled(stray, kSampleMm);
  const auto apart_mm = [&](PointMm place) { return distanceMm(place, nearestOnPath(path, place).at); };
  const PointMm nearest = std::ranges::min(places, {}, apart_mm);
  if (apart_mm(nearest) > kMayJoinWithinMm) return;
  const PathPoint& join = nearestOnPath(path, nearest);
  doubtEventsNear({nearest}, EventKind::kCrossing, join, why, observation);
  doubtWallsNear(resampled(stray, kFineSampleMm), 0, join, why, walls, observation);
}

// The groups of unexplained edge points that are too large to be a ragged edge.
std::vector<Polyline> bulgesOf(const Path& path) {
  constexpr size_t kLeastPoints = 22;
  constexpr double kBulgeMm = 6;
  std::vector<Polyline> groups;
  for (const PointMm place : path.unexplained) {
    const auto group = std::ranges::find_if(
        groups, [&](const Polyline& known) { return distanceMm(known.front(), place) < kBulgeMm; });
    (group == groups.end() ? groups.emplace_back() : *group).push_back(place);
  }
  std::erase_if(groups, [](const Polyline& group) { return group.size() < kLeastPoints; });
  return groups;
}

}  // namespace

void doubtTheTracing(const Path& path, const BoardMap& map, const std::vector<const Feature*>& walls,
                     Observation& observation) {
  doubtBreaks(path, map, walls, observation);
  doubtUnseenRetraces(path, observation);
  doubtShortStrokes(path, observation);
  if (path.goes_on_past_end && !observation.ends_doubt) {
    observation.ends_doubt =
        message("close.past_end", "one stroke joins the two ends, but there is another stroke besides");
  }
  for (const Polyline& bulge : bulgesOf(path)) {
    const Message why = message("close.more_ink", "there is more ink here than the traced path explains");
    doubtContactsNear(bulge, path.pen_width_mm / 4, why, path, map, observation);
    doubtEventsNear(bulge, EventKind::kRetrace, nearestOnPath(path, bulge.front()), why, observation);
  }
  constexpr double kLongStrayMm = 30;
  for (const Polyline& stray : path.strays) {
    if (lengthMm(stray) >= kLongStrayMm) doubtStray(stray, path, map, walls, observation);
  }
}

}  // namespace sleuth
