#include <array>

#include "press/rooms/themes/themes.h"

namespace sleuth::rooms {
namespace {

template <Rgb Field, Rgb Thread>
void paintSuitCarpet(Canvas& canvas, const QRectF& area) {
  canvas.box(area, Field);
  tiled(canvas, area, {24, 12}, 0.5, [&](int column, int row) {
    canvas.edge(Thread, 0.35);
    canvas.star({}, 12, 12, 2, kNoFill);
    canvas.noEdge();
    paintSuit(canvas, scatter(column, row, 4), {}, 5, Thread);
  });
}

void paintFans(Canvas& canvas, const QRectF& area) {
  canvas.edge(0xE9D9B4, 0.3);
  tiled(canvas, area.adjusted(0, 0, 0, 10), {22, 11}, 0.5, [&](int column, int row) {
    canvas.disc({}, 11, scatter(column, row, 3) == 0 ? 0xF8EFD8 : 0xFCF7EA);
    for (const double degrees : {-125.0, -90.0, -55.0}) canvas.line({0, 11}, polar(9, degrees));
  });
}

void paintDanceFloor(Canvas& canvas, const QRectF& area) {
  constexpr std::array<Rgb, 5> kLights = {0xFCF2CE, 0xE9DDF6, 0xDDF0D8, 0xFBE4D6, 0xDEE6F8};
  canvas.box(area, kWhite);
  tiled(canvas, area, {11, 11}, 0, [&](int column, int row) {
    canvas.box({-5.1, -5.1, 10.2, 10.2}, kLights.at(scatter(column, row, 5)), 1);
  });
  canvas.edge(0xD8CAE6, 1.6);
  canvas.oval(area, kNoFill);
}

void paintTreadPlate(Canvas& canvas, const QRectF& area) {
  canvas.box(area, 0xEDF0F4);
  canvas.edge(0xDCE0E8, 0.8);
  tiled(canvas, area, {7, 7}, 0, [&](int column, int row) {
    const double slope = (column + row) % 2 == 0 ? 1.3 : -1.3;
    canvas.line({-1.3, -slope}, {1.3, slope});
  });
}

void paintSunburst(Canvas& canvas, const QRectF& area) {
  emblem(canvas, area, [&] {
    canvas.edge(0xDDC796, 0.4);
    canvas.disc({}, 49.6, 0xE6D8F0);
    canvas.disc({}, 43, 0xFFFCF2);
    canvas.noEdge();
    canvas.around(18, [&](int) { canvas.path("M0 0 42.5 -3.7 42.5 3.7 Z", 0xF8EAC4); });
    canvas.around(36, [&](int) { canvas.disc({46.3, 0}, 1.3, kWhite); });
  });
}

void paintRunner(Canvas& canvas, const QRectF& area) {
  canvas.box(area, 0xF3E2B8);
  canvas.box(inset(area, 1.4), 0xE4D4EE);
  canvas.edge(kWhite, 0.4);
  canvas.box(inset(area, 3), kNoFill);
}

void paintStreet(Canvas& canvas, const QRectF& area) {
  canvas.box(area, 0xE6E6EA);
  canvas.edge(0xD9D9DF, 0.3);
  tiled(canvas, area, {9, 6}, 0.5, [&](int column, int row) {
    canvas.box({-4.2, -2.7, 8.4, 5.4}, scatter(column, row, 4) == 0 ? 0xE9E9EE : 0xF1F1F4, 1.6);
  });
}

template <int Suit>
void paintSuitInlay(Canvas& canvas, const QRectF& area) {
  emblem(canvas, area, [&] {
    canvas.edge(0xDDC796, 1.6);
    canvas.disc({}, 49, 0xF8EAC4);
    canvas.disc({}, 41, 0xFFFCF2);
    canvas.noEdge();
    paintSuit(canvas, Suit, {}, 54, 0xD9C9E8);
  });
}

}  // namespace

void paintSuit(Canvas& canvas, int suit, QPointF center, double size_mm, Rgb fill) {
  static const std::array kSuits = {symmetric("M0 -5 C2 -2 4.6 -1 4.6 1.4 C4.6 4 1.4 4 0.5 2.2 L1.6 5 0 5"),
                                    symmetric("M0 -2.4 C1 -6 5 -5 5 -1.6 C5 1 1.6 2.6 0 5"),
                                    symmetric("M0 -5 C3 -5 3 -1.8 1.6 -1 C6 -2.4 6 5 0.5 2.2 L1.6 5 0 5"),
                                    symmetric("M0 -5 Q1.6 -2 4 0 Q1.6 2 0 5")};
  const double scale = size_mm / 10;
  canvas.shape(QTransform(scale, 0, 0, scale, center.x(), center.y()).map(kSuits.at(suit)), fill);
}

std::map<std::string, Paint> casinoFloors() {
  return {{"lilac_carpet", paintSuitCarpet<0xF4EEF9, 0xE5DAF0>},
          {"green_carpet", paintSuitCarpet<0xEEF6EB, 0xDBEAD7>},
          {"fans", paintFans},
          {"dance_floor", paintDanceFloor},
          {"tread_plate", paintTreadPlate},
          {"sunburst", paintSunburst},
          {"runner", paintRunner},
          {"street", paintStreet},
          {"spade", paintSuitInlay<0>},
          {"heart", paintSuitInlay<1>},
          {"club", paintSuitInlay<2>},
          {"diamond", paintSuitInlay<3>}};
}

}  // namespace sleuth::rooms
