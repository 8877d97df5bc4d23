#include "press/rooms/themes/themes.h"

#include "press/rooms/prize_icons.h"

namespace sleuth::rooms {
namespace {

Theme manorTheme() {
  Theme theme{"The Manor", manorFloors(), manorParlorFurniture(), commonIcons()};
  theme.furniture.merge(manorHouseholdFurniture());
  return theme;
}

// The Manor's floors and furniture serve here too.
Theme casinoTheme() {
  Theme theme = manorTheme();
  theme.title = "The Casino";
  theme.floors.merge(casinoFloors());
  theme.furniture.merge(casinoGames());
  theme.furniture.merge(casinoFittings());
  theme.icons.erase("treasure");
  theme.icons["slot_machine"] = slotMachineIcon();
  return theme;
}

// The Manor's floors and furniture serve here too.
Theme museumTheme() {
  Theme theme = manorTheme();
  theme.title = "The Museum";
  theme.floors.merge(museumFloors());
  theme.furniture.merge(museumNature());
  theme.furniture.merge(museumAntiquities());
  theme.furniture.merge(museumArtAndVoyages());
  theme.icons.erase("treasure");
  for (const std::string_view name : kRelicNames) {
    if (const auto icon = relicIcon(name)) theme.icons["relic-" + std::string(name)] = *icon;
  }
  return theme;
}

Theme stationTheme() {
  Theme theme{"The Space Station", stationFloors(), stationFittings(), commonIcons()};
  theme.furniture.merge(spaceCraft());
  theme.icons.erase("treasure");
  theme.icons["jet_pack"] = jetPackIcon();
  return theme;
}

Theme asteroidTheme() {
  Theme theme{"Asteroid",
              asteroidFloors(),
              asteroidScenery(),
              {{"jet_pack", jetPackIcon()}, {"treasure", commonIcons().at("treasure")}}};
  theme.furniture.merge(spaceCraft());
  return theme;
}

}  // namespace

const Theme* findTheme(const std::string& name) {
  static const std::map<std::string, Theme> kThemes = {
      {"manor", manorTheme()},           {"casino", casinoTheme()},     {"museum", museumTheme()},
      {"space-station", stationTheme()}, {"asteroid", asteroidTheme()},
  };
  const auto found = kThemes.find(name);
  return found == kThemes.end() ? nullptr : &found->second;
}

}  // namespace sleuth::rooms
