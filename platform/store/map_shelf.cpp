#include "platform/store/map_shelf.h"

#include <algorithm>
#include <set>

#include "platform/store/files.h"
#include "platform/store/map_library.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

// An id may hold anything, so a file is named only by its slug.
fs::path freeFileIn(const fs::path& folder, std::string_view id) {
  std::error_code ignored;
  fs::path file = folder / (slugOf(id) + ".json");
  for (int number = 2; fs::exists(fs::symlink_status(file, ignored)); ++number)
    file = folder / (slugOf(id) + "-" + std::to_string(number) + ".json");
  return file;
}

}  // namespace

Result<void> MapShelf::makeFolder() const {
  if (folder_.empty()) {
    return failure("unwritable_file.no_data_folder",
                   "Your data folder is not known. Set SLEUTH_DATA_DIR to a folder.");
  }
  std::error_code error;
  fs::create_directories(folder_, error);
  if (!error) return {};
  return failure("unwritable_file.folder", "The folder {0} cannot be made ({1}). Check that it is yours.",
                 utf8Of(folder_), error.message());
}

MapShelf::Contents MapShelf::contents() const {
  const Result<std::vector<fs::path>> files = jsonFilesIn(folder_);
  if (!files) return {.faults = {files.error()}};
  Contents contents;
  for (const fs::path& file : *files) {
    if (Result<MapFile> map_file = loadMap(file)) {
      contents.maps.push_back(std::move(*map_file));
    } else if (!holdsOtherJson(file)) {
      contents.faults.push_back(map_file.error());
    }
  }
  return contents;
}

std::optional<MapFile> MapShelf::find(std::string_view id) const {
  for (MapFile& map_file : contents().maps) {
    if (map_file.map.id == id) return std::move(map_file);
  }
  return std::nullopt;
}

std::string MapShelf::freshMapId(std::string_view name) const {
  std::set<std::string> taken;
  for (const MapShelf& shelf : {*this, MapShelf(bundledMapsFolder())}) {
    for (const MapFile& map_file : shelf.contents().maps) taken.insert(map_file.map.id);
  }
  std::string id = slugOf(name);
  for (int number = 2; taken.contains(id); ++number) id = slugOf(name) + "-" + std::to_string(number);
  return id;
}

Result<MapFile> MapShelf::add(BoardMap map, const MapImage& image, IfTaken if_taken) const {
  if (const Result<void> made = makeFolder(); !made) return failure(made.error());
  return whileLocked(folder_, [&]() -> Result<MapFile> {
    const std::optional<MapFile> old = find(map.id);
    if (!old) return saveMapAs(map, image, freeFileIn(folder_, map.id));
    if (if_taken == IfTaken::kRefuse) {
      return failure("unwritable_file.id_taken",
                     R"(Your library has a map "{0}" already. Choose another id, or replace it.)", map.id);
    }
    return keepCopy(*old).and_then(
        [&](const MapFile&) { return saveMapAs(map, image, old->file, if_taken); });
  });
}

Result<MapFile> MapShelf::remove(std::string_view id) const {
  return whileLocked(folder_, [&]() -> Result<MapFile> {
    const std::optional<MapFile> map_file = find(id);
    if (!map_file) return failure("unreadable_file.not_in_library", R"(Your library has no map "{0}".)", id);
    return keepCopy(*map_file).and_then(
        [&](const MapFile& copy) { return deleteMapFiles(*map_file).map([&] { return copy; }); });
  });
}

Result<MapFile> MapShelf::keepCopy(const MapFile& map_file) const {
  return MapShelf(removedFolder()).makeFolder().and_then([&]() -> Result<MapFile> {
    const fs::path file = freeFileIn(removedFolder(), map_file.map.id);
    if (const Result<MapImage> image = readImageOf(map_file)) return saveMapAs(map_file.map, *image, file);
    // A map that has lost its image can still be put aside.
    MapFile copy{map_file.map, file, removedFolder() / pathFromUtf8(map_file.map.image)};
    return saveMap(copy).map([&] { return copy; });
  });
}

}  // namespace sleuth
