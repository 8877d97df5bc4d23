#include "referee/referee.h"

#include "referee/store/folders.h"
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

}  // namespace

Referee::Referee(const std::filesystem::path& maps)
    : catalog_(std::async(std::launch::async, loadCatalog, maps, userCacheFolder())) {}

Referee::Catalog Referee::loadCatalog(const std::filesystem::path& maps,
                                      const std::filesystem::path& cache_folder) {
  Catalog catalog{.library = loadLibrary(maps, FingerprintCache(cache_folder))};
  if (!catalog.library) return catalog;
  std::vector<KnownSheet> sheets;
  for (const LibraryEntry& entry : catalog.library->entries) {
    sheets.push_back({.fingerprint = entry.fingerprint,
                      .load_blank = [map_file = entry.map_file] { return loadBlank(*map_file); }});
  }
  catalog.finder = std::make_unique<const SheetFinder>(std::move(sheets));
  return catalog;
}

const Result<MapLibrary>& Referee::library() const { return catalog_.get().library; }

Result<Sighting> Referee::locate(const Photo& photo) const {
  const Catalog& catalog = catalog_.get();
  if (!catalog.library) return failure(catalog.library.error());
  Result<SheetView> view = catalog.finder->find(photo);
  if (!view) return failure(view.error());
  return Sighting{catalog.library->entries.at(view->sheet_index).map_file, std::move(*view)};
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
