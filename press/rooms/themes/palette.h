#pragma once

#include "press/rooms/theme.h"

// The colours and habits that all themes share. No colour is a laser's saturated red or cyan.
namespace sleuth::rooms {

inline constexpr Rgb kLine = 0x3E3028;
inline constexpr Rgb kWalnut = 0x8F6444;
inline constexpr Rgb kOak = 0xC49A68;
inline constexpr Rgb kBrass = 0xD9BC6A;
inline constexpr Rgb kLinen = 0xFAF6EC;
inline constexpr Rgb kGreen = 0x6F9B6E;
inline constexpr Rgb kPlum = 0x8E6C9E;
inline constexpr Rgb kLilac = 0xB89BC6;
inline constexpr Rgb kStone = 0xBDB9B4;
inline constexpr Rgb kIron = 0x5E6068;
inline constexpr Rgb kWhite = 0xFFFFFF;
inline constexpr Rgb kLemon = 0xF6DA72;
inline constexpr Rgb kAmber = 0xEDA94E;
inline constexpr Rgb kWine = 0x94566E;
inline constexpr Rgb kLeaf = 0x93C572;
inline constexpr Rgb kFelt = 0x5C9668;
inline constexpr Rgb kWater = 0xB4CBE2;
inline constexpr Rgb kDenim = 0x6F82B0;
inline constexpr Rgb kNight = 0x363A5E;
inline constexpr Rgb kSteel = 0xA9B0BE;
inline constexpr Rgb kSilver = 0xE2E6EE;
inline constexpr double kLineMm = 0.28;

// Fills the whole piece and sets the fine line that its details are drawn with.
inline void ground(Canvas& canvas, const QRectF& area, Rgb fill) {
  canvas.box(area, fill);
  canvas.edge(kLine, kLineMm);
}

// The same for a figure, whose outline clips the fill.
inline void ground(Canvas& canvas, Rgb fill) { ground(canvas, {-100, -100, 200, 200}, fill); }

// From -1 to 1, and the same for the same two numbers.
inline double jitter(int index, int seed) { return (scatter(index, seed, 201) - 100) / 100.0; }

// Covers `area` with cells, and calls `draw(column, row)` with the origin at the centre of each. Odd rows
// move to the right by `stagger` of a cell.
template <typename Draw>
void tiled(Canvas& canvas, const QRectF& area, QSizeF cell, double stagger, const Draw& draw) {
  for (int row = 0; (row - 1) * cell.height() < area.height(); ++row) {
    for (int column = 0; (column - 1) * cell.width() < area.width(); ++column) {
      const QPointF offset((column + (row % 2 * stagger)) * cell.width(), row * cell.height());
      canvas.placed(area.topLeft() + offset, 0, [&] { draw(column, row); });
    }
  }
}

// Calls `draw` with `area` stretched over the square from -50 to 50, for round floors and emblems.
template <typename Draw>
void emblem(Canvas& canvas, const QRectF& area, const Draw& draw) {
  canvas.transformed({area.width() / 100, 0, 0, area.height() / 100, area.center().x(), area.center().y()},
                     draw);
}

}  // namespace sleuth::rooms
