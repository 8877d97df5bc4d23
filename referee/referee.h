#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <vector>

#include "boardmap/board_map.h"
#include "boardmap/message.h"
#include "boardmap/observation.h"
#include "platform/store/map_library.h"
#include "vision/ink/ink.h"
#include "vision/locate/sheet_finder.h"

namespace sleuth {

// A map of the library, found in a photo.
struct Sighting {
  std::shared_ptr<const MapFile> map_file;
  SheetView view;
};

// Whether a map is looked for.
using WantedMaps = std::function<bool(const BoardMap&)>;

// Finds the maps of one library in photos. For Sleuth's own faces, which need every stage:
//   Photo -> Referee::locate -> findInk -> observeRoom -> complices::score
// Other programs use judge.h. Safe to share between threads.
class Referee {
 public:
  // `maps` is as for loadLibrary. They load in the background, so decode the first photo meanwhile.
  explicit Referee(const std::filesystem::path& maps = {});
  explicit Referee(MapLibrary library);

  // A referee that reads the same folders anew, for when maps were added or changed. One that was made from
  // a library has no folders, and gives itself.
  [[nodiscard]] Referee reloaded() const;

  // Waits for the library.
  [[nodiscard]] const Result<MapLibrary>& library() const;
  // Refuses as SheetFinder does, or with the library's failure.
  [[nodiscard]] Result<Sighting> locate(const Photo& photo, const WantedMaps& wanted = {}) const;
  [[nodiscard]] Result<Sighting> locateBeside(const Photo& photo, const Sighting& found,
                                              const WantedMaps& wanted) const;
  // For a sheet that a person has named and outlined, with corners as for SheetFinder::place.
  [[nodiscard]] Result<Sighting> place(const Photo& photo, std::string_view map_id,
                                       const std::array<PointPx, 4>& corners) const;
  [[nodiscard]] bool knowsAny(const WantedMaps& wanted) const;

 private:
  struct Catalog {
    Result<MapLibrary> library;
    std::unique_ptr<const SheetFinder> finder;
  };
  static Catalog catalogOf(Result<MapLibrary> library);
  [[nodiscard]] WantedSheets sheetsOf(const WantedMaps& wanted) const;
  [[nodiscard]] Result<Sighting> sightingOf(Result<SheetView> view) const;

  std::optional<std::filesystem::path> maps_;
  std::shared_future<Catalog> catalog_;
};

// The path on a Complices Room or Asteroid. Refuses a map of another game.
Result<Observation> observeRoom(const Ink& ink, const BoardMap& map);

}  // namespace sleuth
