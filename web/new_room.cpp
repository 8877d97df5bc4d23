#include "web/new_room.h"

#include "boardmap/map_edits.h"
#include "mapping/flatten/flatten.h"
#include "mapping/propose/propose.h"
#include "mapping/review/check_map.h"
#include "platform/store/map_shelf.h"
#include "referee/report/sheet_canvas.h"
#include "scoring/complices/kinds.h"

namespace sleuth::phone {
namespace {

namespace kinds = complices::kinds;

// Drops the walls that were only the Footprints' own black print. Not sooner, since a tap may go astray.
BoardMap finished(BoardMap map) {
  constexpr double kSlackMm = 1.5;
  for (const Feature& footprints : std::vector(map.features)) {
    if (footprints.kind != kinds::kFootprints) continue;
    const BoxMm icon = boundsOf(footprints.shape);
    std::erase_if(map.features, [&](const Feature& each) {
      const BoxMm box = boundsOf(each.shape);
      return each.kind == kinds::kWall &&
             std::max(distanceMm(icon, box.min), distanceMm(icon, box.max)) < kSlackMm;
    });
  }
  return map;
}

}  // namespace

Result<NewRoom> newRoomFrom(const Referee& referee, const Photo& photo, double longer_side_mm) {
  constexpr int kLeastMm = 30;
  constexpr int kMostMm = 2000;
  if (longer_side_mm < kLeastMm || longer_side_mm > kMostMm) {
    return failure("bad_call.longer_side", "Give the sheet's longer side in millimetres, from {0} to {1}.",
                   kLeastMm, kMostMm);
  }
  if (const Result<Sighting> known = referee.locate(photo)) {
    return failure("known_sheet", "Sleuth knows this sheet already, as {0}. You can play on it now.",
                   known->map_file->map.name);
  }
  const Result<SheetOutline> outline = findSheetOutline(photo);
  if (!outline) {
    return failure(
        "unknown_sheet.no_blank",
        "I see no whole sheet. Lay it on a table of another colour, with all four corners in view.");
  }
  const SizeMm assumed = assumedSize(photo, *outline);
  const double scale = longer_side_mm / kAssumedLongSideMm;
  NewRoom room{.map = {.game = "complices"}};
  room.map.size = {assumed.width * scale, assumed.height * scale};
  room.blank = flattenSheet(photo, *outline, room.map.size);
  room.map.features = proposeFeatures(room.blank, room.map.size);
  room.photo_warnings = flatteningWarnings(photo, *outline, room.map.size);
  room.asks_footprints = !hasBothEnds(room.map);
  return room;
}

std::vector<Message> problemsOf(const NewRoom& room) {
  std::vector<Message> problems = room.photo_warnings;
  for (const MapProblem& problem : checkMap(finished(room.map))) problems.push_back(problem.what);
  return problems;
}

bool hasBothEnds(const BoardMap& map) {
  return std::ranges::count(map.features, complices::endKindOf(map), &Feature::kind) == 2;
}

NewRoom withFootprintsAt(NewRoom room, PointMm place) {
  constexpr double kPlainRadiusMm = 8;  // Ours, for Footprints that have no outline.
  const Shape shape = outlineIconAt(room.blank, room.map.size, place).value_or(Circle{place, kPlainRadiusMm});
  std::vector<Feature>& features = room.map.features;
  std::erase_if(features, [&](const Feature& old) {
    return old.kind == kinds::kFootprints && signedDistanceMm(old.shape, place) < 0;
  });
  while (std::ranges::count(features, kinds::kFootprints, &Feature::kind) >= 2)
    features.erase(std::ranges::find(features, kinds::kFootprints, &Feature::kind));
  addFeature(room.map, {.kind = std::string(kinds::kFootprints), .shape = shape});
  return room;
}

cv::Mat3b drawFootprints(const NewRoom& room) {
  constexpr int kLongerSidePx = 600;  // Small, so that the marks are large.
  SheetCanvas canvas(room.blank, room.map.size, kLongerSidePx);
  for (const Feature& feature : room.map.features) {
    if (feature.kind != kinds::kFootprints) continue;
    canvas.outline(Mark::kCoin, feature.shape);
    canvas.stamp(Mark::kCoin, anchorOf(feature.shape));
  }
  return canvas.image();
}

Result<MapFile> shelve(const NewRoom& room, const std::string& name) {
  constexpr size_t kMaxNameBytes = 200;
  if (name.find_first_not_of(' ') == std::string::npos || name.size() > kMaxNameBytes)
    return failure("bad_call.room_name", "Give the Room a short name.");
  if (!hasBothEnds(room.map)) return failure("bad_call.no_footprints", "Tap the two Footprints first.");
  const MapShelf shelf;
  BoardMap map = finished(room.map);
  map.name = name;
  map.id = shelf.freshMapId(name);
  return shelf.add(std::move(map), encodeBlank(room.blank));
}

Referee refereeWith(const Referee& referee, const MapFile& added) {
  const Referee single(added.file);
  if (!single.library()) return referee;
  MapLibrary library = referee.library().value_or(MapLibrary());
  library.entries.push_back(single.library()->entries.front());
  return Referee(std::move(library));
}

}  // namespace sleuth::phone
