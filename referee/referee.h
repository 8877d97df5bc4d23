#pragma once

#include <filesystem>
#include <future>
#include <memory>
#include <vector>

#include "boardmap/board_map.h"
#include "boardmap/message.h"
#include "boardmap/observation.h"
#include "referee/store/map_library.h"
#include "vision/ink/ink.h"
#include "vision/locate/sheet_finder.h"

namespace sleuth {

// A map of the library, found in a photo.
struct Sighting {
  std::shared_ptr<const MapFile> map_file;
  SheetView view;
};

// Finds the maps of one library in photos. For Sleuth's own faces, which need every stage:
//   Photo -> Referee::locate -> findInk -> observeRoom -> complices::score
// Other programs use judge.h. Safe to share between threads.
class Referee {
 public:
  // `maps` is as for loadLibrary. They load in the background, so decode the first photo meanwhile.
  explicit Referee(const std::filesystem::path& maps = {});

  // Waits for the library.
  [[nodiscard]] const Result<MapLibrary>& library() const;
  // Refuses as SheetFinder does, or with the library's failure.
  [[nodiscard]] Result<Sighting> locate(const Photo& photo) const;

 private:
  struct Catalog {
    Result<MapLibrary> library;
    std::unique_ptr<const SheetFinder> finder;
  };
  static Catalog loadCatalog(const std::filesystem::path& maps, const std::filesystem::path& cache_folder);

  std::shared_future<Catalog> catalog_;
};

// The path on a Complices Room or Asteroid. Refuses a map of another game.
Result<Observation> observeRoom(const Ink& ink, const BoardMap& map);

}  // namespace sleuth
