#include "vision/measure/unseen.h"

#include <algorithm>
#include <array>

#include "vision/measure/fouls.h"
#include "vision/path/ink_probe.h"
#include "vision/path/polyline.h"

namespace sleuth {
namespace {

constexpr double kSampleMm = 2;
constexpr double kEntersWithinMm = 2.5;
constexpr double kPassesClearMm = 1.2;  // For a line that is seen whole.
// A line that breaks this near a hidden region has probably faded into it.
constexpr double kFadesWithinMm = 10;
// A pen has room for anything in a hidden region larger than this, so no list of doubts would be short.
constexpr double kMostEnteredMm2 = 700;
constexpr double kMostHiddenShare = 0.12;

// Points spread over the part of a region that lies in an area.
Polyline samplesIn(const HiddenRegion& region, const BoxMm& area) {
  const Shape shape = Polygon{region.outline, {}};
  const BoxMm box = boundsOf(shape);
  Polyline samples;
  for (int row = 0; box.min.y + row * kSampleMm <= box.max.y; ++row) {
    for (int column = 0; box.min.x + column * kSampleMm <= box.max.x; ++column) {
      const PointMm place = box.min + PointMm{column * kSampleMm, row * kSampleMm};
      if (distanceMm(area, place) == 0 && signedDistanceMm(shape, place) < 0) samples.push_back(place);
    }
  }
  return samples;
}

// The first point at which the path runs into the region, or up to it.
const PathPoint* entryInto(const HiddenRegion& region, const Path& path) {
  const Shape shape = Polygon{region.outline, {}};
  const BoxMm box = boundsOf(shape);
  for (const Stroke& stroke : path.strokes) {
    for (const PathPoint& point : stroke) {
      const bool at_break = (&point == &stroke.front() && &stroke != &path.strokes.front()) ||
                            (&point == &stroke.back() && &stroke != &path.strokes.back());
      const bool passing = !point.inferred && &point != &stroke.front() && &point != &stroke.back();
      const double unless_at_break_mm = passing ? kPassesClearMm : kEntersWithinMm;
      const double reach_mm = (at_break ? kFadesWithinMm : unless_at_break_mm) + point.width_mm / 2;
      if (distanceMm(box, point.at) < reach_mm && signedDistanceMm(shape, point.at) < reach_mm) return &point;
    }
  }
  return nullptr;
}

Message partOfSheet(PointMm place, SizeMm sheet) {
  const std::array parts{message("place.top_left", "top left"),
                         message("place.top", "top"),
                         message("place.top_right", "top right"),
                         message("place.left", "left"),
                         message("place.middle", "middle"),
                         message("place.right", "right"),
                         message("place.bottom_left", "bottom left"),
                         message("place.bottom", "bottom"),
                         message("place.bottom_right", "bottom right")};
  const auto third = [](double share) { return static_cast<size_t>(std::clamp(3 * share, 0.0, 2.0)); };
  return parts.at(3 * third(place.y / sheet.height) + third(place.x / sheet.width));
}

Message retakeFor(HiddenBy cause, const Message& where) {
  switch (cause) {
    case HiddenBy::kFrame:
      return message("cut_off",
                     "The {0} of the sheet is outside the photo. Step back and take it again with the whole "
                     "sheet in view.",
                     where);
    case HiddenBy::kGlare:
      return message("burnt_out",
                     "Glare hides the {0} of the sheet. Turn off the flash or move away from the lamp, and "
                     "take it again.",
                     where);
    case HiddenBy::kBlur:
      return message("blurred.part",
                     "The {0} of the sheet is out of focus. Take it again from straight above.", where);
    case HiddenBy::kCover:
      break;
  }
  return message("covered", "Something covers the {0} of the sheet. Move it away and take the photo again.",
                 where);
}

Message hiddenBy(HiddenBy cause) {
  switch (cause) {
    case HiddenBy::kFrame:
      return message("close.out_of_frame", "the line runs out of the photo here");
    case HiddenBy::kGlare:
      return message("close.under_glare", "glare hides the line here");
    case HiddenBy::kBlur:
      return message("close.blurred", "the line is out of focus here");
    case HiddenBy::kCover:
      break;
  }
  return message("close.covered", "something covers the line here");
}

bool comesWithin(const Shape& shape, const Polyline& places, double reach_mm) {
  const BoxMm box = boundsOf(shape);
  return std::ranges::any_of(places, [&](PointMm place) {
    return distanceMm(box, place) < reach_mm && signedDistanceMm(shape, place) < reach_mm;
  });
}

bool isSeenTouching(const Feature& feature, const Path& path) {
  return std::ranges::any_of(path.strokes, [&](const Stroke& stroke) {
    return std::ranges::any_of(stroke, [&](const PathPoint& point) {
      return !point.inferred &&
             signedDistanceMm(feature.shape, point.at) - point.width_mm / 2 < -point.uncertainty_mm;
    });
  });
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

// Returns whether there are any.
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

// Doubts the events of a kind near these places; if there are none, adds one that may have happened.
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

void doubtHiddenRegion(const HiddenRegion& region, const Path& path, const BoardMap& map,
                       const std::vector<const Feature*>& walls, Observation& observation) {
  const PathPoint* entry = entryInto(region, path);
  if (entry == nullptr) return;
  Polyline places = samplesIn(region, {{}, {map.size.width, map.size.height}});
  std::ranges::copy(region.outline, std::back_inserter(places));
  places.push_back(entry->at);
  const Message why = hiddenBy(region.cause);
  doubtContactsNear(places, kSampleMm, why, path, map, observation);
  doubtEventsNear(places, EventKind::kCrossing, *entry, why, observation);
  doubtEventsNear(places, EventKind::kLift, *entry, why, observation);
  if (std::ranges::any_of(walls, [&](const Feature* wall) { return comesWithin(wall->shape, places, 0); })) {
    doubtEventsNear(places, EventKind::kWallPass, *entry, why, observation);
  }
  for (const PathPoint& end : {path.strokes.front().front(), path.strokes.back().back()}) {
    if (comesWithin(Circle{end.at, end.width_mm}, places, kEntersWithinMm + kSampleMm))
      observation.ends_doubt = why;
  }
}

// If a lift is in doubt, so is all that the pen would have met by running on.
void doubtBreaks(const Path& path, const BoardMap& map, Observation& observation) {
  constexpr double kLongestSkipMm = 25;
  const Message why = message("close.at_break", "the line breaks here, and the pen may have run on unseen");
  std::vector<Polyline> breaks;
  for (const PathEvent& event : observation.events) {
    if (event.kind == EventKind::kLift && event.doubt && distanceMm(event.at, event.to) < kLongestSkipMm)
      breaks.push_back(resampled({event.at, event.to}, kSampleMm / 4));
  }
  for (const Polyline& places : breaks) {
    doubtContactsNear(places, path.pen_width_mm / 2, why, path, map, observation);
    doubtKnownEventsNear(places, EventKind::kCrossing, why, observation);
  }
}

// A lift leaves two ends, and the route may have taken both for dead ends.
void doubtSingleDeadEnds(const Path& path, Observation& observation) {
  const std::vector<Polyline>& ends = path.single_dead_ends;
  if (ends.size() < 2) return;
  const Message why =
      message("close.single_dead_end", "the line shows no way back from here: a dead end, or a lift");
  for (const Polyline& end : ends) doubtKnownEventsNear(end, EventKind::kRetrace, why, observation);
  const PathPoint& up = nearestOnPath(path, ends[0].front());
  observation.events.push_back({.kind = EventKind::kLift,
                                .at = up.at,
                                .to = ends[1].front(),
                                .along_mm = up.along_mm,
                                .gap = {distanceMm(up.at, ends[1].front()), 2 * up.uncertainty_mm},
                                .happened = false,
                                .doubt = why});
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
  const auto in_wall = std::ranges::find_if(stray, [&](PointMm place) {
    return std::ranges::any_of(walls,
                               [&](const Feature* wall) { return comesWithin(wall->shape, {place}, 0); });
  });
  if (in_wall != stray.end()) {
    doubtEventsNear({*in_wall}, EventKind::kWallPass,
                    {*in_wall, join.width_mm, join.uncertainty_mm, join.along_mm}, why, observation);
  }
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

std::optional<Message> hiddenFault(const std::vector<HiddenRegion>& hidden, const Path* path,
                                   const BoxMm& play_area, SizeMm sheet) {
  const double play_mm2 = (play_area.max.x - play_area.min.x) * (play_area.max.y - play_area.min.y);
  std::optional<Message> fault;
  double largest_mm2 = kMostEnteredMm2;
  for (const HiddenRegion& region : hidden) {
    const Polyline samples = samplesIn(region, play_area);
    const double area_mm2 = static_cast<double>(samples.size()) * kSampleMm * kSampleMm;
    const bool matters =
        area_mm2 > kMostHiddenShare * play_mm2 || (path != nullptr && entryInto(region, *path) != nullptr);
    if (!matters || area_mm2 < largest_mm2) continue;
    largest_mm2 = area_mm2;
    PointMm middle;
    for (const PointMm sample : samples) middle = middle + sample * (1 / static_cast<double>(samples.size()));
    fault = retakeFor(region.cause, partOfSheet(middle, sheet));
  }
  return fault;
}

void doubtTheUnseen(const Path& path, const BoardMap& map, const std::vector<const Feature*>& walls,
                    Observation& observation) {
  doubtBreaks(path, map, observation);
  doubtSingleDeadEnds(path, observation);
  doubtShortStrokes(path, observation);
  for (const HiddenRegion& region : observation.hidden)
    doubtHiddenRegion(region, path, map, walls, observation);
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

void doubtWherePoor(const Ink& ink, Observation& observation) {
  constexpr double kPoorBeyondMm = 0.65;
  for (PathEvent& event : observation.events) {
    if (!event.doubt &&
        std::max(uncertaintyMmAt(ink, event.at), uncertaintyMmAt(ink, event.to)) > kPoorBeyondMm)
      event.doubt = message("close.poor_photo", "the photo is too unclear here to be sure of the line");
  }
}

}  // namespace sleuth
