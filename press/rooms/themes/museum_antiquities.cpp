#include <array>

#include "press/rooms/figure.h"
#include "press/rooms/themes/themes.h"

namespace sleuth::rooms {
namespace {

constexpr Rgb kSand = 0xE6CA90;

void paintPyramid(Canvas& canvas, const QRectF& area) {
  constexpr std::array<Rgb, 4> kFaces = {0xF3DFAE, 0xD2AE6E, 0xB8945A, kSand};
  ground(canvas, area, kSand);
  const double half_mm = area.width() / 2;
  canvas.around(4, [&](int face) {
    canvas.polygon({{0, 0}, {-half_mm, -half_mm}, {half_mm, -half_mm}}, kFaces.at(face));
    for (int course = 1; course * 3 < half_mm; ++course) {
      const double y = course * 3;
      canvas.line({-y, -y}, {y, -y});
      for (int joint = 1; joint < course; ++joint)
        canvas.line({(joint * 6) - y, -y}, {(joint * 6) - y, -y - 3});
    }
  });
  canvas.box({-3, half_mm - 6, 6, 6}, kLine);
}

// A pharaoh's face in its striped headcloth, 17 mm wide.
void paintPharaoh(Canvas& canvas, QPointF center, Rgb stripe) {
  canvas.placed(center, 0, [&] {
    const QPainterPath cloth = symmetric("M0 -8 Q6 -8 8.6 3 L5 8 0 8");
    canvas.shape(cloth, kLemon);
    canvas.clipped(cloth, [&] {
      for (int band = 0; band < 6; ++band) canvas.box({-9, (band * 2.8) - 7, 18, 1.4}, stripe);
    });
    canvas.box({-0.9, 3, 1.8, 4.6}, stripe, 0.6);
    canvas.shape(symmetric("M0 -4 3.6 -4 Q4.2 4.2 0 4.2"), 0xF0CE94);
    canvas.bothSides(
        [&] { canvas.path("M0.7 -1.2 Q1.8 -2.4 3.2 -1.2 Q1.8 -0.6 0.7 -1.2 Z M0 2.2 1.1 2", kLine); });
  });
}

QPainterPath sarcophagusOutline() { return symmetric("M0 -21 Q7 -21 8 -12 Q11 -8 9.6 -2 L6 17 7 21 0 21"); }

void paintSarcophagus(Canvas& canvas) {
  ground(canvas, kBrass);
  for (int band = 0; band < 5; ++band)
    canvas.box({-10, 4 + (band * 3.2), 20, 1.6}, band % 2 == 0 ? kDenim : kGreen);
  canvas.box({-1.8, 3, 3.6, 16}, kLinen);
  canvas.path("M0 7 C-2 4 2 4 0 7 L0 10 M-1 7.6 1 7.6 M-1 12 1 12 M-1 14 0 15 1 14 M0 16.4 0 17.4");
  paintPharaoh(canvas, {0, -12.5}, kDenim);
  canvas.bothSides([&] { canvas.path("M8 0 7 2.6 -3 -1.4 -2.4 -3.6 Z", 0xF0CE94); });
}

QPainterPath sphinxOutline() { return symmetric("M0 -15 Q7 -15 9.6 -3 Q14 0 13 8 Q16 10 15 14 L0 14"); }

void paintSphinx(Canvas& canvas) {
  ground(canvas, kSand);
  canvas.bothSides([&] {
    canvas.path("M9 1 Q10 5 9 9");
    canvas.box({2.6, 7, 9, 9}, 0xF3DFAE, 3);
    canvas.path("M5.6 10.6 5.6 14 M8.6 10.6 8.6 14");
  });
  paintPharaoh(canvas, {0, -6}, 0xB8945A);
}

QPainterPath obeliskOutline() { return symmetric("M0 -19 3.8 -14 5 14 7 14 7 19 0 19"); }

void paintObelisk(Canvas& canvas) {
  ground(canvas, 0xD8B8A4);
  canvas.box({-8, -20, 16, 6}, kLemon);
  canvas.box({-8, 14, 16, 6}, kStone);
  canvas.disc({0, -10.6}, 1.4, kNoFill);
  canvas.path(
      "M0 -4.6 C-2.6 -9 2.6 -9 0 -4.6 L0 -1 M-1.8 -4 1.8 -4 M-2.4 2 -1.2 1 0 2 1.2 1 2.4 2 "
      "M-2.6 6 Q0 3.4 2.6 6 Q0 8 -2.6 6 M-2 12 0 9 2 12 Z");
}

void paintColumn(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kStone);
  canvas.star({}, area.width() * 0.4, area.width() * 0.34, 14, kLinen);
  canvas.oval(inset(area, area.width() * 0.27), 0xE4DED4);
}

QPainterPath bustOutline() {
  return symmetric("M0 -13 C7 -13 6.6 -4 2.8 -1 L3 0.6 Q10 1 9.6 5 L4 8 6.6 9 6.6 13 0 13");
}

void paintBust(Canvas& canvas) {
  ground(canvas, 0xF2F0EC);
  canvas.box({-8, 8, 16, 6}, kStone);
  canvas.path(
      "M-3 -2 Q0 1 3 -2 M-6 1.4 Q-2 7 6 2 M-7.6 3 Q-2 9 7 4 M0 -6.4 -0.7 -4.2 0.4 -4.2 M-1 -2.8 1 -2.8");
  canvas.bothSides([&] {
    canvas.path("M1.2 -6.6 2.8 -6.6");
    for (int leaf = 0; leaf < 3; ++leaf)
      canvas.disc({1 + (1.6 * leaf), -10.2 + (0.5 * leaf * leaf)}, 1.1, kLeaf);
  });
}

void paintBench(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kWalnut);
  const int count = qRound(area.width() / 9);
  const QRectF seat = inset(area, 1.5);
  for (int i = 0; i < count; ++i) {
    const QRectF cushion(seat.left() + (i * seat.width() / count), seat.top(), seat.width() / count,
                         seat.height());
    canvas.box(cushion, kGreen, 1.2);
    canvas.disc(cushion.center(), 0.4, kLine);
  }
}

}  // namespace

std::map<std::string, Prop> museumAntiquities() {
  return {{"pyramid", {{42, 42}, boxOutline, paintPyramid}},
          {"sarcophagus", figure<sarcophagusOutline, paintSarcophagus>()},
          {"sphinx", figure<sphinxOutline, paintSphinx>()},
          {"obelisk", figure<obeliskOutline, paintObelisk>()},
          {"column", {{13, 13}, ovalOutline, paintColumn}},
          {"bust", figure<bustOutline, paintBust>()},
          {"bench", {{28, 10}, softOutline, paintBench}}};
}

}  // namespace sleuth::rooms
