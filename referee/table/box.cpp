#include "referee/table/box.h"

#include <fmt/core.h>

#include "boardmap/map_edits.h"
#include "scoring/complices/kinds.h"

namespace sleuth::table {

using namespace complices;

std::vector<Slot> checklistOf(const Owned& owned) {
  std::vector<Slot> slots;
  for (const Level level : kLevels) {
    for (int room = 1; room <= kRoomsPerLevel; ++room)
      slots.push_back({fmt::format("box-{}-{}", complices::nameOf(level), room),
                       message("box.room", "{0} {1}", titleOf(level), room), Slot::Kind::kRoom, level});
  }
  for (int room = 1; room <= kRoomsPerLevel; ++room)
    slots.push_back({fmt::format("box-asteroid-{}", room), message("box.asteroid", "Asteroid {0}", room),
                     Slot::Kind::kAsteroid});
  slots.push_back({"box-maquis", message("box.board", "Maquis board"), Slot::Kind::kBoard});
  for (const KeptMap& kept : owned.maps) {
    const BoardMap& map = kept.map;
    const Slot::Kind sheet = isAsteroid(map) ? Slot::Kind::kAsteroid : Slot::Kind::kRoom;
    if (const auto slot = std::ranges::find(slots, map.id, &Slot::id); slot != slots.end())
      slot->kept = &kept;
    else if (map.game == "complices" || map.game == "maquis")
      slots.push_back(
          {map.id, asArgument(map.name), map.game == "maquis" ? Slot::Kind::kBoard : sheet, {}, &kept});
  }
  slots.push_back({std::string(kOtherRoom), message("box.other", "Another Room")});
  return slots;
}

Slot slotOf(const Owned& owned, const std::string& id) {
  const std::vector<Slot> slots = checklistOf(owned);
  return *std::ranges::find(slots.begin(), slots.end() - 1, id, &Slot::id);
}

Slot nextSlotOf(const SheetState& sheet, const Owned& owned) {
  if (sheet.stage == SheetStage::kAwaitsPhoto) return slotOf(owned, sheet.of_board ? "box-maquis" : "");
  if (!sheet.slot.empty() && (!sheet.blank || sheet.fault)) return slotOf(owned, sheet.slot);
  const std::vector<Slot> slots = checklistOf(owned);
  const auto shown =
      std::min<size_t>(std::ranges::find(slots, sheet.slot, &Slot::id) - slots.begin(), kBoxSheetCount);
  for (size_t step = 0; step < kBoxSheetCount; ++step) {
    const Slot& slot = slots[(shown + step) % kBoxSheetCount];
    if (slot.kept == nullptr) return slot;
  }
  return slots.back();
}

Result<SheetState> sheetIn(const Slot& slot, const SheetState& before, const Host& host) {
  SheetState sheet{
      .stage = SheetStage::kBox, .number = host.fresh_number, .played = before.played, .slot = slot.id};
  if (slot.kept == nullptr) return sheet;
  return host.maps->read(slot.kept->file).map([&](const KeptMap& kept) {
    sheet.map = kept.map;
    sheet.blank = kept.blank;
    sheet.kept = kept;
    return sheet;
  });
}

std::optional<double> longerSideMmOf(Slot::Kind kind, const Owned& owned) {
  for (const Slot& slot : checklistOf(owned)) {
    if (slot.kind == kind && slot.kept != nullptr && slot.id.starts_with("box-") &&
        !slot.kept->map.size_assumed)
      return std::max(slot.kept->map.size.width, slot.kept->map.size.height);
  }
  return std::nullopt;
}

std::vector<WantedIcon> iconsWantedOn(const BoardMap& map, const Slot& slot, const Owned& owned) {
  constexpr size_t kFewestCoins = 4;
  const WantedIcon chest{std::string(kinds::kTreasure)};
  if (slot.kind == Slot::Kind::kBoard) return {};
  if (slot.kind == Slot::Kind::kAsteroid) return {{std::string(kinds::kJetPack), 2}, chest};
  std::vector<WantedIcon> icons{{std::string(kinds::kCoin), kFewestCoins, true},
                                {std::string(kinds::kFootprints), 2}};
  const Level level = slot.level.value_or(
      levelOf(slot.kept != nullptr && levelOf(map) == Level::kManor ? slot.kept->map : map));
  if (level == Level::kManor) icons.push_back(chest);
  if (level == Level::kCasino) icons.push_back({std::string(kinds::kSlotMachine), 1, true});
  if (level == Level::kSpaceStation) icons.push_back({std::string(kinds::kJetPack)});
  if (level != Level::kMuseum || std::ssize(featuresOfKind(map, kinds::kRelic)) >= kRelicCount) return icons;
  for (const std::string& name : owned.box.relics)
    icons.push_back({.kind = std::string(kinds::kRelic), .id = "relic-" + name});
  return icons;
}

size_t doubtsOn(const BoardMap& map, const Slot& slot, const Owned& owned,
                const std::vector<std::string>& skipped) {
  return unconfirmedOf(map).size() +
         std::ranges::count_if(iconsWantedOn(map, slot, owned), [&](const WantedIcon& icon) {
           return lacks(map, icon) && std::ranges::count(skipped, nameOf(icon)) == 0;
         });
}

}  // namespace sleuth::table
