#pragma once

#include <array>
#include <functional>
#include <memory>
#include <vector>

#include "boardmap/board_map.h"
#include "boardmap/message.h"
#include "boardmap/observation.h"
#include "vision/ink/ink.h"
#include "vision/locate/sheet_finder.h"

namespace sleuth {

// A map that photos are looked for among.
struct KnownMap {
  BoardMap map;
  std::string file;  // As its store names it.
  std::shared_ptr<const Fingerprint> fingerprint;
  std::function<Result<cv::Mat3b>()> load_blank;
  std::function<Result<std::string>()> read_blank;  // As a JPEG or a PNG with no metadata.
  // There if `map` may have only one feature of each kind. That of a Sighting is always whole.
  std::function<Result<BoardMap>()> load_whole;
};

struct Library {
  std::vector<std::shared_ptr<const KnownMap>> maps;
  std::vector<Message> warnings;  // Such as a map in a folder that had to be left out.
  std::shared_ptr<const SheetFinder> finder;
};

Library libraryOf(std::vector<KnownMap> maps, std::vector<Message> warnings);

// A map of the library, found in a photo.
struct Sighting {
  std::shared_ptr<const KnownMap> known;
  SheetView view;
};

// Whether a map is looked for.
using WantedMaps = std::function<bool(const BoardMap&)>;

// Finds the maps of one library in photos. For Sleuth's own faces, which need every stage:
//   Photo -> Referee::locate -> findInk -> observeRoom -> complices::score
// Other programs use judge.h. Safe to share between threads.
class Referee {
 public:
  // `library` may wait for maps that are still loading, and gives the same each time.
  explicit Referee(std::function<const Result<Library>&()> library) : library_(std::move(library)) {}

  [[nodiscard]] const Result<Library>& library() const { return library_(); }

  // Refuses as SheetFinder does, or with the library's failure.
  [[nodiscard]] Result<Sighting> locate(const Photo& photo, const WantedMaps& wanted = {}) const;
  [[nodiscard]] Result<std::vector<Sighting>> locateAll(const Photo& photo,
                                                        const WantedMaps& wanted = {}) const;
  [[nodiscard]] Result<Sighting> locateBeside(const Photo& photo, const Sighting& found,
                                              const WantedMaps& wanted) const;
  // For a sheet that a person has named and outlined, with corners as for SheetFinder::place.
  [[nodiscard]] Result<Sighting> place(const Photo& photo, std::string_view map_id,
                                       const std::array<PointPx, 4>& corners) const;
  [[nodiscard]] bool knowsAny(const WantedMaps& wanted) const;

 private:
  [[nodiscard]] WantedSheets sheetsOf(const WantedMaps& wanted) const;
  [[nodiscard]] Result<Sighting> sightingOf(Result<SheetView> view) const;

  std::function<const Result<Library>&()> library_;
};

// The path on a Complices Room or Asteroid. Refuses a map of another game.
Result<Observation> observeRoom(const Ink& ink, const BoardMap& map);

// How much of each line lies away from the other, both together.
double lengthApartMm(const std::vector<Stroke>& one, const std::vector<Stroke>& other);

}  // namespace sleuth
