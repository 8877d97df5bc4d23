#include <array>

#include "press/rooms/figure.h"
#include "press/rooms/themes/themes.h"

namespace sleuth::rooms {
namespace {

// The colour also seeds the craters, so that no two grounds are alike.
template <Rgb Dust>
void paintDust(Canvas& canvas, const QRectF& area) {
  constexpr int kSeed = Dust % 97;
  const Rgb hollow = multiply(Dust, 0xF5F4F5);
  const Rgb rim = multiply(Dust, 0xE2E0E2);
  canvas.box(area, Dust);
  tiled(canvas, area, {15, 13}, 0.5, [&](int column, int row) {
    const QPointF place = QPointF(jitter(column + kSeed, row), jitter(row, column + kSeed)) * 3;
    const int size = scatter(column, row + kSeed, 7);
    if (size < 3) {
      canvas.noEdge();
      for (int grain = 0; grain <= size; ++grain)
        canvas.disc(place + polar(2, (grain * 110) + (column * 50)), 0.55, rim);
      return;
    }
    canvas.edge(rim, 0.35);
    canvas.disc(place, size * 0.7, rim);
    canvas.noEdge();
    canvas.disc(place + QPointF(0.07, 0.07) * size, size * 0.58, hollow);
  });
}

// A rock's size seeds its shape.
int seedOf(const QRectF& area) { return qRound((area.width() * 31) + area.height()); }

QPointF rockCorner(const QRectF& area, int corner) {
  constexpr int kCorners = 9;
  const int index = corner % kCorners;
  const int seed = seedOf(area);
  const QPointF unit =
      polar(0.46 + (0.04 * jitter(index, seed)), (index + (0.25 * jitter(index, seed + 1))) * 360 / kCorners);
  return {unit.x() * area.width(), unit.y() * area.height()};
}

QPainterPath rockOutline(const QRectF& area) {
  QPainterPath path(rockCorner(area, 0));
  for (int corner = 1; corner < 9; ++corner) path.lineTo(rockCorner(area, corner));
  path.closeSubpath();
  return path;
}

template <Rgb Stone>
void paintRock(Canvas& canvas, const QRectF& area) {
  constexpr std::array<Rgb, 9> kLight = {0xB0B0B8, 0x9C9CA8, 0xB0B0B8, 0xC8C8CC, 0xE6E6E6,
                                         0xFFFFFF, 0xF2F2F2, 0xDADADC, 0xC4C4C8};
  ground(canvas, area, Stone);
  const auto top = [&](int corner) { return (rockCorner(area, corner) * 0.56) - QPointF(0.6, 0.9); };
  for (int face = 0; face < 9; ++face) {
    canvas.polygon({rockCorner(area, face), rockCorner(area, face + 1), top(face + 1), top(face)},
                   multiply(Stone, kLight.at(face)));
  }
  for (const int corner : {1, 4, 7})
    canvas.disc(top(corner) * 0.5, area.height() * (0.03 + (0.006 * corner)), multiply(Stone, 0xC8C8CC));
}

QPainterPath crystalsOutline() {
  return pathOf("M-7 10 -12 0 -11 -5 -6.4 -3 -4 1 -4 -8 0 -13 4 -8 4 -1 7 -6 11.6 -7 12 -2 7 10 Z");
}

template <Rgb Gem>
void paintCrystals(Canvas& canvas) {
  ground(canvas, Gem);
  const Rgb shade = multiply(Gem, 0xB8B4C4);
  canvas.path("M-11 -5 -3 10 -7 10 -13 0 Z M11.6 -7 3.4 10 7 10 13 -2 Z", shade);
  canvas.path("M-4 -8 0 -13 4 -8 3 10 -3 10 Z", Gem);
  canvas.path("M0 -13 4 -8 3 10 0.6 10 0.8 -7 Z", shade);
  canvas.path("M-4 -8 0.8 -7 0 -13 Z", kWhite);
  canvas.path("M-9 11 -6 6.6 -2 8 2 6.4 8 8 8 11 Z", kStone);
}

QPainterPath wormOutline() {
  return pathOf("M-13 12 Q-13 7 -8 6.6 C-10 -4 -6 -14 4 -14 C15 -14 16 -1 8 -1 Q2 -2 3 6.6 Q9 7 9 12 Z");
}

void paintWorm(Canvas& canvas) {
  ground(canvas, 0xD4A4C4);
  canvas.path("M-9 3 Q-3 5 3 3 M-9 -1.4 Q-3 2 3.4 0 M-8 -6 Q-4 -2 2 -2");
  canvas.path("M-14 6.6 Q-2 9.6 10 6.6 L10 13 -14 13 Z", kWalnut);
  canvas.path("M4.6 -6 14 -7 13 -3 Q7 -1 4.6 -6 Z", kLine);
  canvas.path("M6 -6.2 7.2 -4 8.4 -6.4 9.8 -4.2 11 -6.6 Z", kWhite);
  for (const double x : {1.0, 5.6}) {
    canvas.disc({x, -9.8}, 1.9, kWhite);
    canvas.disc({x + 0.5, -9.6}, 0.7, kLine);
  }
}

}  // namespace

std::map<std::string, Paint> asteroidFloors() {
  return {{"grey_dust", paintDust<0xF1F2F5>},
          {"lilac_dust", paintDust<0xF4EEFB>},
          {"ochre_dust", paintDust<0xFDF3E2>},
          {"green_dust", paintDust<0xEFF7E8>}};
}

std::map<std::string, Prop> asteroidScenery() {
  return {{"rock", {{20, 16}, rockOutline, paintRock<0xC6C4CC>}},
          {"rust_rock", {{20, 16}, rockOutline, paintRock<0xDCAE80>}},
          {"moss_rock", {{20, 16}, rockOutline, paintRock<0xAEC498>}},
          {"violet_rock", {{20, 16}, rockOutline, paintRock<0xB4A6CE>}},
          {"violet_crystals", figure<crystalsOutline, paintCrystals<0xD4B8F0>>()},
          {"green_crystals", figure<crystalsOutline, paintCrystals<0xBCE6A8>>()},
          {"worm", figure<wormOutline, paintWorm>()}};
}

}  // namespace sleuth::rooms
