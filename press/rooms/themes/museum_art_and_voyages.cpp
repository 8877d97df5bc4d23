#include <array>

#include "press/rooms/figure.h"
#include "press/rooms/themes/themes.h"

namespace sleuth::rooms {
namespace {

template <void (*Picture)(Canvas&)>
void paintFramed(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kBrass);
  canvas.clipped(boxOutline(inset(area, 2.6)), [&] { Picture(canvas); });
  canvas.box(inset(area, 2.6), kNoFill);
}

void paintPortrait(Canvas& canvas) {
  ground(canvas, 0x9AB48E);
  canvas.oval({-4.8, -7.6, 9.6, 13}, kWalnut);
  canvas.oval({-7.5, 3, 15, 16}, kPlum);
  canvas.star({0, 3.4}, 3.6, 2.8, 10, kWhite);
  canvas.oval({-3.2, -5.4, 6.4, 8.2}, 0xF6DCC0);
  canvas.path("M-2 -2 -1 -2 M1 -2 2 -2 M-1.2 0.6 Q0 1.6 1.2 0.6");
}

void paintSeascape(Canvas& canvas) {
  ground(canvas, 0xF8E6C0);
  canvas.disc({8, -1}, 3.2, kAmber);
  canvas.path("M-16 2 Q-12 4 -8 2 Q-4 4 0 2 Q4 4 8 2 Q12 4 16 2 L16 12 -16 12 Z", kDenim);
  canvas.path("M-9 1.4 1 1.4 -1 4 -7.4 4 Z", kWalnut);
  canvas.path("M-4 -6.4 0.6 0.6 -4 0.6 Z M-4.8 -5 -4.8 0.6 -8.4 0.6 Z", kWhite);
}

void paintSunflowers(Canvas& canvas) {
  ground(canvas, kWater);
  canvas.path("M0 5 -3.4 -2 M0 5 0.4 -6 M0 5 3.8 -1");
  canvas.box({-2.6, 3, 5.2, 8}, kDenim, 2);
  for (const QPointF bloom : {QPointF(-3.6, -1.4), QPointF(0.4, -6), QPointF(3.8, -0.8)}) {
    canvas.star(bloom, 3.2, 1.9, 10, kLemon);
    canvas.disc(bloom, 1.3, kWalnut);
  }
}

void paintMountains(Canvas& canvas) {
  ground(canvas, kNight);
  canvas.path("M9 -6 C4 -6 4 0 10 -1 Q6.6 -2.6 9 -6 Z", kLemon);
  canvas.path("M-15 8 -6 -5 0 3 3 0 11 8 Z", kLilac);
  canvas.path("M-6 -5 -3 -1 -5 -1.8 -6.4 -0.2 -8.4 -1.6 Z", kWhite);
  canvas.path("M-16 6 Q0 2 16 6 L16 12 -16 12 Z", kGreen);
}

void paintAbstract(Canvas& canvas) {
  ground(canvas, kLinen);
  canvas.box({-12, -12, 9, 14}, kDenim);
  canvas.disc({3, -3}, 4, kAmber);
  canvas.path("M-6 8 1 -1 8 8 Z", kGreen);
  canvas.edge(kLine, 0.7);
  canvas.path("M-10 5 10 1");
}

QPainterPath paletteOutline() {
  return pathOf("M-12 0 C-12 -12 12 -13 12 -2 C12 3 4 0 4 4 C6 12 -12 11 -12 0 Z");
}

void paintPalette(Canvas& canvas) {
  constexpr std::array kPaints = {kDenim, kLeaf, kLemon, kWine, kWhite};
  ground(canvas, 0xE2C498);
  for (int i = 0; i < 5; ++i) {
    const QPointF place = polar(1, 140 + (i * 46));
    canvas.disc({place.x() * 7.8, (place.y() * 5) - 0.6}, 1.9, kPaints.at(i));
  }
  canvas.disc({0, 4.6}, 1.5, kLine);
}

QPainterPath longshipOutline() {
  return pathOf(
      "M-27 -7 -22 -11 Q-17 -11 -18 -4 Q-19 3 -13 4 Q-10 -5 -13 -15 L-1.4 -15 0 -19 1.4 -15 13 -15 Q17 -5 14 "
      "4 "
      "Q20 3 19 -4 Q21 -10 26 -6 L23.4 -3 Q27 15 10 15 L-10 15 Q-25 15 -22.6 -4 L-26 -4 Z");
}

void paintLongship(Canvas& canvas) {
  ground(canvas, 0xB08458);
  canvas.clipped(boxOutline({-14, -15, 31, 19}), [&] {
    for (int cloth = 0; cloth < 7; ++cloth) {
      canvas.shape(pathOf("M0 -15 Q4 -5 1 4 L20 4 20 -15 Z").translated(-17.5 + (cloth * 4.6), 0),
                   cloth % 2 == 0 ? kLinen : kWine);
    }
  });
  canvas.path("M-22 7 Q0 13 23 7 M-18 11 Q0 15 19 11");
  for (int shield = 0; shield < 6; ++shield) {
    canvas.disc({(shield * 5.2) - 12.6, 6.6}, 2.2, shield % 2 == 0 ? kWater : kLeaf);
    canvas.disc({(shield * 5.2) - 12.6, 6.6}, 0.5, kLine);
  }
  canvas.disc({-21.6, -7.8}, 0.7, kWhite);
}

QPainterPath biplaneOutline() {
  return symmetric(
      "M0 -17 7 -16.4 7 -14 3.4 -13.6 3.8 -10 22 -10 C27 -10 27 0 22 0 L3.4 0 2 11 8 12 Q10.6 17 6 17 L0 17");
}

void paintBiplane(Canvas& canvas) {
  ground(canvas, kLemon);
  canvas.box({-8, -18, 16, 4.2}, kWalnut);
  canvas.shape(symmetric("M0 -13.8 3.6 -13.8 3.6 0 1 17 0 17"), kAmber);
  canvas.bothSides([&] {
    for (const double x : {7.0, 10.5, 14.0}) canvas.line({x, -10}, {x, 0});
    canvas.disc({19.6, -5}, 3, kDenim);
    canvas.disc({19.6, -5}, 1.4, kWhite);
  });
  canvas.oval({-1.9, -3, 3.8, 5.4}, kLine);
}

QPainterPath anchorOutline() {
  return symmetric(
      "M0 -14 C5 -14 5 -8.6 2.4 -7.4 L7.6 -7.4 7.6 -3.4 2.2 -3.4 2.2 8 Q6.4 7.6 7.4 4.6 L5.4 3.6 11.6 -0.6 "
      "12.4 6.4 "
      "11 6 Q8 12 0 14");
}

void paintAnchor(Canvas& canvas) {
  ground(canvas, kSteel);
  canvas.disc({0, -10.6}, 1.2, kLine);
  canvas.box({-8, -7.4, 16, 4}, kOak);
}

void paintHelm(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kWater);
  canvas.disc({}, 7, kOak);
  canvas.disc({}, 5, kWater);
  canvas.around(8, [&](int) { canvas.box({0, -0.7, 9.4, 1.4}, kWalnut, 0.7); });
  canvas.disc({}, 2, kBrass);
}

QPainterPath balloonOutline() { return symmetric("M0 -16 C15 -16 16 0 4.6 8 L3.6 11 4 16 0 16"); }

void paintBalloon(Canvas& canvas) {
  ground(canvas, kPlum);
  canvas.shape(symmetric("M0 -16 C10 -16 10 0 3 8 L0 8"), kLinen);
  canvas.shape(symmetric("M0 -16 C4 -14 4 0 1 8 L0 8"), kGreen);
  canvas.box({-6, 8, 12, 3}, kWhite);
  canvas.box({-6, 11, 12, 6}, kOak);
  canvas.path("M-1.4 8 -1.2 16 M1.4 8 1.2 16 M-4 13.2 4 13.2");
}

}  // namespace

std::map<std::string, Prop> museumArtAndVoyages() {
  return {{"portrait", {{21, 25}, boxOutline, paintFramed<paintPortrait>}},
          {"seascape", {{32, 20}, boxOutline, paintFramed<paintSeascape>}},
          {"sunflowers", {{21, 25}, boxOutline, paintFramed<paintSunflowers>}},
          {"mountains", {{32, 20}, boxOutline, paintFramed<paintMountains>}},
          {"abstract", {{22, 22}, boxOutline, paintFramed<paintAbstract>}},
          {"palette", figure<paletteOutline, paintPalette>()},
          {"longship", figure<longshipOutline, paintLongship>()},
          {"biplane", figure<biplaneOutline, paintBiplane>()},
          {"anchor", figure<anchorOutline, paintAnchor>()},
          {"helm", {{22, 22}, ovalOutline, paintHelm}},
          {"balloon", figure<balloonOutline, paintBalloon>()}};
}

}  // namespace sleuth::rooms
