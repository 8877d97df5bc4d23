#include <array>

#include "press/rooms/themes/themes.h"

namespace sleuth::rooms {
namespace {

constexpr std::array kLamps = {kLeaf, kAmber, kLilac, kWhite};

void paintStars(Canvas& canvas, const QRectF& area) {
  canvas.box(area, kNight);
  const int seed = qRound(area.width() + area.height());
  for (int star = 0; star * 36 < area.width() * area.height(); ++star) {
    const QPointF place(jitter(star, seed) * area.width() / 2, jitter(star, seed + 1) * area.height() / 2);
    const double size_mm = 0.5 + (0.35 * scatter(star, 5, 3));
    canvas.star(place, size_mm, size_mm * 0.35, 4, star % 3 == 0 ? kLemon : kWhite);
  }
}

void paintRingedPlanet(Canvas& canvas, QPointF center) {
  canvas.placed(center, -20, [&] {
    canvas.edge(kLilac, 0.9);
    canvas.oval({-7.5, -1.8, 15, 3.6}, kNoFill);
    canvas.noEdge();
    canvas.disc({}, 3.9, kAmber);
    canvas.edge(kLilac, 0.9);
    canvas.path("M-7.5 0 C-7 2.4 7 2.4 7.5 0");
  });
}

void paintWindow(Canvas& canvas, const QRectF& area) {
  paintStars(canvas, area);
  paintRingedPlanet(canvas, {area.width() * 0.22, 0});
  canvas.disc({area.width() * -0.3, 1}, 2.2, kWater);
  canvas.edge(kSteel, 3.6);
  canvas.box(area, kNoFill);
}

// Cuts off a corner of the sheet, so that the station has a hull. The right angle is at the top left.
QPainterPath cornerOutline(const QRectF& area) {
  QPainterPath path;
  path.addPolygon(QPolygonF({area.topLeft(), area.topRight(), area.bottomLeft()}));
  path.closeSubpath();
  return path;
}

void paintOuterSpace(Canvas& canvas, const QRectF& area) {
  paintStars(canvas, area);
  canvas.placed(area.topLeft() * 0.42, 0, [&] {
    const int sight = qRound(area.width()) % 3;
    if (sight == 0) {
      paintRingedPlanet(canvas, {});
    } else if (sight == 1) {
      canvas.disc({}, 5, kWater);
      canvas.path(
          "M-4 -2 -1.6 -4 0 -2.4 -1.8 -0.6 -0.4 1 -1.4 4 -2.8 0.6 Z M1.4 -3.4 3.8 -2.4 4.6 0.6 2.6 3.2 1.2 "
          "-0.4 Z",
          kFelt);
    } else {
      canvas.path("M1 -4.6 C-6 -4 -5 6 3.6 3.4 Q-2.4 1 1 -4.6 Z", kLinen);
    }
  });
  canvas.edge(kBlack, 6);
  canvas.line(area.topRight(), area.bottomLeft());
}

void paintConsole(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kSteel);
  const int count = qRound((area.width() - 4) / 12);
  for (int i = 0; i < count; ++i) {
    canvas.placed({(i - ((count - 1) / 2.0)) * 12, -1.4}, 0, [&] {
      for (int lamp = 0; lamp < 4; ++lamp)
        canvas.disc({(lamp * 2.6) - 3.9, 5.2}, 0.8, kLamps.at(scatter(i, lamp, 4)));
      canvas.box({-5.2, -3.4, 10.4, 6.8}, kNight, 1);
      constexpr std::array kCharts = {"M-4 0 -2 0 -1 -2 0.6 2 1.6 0 4 0",
                                      "M-3 2 -3 0 M-1 2 -1 -2 M1 2 1 -0.6 M3 2 3 -1.4",
                                      "M-3.4 2 C-3.4 -3.4 3.4 -3.4 3.4 2 M0 2 1.6 -0.6"};
      canvas.edge(kLamps.at(i % 3), 0.6);
      canvas.path(kCharts.at((i + count) % 3));
    });
  }
}

void paintCrate(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, qRound(area.width()) % 2 == 0 ? kAmber : kDenim);
  canvas.box(inset(area, 2.6), kSilver, 1);
  canvas.bothSides([&] { canvas.path("M0.8 -0.6 2.4 -3 4 -0.6 3 -0.6 3 2.8 1.8 2.8 1.8 -0.6 Z", kIron); });
}

void paintTank(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kSilver);
  canvas.around(8, [&](int) { canvas.disc({area.width() * 0.37, 0}, 0.4, kIron); });
  canvas.oval(inset(area, area.width() * 0.2), kGreen);
  canvas.shape(symmetric("M0 -3.4 C1 -1 2.2 0 2.2 1.2 Q2 3.2 0 3.2"), kWhite);
}

void paintPlanter(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kSilver);
  canvas.box(inset(area, 2), 0x7A604C, 1.5);
  const int count = qRound((area.width() - 5) / 8.5);
  for (int i = 0; i < count; ++i) {
    canvas.placed({(i - ((count - 1) / 2.0)) * 8.5, 0}, 70 * i, [&] {
      canvas.around(
          6, [&](int leaf) { canvas.path("M0 0 Q3 -3 4.3 0 Q3 3 0 0 Z", leaf % 2 == 0 ? kLeaf : kFelt); });
      canvas.disc({}, 1.6, kLamps.at(1 + (count % 3)));
    });
  }
}

QPainterPath treeOutline(const QRectF& area) {
  constexpr int kLobes = 11;
  const double radius_mm = area.width() * 0.42;
  QPainterPath path(polar(radius_mm, 0));
  for (int lobe = 1; lobe <= kLobes; ++lobe) {
    path.quadTo(polar(radius_mm * 1.36, (lobe - 0.5) * 360 / kLobes),
                polar(radius_mm, (lobe % kLobes) * 360.0 / kLobes));
  }
  path.closeSubpath();
  return path;
}

void paintTree(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kFelt);
  canvas.placed({-0.6, -0.6}, 15,
                [&] { canvas.shape(treeOutline(inset(area, area.width() * 0.16)), 0x7DB26A); });
  canvas.placed({-1.2, -1.2}, 0,
                [&] { canvas.shape(treeOutline(inset(area, area.width() * 0.32)), 0xA8D288); });
  for (int fruit = 0; fruit < 11; ++fruit)
    canvas.disc(polar(area.width() * (0.1 + (0.027 * fruit)), fruit * 137.5), 1.1, kAmber);
}

void paintSleepPod(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kSilver);
  canvas.box(area.adjusted(2.2, 2.2, -2.2, -5.4), kWater, 4.5);
  canvas.disc({0, -7}, 2.9, 0xE8C4A0);
  canvas.bothSides([&] { canvas.path("M0.6 -7.2 Q1.2 -6.5 1.8 -7.2"); });
  canvas.box({-4.2, -4, 8.4, 12}, kLilac, 2);
  canvas.star({0, 2}, 2.2, 0.9, 5, kLinen);
  for (int lamp = 0; lamp < 3; ++lamp)
    canvas.disc({(lamp - 1) * 2.8, area.bottom() - 3.2}, 0.8, kLamps.at(lamp));
}

void paintCaptainsChair(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kSilver);
  canvas.box({-4.6, -6, 9.2, 10}, kAmber, 2);
  canvas.box({-6, 3, 12, 4}, kWine, 2);
  canvas.bothSides([&] {
    canvas.box({4.6, -5.6, 2.8, 9}, kIron, 1.2);
    canvas.disc({6, -3.6}, 0.7, kLeaf);
  });
}

void paintHologram(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kSteel);
  canvas.around(12, [&](int i) { canvas.disc({(area.width() / 2) - 2.4, 0}, 0.7, kLamps.at(i % 4)); });
  canvas.oval(inset(area, 4), kNight);
  canvas.edge(kDenim, 0.3);
  canvas.oval(inset(area, 6), kNoFill);
  paintRingedPlanet(canvas, {});
}

void paintReactor(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kIron);
  emblem(canvas, area, [&] {
    canvas.edge(kLine, 0.8);
    canvas.around(12, [&](int i) { canvas.box({33, -7, 12, 14}, i % 2 == 0 ? kAmber : kSilver, 2); });
    canvas.disc({}, 31, 0xB8DE8C);
    canvas.noEdge();
    canvas.disc({}, 21, 0xE2F4BC);
    canvas.edge(kNight, 1.6);
    canvas.around(3, [&](int) { canvas.oval({-26, -9, 52, 18}, kNoFill); });
    canvas.disc({}, 4, kWhite);
  });
}

void paintTurbine(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kSteel);
  canvas.oval(inset(area, 2.2), kNight);
  canvas.around(7, [&](int) { canvas.path("M0 0 Q3 -5.6 7.4 -2.6 L7.6 1 Q4 -1.4 0 0 Z", kSilver); });
  canvas.disc({}, 1.9, kAmber);
}

void paintBattery(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kIron);
  for (int cell = 0; (cell + 1) * 8 < area.width(); ++cell) {
    canvas.placed({area.left() + 6 + (cell * 8), 0}, 0, [&] {
      canvas.box({-3.3, -4.8, 6.6, 9.6}, cell % 2 == 0 ? kLeaf : kSilver, 1.2);
      canvas.path("M0.8 -3.6 -1.8 0.6 -0.2 0.6 -0.8 3.6 1.8 -0.8 0.2 -0.8 Z", kLemon);
    });
  }
}

}  // namespace

std::map<std::string, Prop> stationFittings() {
  return {{"window", {{70, 14}, boxOutline, paintWindow}},
          {"outer_space", {{36, 36}, cornerOutline, paintOuterSpace}},
          {"console", {{40, 14}, softOutline, paintConsole}},
          {"crate", {{16, 16}, softOutline, paintCrate}},
          {"tank", {{16, 16}, ovalOutline, paintTank}},
          {"planter", {{48, 14}, softOutline, paintPlanter}},
          {"tree", {{32, 32}, treeOutline, paintTree}},
          {"sleep_pod", {{15, 28}, softOutline, paintSleepPod}},
          {"captains_chair", {{18, 18}, softOutline, paintCaptainsChair}},
          {"hologram", {{28, 28}, ovalOutline, paintHologram}},
          {"reactor", {{36, 36}, ovalOutline, paintReactor}},
          {"turbine", {{21, 21}, ovalOutline, paintTurbine}},
          {"battery", {{36, 14}, boxOutline, paintBattery}}};
}

}  // namespace sleuth::rooms
