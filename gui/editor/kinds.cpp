#include "gui/editor/kinds.h"

#include "scoring/maquis/town.h"

namespace sleuth::gui {
namespace {

const std::vector<Kind>& roomKinds() {
  static const std::vector<Kind> kKinds{
      {"coin", "", message("editor.kind.coin", "Coin"), {"O 12 12 8 O 12 12 4"}, QColor(255, 214, 0)},
      {"wall",
       "",
       message("editor.kind.wall", "Wall"),
       {"R 3 6 18 12 1 M 3 12 L 21 12 M 9 6 L 9 12 M 15 12 L 15 18"},
       QColor(64, 224, 208)},
      {"laser",
       "red",
       message("editor.kind.red_laser", "Red laser"),
       {"M 5 19 L 19 5 D 5 19 2 D 19 5 2"},
       QColor(255, 120, 120)},
      {"laser",
       "blue",
       message("editor.kind.blue_laser", "Blue laser"),
       {"M 5 5 L 19 19 D 5 5 2 D 19 19 2"},
       QColor(120, 180, 255)},
      {"footprints",
       "",
       message("editor.kind.footprints", "Footprints"),
       {"R 5 4 5 10 2.5 D 7.5 17 1.6 R 14 7 5 10 2.5 D 16.5 20 1.6"},
       QColor(120, 240, 90)},
      {"treasure",
       "",
       message("editor.kind.treasure", "Treasure"),
       {"M 7 5 L 17 5 21 10 12 20 3 10 Z M 3 10 L 21 10"},
       QColor(255, 130, 255)},
      {"slot_machine",
       "",
       message("editor.kind.slot_machine", "Slot machine"),
       {"R 3 5 14 15 2 M 7 10 L 13 10 M 17 15 L 21 13 21 6"},
       QColor(255, 165, 60)},
      {"relic",
       "",
       message("editor.kind.relic", "Relic"),
       {"M 8 4 L 16 4 14 8 C 21 12 17 17 15 20 L 9 20 C 7 17 3 12 10 8 Z"},
       QColor(200, 170, 255)},
      {"jet_pack",
       "",
       message("editor.kind.jet_pack", "Jet pack"),
       {"R 5 3 6 12 3 R 13 3 6 12 3 M 8 18 L 8 21 M 16 18 L 16 21"},
       QColor(235, 235, 235)}};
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
  return {feature.kind,
          "",
          asArgument(feature.kind),
          {"O 12 12 7"},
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
