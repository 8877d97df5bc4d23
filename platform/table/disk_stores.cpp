#include "platform/table/disk_stores.h"

#include "platform/games/case_file.h"
#include "platform/games/complices_game.h"
#include "platform/games/game_shelf.h"
#include "platform/games/owned_box.h"
#include "platform/store/files.h"
#include "platform/store/map_shelf.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

class DiskGames : public table::GameStore {
 public:
  [[nodiscard]] Result<std::string> create(const GameLog& log) const override {
    return createGameLog({}, log).map(utf8Of);
  }
  [[nodiscard]] Result<GameLog> readGame(const std::string& file) const override {
    return readGameLog(pathFromUtf8(file));
  }
  [[nodiscard]] Result<void> replace(const std::string& file, const GameLog& seen,
                                     const GameLog& next) const override {
    return replaceGameLog(pathFromUtf8(file), seen, next);
  }
  [[nodiscard]] std::string freshCaseName(const std::string& game_file, size_t room) const override {
    return utf8Of(freshCaseFile(pathFromUtf8(game_file), room).filename());
  }
  [[nodiscard]] std::string caseFile(const std::string& game_file, const std::string& name) const override {
    return utf8Of(caseFileBeside(pathFromUtf8(game_file), name));
  }
  [[nodiscard]] Result<Case> readCase(const std::string& file) const override {
    return loadCase(pathFromUtf8(file));
  }
  [[nodiscard]] Result<void> writeCase(const std::string& file, const Case& source) const override {
    return saveCase(pathFromUtf8(file), source);
  }
  [[nodiscard]] std::string stampOf(const std::string& file) const override {
    return stampOfFile(pathFromUtf8(file));
  }
  [[nodiscard]] bool isRecord(const std::string& file, const complices::GameState& game) const override {
    return isNewRecord(pathFromUtf8(file), game);
  }
  [[nodiscard]] complices::GameSetup renewed(complices::GameSetup setup) const override {
    setup.box = loadOwnedBox().value_or(setup.box);
    if (setup.seed) setup.seed = freshSeed();
    return setup;
  }
};

Result<MapFile> saved(BoardMap map, const MapImage& image, const fs::path& file) {
  if (map.id.empty()) map.id = MapShelf().freshMapId(map.name);
  if (file.empty()) return MapShelf().add(std::move(map), image, IfTaken::kReplace);
  Result<MapFile> old = loadMap(file);
  const Result<MapImage> old_image = old.and_then(readImageOf);
  if (!old_image || old_image->bytes != image.bytes)
    return saveMapAs(std::move(map), image, file, IfTaken::kReplace);
  map.image = old->map.image;
  old->map = std::move(map);
  return saveMap(*old).and_then([&] { return old; });
}

}  // namespace

const table::GameStore& diskGames() {
  static const DiskGames kGames;
  return kGames;
}

Result<table::KeptMap> DiskMaps::read(const std::string& file) const {
  std::error_code ignored;
  const fs::path path = fs::absolute(pathFromUtf8(file), ignored);
  const auto lies_in = [&](const fs::path& folder) {
    return fs::equivalent(path.parent_path(), folder, ignored);
  };
  using Shelf = table::KeptMap::Shelf;
  Shelf shelf = lies_in(userMapsFolder()) ? Shelf::kLibrary : Shelf::kElsewhere;
  if (lies_in(bundledMapsFolder())) shelf = Shelf::kBundled;
  return loadMap(path).and_then([&](const MapFile& map_file) {
    return readImageOf(map_file).map([&](MapImage image) {
      return table::KeptMap{map_file.map, std::make_shared<const std::string>(std::move(image.bytes)),
                            utf8Of(path), shelf};
    });
  });
}

Result<table::KeptMap> DiskMaps::keep(const table::KeptMap& map) const {
  return saved(map.map, {*map.blank}, pathFromUtf8(map.file)).and_then([&](const MapFile& map_file) {
    return read(utf8Of(map_file.file));
  });
}

Result<void> DiskMaps::remove(const std::string& id) const {
  return MapShelf().remove(id).map([](const MapFile&) {});
}

Result<void> DiskMaps::keepBox(const complices::Box& box) const {
  // One that cannot be read is not written over.
  return loadOwnedBox().and_then([&](const complices::Box&) { return saveOwnedBox(box); });
}

table::Owned ownedOnDisk() {
  table::Owned owned{.box = loadOwnedBox().value_or(complices::Box())};
  for (MapFile& map_file : MapShelf().contents().maps)
    owned.maps.push_back({.map = std::move(map_file.map), .file = utf8Of(map_file.file)});
  return owned;
}

Result<std::string> DiskDrawer::read(const std::string& name) const {
  constexpr std::uintmax_t kMostBytes = 500 * kMegabyte;
  std::error_code ignored;
  return !folder_.empty() && fs::exists(folder_ / name, ignored) ? readFile(folder_ / name, kMostBytes)
                                                                 : std::string();
}

Result<void> DiskDrawer::write(const std::string& name, std::string_view bytes) const {
  if (folder_.empty()) {
    return failure("unwritable_file.no_data_folder",
                   "Your data folder is not known. Set SLEUTH_DATA_DIR to a folder.");
  }
  return saveFile(folder_ / name, bytes);
}

void DiskDrawer::remove(const std::string& name) const {
  std::error_code ignored;
  fs::remove(folder_ / name, ignored);
}

Result<std::shared_ptr<void>> DiskDrawer::lock() const {
  std::error_code error;
  fs::create_directories(folder_, error);
  return error ? nullptr : lockOf(folder_ / "table.json");
}

}  // namespace sleuth
