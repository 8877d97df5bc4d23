#pragma once

#include "authoring/rooms/theme.h"

namespace sleuth::rooms {

std::map<std::string, Paint> manorFloors();
std::map<std::string, Prop> manorParlorFurniture();
std::map<std::string, Prop> manorHouseholdFurniture();

inline Theme manorTheme() {
  Theme theme{"The Manor", manorFloors(), manorParlorFurniture(), commonIcons()};
  theme.furniture.merge(manorHouseholdFurniture());
  return theme;
}

namespace manor {
inline constexpr Rgb kLine = 0x3E3028;
inline constexpr Rgb kWalnut = 0x8F6444;
inline constexpr Rgb kOak = 0xC49A68;
inline constexpr Rgb kBrass = 0xD9BC6A;
inline constexpr Rgb kLinen = 0xFAF6EC;
inline constexpr Rgb kGreen = 0x6F9B6E;
inline constexpr Rgb kPlum = 0x8E6C9E;
inline constexpr Rgb kLilac = 0xB89BC6;
inline constexpr Rgb kStone = 0xBDB9B4;
inline constexpr Rgb kIron = 0x5E6068;
inline constexpr double kLineMm = 0.28;

// Fills the whole piece and sets the fine line that its details are drawn with.
inline void ground(Canvas& canvas, const QRectF& area, Rgb fill) {
  canvas.box(area, fill);
  canvas.edge(kLine, kLineMm);
}
}  // namespace manor

}  // namespace sleuth::rooms
