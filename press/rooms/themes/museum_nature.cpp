#include <array>

#include "press/rooms/figure.h"
#include "press/rooms/themes/themes.h"

namespace sleuth::rooms {
namespace {

constexpr Rgb kBone = 0xFBF3DE;

QPainterPath dinosaurOutline() {
  return pathOf(
      "M-42 -14 Q-42 -21 -30 -22 Q-19 -23 -15 -14 Q0 -18 12 -12 Q28 -5 44 -12 Q38 3 17 4 L17 13 15 22 "
      "-5 22 -4 17 0 15 -3 8 -11 6 -16 9 -21 6 -19 0 -23 -3 -39 -3 Z");
}

void paintDinosaur(Canvas& canvas) {
  ground(canvas, 0x8E7A62);
  canvas.edge(kBone, 1.7);
  canvas.path("M-21 -14 Q-17 -9 -12 -10 Q2 -13 12 -7 Q26 0 37 -6 M10 -6 4 4 12 11 10 18.5 5 18.5");
  canvas.edge(kBone, 1.1);
  canvas.path("M-13 -6 -14 2 -17 4 M4 6 4 14 0 18.6");
  for (int rib = 0; rib < 5; ++rib) {
    const double x = -10 + (3.1 * rib);
    canvas.shape(pathOf("M0 -3 Q2.4 6 -0.6 12").translated(x, -10 - (0.5 * (rib % 4))), kNoFill);
  }
  for (int bone = 0; bone < 7; ++bone) {
    const QPointF middle(15 + (3 * bone), -3.3 - (0.16 * (bone - 3.6) * (bone - 3.6)));
    const QPointF reach(0.3, 2.8 - (0.3 * bone));
    canvas.line(middle - reach, middle + reach);
  }
  canvas.edge(kLine, kLineMm);
  canvas.path("M-37 -7 -35 -8.6 -34 -7.2 -32 -9 -31 -7.6 -29 -9.2 -22 -12 -21 -8 -25 -5.4 -36 -5.2 Z", kBone);
  canvas.path(
      "M-39.5 -13 Q-40 -19 -30 -19.6 Q-20 -21 -20 -12 L-27 -12.4 -29 -10.4 -30.4 -12.4 -32.4 -10.2 -34 -12.4 "
      "-36 -10.2 "
      "-37.4 -12.6 -38.6 -11 Z",
      kBone);
  canvas.disc({-25.5, -16.2}, 1.6, kLine);
  canvas.oval({-33, -17.2, 4, 2.4}, 0x8E7A62);
  canvas.disc({-36.8, -15.8}, 0.6, kLine);
  canvas.oval({6.5, -10, 7.5, 5.5}, kBone);
}

QPainterPath mammothOutline() {
  return pathOf(
      "M-10 -15 Q-4 -17 -2 -13 Q18 -15 19 0 L18 14 11 14 10 7 3 7 2 14 -5 14 -6 4 -11 2 Q-11 14 -19 13 "
      "L-19 9 Q-15 9 -15.5 4 Q-25 4 -24 -7 Q-21 -1 -16 -2 Q-17 -12 -10 -15 Z");
}

void paintMammoth(Canvas& canvas) {
  ground(canvas, 0xAE8058);
  canvas.path("M-10 -2.6 Q-20 1 -25 -12 L-28 0 -17 4.4 Q-12 3.4 -10 -0.4 Z", kBone);
  canvas.path("M-6 -10 C3 -13 2 1 -5 -1", kWalnut);
  canvas.disc({-11, -7}, 0.9, kLine);
  for (int tuft = 0; tuft < 9; ++tuft) {
    canvas.shape(pathOf("M0 0 0.6 2.6 1.6 0.4").translated(2.5 + (1.5 * tuft), -8 + (tuft % 3 * 4.6)),
                 kNoFill);
  }
}

void paintAmmonite(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kStone);
  double radius_mm = area.width() * 0.3;
  for (int chamber = 0; chamber < 34; ++chamber, radius_mm *= 0.94) {
    canvas.disc(polar(radius_mm, chamber * 24) - QPointF(1.2, 0.9), radius_mm * 0.56,
                chamber % 2 == 0 ? kBone : 0xE2C898);
  }
}

void paintNest(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kOak);
  canvas.around(18, [&](int) { canvas.line({area.width() * 0.3, -2}, {area.width() * 0.47, 3}); });
  canvas.oval(inset(area, 3.6), kWalnut);
  canvas.around(3, [&](int egg) {
    canvas.oval({-2.5, -7, 5, 6.8}, egg == 0 ? 0xD6E8C4 : kBone);
    canvas.path("M-2.3 -4 -1 -3 0 -4.6 1 -3 2.3 -4");
  });
}

QPainterPath volcanoOutline() {
  return pathOf("M-17 11 -5 -5 C-13 -9 -7 -16 -2 -13 C3 -18 13 -11 5 -5 L17 11 Z");
}

void paintVolcano(Canvas& canvas) {
  ground(canvas, kSilver);
  canvas.box({-20, -5, 40, 20}, 0x8E7A72);
  canvas.path("M-6 -5 6 -5 9 1 Q6 5 4.4 0 Q3 10 0 2 Q-2 -1 -3.6 3 Q-7 6 -8 0 Z", kAmber);
  canvas.path("M-9 6 -11 10 M8 6 10 10 M-2 7 -2.6 10 M-3 -9 Q0 -11 3 -8.6");
}

void paintButterflies(Canvas& canvas, const QRectF& area) {
  constexpr std::array kWings = {kLilac, kAmber, kWater, kLeaf};
  ground(canvas, area, kWalnut);
  canvas.box(inset(area, 2), kLinen);
  for (int i = 0; (i + 1) * 10 < area.width(); ++i) {
    canvas.placed({area.left() + 7 + (i * 10), 0}, 15 * jitter(i, 3), [&] {
      canvas.bothSides([&] {
        canvas.path("M0 0 C5 0 3.4 6 0 1.4 Z M0 0 C1 -6 8 -2 0 0.6 Z", kWings.at(i % 4));
        canvas.path("M0 2.4 0 -1.6 0.8 -3.4");
      });
    });
  }
}

QPainterPath whaleOutline() {
  return pathOf(
      "M-34 0 C-34 -16 -8 -14 6 -7 Q20 0 24 -6 Q18 -10 19 -16 Q25 -15 27 -11 Q30 -15 36 -14 Q35 -7 30 -5 "
      "C28 8 10 11 -2 11 Q0 15 2 17 Q-7 17 -11 11.4 C-24 12 -34 9 -34 0 Z");
}

void paintWhale(Canvas& canvas) {
  ground(canvas, kDenim);
  canvas.path("M-36 1 Q-24 6 -17 2.6 Q0 9 26 3 L20 14 -36 14 Z", kSilver);
  canvas.path("M-31 5 Q-22 9 -13 6.6 M-26 8.4 Q-19 10 -13 9");
  canvas.path("M-13 5 Q-12 20 4 18 Q-3 11 -4 6", kDenim);
  canvas.disc({-17, -1.4}, 1.5, kWhite);
  canvas.disc({-17.3, -1.4}, 0.7, kLine);
  canvas.noEdge();
  for (int spot = 0; spot < 7; ++spot)
    canvas.disc({-11.0 + (3 * spot), -6 + spot + (1.6 * jitter(spot, 1))}, 0.6, kWater);
}

QPainterPath crocodileOutline() {
  return symmetric(
      "M0 -24 Q3 -24 2.8 -19 L4.4 -12 4 -9.6 8.6 -12 10.6 -8.6 5.4 -5 5.6 2 10.6 4 9.6 8.4 4.4 7 Q3.4 18 0 "
      "25");
}

void paintCrocodile(Canvas& canvas) {
  ground(canvas, 0x7FAA68);
  canvas.bothSides([&] {
    canvas.disc({1.9, -13}, 1.3, kLemon);
    canvas.disc({1.9, -13.2}, 0.4, kLine);
    canvas.disc({0.9, -21.4}, 0.3, kLine);
  });
  for (int plate = 0; plate < 9; ++plate)
    canvas.star({0, -8 + (plate * 3.0)}, 1.5, 2.8 - (0.22 * plate), 2, 0xB4D094);
}

}  // namespace

std::map<std::string, Prop> museumNature() {
  return {{"dinosaur", figure<dinosaurOutline, paintDinosaur>()},
          {"mammoth", figure<mammothOutline, paintMammoth>()},
          {"ammonite", {{21, 21}, ovalOutline, paintAmmonite}},
          {"nest", {{21, 21}, ovalOutline, paintNest}},
          {"volcano", figure<volcanoOutline, paintVolcano>()},
          {"butterflies", {{44, 14}, boxOutline, paintButterflies}},
          {"whale", figure<whaleOutline, paintWhale>()},
          {"crocodile", figure<crocodileOutline, paintCrocodile>()}};
}

}  // namespace sleuth::rooms
