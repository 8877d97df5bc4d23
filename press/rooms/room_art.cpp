#include "press/rooms/room_shapes.h"

namespace sleuth::rooms {
namespace {

// Each ink leaves alone the light that its own filter passes, so behind that filter the floor looks unbroken.
constexpr Rgb kRedInk = 0xFF2830;
constexpr Rgb kBlueInk = 0x10FFFF;
constexpr Rgb kShadow = 0xEAE7E8;
constexpr Rgb kSignColor = 0xB4AAB4;
constexpr double kShadowMm = 1.2;
constexpr double kFurnitureEdgeMm = 0.9;

void paintFloors(QPainter& painter, const Room& room, Rgb tint) {
  Canvas canvas(painter, tint);
  canvas.noEdge();
  canvas.box({0, 0, room.size.width, room.size.height}, 0xFFFFFF);
  for (const FloorPatch& patch : room.floors) {
    canvas.clipped(patch.outline, [&] { patch.paint(canvas, patch.area); });
  }
  for (const Sign& sign : room.signs) {
    canvas.placed(sign.center, sign.turn_degrees,
                  [&] { canvas.text({}, sign.height_mm, QString::fromStdString(sign.text), kSignColor); });
  }
}

void paintGround(QPainter& painter, const Room& room, const QPainterPath& shadows, Rgb tint) {
  paintFloors(painter, room, tint);
  Canvas(painter).clipped(shadows, [&] { paintFloors(painter, room, multiply(tint, kShadow)); });
}

QPainterPath shadowsOf(const Room& room) {
  QPainterPath shadows;
  for (const Polyline& wall : room.walls) shadows |= wallOutline(wall);
  shadows |= outerWallOutline(room.size);
  // Qt's union flattens curves, so it works on an enlarged copy.
  const QTransform enlarge = QTransform::fromScale(10, 10);
  shadows = enlarge.map(shadows);
  for (const PlacedProp& piece : room.furniture) shadows |= enlarge.map(outlineOf(piece));
  return enlarge.inverted().map(shadows).translated(kShadowMm, kShadowMm);
}

QPainterPath beamsOf(const Room& room, bool red) {
  QPainterPath beams;
  beams.setFillRule(Qt::WindingFill);
  for (const Laser& laser : room.lasers) {
    if (laser.red == red) beams.addPath(laserOutline(laser));
  }
  return beams;
}

void paintGroundAndLasers(QPainter& painter, const Room& room) {
  const QPainterPath shadows = shadowsOf(room);
  const QPainterPath blue = beamsOf(room, false);
  Canvas canvas(painter);
  paintGround(painter, room, shadows, 0xFFFFFF);
  canvas.clipped(blue, [&] { paintGround(painter, room, shadows, kBlueInk); });
  canvas.clipped(beamsOf(room, true), [&] {
    paintGround(painter, room, shadows, kRedInk);
    canvas.clipped(blue, [&] { paintGround(painter, room, shadows, multiply(kRedInk, kBlueInk)); });
  });
}

void paintProp(Canvas& canvas, const PlacedProp& placed, bool outlined) {
  const QRectF area = areaOf(placed.prop);
  const QPainterPath outline = placed.prop.outline(area);
  canvas.placed(placed.center, placed.turn_degrees, [&] {
    canvas.clipped(outline, [&] {
      canvas.noEdge();
      placed.prop.paint(canvas, area);
      if (!outlined) return;
      canvas.edge(kBlack, 2 * kFurnitureEdgeMm);  // The clip takes off the outer half.
      canvas.shape(outline, kNoFill);
    });
  });
}

void paintTitle(Canvas& canvas, const Room& room) {
  const QString number = QString::fromStdString(room.id).section('-', -1);
  const QString title =
      QStringLiteral("%1 %2  \u2022  %3")
          .arg(QString::fromStdString(room.theme->title), number, QString::fromStdString(room.name));
  canvas.text({room.size.width / 2, room.size.height - (kTitleWallMm / 2)}, 2.8, title.toUpper(), 0xF3DFA8);
}

}  // namespace

void paintRoom(QPainter& painter, const Room& room) {
  painter.save();
  paintGroundAndLasers(painter, room);
  Canvas canvas(painter);
  for (const PlacedProp& piece : room.furniture) paintProp(canvas, piece, true);
  canvas.noEdge();
  canvas.shape(outerWallOutline(room.size), kBlack);
  for (const Polyline& wall : room.walls) canvas.shape(wallOutline(wall), kBlack);
  for (const PlacedProp& icon : room.icons) paintProp(canvas, icon, false);
  paintTitle(canvas, room);
  painter.restore();
}

QImage imageOf(const Room& room, double px_per_mm) {
  // Qt's own antialiasing lets lower layers bleed through at a clip's edge, which would outline hidden
  // lasers.
  constexpr int kOversampling = 4;
  const QSize size(qRound(room.size.width * px_per_mm), qRound(room.size.height * px_per_mm));
  QImage large(size * kOversampling, QImage::Format_RGB32);
  QPainter painter(&large);
  painter.scale(large.width() / room.size.width, large.height() / room.size.height);
  paintRoom(painter, room);
  painter.end();
  return large.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace sleuth::rooms
