#include "press/rooms/themes/themes.h"

namespace sleuth::rooms {
namespace {

constexpr Rgb kTapWater = 0xB9CCDC;

void paintDiningTable(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kWalnut);
  canvas.box({area.left(), -3.5, area.width(), 7}, kLilac);
  const int places = qRound(area.width() / 18);
  for (int i = 0; i < places; ++i) {
    const double x = area.left() + ((i + 0.5) * area.width() / places);
    for (const double y : {area.top() + 5.4, area.bottom() - 5.4}) {
      canvas.edge(kLine, kLineMm);
      canvas.disc({x, y}, 3.2, kLinen);
      canvas.disc({x, y}, 1.9, 0xFFFFFF);
      canvas.edge(0xE4E4E8, 0.5);
      for (const double side : {-4.5, 4.5}) canvas.line({x + side, y - 2}, {x + side, y + 2});
    }
    if (i == 0) continue;
    canvas.edge(kLine, kLineMm);
    const QPointF candle(area.left() + (i * area.width() / places), 0);
    canvas.star(candle, 2.9, 1.8, 6, kBrass);
    canvas.disc(candle, 1, kLinen);
  }
}

void paintChair(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kWalnut);
  canvas.box(area.adjusted(1.7, 3.2, -1.7, -1.5), 0xA3C49B, 1.2);
}

void paintStove(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, 0x8A8D96);
  for (const double x : {-10.0, 0.0, 10.0}) {
    canvas.disc({x, -0.6}, 4, kIron);
    canvas.disc({x, -0.6}, 2.2, kIron);
    canvas.disc({x, area.bottom() - 2.2}, 0.7, kBrass);
  }
  canvas.box({-8, -1.3, 6, 1.4}, kOak, 0.6);
  canvas.disc({-10, -0.6}, 4.2, kLine);
  canvas.disc({-10.3, -0.4}, 2.6, 0xFFFFFF);
  canvas.disc({-10, -0.6}, 1.1, 0xF2BC45);
  canvas.disc({10, -0.6}, 4.4, 0xC98A58);
  canvas.disc({10, -0.6}, 1, kBrass);
}

void paintSink(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kLinen);
  canvas.box(area.adjusted(2.6, 3.6, -2.6, -2.2), kTapWater, 3);
  canvas.disc({0, 1.8}, 0.8, kIron);
  canvas.box({-0.7, area.top() + 1.4, 1.4, 4.6}, kBrass, 0.7);
  for (const double x : {-3.0, 3.0}) canvas.disc({x, area.top() + 2.3}, 0.9, kBrass);
}

void paintKitchenTable(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kOak);
  canvas.box({-12, -5.5, 14, 11}, 0xEBD3A8, 1.5);
  canvas.polygon({{-3.5, 0}, {0.6, -2.2}, {0.6, 2.2}}, 0x9FB0BC);
  canvas.oval({-11, -2.2, 9, 4.4}, 0xB9C8D2);
  canvas.disc({-9, -0.4}, 0.3, kLine);
  canvas.placed({7.5, 0}, -65, [&] {
    canvas.oval({-6, -2.8, 12, 5.6}, 0xE6B66E);
    for (const double x : {-2.6, 0.0, 2.6}) canvas.line({x - 0.6, -1.5}, {x + 0.6, 1.5});
  });
}

void paintBarrel(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kIron);
  const QRectF lid = inset(area, 1.8);
  canvas.oval(lid, kOak);
  canvas.clipped(ovalOutline(lid), [&] {
    for (const double x : {-3.0, -1.0, 1.0, 3.0}) canvas.line({x, lid.top()}, {x, lid.bottom()});
  });
  canvas.disc({0, -2}, 0.7, kWalnut);
}

void paintBed(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kWalnut);
  const QRectF mattress = area.adjusted(1.8, 3.4, -1.8, -2.6);
  canvas.box(mattress, kLinen, 1);
  const double pillow_mm = (mattress.width() / 2) - 2.6;
  for (const double x : {-1 - pillow_mm, 1.0})
    canvas.box({x, mattress.top() + 1.6, pillow_mm, 7.5}, 0xFFFFFF, 2.4);
  const QRectF quilt = mattress.adjusted(0, 12, 0, 0);
  canvas.box(quilt, kPlum, 1);
  canvas.clipped(boxOutline(quilt), [&] {
    canvas.noEdge();
    for (int row = 0; row < quilt.height() / 6; ++row) {
      for (int column = -4; column <= 4; ++column)
        canvas.star({column * 6.0, quilt.top() + (row * 6) + 1}, 3, 3, 2, kLilac);
    }
  });
  canvas.box({quilt.left(), quilt.top(), quilt.width(), 4}, 0xFFFFFF, 0.8);
}

void paintWardrobe(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kWalnut);
  const double door_mm = (area.width() / 2) - 2.6;
  for (const double x : {-0.4 - door_mm, 0.4}) {
    const QRectF door(x, area.top() + 2.2, door_mm, area.height() - 4.4);
    canvas.box(door, kOak, 0.6);
    canvas.box(door.adjusted(3, 1.5, -3, -1.5), 0xD6B183, 0.6);
  }
  for (const double x : {-1.8, 1.8}) canvas.disc({x, 0}, 0.7, kBrass);
}

QPainterPath bathOutline(const QRectF& area) {
  QPainterPath path;
  path.addRoundedRect(area, area.height() * 0.45, area.height() * 0.45);
  return path;
}

void paintBath(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, 0xFFFFFF);
  canvas.shape(bathOutline(inset(area, 2.8)), kTapWater);
  canvas.box({area.left() + 1.4, -0.8, 5, 1.6}, kBrass, 0.8);
  canvas.polygon({{-0.6, -1.6}, {-2.6, -0.9}, {-0.6, -0.4}}, 0xE09A40);
  canvas.oval({-0.4, -0.8, 5.4, 3.4}, 0xF7DC5C);
  canvas.disc({0.4, -1.2}, 1.4, 0xF7DC5C);
  canvas.edge(0x8FA5B8, 0.2);
  for (int i = 0; i < 9; ++i) {
    canvas.disc({8 + (0.8 * scatter(i, 1, 7)), (i * 0.9) - 3.6}, 0.9 + (0.3 * scatter(i, 2, 4)), 0xFFFFFF);
  }
}

void paintCat(Canvas& canvas, const QRectF& area) {
  constexpr Rgb kFur = 0xE3A65C;
  ground(canvas, area, kOak);
  canvas.oval(inset(area, 2), kLilac);
  canvas.oval({-4, -4.6, 9.4, 8.4}, kFur);
  for (const double x : {1.0, 2.4, 3.8}) canvas.line({x, -3.2}, {x - 0.6, -1.2});
  canvas.box({-1.5, 2.6, 6, 1.9}, kFur, 0.95);
  canvas.polygon({{-5, 0}, {-5, -3}, {-2.8, -1.4}}, kFur);
  canvas.polygon({{-0.2, 0}, {-0.2, -3}, {-2.4, -1.4}}, kFur);
  canvas.oval({-5.4, -1.7, 5.6, 4.8}, kFur);
  for (const double x : {-4.3, -1.9}) canvas.line({x, 0.5}, {x + 1, 0.5});
  canvas.disc({-2.6, 1.5}, 0.2, kLine);
}

}  // namespace

std::map<std::string, Prop> manorHouseholdFurniture() {
  return {{"dining_table", {{72, 28}, softOutline, paintDiningTable}},
          {"chair", {{11, 10}, softOutline, paintChair}},
          {"stove", {{34, 15}, boxOutline, paintStove}},
          {"sink", {{20, 14}, softOutline, paintSink}},
          {"kitchen_table", {{30, 19}, boxOutline, paintKitchenTable}},
          {"barrel", {{13, 13}, ovalOutline, paintBarrel}},
          {"bed", {{36, 46}, boxOutline, paintBed}},
          {"wardrobe", {{34, 13}, boxOutline, paintWardrobe}},
          {"bath", {{38, 19}, bathOutline, paintBath}},
          {"cat", {{16, 16}, ovalOutline, paintCat}}};
}

}  // namespace sleuth::rooms
