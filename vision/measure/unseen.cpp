#include "vision/measure/unseen.h"

#include <algorithm>
#include <array>

#include "vision/measure/doubts.h"
#include "vision/measure/fouls.h"
#include "vision/path/ink_probe.h"

namespace sleuth {
namespace {

constexpr double kSampleMm = 2;
constexpr double kEntersWithinMm = 2.5;
constexpr double kPassesClearMm = 1.2;  // For a line that is seen whole.
// A line that breaks this near a hidden region has probably faded into it.
constexpr double kFadesWithinMm = 10;
// A thing's rim, its shadow or the halo of a glare may reach this far beyond what was found of it.
constexpr double kFringeMm = 6;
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

// As the photo shows it, whichever way up the sheet lies.
Message partOfSheet(PointMm place, SizeMm size, PointMm across) {
  const std::array parts{message("place.top_left", "top left"),
                         message("place.top", "top"),
                         message("place.top_right", "top right"),
                         message("place.left", "left"),
                         message("place.middle", "middle"),
                         message("place.right", "right"),
                         message("place.bottom_left", "bottom left"),
                         message("place.bottom", "bottom"),
                         message("place.bottom_right", "bottom right")};
  const PointMm share{(place.x / size.width) - 0.5, (place.y / size.height) - 0.5};
  const PointMm seen = across * share.x + PointMm{-across.y, across.x} * share.y;
  const auto third = [](double off) { return static_cast<size_t>(std::clamp(3 * (off + 0.5), 0.0, 2.0)); };
  return parts.at((3 * third(seen.y)) + third(seen.x));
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

bool hasFringe(const HiddenRegion& region) {
  return region.cause == HiddenBy::kCover || region.cause == HiddenBy::kGlare;
}

// One thing is often found in parts, and a pen that ran under one part may have gone on under the next.
const PathPoint* entryNextTo(const HiddenRegion& region, const std::vector<HiddenRegion>& all,
                             const Path& path) {
  for (const HiddenRegion& other : all) {
    if (!hasFringe(region) || !hasFringe(other) ||
        !comesWithin(Polygon{region.outline}, other.outline, kFringeMm))
      continue;
    if (const PathPoint* entry = entryInto(other, path)) return entry;
  }
  return nullptr;
}

// A loop may fade in the halo of a glare until too little is left to trace.
const PathPoint* fadingInto(const HiddenRegion& region, const Path& path, const Ink& ink) {
  constexpr double kLeastTraceMm2 = 12;
  constexpr double kMayJoinWithinMm = 15;
  if (region.cause != HiddenBy::kGlare) return nullptr;
  const Shape shape = Polygon{region.outline};
  const BoxMm box = boundsOf(shape);
  const PathPoint* entry = nullptr;
  double trace_mm2 = 0;
  for (int y = cvFloor(box.min.y - kFringeMm); y < box.max.y + kFringeMm; ++y) {
    for (int x = cvFloor(box.min.x - kFringeMm); x < box.max.x + kFringeMm; ++x) {
      const PointMm place{static_cast<double>(x), static_cast<double>(y)};
      if (strengthAt(ink, place) < kTraceOfInk || signedDistanceMm(shape, place) > kFringeMm) continue;
      const PathPoint& nearest = nearestOnPath(path, place);
      const double apart_mm = distanceMm(place, nearest.at);
      if (apart_mm < nearest.width_mm || apart_mm > kMayJoinWithinMm) continue;
      entry = &nearest;
      ++trace_mm2;
    }
  }
  return trace_mm2 < kLeastTraceMm2 ? nullptr : entry;
}

// The fringe can pass for ink, and lead the traced line astray.
void doubtTouchesInFringe(const HiddenRegion& region, const Message& why, std::vector<Contact>& contacts) {
  const Shape shape = Polygon{region.outline};
  const auto is_in_fringe = [&](const Touch& touch) { return comesWithin(shape, touch.area, kFringeMm); };
  for (Contact& contact : contacts) {
    if (!contact.doubt && !contact.touches.empty() && std::ranges::all_of(contact.touches, is_in_fringe))
      contact.doubt = why;
  }
}

void doubtHiddenRegion(const HiddenRegion& region, const PathPoint& entry, const Path& path,
                       const BoardMap& map, const std::vector<const Feature*>& walls,
                       Observation& observation) {
  Polyline places = samplesIn(region, {{}, {map.size.width, map.size.height}});
  std::ranges::copy(region.outline, std::back_inserter(places));
  places.push_back(entry.at);
  const Message why = hiddenBy(region.cause);
  doubtContactsNear(places, kSampleMm, why, path, map, observation);
  if (hasFringe(region)) doubtTouchesInFringe(region, why, observation.contacts);
  doubtEventsNear(places, EventKind::kCrossing, entry, why, observation);
  doubtEventsNear(places, EventKind::kLift, entry, why, observation);
  // A thin wall may lie between two rows of samples.
  doubtWallsNear(places, kSampleMm / 2, entry, why, walls, observation);
  for (const PathPoint& end : {path.strokes.front().front(), path.strokes.back().back()}) {
    if (comesWithin(Circle{end.at, end.width_mm}, places, kEntersWithinMm + kSampleMm))
      observation.ends_doubt = why;
  }
}

}  // namespace

std::optional<Message> hiddenFault(const std::vector<HiddenRegion>& hidden, const Path* path,
                                   const BoxMm& play_area, SizeMm sheet, PointMm across) {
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
    fault = retakeFor(region.cause, partOfSheet(middle, sheet, across));
  }
  return fault;
}

void doubtTheUnseen(const Ink& ink, const Path& path, const BoardMap& map,
                    const std::vector<const Feature*>& walls, Observation& observation) {
  for (const HiddenRegion& region : ink.hidden) {
    const PathPoint* entry = entryInto(region, path);
    if (entry == nullptr) entry = entryNextTo(region, ink.hidden, path);
    if (entry == nullptr) entry = fadingInto(region, path, ink);
    if (entry != nullptr) doubtHiddenRegion(region, *entry, path, map, walls, observation);
  }
}

}  // namespace sleuth
