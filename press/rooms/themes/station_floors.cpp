#include <array>
#include <numbers>

#include "press/rooms/themes/themes.h"

namespace sleuth::rooms {
namespace {

void paintPanels(Canvas& canvas, const QRectF& area) {
  constexpr std::array<Rgb, 3> kTones = {0xF2F4F9, 0xECEFF5, 0xF7F8FB};
  canvas.box(area, 0xDADFE9);
  tiled(canvas, area, {28, 20}, 0.5, [&](int column, int row) {
    canvas.noEdge();
    canvas.box({-13.7, -9.7, 27.4, 19.4}, kTones.at(scatter(column, row, 3)), 2);
    canvas.bothSides([&] {
      for (const double y : {-7.4, 7.4}) canvas.disc({11.4, y}, 0.5, 0xD2D8E4);
    });
    if (scatter(row, column, 5) != 0) return;
    for (int slit = -2; slit <= 2; ++slit) canvas.box({(slit * 2.4) - 0.5, -3, 1, 6}, 0xDADFE9, 0.5);
  });
}

template <Rgb Tone, Rgb Darker, Rgb Lighter, Rgb Seam>
void paintHexagons(Canvas& canvas, const QRectF& area) {
  constexpr std::array kTones = {Tone, Darker, Lighter};
  constexpr double kRadiusMm = 9;
  canvas.edge(Seam, 0.45);
  tiled(canvas, area, {kRadiusMm * std::numbers::sqrt3, kRadiusMm * 1.5}, 0.5, [&](int column, int row) {
    canvas.star({}, kRadiusMm, kRadiusMm, 3, kTones.at(scatter(column, row, 3)));
  });
}

void paintHazard(Canvas& canvas, const QRectF& area) {
  canvas.box(area, 0xFCF0C4);
  for (int stripe = 0; stripe * 7 < area.width() + area.height(); ++stripe) {
    const QPointF top = area.topLeft() + QPointF(stripe * 7, 0);
    const QPointF down(-area.height(), area.height());
    canvas.polygon({top, top + QPointF(3.5, 0), top + down + QPointF(3.5, 0), top + down}, 0xD8D8DE);
  }
}

void paintPad(Canvas& canvas, const QRectF& area) {
  paintHazard(canvas, area);
  emblem(canvas, area, [&] {
    canvas.edge(0xD2D6E0, 0.5);
    canvas.disc({}, 49.7, kNoFill);
    canvas.disc({}, 44, 0xFAFAFC);
    canvas.disc({}, 30, 0xEEF0F6);
    canvas.noEdge();
    canvas.around(8, [&](int) { canvas.path("M33 0 40 -4 38 0 40 4 Z", 0xDCE0EA); });
  });
}

void paintOrbits(Canvas& canvas, const QRectF& area) {
  constexpr std::array<Rgb, 3> kPlanets = {0xF6DEC4, 0xD4E6D0, 0xDED2EE};
  emblem(canvas, area, [&] {
    canvas.edge(0xCCD2E8, 0.5);
    canvas.disc({}, 49.7, 0xE2E6F6);
    canvas.disc({}, 47, 0xF6F7FD);
    for (int orbit = 0; orbit < 3; ++orbit) {
      const double radius = 24 + (orbit * 8.5);
      canvas.disc({}, radius, kNoFill);
      canvas.disc(polar(radius, 40 + (orbit * 130)), 2.6, kPlanets.at(orbit));
    }
  });
}

void paintLawn(Canvas& canvas, const QRectF& area) {
  static const QPainterPath kTuft = pathOf("M-1.6 -1.4 -0.6 1 M0 -2 0 1 M1.6 -1.4 0.6 1");
  canvas.box(area, 0xE9F4DE);
  canvas.edge(0xCFE3C0, 0.45);
  tiled(canvas, area, {12, 9}, 0.5, [&](int column, int row) {
    const QPointF place = QPointF(jitter(column, row), jitter(row, column + 3)) * 3;
    if (scatter(column, row, 5) == 0) {
      canvas.star(place, 1.9, 1, 6, kWhite);
    } else {
      canvas.shape(kTuft.translated(place), kNoFill);
    }
  });
}

void paintCircuits(Canvas& canvas, const QRectF& area) {
  static const QPainterPath kTrace = pathOf("M-8 -3 -2 -3 3 2 6 2 M-8 0 -3.4 0 1 4.6");
  canvas.box(area, 0xFBF6EA);
  canvas.edge(0xEBDFC4, 0.55);
  tiled(canvas, area, {18, 18}, 0.5, [&](int column, int row) {
    canvas.placed({}, 90 * scatter(column, row, 4), [&] {
      canvas.shape(kTrace, kNoFill);
      for (const QPointF pad : {QPointF(6.6, 2), QPointF(1.4, 5)}) canvas.disc(pad, 0.9, kWhite);
    });
  });
}

}  // namespace

std::map<std::string, Paint> stationFloors() {
  return {{"panels", paintPanels},
          {"lilac_hexagons", paintHexagons<0xF4F0FA, 0xEDE8F7, 0xF8F6FC, 0xDDD5EC>},
          {"mint_hexagons", paintHexagons<0xF0F7F1, 0xE8F2EA, 0xF7FBF7, 0xD4E4D8>},
          {"hazard", paintHazard},
          {"pad", paintPad},
          {"orbits", paintOrbits},
          {"lawn", paintLawn},
          {"circuits", paintCircuits}};
}

}  // namespace sleuth::rooms
