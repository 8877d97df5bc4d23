#include <fmt/format.h>

#include <algorithm>

#include "press/rooms/room_shapes.h"

namespace sleuth::rooms {
namespace {

PointMm rounded(PointMm point) { return {std::round(point.x * 100) / 100, std::round(point.y * 100) / 100}; }

// The widest ring is the outline and any others are its holes.
Polygon polygonOf(const QPainterPath& path) {
  // Qt flattens curves to about half a unit, which is too coarse for millimetres.
  constexpr double kUnitsPerMm = 8;
  QList<QPolygonF> loops = path.toSubpathPolygons(QTransform::fromScale(kUnitsPerMm, kUnitsPerMm));
  std::ranges::stable_sort(loops, {}, [](const QPolygonF& loop) { return -loop.boundingRect().width(); });
  Polygon polygon;
  for (const QPolygonF& loop : loops) {
    Ring ring;
    for (const QPointF corner : loop)
      ring.push_back(rounded(PointMm{corner.x(), corner.y()} * (1 / kUnitsPerMm)));
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.front() == ring.back()) ring.pop_back();
    (polygon.outline.empty() ? polygon.outline : polygon.holes.emplace_back()) = std::move(ring);
  }
  return polygon;
}

Shape shapeOf(const PlacedProp& placed) {
  const QSizeF size = placed.prop.size_mm;
  if (placed.prop.outline == ovalOutline && size.width() == size.height()) {
    return Circle{{placed.center.x(), placed.center.y()}, size.width() / 2};
  }
  return polygonOf(outlineOf(placed));
}

}  // namespace

BoardMap mapOf(const Room& room) {
  BoardMap map{.game = "complices",
               .id = room.id,
               .name = room.theme->title + ": " + room.name,
               .size = room.size,
               .image = room.id + ".png"};
  std::map<std::string, int> counts;
  const auto add = [&](const std::string& name, const std::string& kind, Shape shape,
                       std::string color = {}) {
    std::string id = fmt::format("{}-{}", name, ++counts[name]);
    std::ranges::replace(id, '_', '-');
    map.features.push_back({std::move(id), kind, std::move(shape), std::move(color)});
  };
  for (const PlacedProp& icon : room.icons) {
    if (icon.name.starts_with("relic-")) {
      map.features.push_back({icon.name, "relic", shapeOf(icon)});
    } else {
      add(icon.name, icon.name, shapeOf(icon));
    }
  }
  for (const Laser& laser : room.lasers) {
    Line beam{laser.points, kLaserWidthMm};
    std::ranges::transform(beam.points, beam.points.begin(), rounded);
    add("laser", "laser", std::move(beam), laser.red ? "red" : "blue");
  }
  add("wall", "wall", polygonOf(outerWallOutline(room.size)));
  for (const Polyline& wall : room.walls) add("wall", "wall", polygonOf(wallOutline(wall)));
  // A rock may sink into the outer wall, but nothing of a map may leave the sheet.
  const QRectF limits =
      inset({0, 0, room.size.width, room.size.height - kTitleWallMm + kOuterWallMm}, kOuterWallMm / 2);
  for (const PlacedProp& piece : room.furniture) {
    const QPainterPath outline = outlineOf(piece);
    add(piece.name, "wall",
        limits.contains(outline.boundingRect()) ? shapeOf(piece) : polygonOf(outline & boxOutline(limits)));
  }
  return map;
}

}  // namespace sleuth::rooms
