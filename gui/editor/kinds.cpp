#include "gui/editor/kinds.h"

#include "scoring/maquis/town.h"

namespace sleuth::gui {
namespace {

const std::vector<Kind>& roomKinds() {
  static const std::vector<Kind> kKinds{
      {"coin", "", message("editor.kind.coin", "Coin"), icons::kCoin, QColor(255, 214, 0)},
      {"wall", "", message("editor.kind.wall", "Wall"), icons::kWall, QColor(64, 224, 208)},
      {"laser", "red", message("editor.kind.red_laser", "Red laser"), icons::kRedLaser,
       QColor(255, 120, 120)},
      {"laser", "blue", message("editor.kind.blue_laser", "Blue laser"), icons::kBlueLaser,
       QColor(120, 180, 255)},
      {"footprints", "", message("editor.kind.footprints", "Footprints"), icons::kFootprints,
       QColor(120, 240, 90)},
      {"treasure", "", message("editor.kind.treasure", "Treasure"), icons::kGem, QColor(255, 130, 255)},
      {"slot_machine", "", message("editor.kind.slot_machine", "Slot machine"), icons::kSlotMachine,
       QColor(255, 165, 60)},
      {"relic", "", message("editor.kind.relic", "Relic"), icons::kRelic, QColor(200, 170, 255)},
      {"jet_pack", "", message("editor.kind.jet_pack", "Jet pack"), icons::kJetPack, QColor(235, 235, 235)}};
  return kKinds;
}

}  // namespace

bool Kind::includes(const Feature& feature) const {
  // A laser that is not said to be blue is shown as red.
  return feature.kind == id && (color.empty() || (color == "blue") == (feature.color == "blue"));
}

Kind kindOf(const Feature& feature) {
  for (const Kind& kind : roomKinds()) {
    if (kind.includes(feature)) return kind;
  }
  return {feature.kind, "", asArgument(feature.kind), icons::kRing,
          feature.kind == "location" ? QColor(255, 214, 0) : QColor(64, 224, 208)};
}

std::vector<Kind> kindsFor(const BoardMap& map) {
  if (map.game == "complices") return roomKinds();
  std::vector<Kind> kinds;
  for (const Feature& feature : map.features) {
    const auto includes = [&](const Kind& kind) { return kind.includes(feature); };
    if (!isMaquis(map) && std::ranges::none_of(kinds, includes)) kinds.push_back(kindOf(feature));
  }
  return kinds;
}

Message titleOf(const BoardMap& map, const Feature& feature) {
  constexpr std::string_view kDay = "day-";
  if (isMaquis(map)) {
    if (const auto place = maquis::placeWithId(feature.id)) return maquis::nameOf(*place);
    if (feature.id.starts_with(kDay)) return message("editor.day", "Day {0}", feature.id.substr(kDay.size()));
  }
  return message("editor.feature", "{0} ({1})", kindOf(feature).name, feature.id);
}

}  // namespace sleuth::gui
