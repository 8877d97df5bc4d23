#include <array>

#include "press/rooms/themes/themes.h"

namespace sleuth::rooms {
namespace {

void paintTerrazzo(Canvas& canvas, const QRectF& area) {
  constexpr std::array<Rgb, 4> kChips = {0xE6E0D6, 0xDFE8DC, 0xEEE2D4, 0xE4E2EA};
  canvas.box(area, 0xF8F6F0);
  tiled(canvas, area, {9, 9}, 0.5, [&](int column, int row) {
    canvas.placed(QPointF(jitter(column, row), jitter(row, column + 9)) * 3.5, 180 * jitter(column, row + 5),
                  [&] {
                    canvas.polygon({{-1.3, -0.8}, {1.4, -0.6}, {0.6, 1.1}, {-0.8, 0.9}},
                                   kChips.at(scatter(column, row, 4)));
                  });
  });
  canvas.edge(0xE2D8C4, 0.35);
  tiled(canvas, area, {42, 42}, 0, [&](int, int) { canvas.box({0, 0, 42, 42}, kNoFill); });
}

void paintFerns(Canvas& canvas, const QRectF& area) {
  canvas.box(area, 0xEBF3E0);
  canvas.edge(0xD3E3C6, 0.6);
  tiled(canvas, area, {17, 15}, 0.5, [&](int column, int row) {
    canvas.placed({3 * jitter(row, column), 0}, 180 * jitter(column, row), [&] {
      canvas.line({0, 5.5}, {0, -5});
      for (int leaf = 0; leaf < 5; ++leaf) {
        const double y = 3.5 - (1.7 * leaf);
        canvas.bothSides([&] { canvas.line({0, y}, {3.2 - (0.5 * leaf), y - 1.4}); });
      }
    });
  });
}

// From the bottom left corner to the top right one.
void paintTracks(Canvas& canvas, const QRectF& area) {
  static const QPainterPath kPrint = symmetric("M0 -4.6 1 -0.8 3.6 -2.8 2.2 1.6 Q1.4 3.6 0 3.6");
  const QRectF inner = inset(area, 7);
  const QLineF way(inner.bottomLeft(), inner.topRight());
  const int steps = qRound(way.length() / 11);
  for (int step = 0; step <= steps; ++step) {
    canvas.placed(way.pointAt(1.0 * step / steps), 90 - way.angle(),
                  [&] { canvas.shape(kPrint.translated(step % 2 == 0 ? 3 : -3, 0), 0xDED2C0); });
  }
}

void paintSandstone(Canvas& canvas, const QRectF& area) {
  static const std::array kGlyphs = {
      pathOf("M0 -1 C-3 -5 3 -5 0 -1 L0 4 M-2.2 -0.4 2.2 -0.4"),
      pathOf("M-4 0 Q0 -3.6 4 0 Q0 2.6 -4 0 M0 -1 0 0.4 M-1 1.4 -1 3.6 M0.6 1.4 Q3 4.6 4 2.4"),
      pathOf("M-4 0 -3 -1.4 -2 0 -1 -1.4 0 0 1 -1.4 2 0 3 -1.4 4 0 M-4 2 4 2"),
      pathOf("M-3.6 -2 -2 -3 -1 -1.4 4 1.6 -1 1.2 -2.2 -1.6 Z M0 1.4 0 3.6 -1.4 3.6")};
  constexpr std::array<Rgb, 3> kTones = {0xFCF4E0, 0xF9EED6, 0xFDF7E8};
  tiled(canvas, area, {26, 15}, 0.5, [&](int column, int row) {
    canvas.edge(0xE9DABA, 0.35);
    canvas.box({-13, -7.5, 26, 15}, kTones.at(scatter(column, row, 3)));
    canvas.edge(0xE2D0AA, 0.55);
    if (const int glyph = scatter(row, column, 8); glyph < 4) canvas.shape(kGlyphs.at(glyph), kNoFill);
  });
}

void paintWaves(Canvas& canvas, const QRectF& area) {
  static const QPainterPath kCrest = pathOf("M-5 0 Q-2.5 2.6 0 -0.6 Q2.5 2.6 5 0");
  canvas.box(area, 0xEAF0F9);
  canvas.edge(0xD2DDEE, 0.55);
  tiled(canvas, area, {20, 10}, 0.5,
        [&](int column, int row) { canvas.shape(kCrest.translated(3 * jitter(column, row), 0), kNoFill); });
}

void paintCompass(Canvas& canvas, const QRectF& area) {
  emblem(canvas, area, [&] {
    canvas.edge(0xD6C6A4, 0.6);
    canvas.disc({}, 49.5, 0xF3E6C8);
    canvas.around(32, [&](int) { canvas.line({44, 0}, {49.5, 0}); });
    canvas.disc({}, 44, 0xFEFBF2);
    canvas.placed({}, 45, [&] { canvas.star({}, 32, 9, 4, 0xF3E6C8); });
    canvas.around(4, [&](int) {
      canvas.path("M0 0 0 -43 8 -8 Z", 0xD6DEEE);
      canvas.path("M0 0 0 -43 -8 -8 Z", kWhite);
    });
  });
}

void paintMosaic(Canvas& canvas, const QRectF& area) {
  constexpr std::array<Rgb, 4> kStones = {0xF6E6CC, 0xE2ECDC, 0xFBF6EA, 0xE6E0F0};
  emblem(canvas, area, [&] {
    canvas.edge(0xDDD4C6, 0.3);
    for (int ring = 0; ring < 7; ++ring) {
      const double radius = 50 - (6 * ring);
      canvas.disc({}, radius, kStones.at(ring % 4));
      canvas.around(44 - (5 * ring), [&](int) { canvas.line({radius - 6, 0}, {radius, 0}); });
    }
  });
}

}  // namespace

std::map<std::string, Paint> museumFloors() {
  return {{"terrazzo", paintTerrazzo},   {"ferns", paintFerns}, {"tracks", paintTracks},
          {"sandstone", paintSandstone}, {"waves", paintWaves}, {"compass", paintCompass},
          {"mosaic", paintMosaic}};
}

}  // namespace sleuth::rooms
