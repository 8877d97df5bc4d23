#pragma once

#include "press/rooms/themes/palette.h"

namespace sleuth::rooms {

std::map<std::string, Paint> manorFloors();
std::map<std::string, Prop> manorParlorFurniture();
std::map<std::string, Prop> manorHouseholdFurniture();

inline Theme manorTheme() {
  Theme theme{"The Manor", manorFloors(), manorParlorFurniture(), commonIcons()};
  theme.furniture.merge(manorHouseholdFurniture());
  return theme;
}

}  // namespace sleuth::rooms
