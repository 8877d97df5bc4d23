#pragma once

#include "press/rooms/room.h"

// The outlines that both the art and the map are made from.
namespace sleuth::rooms {

inline constexpr double kOuterWallMm = 4;
inline constexpr double kTitleWallMm = 8;  // The bottom wall carries the title.

QRectF areaOf(const Prop& prop);
QPainterPath outlineOf(const PlacedProp& placed);
QPainterPath wallOutline(const Polyline& center_line);
QPainterPath laserOutline(const Laser& laser);
QPainterPath outerWallOutline(SizeMm sheet);

}  // namespace sleuth::rooms
