#pragma once

#include <map>
#include <string>

#include "press/rooms/canvas.h"

namespace sleuth::rooms {

using Paint = void (*)(Canvas& canvas, const QRectF& area);
using Outline = QPainterPath (*)(const QRectF& area);

// A thing seen from above, centred on the origin with its back to the top. Its painting is clipped to its
// outline and the outline becomes its shape in the map, so the two cannot disagree.
struct Prop {
  QSizeF size_mm;  // Unless the Room gives another.
  Outline outline = boxOutline;
  Paint paint = nullptr;
};

// The words that a Level's Rooms may use.
struct Theme {
  std::string title;
  std::map<std::string, Paint> floors;    // Floors and rugs. Pale, so that marker and lasers show.
  std::map<std::string, Prop> furniture;  // Outlined in black and mapped as walls.
  std::map<std::string, Prop> icons;      // By feature kind, or for a Relic by its id.
};

// Coin, footprints and treasure, which every theme starts from.
std::map<std::string, Prop> commonIcons();

}  // namespace sleuth::rooms
