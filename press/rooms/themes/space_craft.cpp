#include "press/rooms/figure.h"
#include "press/rooms/themes/themes.h"

namespace sleuth::rooms {
namespace {

QPainterPath shuttleOutline() {
  return symmetric("M0 -29 Q6 -27 7 -12 L9 -2 22 15 22 21 8 20 7 22 8 27 0 27");
}

void paintShuttle(Canvas& canvas) {
  ground(canvas, kSilver);
  canvas.bothSides([&] {
    canvas.path("M9 2 19 15.6 19 17 9 16 Z", kAmber);
    canvas.star({12.4, 12}, 2, 0.8, 5, kWhite);
    canvas.path("M1.4 21 6 21 8 28 0.4 28 Z", kIron);
  });
  canvas.shape(symmetric("M0 -30 Q7 -28 7 -12 L7 21 0 21"), kWhite);
  canvas.box({-8, -30, 16, 5.6}, kIron);
  canvas.shape(symmetric("M0 -21 Q3.6 -21 4.4 -16 L0 -17"), kDenim);
  canvas.bothSides([&] {
    for (const double y : {-11.0, -3.0, 5.0}) canvas.box({0, y, 4.8, 8}, kLinen, 0.6);
  });
  canvas.box({-0.8, 13, 1.6, 11}, kDenim, 0.8);
}

QPainterPath roverOutline() {
  return symmetric(
      "M0 -13 6 -13 6 -11.6 11 -11.6 11 -5 7.4 -5 7.4 -3.4 11 -3.4 11 3.4 7.4 3.4 7.4 5 11 5 11 11.6 6 11.6 "
      "6 13 0 13");
}

void paintRover(Canvas& canvas) {
  ground(canvas, kIron);
  for (int tread = -7; tread <= 7; ++tread) canvas.line({-11, tread * 1.6}, {11, tread * 1.6});
  canvas.box({-6.6, -13, 13.2, 26}, kLinen, 2);
  for (int cell = 0; cell < 6; ++cell)
    canvas.box({(cell % 3 * 3.2) - 4.8, cell < 3 ? 2.4 : 6.4, 3.2, 4}, kDenim);
  canvas.box({-4.6, -10, 9.2, 4.6}, kAmber, 2);
  canvas.bothSides([&] { canvas.disc({2.2, -7.7}, 1.3, kWater); });
  canvas.disc({0, -1.6}, 2.4, kSteel);
}

QPainterPath robotOutline() {
  return symmetric("M0 -14 Q3.4 -13.6 2.2 -10 L6 -10 6 -2.6 10 -1.6 10.6 6.6 6.6 6.6 6 8 7 12 0 12");
}

void paintRobot(Canvas& canvas) {
  ground(canvas, kSteel);
  canvas.box({-4, -14, 8, 4}, kAmber);
  canvas.box({-6, -10, 12, 7.6}, kSilver);
  canvas.box({-6.2, -2.4, 12.4, 10}, kAmber);
  canvas.box({-8, 7.6, 16, 5}, kIron);
  canvas.box({-3.6, -0.4, 7.2, 5.4}, kLinen, 1);
  canvas.path("M-2.6 2.4 -1.2 2.4 -0.4 0.6 0.6 4 1.4 2.4 2.6 2.4 M-1.8 -3.8 1.8 -3.8");
  canvas.bothSides([&] {
    canvas.disc({2.4, -6.6}, 1.6, kWhite);
    canvas.disc({2.4, -6.6}, 0.6, kLine);
  });
}

void paintAlien(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kSteel);
  emblem(canvas, area, [&] {
    canvas.edge(kLine, 1.2);
    canvas.disc({}, 39, 0xDCD0EE);
    canvas.shape(symmetric("M0 -26 C22 -26 22 -2 18 8 Q22 18 30 16 Q22 30 12 16 Q14 34 4 30 L0 18"), kLeaf);
    canvas.disc({0, -10}, 9, kWhite);
    canvas.disc({1, -9}, 3.6, kLine);
    canvas.path("M-8 4 Q0 12 8 4");
    canvas.bothSides([&] { canvas.disc({27, -10}, 2.6, kWhite); });
  });
}

QPainterPath satelliteOutline() {
  return symmetric(
      "M0 -11 5.6 -11 Q5 -7 2 -6 L4.6 -5 4.6 -1.6 7 -1.6 7 -5.6 21 -5.6 21 5.6 7 5.6 7 1.6 4.6 1.6 4.6 7 0 "
      "7");
}

void paintSatellite(Canvas& canvas) {
  ground(canvas, kSilver);
  canvas.box({-4.6, -5.4, 9.2, 13}, kBrass);
  canvas.disc({0, 0.8}, 2, kWater);
  canvas.edge(kSilver, 0.3);
  canvas.bothSides([&] {
    for (int cell = 0; cell < 8; ++cell)
      canvas.box({7 + (cell % 4 * 3.5), cell < 4 ? -5.6 : 0, 3.5, 5.6}, kDenim);
  });
}

QPainterPath saucerOutline() { return symmetric("M0 -10 Q7.4 -10 8 -3 C21 -1 21 6 7 7.4 Q4 10 0 10"); }

void paintSaucer(Canvas& canvas) {
  ground(canvas, kIron);
  canvas.oval({-19, -4.4, 38, 12}, kLilac);
  canvas.shape(symmetric("M0 -11 Q8 -11 8 -2 Q5 0.6 0 0.6"), kWater);
  canvas.oval({-3.2, -6.8, 6.4, 6.4}, kLeaf);
  canvas.bothSides([&] {
    canvas.oval({0.6, -4.8, 1.5, 2}, kLine);
    canvas.disc({4, 4}, 1.3, kLemon);
    canvas.disc({11.6, 2.6}, 1.3, kWhite);
  });
}

QPainterPath astronautOutline() {
  return symmetric("M0 -13 C7 -13 7.4 -5 4.6 -3 Q10 -1 9.6 5 L5.6 5.4 5.4 9 6.6 13 0.6 13 0 9");
}

void paintAstronaut(Canvas& canvas) {
  ground(canvas, kWhite);
  canvas.box({-3.8, -10.2, 7.6, 5.6}, kAmber, 2.6);
  canvas.box({-2.8, -1, 5.6, 4.2}, kSteel, 0.6);
  canvas.bothSides([&] {
    canvas.disc({1.2, 1.1}, 0.6, kLeaf);
    canvas.path("M0 -2.6 4.6 -3 M5.4 0.6 5.6 5.4 0 5.4 0 9");
    canvas.box({0, 10, 8, 4}, kDenim);
  });
}

}  // namespace

std::map<std::string, Prop> spaceCraft() {
  return {{"shuttle", figure<shuttleOutline, paintShuttle>()},
          {"rover", figure<roverOutline, paintRover>()},
          {"robot", figure<robotOutline, paintRobot>()},
          {"alien", {{24, 24}, ovalOutline, paintAlien}},
          {"satellite", figure<satelliteOutline, paintSatellite>()},
          {"saucer", figure<saucerOutline, paintSaucer>()},
          {"astronaut", figure<astronautOutline, paintAstronaut>()}};
}

}  // namespace sleuth::rooms
