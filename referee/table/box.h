#pragma once

#include "mapping/wanted_icons.h"
#include "referee/table/forms.h"
#include "referee/table/photos.h"

// "Teach Sleuth my box": a checklist of sheets, each kept as soon as it is photographed, with its doubts.
namespace sleuth::table {

// A line of the checklist.
struct Slot {
  enum class Kind : std::uint8_t { kRoom, kAsteroid, kBoard };

  std::string id;  // Of its map.
  Message title;
  Kind kind = Kind::kRoom;
  std::optional<complices::Level> level;  // Of a Room of the box.
  const KeptMap* kept = nullptr;
};

inline constexpr std::string_view kOtherRoom = "other";  // The line for a Room that is not of the box.
inline constexpr size_t kBoxSheetCount = 20;

// The 16 Rooms, the 4 Asteroids, the Maquis board, the user's other maps, and kOtherRoom.
std::vector<Slot> checklistOf(const Owned& owned);
Slot slotOf(const Owned& owned, const std::string& id);        // kOtherRoom, if it has no such line.
Slot nextSlotOf(const SheetState& sheet, const Owned& owned);  // That a photo would go to.
Result<SheetState> sheetIn(const Slot& slot, const SheetState& before, const Host& host);
// Of a sheet of this kind that has been measured.
std::optional<double> longerSideMmOf(Slot::Kind kind, const Owned& owned);

std::vector<WantedIcon> iconsWantedOn(const BoardMap& map, const Slot& slot, const Owned& owned);
inline const std::string& nameOf(const WantedIcon& icon) { return icon.id.empty() ? icon.kind : icon.id; }
size_t doubtsOn(const BoardMap& map, const Slot& slot, const Owned& owned,
                const std::vector<std::string>& skipped = {});

std::vector<Field> measuresOf(const Owned& owned);
Result<void> keepMeasures(const std::vector<std::string>& typed, const Owned& owned, const MapStore& maps);

Result<void> changeBox(SheetState& state, const Action& action, const Host& host, Desk& desk);
Result<Landing> lookAtBox(const TableState& table, const Delivery& delivery, const Referee& referee,
                          const Host& host);

}  // namespace sleuth::table
