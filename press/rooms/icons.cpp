#include "press/rooms/theme.h"

namespace sleuth::rooms {
namespace {

// Dark in every channel, to show behind both filters, yet not the black that means "keep out".
constexpr Rgb kBronze = 0x664410;
constexpr Rgb kGold = 0xFFD23F;

void paintCoin(Canvas& canvas, const QRectF& area) {
  const double radius_mm = area.width() / 2;
  canvas.box(area, kBronze);
  canvas.disc({}, radius_mm - 0.65, kGold);
  canvas.edge(0xC8921A, 0.3);
  canvas.disc({}, radius_mm - 1.4, 0xFFE27A);
  canvas.noEdge();
  canvas.star({0, 0.1}, radius_mm * 0.55, radius_mm * 0.24, 5, 0x9A6A12);
}

void paintFootprints(Canvas& canvas, const QRectF& area) {
  constexpr Rgb kGreen = 0x4F7A52;
  canvas.box(area, kGreen);
  canvas.oval(inset(area, 0.7), 0xF1F8E9);
  for (const double side : {-1.0, 1.0}) {
    canvas.placed({2.5 * side, 0.9 * side}, 8 * side, [&] {
      canvas.oval({-1.8, -4.8, 3.6, 6.4}, kGreen);
      canvas.box({-1.3, 2, 2.6, 2.6}, kGreen, 1);
    });
  }
}

QPainterPath chestOutline(const QRectF& area) {
  const double lid_mm = area.height() * 0.42;
  QPainterPath path(area.bottomLeft());
  path.lineTo(area.left(), area.top() + lid_mm);
  path.quadTo(area.topLeft(), area.topLeft() + QPointF(lid_mm, 0));
  path.lineTo(area.right() - lid_mm, area.top());
  path.quadTo(area.topRight(), area.topRight() + QPointF(0, lid_mm));
  path.lineTo(area.bottomRight());
  path.closeSubpath();
  return path;
}

void paintChest(Canvas& canvas, const QRectF& area) {
  canvas.box(area, 0xD99A55);
  canvas.edge(0xAE7436, 0.25);
  for (const double y : {-4.0, 2.0, 4.4}) canvas.line({area.left(), y}, {area.right(), y});
  canvas.edge(kBronze, 0.3);
  for (const double x : {-6.6, 4.4}) canvas.box({x, area.top(), 2.2, area.height()}, kGold);
  canvas.box({area.left(), -1.8, area.width(), 1.6}, kGold);
  canvas.box({-2.1, -2.8, 4.2, 5.4}, 0xFFE9A0, 1.2);
  canvas.disc({0, -0.7}, 0.6, kBronze);
  canvas.edge(kBronze, 0.6);
  canvas.line({0, -0.5}, {0, 1.2});
  canvas.edge(kBronze, 1.2);
  canvas.shape(chestOutline(area), kNoFill);
}

}  // namespace

std::map<std::string, Prop> commonIcons() {
  return {{"coin", {{9, 9}, ovalOutline, paintCoin}},
          {"footprints", {{16, 16}, ovalOutline, paintFootprints}},
          {"treasure", {{18, 13}, chestOutline, paintChest}}};
}

}  // namespace sleuth::rooms
