#include "press/rooms/room_shapes.h"

namespace sleuth::rooms {
namespace {

constexpr double kInnerWallMm = 3.5;

QPainterPath stroked(const Polyline& points, const QPen& pen) {
  QPainterPath path({points.front().x, points.front().y});
  for (const PointMm point : points) path.lineTo(point.x, point.y);
  return QPainterPathStroker(pen).createStroke(path);
}

}  // namespace

QRectF areaOf(const Prop& prop) {
  return {QPointF(-prop.size_mm.width() / 2, -prop.size_mm.height() / 2), prop.size_mm};
}

QPainterPath outlineOf(const PlacedProp& placed) {
  QTransform sheet_from_prop;
  sheet_from_prop.translate(placed.center.x(), placed.center.y()).rotate(placed.turn_degrees);
  return sheet_from_prop.map(placed.prop.outline(areaOf(placed.prop)));
}

QPainterPath wallOutline(const Polyline& center_line) {
  return stroked(center_line, QPen(Qt::black, kInnerWallMm, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin))
      .simplified();
}

QPainterPath laserOutline(const Laser& laser) {
  return stroked(laser.points, QPen(Qt::black, kLaserWidthMm, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

QPainterPath outerWallOutline(SizeMm sheet) {
  const QRectF whole(0, 0, sheet.width, sheet.height);
  QPainterPath path = boxOutline(whole);
  path.addRect(whole.adjusted(kOuterWallMm, kOuterWallMm, -kOuterWallMm, -kTitleWallMm));
  return path;
}

}  // namespace sleuth::rooms
