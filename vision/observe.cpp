#include "vision/observe.h"

#include <algorithm>
#include <map>

#include "vision/measure/contacts.h"
#include "vision/measure/covers.h"
#include "vision/measure/disagreement.h"
#include "vision/measure/fouls.h"
#include "vision/measure/overlaps.h"
#include "vision/measure/unseen.h"
#include "vision/optics/blur.h"
#include "vision/path/filmed_path.h"
#include "vision/path/timing.h"
#include "vision/path/trace.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

bool isOneOf(const Feature& feature, const std::vector<std::string>& kinds) {
  return std::ranges::find(kinds, feature.kind) != kinds.end();
}

// Within the outer walls if there are any; else the whole sheet.
BoxMm playAreaOf(const BoardMap& map, const std::vector<const Feature*>& walls) {
  constexpr double kLeastShareOfSheet = 0.6;
  Polyline corners;
  for (const Feature& feature : map.features) {
    const BoxMm box = boundsOf(feature.shape);
    corners.insert(corners.end(), {box.min, box.max});
  }
  const BoxMm all = boundsOf(Line{corners, 0});
  const double share = (all.max.x - all.min.x) * (all.max.y - all.min.y) / (map.size.width * map.size.height);
  return walls.empty() || share < kLeastShareOfSheet ? BoxMm{{}, {map.size.width, map.size.height}} : all;
}

std::string idPrefixOf(EventKind kind) {
  if (isOverlap(kind)) return "overlap-";
  return kind == EventKind::kLift ? "lift-" : "wall-pass-";
}

// Those that happened come first in the numbering, so that their numbers count them.
void numberEvents(std::vector<PathEvent>& events) {
  std::ranges::stable_sort(events, {}, &PathEvent::along_mm);
  std::map<std::string, int> counts;
  for (const bool happened : {true, false}) {
    for (PathEvent& event : events) {
      if (event.happened == happened)
        event.id = idPrefixOf(event.kind) + std::to_string(++counts[idPrefixOf(event.kind)]);
    }
  }
}

}  // namespace

Result<Observation> observePath(const Ink& seen, const BoardMap& map, const PathHints& hints) {
  if (const auto fault = sharpnessFault(seen.blur_mm, seen.photo_px_per_mm)) return failure(*fault);
  TraceOptions options;
  std::vector<const Feature*> walls;
  std::vector<const Feature*> others;
  for (const Feature& feature : map.features) {
    (isOneOf(feature, hints.wall_kinds) ? walls : others).push_back(&feature);
    if (isOneOf(feature, hints.end_kinds)) options.terminals.push_back(feature.shape);
    if (isOneOf(feature, hints.rest_kinds)) options.rests.push_back(feature.shape);
  }
  for (const Feature& suspect : map.suspects) others.push_back(&suspect);
  options.play_area = playAreaOf(map, walls);
  if (seen.times) options.filmed_ends = filmedEndsOf(*seen.times, seen.mask);
  Result<Path> path = tracePath(seen, options);
  const std::vector<HiddenRegion> covers =
      path ? coversAhead(path->loose_ends, seen) : std::vector<HiddenRegion>();
  const Ink ink = covers.empty() ? seen : withCovers(seen, covers);
  if (!covers.empty()) path = tracePath(ink, options);
  // A cover that is only suspected is a reason for doubt, but not for refusing the photo.
  if (const auto fault =
          hiddenFault(seen.hidden, path ? &*path : nullptr, options.play_area, map.size, seen.across))
    return failure(*fault);
  if (path && seen.times) path = asFilmed(std::move(*path), *seen.times);
  if (!path) return failure(path.error());

  Observation observation{.map_id = map.id,
                          .ink_color = std::string(nameOf(ink.color)),
                          .strokes = path->strokes,
                          .hidden = ink.hidden,
                          .order_known = path->order_known};
  observation.contacts.resize(others.size());
  inParallel(others.size(), [&](int i) { observation.contacts[i] = contactWith(*others[i], *path); });
  for (const auto& events :
       {findOverlaps(*path, ink), findWallPasses(path->strokes, walls), findLifts(path->strokes)}) {
    observation.events.insert(observation.events.end(), events.begin(), events.end());
  }
  doubtTheUnseen(ink, *path, map, walls, observation);
  doubtWhereRivalsDiffer(*path, ink, map, walls, observation);
  numberEvents(observation.events);
  return observation;
}

}  // namespace sleuth
