#include "referee/referee.h"

#include "platform/store/files.h"
#include "platform/store/folders.h"
#include "scoring/complices/kinds.h"
#include "vision/observe.h"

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
std::optional<Message> warningOnKinds(const MapFile& map_file) {
  constexpr std::array<std::string_view, 8> kKinds{"coin",     "laser",        "wall",  "footprints",
                                                   "treasure", "slot_machine", "relic", "jet_pack"};
  if (map_file.map.game != "complices") return std::nullopt;
  for (const Feature& feature : map_file.map.features) {
    if (std::ranges::count(kKinds, feature.kind) > 0) continue;
    return message(
        "library.unknown_kind",
        R"({0}: feature "{1}" has the kind "{2}", which counts for nothing in Complices. Check its spelling.)",
        utf8Of(map_file.file), feature.id, feature.kind);
  }
  return std::nullopt;
}

}  // namespace

Referee::Referee(const std::filesystem::path& maps)
    : maps_(maps), catalog_(std::async(std::launch::async, [maps, cache_folder = userCacheFolder()] {
        return catalogOf(loadLibrary(maps, FingerprintCache(cache_folder)));
      })) {}

Referee::Referee(MapLibrary library)
    : catalog_(std::async(std::launch::deferred, catalogOf, Result<MapLibrary>(std::move(library)))) {}

Referee Referee::reloaded() const { return maps_ ? Referee(*maps_) : *this; }

Referee::Catalog Referee::catalogOf(Result<MapLibrary> library) {
  Catalog catalog{.library = std::move(library)};
  if (!catalog.library) return catalog;
  std::vector<KnownSheet> sheets;
  for (const LibraryEntry& entry : catalog.library->entries) {
    if (const auto warning = warningOnKinds(*entry.map_file)) catalog.library->warnings.push_back(*warning);
    sheets.push_back({.fingerprint = entry.fingerprint,
                      .load_blank = [map_file = entry.map_file] { return loadBlank(*map_file); },
                      .bears_pieces = entry.map_file->map.game == "maquis"});
  }
  catalog.finder = std::make_unique<const SheetFinder>(std::move(sheets));
  return catalog;
}

const Result<MapLibrary>& Referee::library() const { return catalog_.get().library; }

Result<Sighting> Referee::locate(const Photo& photo, const WantedMaps& wanted) const {
  if (!library()) return failure(library().error());
  return sightingOf(catalog_.get().finder->find(photo, sheetsOf(wanted)));
}

Result<Sighting> Referee::locateBeside(const Photo& photo, const Sighting& found,
                                       const WantedMaps& wanted) const {
  if (!library()) return failure(library().error());
  return sightingOf(catalog_.get().finder->findBeside(photo, found.view.warp, sheetsOf(wanted)));
}

WantedSheets Referee::sheetsOf(const WantedMaps& wanted) const {
  if (!wanted) return {};
  return [this, wanted](size_t index) { return wanted(library()->entries.at(index).map_file->map); };
}

Result<Sighting> Referee::place(const Photo& photo, std::string_view map_id,
                                const std::array<PointPx, 4>& corners) const {
  if (!library()) return failure(library().error());
  const std::vector<LibraryEntry>& entries = library()->entries;
  for (size_t i = 0; i < entries.size(); ++i) {
    if (entries[i].map_file->map.id == map_id)
      return sightingOf(catalog_.get().finder->place(photo, i, corners));
  }
  return failure("unknown_sheet.no_such_map", R"(No map is called "{0}". Choose one from the library.)",
                 map_id);
}

bool Referee::knowsAny(const WantedMaps& wanted) const {
  return library() && std::ranges::any_of(library()->entries, [&](const LibraryEntry& entry) {
           return wanted(entry.map_file->map);
         });
}

Result<Sighting> Referee::sightingOf(Result<SheetView> view) const {
  if (!view) return failure(view.error());
  return Sighting{library()->entries.at(view->sheet_index).map_file, std::move(*view)};
}

Result<Observation> observeRoom(const Ink& ink, const BoardMap& map) {
  if (map.game != "complices") {
    return failure("unknown_sheet.other_game",
                   R"(This is {0}, a sheet of the game "{1}". Only a Complices Room can be scored.)",
                   map.name, map.game);
  }
  return observePath(ink, map, hintsFor(map));
}

}  // namespace sleuth
