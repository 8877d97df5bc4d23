#pragma once

#include "press/rooms/prize_icons.h"
#include "press/rooms/themes/palette.h"

namespace sleuth::rooms {

std::map<std::string, Paint> stationFloors();
std::map<std::string, Prop> stationFittings();
std::map<std::string, Prop> spaceCraft();
std::map<std::string, Paint> asteroidFloors();
std::map<std::string, Prop> asteroidScenery();

inline Theme stationTheme() {
  Theme theme{"The Space Station", stationFloors(), stationFittings(), commonIcons()};
  theme.furniture.merge(spaceCraft());
  theme.icons.erase("treasure");
  theme.icons["jet_pack"] = jetPackIcon();
  return theme;
}

inline Theme asteroidTheme() {
  Theme theme{"Asteroid",
              asteroidFloors(),
              asteroidScenery(),
              {{"jet_pack", jetPackIcon()}, {"treasure", commonIcons().at("treasure")}}};
  theme.furniture.merge(spaceCraft());
  return theme;
}

}  // namespace sleuth::rooms
