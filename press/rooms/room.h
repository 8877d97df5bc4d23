#pragma once

#include <QImage>
#include <string>
#include <string_view>
#include <vector>

#include "boardmap/board_map.h"
#include "boardmap/message.h"
#include "press/rooms/theme.h"

namespace sleuth::rooms {

struct FloorPatch {
  Paint paint = nullptr;
  QRectF area;
  QPainterPath outline;  // Within the area.
};

// Words on the floor, so that the players can name a place.
struct Sign {
  std::string text;
  QPointF center;
  double turn_degrees = 0;
  double height_mm = 0;
};

struct PlacedProp {
  std::string name;
  Prop prop;
  QPointF center;
  double turn_degrees = 0;
};

struct Laser {
  bool red = true;
  Polyline points;
};

// One of our own Rooms: the single source of both its art and its map.
struct Room {
  std::string id;
  std::string name;
  const Theme* theme = nullptr;
  // Prints at full size on A4 and on Letter, with margins of 9 mm or more.
  SizeMm size{260, 190};
  std::vector<FloorPatch> floors;  // Bottom first.
  std::vector<Polyline> walls;     // Centre lines. The outer wall is implied.
  std::vector<PlacedProp> furniture;
  std::vector<PlacedProp> icons;
  std::vector<Laser> lasers;
  std::vector<Sign> signs;
};

inline constexpr double kLaserWidthMm = 1.8;
inline constexpr double kImagePxPerMm = 6;

BoardMap mapOf(const Room& room);

// The painter's unit must be the millimetre. Both need a QGuiApplication, for the title's font.
void paintRoom(QPainter& painter, const Room& room);
QImage imageOf(const Room& room, double px_per_mm = kImagePxPerMm);

}  // namespace sleuth::rooms
