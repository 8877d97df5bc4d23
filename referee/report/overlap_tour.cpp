#include "referee/report/overlap_tour.h"

#include <ranges>

#include "scoring/complices/findings.h"

namespace sleuth {
namespace {

constexpr double kLeadMm = 12;
constexpr double kComesByMm = 4;

Stroke stretchOf(const Stroke& walk, double from_mm, double to_mm) {
  return {std::ranges::lower_bound(walk, from_mm, {}, &PathPoint::along_mm),
          std::ranges::upper_bound(walk, std::max(from_mm, to_mm), {}, &PathPoint::along_mm)};
}

const PathPoint* nearestOf(const Stroke& points, PointMm place) {
  const auto found = std::ranges::min_element(
      points, {}, [&](const PathPoint& point) { return distanceMm(point.at, place); });
  return found == points.end() ? nullptr : &*found;
}

Stroke meetingOf(const Observation& observation, const Stroke& walk, const complices::Matter& overlap) {
  const auto event = std::ranges::find(observation.events, overlap.id, &PathEvent::id);
  if (event != observation.events.end()) {
    const Stroke rest = stretchOf(walk, event->along_mm, walk.back().along_mm);
    const PathPoint* end = nearestOf(rest, event->to);
    return end == nullptr ? rest : stretchOf(walk, event->along_mm, end->along_mm);
  }
  for (const PathPoint& point : std::views::reverse(walk)) {
    if (distanceMm(point.at, overlap.places.front()) < kComesByMm)
      return {*nearestOf(stretchOf(walk, point.along_mm - (2 * kComesByMm), point.along_mm),
                         overlap.places.front())};
  }
  return {};
}

}  // namespace

std::vector<TourStop> overlapTourOf(const std::vector<complices::Matter>& matters) {
  std::vector<TourStop> tour;
  for (size_t i = 0; i < matters.size(); ++i) {
    if (matters[i].question == complices::Question::kOverlap) tour.push_back({i});
  }
  std::ranges::sort(tour, {}, [&](const TourStop& stop) {
    const complices::Matter& matter = matters[stop.matter];
    return std::tuple(complices::isAddedEvent(matter.id), matter.sheet, matter.number);
  });
  for (size_t i = 0; i < tour.size(); ++i)
    tour[i].title = message("tour.stop", "Overlap {0} of {1}", i + 1, tour.size());
  return tour;
}

TwoPasses passesOf(const Observation& observation, const complices::Matter& overlap) {
  constexpr double kOwnTrailWidths = 4;  // The ink just behind the pen is no earlier pass.
  Stroke walk;
  for (const Stroke& stroke : observation.strokes) walk.insert(walk.end(), stroke.begin(), stroke.end());
  if (walk.empty() || overlap.places.empty()) return {};
  const Stroke meeting = meetingOf(observation, walk, overlap);
  if (meeting.empty()) return {};
  const PathPoint& middle = meeting[meeting.size() / 2];
  const double begins_mm = meeting.front().along_mm;
  const double length_mm = meeting.back().along_mm - begins_mm;
  const Stroke before = stretchOf(walk, 0, middle.along_mm - (kOwnTrailWidths * middle.width_mm));
  const PathPoint* met = nearestOf(before, middle.at);
  // In a scrubbed blot the passes cannot be told apart, so the way into it stands for the earlier.
  const double met_mm = met == nullptr ? begins_mm : std::min(met->along_mm, begins_mm);
  const double reach_mm = (length_mm / 2) + kLeadMm;
  const double turn_mm = std::min(begins_mm, (met_mm + middle.along_mm) / 2);
  return {stretchOf(walk, met_mm - reach_mm, std::min(met_mm + reach_mm, turn_mm)),
          stretchOf(walk, std::max(begins_mm - kLeadMm, turn_mm), meeting.back().along_mm + kLeadMm),
          meeting};
}

std::vector<Polyline> arrowsOn(const Stroke& pass, double size_mm) {
  constexpr size_t kBackPoints = 3;
  std::vector<Polyline> arrows;
  for (const size_t tip : {pass.size() / 5, pass.size() - 1}) {
    if (tip < kBackPoints || tip >= pass.size()) continue;
    const PointMm back = directionOf(pass[tip - kBackPoints].at - pass[tip].at) * size_mm;
    const PointMm aside = PointMm{-back.y, back.x} * 0.6;
    arrows.push_back({pass[tip].at + back + aside, pass[tip].at, pass[tip].at + back - aside});
  }
  return arrows;
}

}  // namespace sleuth
