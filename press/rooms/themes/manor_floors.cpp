#include <algorithm>
#include <array>

#include "press/rooms/themes/themes.h"

namespace sleuth::rooms {
namespace {

constexpr std::array<Rgb, 4> kWoods = {0xF8EEE2, 0xF4E8DB, 0xFAF2E8, 0xF1E4D7};
constexpr Rgb kWoodSeam = 0xDFCDBA;

int cells(double length_mm, double cell_mm) { return static_cast<int>(length_mm / cell_mm) + 2; }

// Courses of boards or stones, each course shifted by a chance amount.
void paintCourses(Canvas& canvas, const QRectF& area, QSizeF cell, const std::array<Rgb, 4>& tones,
                  double corner_mm) {
  for (int row = 0; row < cells(area.height(), cell.height()); ++row) {
    const double shift = ((row % 2 * 4) + scatter(row, 7, 3)) / 8.0;
    for (int column = 0; column < cells(area.width(), cell.width()); ++column) {
      const QPointF corner((column - shift) * cell.width(), row * cell.height());
      canvas.box({area.topLeft() + corner, cell}, tones.at(scatter(column, row, 4)), corner_mm);
    }
  }
}

void paintPlanks(Canvas& canvas, const QRectF& area) {
  canvas.edge(kWoodSeam, 0.25);
  paintCourses(canvas, area, {44, 7}, kWoods, 0);
}

void paintFlagstones(Canvas& canvas, const QRectF& area) {
  canvas.box(area, 0xDAD8D6);
  canvas.edge(0xDAD8D6, 0.6);
  paintCourses(canvas, area, {17, 12}, {0xF0EFEE, 0xEAE9EA, 0xF4F2EF, 0xECEDEF}, 1.8);
}

void paintParquet(Canvas& canvas, const QRectF& area) {
  constexpr double kTileMm = 18;
  canvas.edge(kWoodSeam, 0.25);
  for (int row = 0; row < cells(area.height(), kTileMm); ++row) {
    for (int column = 0; column < cells(area.width(), kTileMm); ++column) {
      canvas.placed(area.topLeft() + QPointF(column + 0.5, row + 0.5) * kTileMm, 90 * ((row + column) % 2),
                    [&] {
                      for (int slat = 0; slat < 3; ++slat) {
                        canvas.box({-kTileMm / 2, (slat - 1.5) * kTileMm / 3, kTileMm, kTileMm / 3},
                                   kWoods.at(scatter((3 * column) + slat, row, 4)));
                      }
                    });
    }
  }
}

void paintMarble(Canvas& canvas, const QRectF& area) {
  constexpr double kTileMm = 16;
  canvas.box(area, 0xFBFAF8);
  for (int row = 0; row < cells(area.height(), kTileMm); ++row) {
    for (int column = 0; column < cells(area.width(), kTileMm); ++column) {
      canvas.star(area.topLeft() + QPointF(column, row) * kTileMm, kTileMm / 2, kTileMm / 2, 2, 0xE8E7EC);
    }
  }
}

template <Rgb Field, Rgb Border, Rgb Thread>
void paintMedallion(Canvas& canvas, const QRectF& area) {
  const double radius_mm = std::min(area.width(), area.height()) * 0.2;
  canvas.edge(Thread, 0.3);
  canvas.star(area.center(), radius_mm, radius_mm * 0.72, 12, Border);
  canvas.disc(area.center(), radius_mm * 0.55, kLinen);
  canvas.star(area.center(), radius_mm * 0.45, radius_mm * 0.2, 8, Field);
}

template <Rgb Field, Rgb Border, Rgb Thread>
void paintRug(Canvas& canvas, const QRectF& area) {
  constexpr double kFringeMm = 2;
  canvas.edge(Thread, 0.3);
  for (int thread = 1; thread < area.height(); ++thread) {
    canvas.line({area.left(), area.top() + thread}, {area.right(), area.top() + thread});
  }
  const QRectF pile = area.adjusted(kFringeMm, 0.2, -kFringeMm, -0.2);
  canvas.box(pile, Border);
  canvas.box(inset(pile, 5), Field);
  const QRectF band = inset(pile, 2.5);
  const QRectF inner = inset(pile, 9);
  for (const QPointF corner : {inner.topLeft(), inner.topRight(), inner.bottomLeft(), inner.bottomRight()}) {
    canvas.star(corner, 2.8, 1, 4, Border);
  }
  canvas.noEdge();
  const std::array corners = {band.topLeft(), band.topRight(), band.bottomRight(), band.bottomLeft()};
  for (std::size_t side = 0; side < corners.size(); ++side) {
    const QLineF edge(corners.at(side), corners.at((side + 1) % corners.size()));
    const int count = qRound(edge.length() / 5);
    for (int i = 0; i < count; ++i) canvas.star(edge.pointAt(1.0 * i / count), 1.6, 1.6, 2, kLinen);
  }
  paintMedallion<Field, Border, Thread>(canvas, area);
}

template <Rgb Field, Rgb Border, Rgb Thread>
void paintRoundRug(Canvas& canvas, const QRectF& area) {
  canvas.edge(Thread, 0.3);
  canvas.oval(inset(area, 0.2), Border);
  canvas.oval(inset(area, 1.6), kLinen);
  canvas.oval(inset(area, 3), Border);
  canvas.oval(inset(area, 4.4), Field);
  paintMedallion<Field, Border, Thread>(canvas, area);
}

}  // namespace

std::map<std::string, Paint> manorFloors() {
  return {{"planks", paintPlanks},
          {"parquet", paintParquet},
          {"marble", paintMarble},
          {"flagstones", paintFlagstones},
          {"round_rug", paintRoundRug<0xFBF3DC, 0xF0E0BC, 0xD9C59A>},
          {"green_rug", paintRug<0xE6F0E2, 0xCFE1CD, 0xAFC6AE>},
          {"lilac_rug", paintRug<0xF0E8F5, 0xDED1EA, 0xC2B1D3>}};
}

}  // namespace sleuth::rooms
