#pragma once

#include "press/rooms/prize_icons.h"
#include "press/rooms/themes/manor.h"

namespace sleuth::rooms {

std::map<std::string, Paint> museumFloors();
std::map<std::string, Prop> museumNature();
std::map<std::string, Prop> museumAntiquities();
std::map<std::string, Prop> museumArtAndVoyages();

// The Manor's floors and furniture serve here too.
inline Theme museumTheme() {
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

}  // namespace sleuth::rooms
