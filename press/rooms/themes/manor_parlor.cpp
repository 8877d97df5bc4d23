#include <algorithm>
#include <array>

#include "press/rooms/themes/themes.h"

namespace sleuth::rooms {
namespace {

QPainterPath pianoOutline(const QRectF& area) {
  const QPainterPath path =
      pathOf("M-1 1 -1 -0.55 C-1 -1.15 0 -1.15 0.1 -0.5 C0.2 0.05 1 -0.15 1 0.4 L1 1 Z");
  return QTransform::fromScale(area.width() / 2, area.height() / 2).map(path);
}

void paintPiano(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, 0x6B4A3A);
  const QPainterPath frame = pianoOutline(area.adjusted(3, 0, -3, -16)).translated(0, -5);
  canvas.shape(frame, kBrass);
  canvas.clipped(frame, [&] {
    canvas.edge(kWalnut, 0.25);
    for (int i = 0; i < area.width() / 1.3; ++i) {
      canvas.line(area.topLeft() + QPointF(i * 1.3, 0), area.bottomLeft() + QPointF(i * 1.3, 0));
    }
  });
  canvas.box({-5, area.bottom() - 13.5, 10, 4.5}, kLinen);
  canvas.line({0, area.bottom() - 13.5}, {0, area.bottom() - 9});
  constexpr int kKeys = 17;
  const double key_mm = (area.width() - 5) / kKeys;
  for (int key = 0; key < kKeys; ++key) {
    const QPointF corner(area.left() + 2.5 + (key * key_mm), area.bottom() - 8);
    canvas.box({corner, QSizeF(key_mm, 7)}, 0xFFFFFF);
    if (key % 7 != 0 && key % 7 != 3) canvas.box({corner - QPointF(0.45, 0), QSizeF(0.9, 4)}, kBlack);
  }
}

QPainterPath celloOutline(const QRectF& area) {
  const QPainterPath path = symmetric(
      "M0 -1 0.24 -1 0.24 -0.42 C0.95 -0.42 0.95 -0.05 0.6 0.14 C0.55 0.3 1 0.35 1 0.62 C1 0.95 0.4 1 0 1");
  return QTransform::fromScale(area.width() / 2, area.height() / 2).map(path);
}

void paintCello(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, 0xC58A4A);
  canvas.box({-1.1, area.top(), 2.2, area.height() * 0.58}, kLine);
  canvas.polygon({{-1.4, 9}, {1.4, 9}, {0, area.bottom()}}, kLine);
  canvas.edge(kLine, 0.5);
  for (const double side : {-1.0, 1.0}) canvas.line({2.4 * side, 4}, {3.4 * side, 9});
  canvas.edge(kLinen, 0.15);
  for (const double x : {-0.6, 0.0, 0.6}) canvas.line({x, area.top() + 2}, {x, 9.5});
}

template <Rgb Frame, Rgb Cushion>
void paintSeats(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, Frame);
  const QRectF seats = area.adjusted(4, 5, -4, -1);
  const int count = std::max(1, qRound(seats.width() / 12));
  const double seat_mm = seats.width() / count;
  for (int i = 0; i < count; ++i) {
    const QRectF seat(seats.left() + (i * seat_mm), seats.top(), seat_mm, seats.height());
    canvas.box(seat, Cushion, 1.5);
    canvas.box({seat.left(), seat.top() - 2.5, seat_mm, 3.6}, Cushion, 1.6);
    canvas.disc(seat.center() + QPointF(0, 0.5), 0.35, Frame);
  }
  for (const double x : {area.left() + 0.6, seats.right()})
    canvas.box({x, seats.top() - 1, 3.4, area.height()}, Frame, 1.7);
}

void paintFireplace(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kStone);
  for (int i = 1; i < area.width() / 5; ++i) {
    canvas.line(area.topLeft() + QPointF(i * 5, 0), area.bottomLeft() + QPointF(i * 5, 0));
  }
  canvas.line({area.left(), 1.5}, {area.right(), 1.5});
  canvas.box(area.adjusted(0, 0, 0, 3.4 - area.height()), kWalnut);
  canvas.box(area.adjusted(9, 3.4, -9, 3), 0x463E3C, 2);
  canvas.noEdge();
  const double hearth = area.bottom() - 3;
  for (const double x : {-4.5, 4.5, 0.0}) {
    for (const double size : {1.0, 0.55}) {
      QPainterPath flame({x, hearth - ((x == 0 ? 7.5 : 5.5) * size)});
      flame.cubicTo({x + (6 * size), hearth + 2}, {x - (6 * size), hearth + 2}, flame.currentPosition());
      canvas.shape(flame, size == 1 ? 0xF0A040 : 0xFFE27A);
    }
  }
  canvas.box({-8, hearth - 0.4, 16, 1.8}, kOak, 0.9);
}

void paintPlant(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, 0xC08C62);
  canvas.oval(inset(area, 2.4), 0x5B4636);
  canvas.edge(0x2F5233, 0.22);
  for (int leaf = 0; leaf < 13; ++leaf) {
    const bool under = leaf < 8;
    const double reach_mm = area.width() * (under ? 0.45 : 0.3);
    canvas.placed({}, under ? leaf * 45 : leaf * 72, [&] {
      QPainterPath blade({0, 0});
      blade.quadTo({reach_mm * 0.55, -2.8}, {reach_mm, 0});
      blade.quadTo({reach_mm * 0.55, 2.8}, {0, 0});
      canvas.shape(blade, under ? 0x5E9C55 : 0x93C572);
      canvas.line({}, {reach_mm * 0.7, 0});
    });
  }
}

void paintTeaTable(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kOak);
  canvas.star({}, area.width() * 0.4, area.width() * 0.36, 16, kLinen);
  canvas.polygon({{0, -2.8}, {3.6, -3.6}, {0.5, -0.6}}, kLilac);
  canvas.disc({-3.3, -1.4}, 1.1, kNoFill);
  canvas.disc({-0.7, -1.8}, 2.5, kLilac);
  canvas.disc({-0.7, -1.8}, 0.9, kLinen);
  for (const QPointF cup : {QPointF(-2, 3.4), QPointF(2.9, 2.4)}) {
    canvas.disc(cup, 1.6, 0xFFFFFF);
    canvas.disc(cup, 0.8, kWalnut);
  }
}

void paintBookcase(Canvas& canvas, const QRectF& area) {
  constexpr std::array<Rgb, 6> kBindings = {kGreen, kPlum, kBrass, kLinen, 0x7C8CA8, 0xB9835A};
  ground(canvas, area, kWalnut);
  const QRectF shelf = inset(area, 1.7);
  canvas.box(shelf, 0x54402F);
  canvas.clipped(boxOutline(shelf), [&] {
    const int seed = qRound(area.width());
    double x = shelf.left();
    for (int book = 0; x < shelf.right(); ++book) {
      const QSizeF size(1.7 + (0.5 * scatter(book, seed, 3)),
                        shelf.height() - (0.6 * scatter(book, seed + 1, 4)));
      canvas.box({QPointF(x, shelf.top()), size}, kBindings.at(scatter(book, seed + 2, 6)));
      canvas.line({x, shelf.top() + 1.4}, {x + size.width(), shelf.top() + 1.4});
      x += size.width();
    }
  });
}

void paintDesk(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kWalnut);
  canvas.box(inset(area, 2.6), kGreen, 1);
  for (const double side : {-1.0, 1.0}) {
    canvas.box({(side * 3) - 3, -3.5, 6, 8}, kLinen, 0.4);
    for (int row = 0; row < 4; ++row) canvas.line({side, (row * 1.5) - 1.8}, {side * 5, (row * 1.5) - 1.8});
  }
  canvas.disc({area.left() + 7, -1.5}, 3, kBrass);
  canvas.disc({area.left() + 7, -1.5}, 1.2, kLinen);
  canvas.disc({area.right() - 8, 2.5}, 1.5, kIron);
  canvas.placed({area.right() - 8, 2.5}, -65, [&] { canvas.oval({0, -0.9, 8, 1.8}, 0xFFFFFF); });
}

void paintGlobe(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kBrass);
  const QRectF sphere = inset(area, 2.4);
  canvas.oval(sphere, 0xA9BFD0);
  canvas.polygon({{-4.4, -2.6}, {-2, -4.4}, {-0.8, -2.4}, {-2.4, -0.6}, {-0.8, 1.2}, {-2, 4.4}, {-3.2, 0.4}},
                 kGreen);
  canvas.polygon({{1, -3.8}, {3.6, -3.4}, {5, -0.6}, {3.4, 0}, {2.6, 3.4}, {0.8, -0.4}}, kGreen);
  canvas.edge(kIron, 0.15);
  canvas.oval(sphere.adjusted(3, 0, -3, 0), kNoFill);
  canvas.line({sphere.left(), 0}, {sphere.right(), 0});
}

void paintClock(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kWalnut);
  canvas.oval(inset(area, 1.5), kBrass);
  canvas.oval(inset(area, 2.3), kLinen);
  const double dial_mm = (area.width() / 2) - 2.9;
  for (int hour = 0; hour < 12; ++hour)
    canvas.line(polar(dial_mm - 0.5, hour * 30), polar(dial_mm, hour * 30));
  canvas.edge(kLine, 0.5);
  canvas.line({}, polar(dial_mm * 0.55, -90));
  canvas.line({}, polar(dial_mm * 0.8, 30));
}

void paintBilliards(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kWalnut);
  const QRectF cloth = inset(area, 3.4);
  canvas.box(cloth, kGreen);
  for (const double x : {cloth.left(), 0.0, cloth.right()}) {
    for (const double y : {cloth.top(), cloth.bottom()}) canvas.disc({x, y}, 1.5, kLine);
  }
  for (int row = 0; row < 3; ++row) {
    for (int ball = 0; ball <= row; ++ball) {
      canvas.disc({7 + (row * 2.1), (ball * 2.4) - (row * 1.2)}, 1.15,
                  (row + ball) % 2 == 0 ? kBrass : kLilac);
    }
  }
  canvas.disc({-4, -1}, 1.15, 0xFFFFFF);
  canvas.edge(0xEBD3A8, 0.7);
  canvas.line({-6.5, -0.2}, {cloth.left() - 1, 5});
}

}  // namespace

std::map<std::string, Prop> manorParlorFurniture() {
  return {{"piano", {{36, 46}, pianoOutline, paintPiano}},
          {"cello", {{15, 34}, celloOutline, paintCello}},
          {"sofa", {{44, 17}, softOutline, paintSeats<kPlum, kLilac>}},
          {"armchair", {{18, 17}, softOutline, paintSeats<kGreen, 0xA3C49B>}},
          {"fireplace", {{40, 15}, boxOutline, paintFireplace}},
          {"plant", {{16, 16}, ovalOutline, paintPlant}},
          {"tea_table", {{18, 18}, ovalOutline, paintTeaTable}},
          {"bookcase", {{44, 11}, boxOutline, paintBookcase}},
          {"desk", {{38, 19}, boxOutline, paintDesk}},
          {"globe", {{16, 16}, ovalOutline, paintGlobe}},
          {"clock", {{14, 14}, boxOutline, paintClock}},
          {"billiards", {{48, 27}, softOutline, paintBilliards}}};
}

}  // namespace sleuth::rooms
