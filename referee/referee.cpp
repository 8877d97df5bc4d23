#include "referee/referee.h"

#include <utility>

#include "boardmap/names.h"
#include "mapping/review/check_map.h"
#include "scoring/complices/kinds.h"
#include "vision/observe.h"
#include "vision/path/polyline.h"

namespace sleuth {
namespace {

PathHints hintsFor(const BoardMap& room) {
  namespace kinds = complices::kinds;
  const bool has_footprints = std::ranges::any_of(
      room.features, [](const Feature& feature) { return feature.kind == kinds::kFootprints; });
  return {.wall_kinds = {std::string(kinds::kWall)},
          .end_kinds = {std::string(has_footprints ? kinds::kFootprints : kinds::kJetPack)},
          .rest_kinds = {std::string(kinds::kJetPack)}};
}

// A coin whose kind is mistyped would otherwise go uncounted, with nothing said.
std::optional<Message> warningOnKinds(const KnownMap& known) {
  if (known.map.game != "complices") return std::nullopt;
  for (const Feature& feature : known.map.features) {
    if (std::ranges::count(kComplicesKinds, feature.kind) > 0) continue;
    return message(
        "library.unknown_kind",
        R"({0}: feature "{1}" has the kind "{2}", which counts for nothing in Complices. Check its spelling.)",
        known.file, feature.id, feature.kind);
  }
  return std::nullopt;
}

double lengthAwayMm(const std::vector<Stroke>& strokes, const std::vector<Stroke>& others) {
  constexpr double kSameLineMm = 3;
  Polyline points;
  for (const Stroke& other : others)
    std::ranges::transform(other, std::back_inserter(points), &PathPoint::at);
  const PointIndex index(points, kSameLineMm);
  const auto is_on_others = [&](PointMm place) {
    bool is_on = false;
    index.forPointsNear(place,
                        [&](size_t i) { is_on = is_on || distanceMm(points[i], place) < kSameLineMm; });
    return is_on;
  };
  double away_mm = 0;
  for (const Stroke& stroke : strokes) {
    for (size_t i = 1; i < stroke.size(); ++i) {
      if (!stroke[i].inferred && !is_on_others(stroke[i].at))
        away_mm += distanceMm(stroke[i - 1].at, stroke[i].at);
    }
  }
  return away_mm;
}

}  // namespace

Library libraryOf(std::vector<KnownMap> maps, std::vector<Message> warnings) {
  Library library{.warnings = std::move(warnings)};
  std::vector<KnownSheet> sheets;
  for (KnownMap& known : maps) {
    if (const auto warning = warningOnKinds(known)) library.warnings.push_back(*warning);
    sheets.push_back({.fingerprint = known.fingerprint,
                      .load_blank = known.load_blank,
                      .bears_pieces = known.map.game == "maquis"});
    library.maps.push_back(std::make_shared<const KnownMap>(std::move(known)));
  }
  library.finder = std::make_shared<const SheetFinder>(std::move(sheets));
  return library;
}

double lengthApartMm(const std::vector<Stroke>& one, const std::vector<Stroke>& other) {
  return lengthAwayMm(one, other) + lengthAwayMm(other, one);
}

Result<Sighting> Referee::locate(const Photo& photo, const WantedMaps& wanted) const {
  if (!library()) return failure(library().error());
  return sightingOf(library()->finder->find(photo, sheetsOf(wanted)));
}

Result<std::vector<Sighting>> Referee::locateAll(const Photo& photo, const WantedMaps& wanted) const {
  if (!library()) return failure(library().error());
  const Result<std::vector<SheetView>> views = library()->finder->findAll(photo, sheetsOf(wanted));
  if (!views) return failure(views.error());
  std::vector<Sighting> sightings;
  for (const SheetView& view : *views) {
    Result<Sighting> sighting = sightingOf(view);
    if (!sighting) return failure(sighting.error());
    sightings.push_back(std::move(*sighting));
  }
  return sightings;
}

Result<Sighting> Referee::locateBeside(const Photo& photo, const Sighting& found,
                                       const WantedMaps& wanted) const {
  if (!library()) return failure(library().error());
  return sightingOf(library()->finder->findBeside(photo, found.view.warp, sheetsOf(wanted)));
}

WantedSheets Referee::sheetsOf(const WantedMaps& wanted) const {
  if (!wanted) return {};
  return [this, wanted](size_t index) { return wanted(library()->maps.at(index)->map); };
}

Result<Sighting> Referee::place(const Photo& photo, std::string_view map_id,
                                const std::array<PointPx, 4>& corners) const {
  if (!library()) return failure(library().error());
  const std::vector<std::shared_ptr<const KnownMap>>& maps = library()->maps;
  for (size_t i = 0; i < maps.size(); ++i) {
    if (maps[i]->map.id == map_id) return sightingOf(library()->finder->place(photo, i, corners));
  }
  return failure("unknown_sheet.no_such_map", R"(No map is called "{0}". Choose one from the library.)",
                 map_id);
}

bool Referee::knowsAny(const WantedMaps& wanted) const {
  return library() &&
         std::ranges::any_of(library()->maps, [&](const auto& known) { return wanted(known->map); });
}

Result<Sighting> Referee::sightingOf(Result<SheetView> view) const {
  if (!view) return failure(view.error());
  KnownMap known = *library()->maps.at(view->sheet_index);
  if (known.load_whole) {
    Result<BoardMap> whole = std::exchange(known.load_whole, nullptr)();
    if (!whole) return failure(whole.error());
    known.map = std::move(*whole);
  }
  return Sighting{std::make_shared<const KnownMap>(std::move(known)), std::move(*view)};
}

Result<Observation> observeRoom(const Ink& ink, const BoardMap& map) {
  if (map.game != "complices") {
    return failure("unknown_sheet.other_game",
                   R"(This is {0}, a sheet of the game "{1}". Only a Complices Room can be scored.)",
                   sheetTitle(map.name), map.game);
  }
  return observePath(ink, map, hintsFor(map));
}

}  // namespace sleuth
