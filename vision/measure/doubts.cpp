#include "vision/measure/doubts.h"

#include <algorithm>
#include <cmath>

namespace sleuth {
namespace {

bool isSeenTouching(const Feature& feature, const Path& path) {
  return std::ranges::any_of(path.strokes, [&](const Stroke& stroke) {
    return std::ranges::any_of(stroke, [&](const PathPoint& point) {
      return !point.inferred &&
             signedDistanceMm(feature.shape, point.at) - point.width_mm / 2 < -point.uncertainty_mm;
    });
  });
}

Polyline placesWithin(const Shape& shape, const Polyline& places, double reach_mm) {
  const BoxMm box = boundsOf(shape);
  Polyline near;
  std::ranges::copy_if(places, std::back_inserter(near), [&](PointMm place) {
    return distanceMm(box, place) <= reach_mm && signedDistanceMm(shape, place) <= reach_mm;
  });
  return near;
}

}  // namespace

bool comesWithin(const Shape& shape, const Polyline& places, double reach_mm) {
  return !placesWithin(shape, places, reach_mm).empty();
}

void doubtContactsNear(const Polyline& places, double reach_mm, const Message& why, const Path& path,
                       const BoardMap& map, Observation& observation) {
  constexpr double kFarFromPathMm = 4;
  for (Contact& contact : observation.contacts) {
    const Feature& feature = *findFeature(map, contact.feature_id);
    if (!comesWithin(feature.shape, places, reach_mm) || isSeenTouching(feature, path)) continue;
    contact.doubt = why;
    // People must be shown the place that is in doubt.
    if (contact.gap.value_mm > kFarFromPathMm)
      contact.at = std::ranges::min(
          places, {}, [&](PointMm place) { return std::abs(signedDistanceMm(feature.shape, place)); });
  }
}

bool doubtKnownEventsNear(const Polyline& places, EventKind kind, const Message& why,
                          Observation& observation) {
  constexpr double kNearMm = 5;
  bool found = false;
  for (PathEvent& event : observation.events) {
    const bool same_kind = isOverlap(kind) ? isOverlap(event.kind) : event.kind == kind;
    if (!same_kind || !comesWithin(Line{{event.at, event.to}, 0}, places, kNearMm)) continue;
    if (!event.doubt) event.doubt = why;
    found = true;
  }
  return found;
}

void doubtEventsNear(const Polyline& places, EventKind kind, const PathPoint& on_path, const Message& why,
                     Observation& observation) {
  if (doubtKnownEventsNear(places, kind, why, observation)) return;
  observation.events.push_back({.kind = kind,
                                .at = on_path.at,
                                .to = on_path.at,
                                .along_mm = on_path.along_mm,
                                .gap = {0, on_path.uncertainty_mm},
                                .happened = false,
                                .doubt = why});
}

void doubtWallsNear(const Polyline& places, double reach_mm, const PathPoint& on_path, const Message& why,
                    const std::vector<const Feature*>& walls, Observation& observation) {
  Polyline at_walls;
  PathEvent pass{.kind = EventKind::kWallPass,
                 .along_mm = on_path.along_mm,
                 .gap = {0, on_path.uncertainty_mm},
                 .happened = false,
                 .doubt = why};
  for (const Feature* wall : walls) {
    for (const PointMm place : placesWithin(wall->shape, places, reach_mm)) {
      if (at_walls.empty() || distanceMm(place, on_path.at) < distanceMm(pass.at, on_path.at)) {
        pass.at = pass.to = place;
        pass.feature_id = wall->id;
      }
      at_walls.push_back(place);
    }
  }
  if (!at_walls.empty() && !doubtKnownEventsNear(at_walls, EventKind::kWallPass, why, observation))
    observation.events.push_back(pass);
}

}  // namespace sleuth
