#pragma once

#include <QColor>
#include <QPainter>
#include <QPainterPath>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace sleuth::rooms {

using Rgb = std::uint32_t;  // 0xRRGGBB
inline constexpr Rgb kNoFill = 0xFF000000;
inline constexpr Rgb kBlack = 0x0C0C0E;

// Draws flat, opaque shapes in millimetres, so that a raster and a vector PDF come out alike. Every colour is
// multiplied by `tint`, which is how a laser is laid over the floor without a blend mode, which PDF output
// lacks.
class Canvas {
 public:
  explicit Canvas(QPainter& painter, Rgb tint = 0xFFFFFF) : painter_(&painter), tint_(tint) {}

  // The shapes that follow get this edge, and lines this colour and width.
  void edge(Rgb color, double width_mm);
  void noEdge();

  void shape(const QPainterPath& path, Rgb fill);
  void path(std::string_view steps, Rgb fill = kNoFill);  // As pathOf reads them.
  void box(const QRectF& rect, Rgb fill, double corner_mm = 0);
  void oval(const QRectF& rect, Rgb fill);
  void disc(QPointF center, double radius_mm, Rgb fill);
  void polygon(std::initializer_list<QPointF> corners, Rgb fill);
  void line(QPointF from, QPointF to);
  void star(QPointF center, double outer_mm, double inner_mm, int tips, Rgb fill);
  // Centred, in DejaVu Serif Bold, as outlines. Needs a QGuiApplication.
  void text(QPointF center, double height_mm, const QString& words, Rgb fill);

  // Calls `draw` with the origin moved to `origin` and the axes turned clockwise.
  template <typename Draw>
  void placed(QPointF origin, double turn_degrees, const Draw& draw) {
    painter_->save();
    painter_->translate(origin);
    painter_->rotate(turn_degrees);
    draw();
    painter_->restore();
  }

  template <typename Draw>
  void transformed(const QTransform& transform, const Draw& draw) {
    painter_->save();
    painter_->setTransform(transform, true);
    draw();
    painter_->restore();
  }

  // Draws the right side of something, and again mirrored for its left.
  template <typename Draw>
  void bothSides(const Draw& draw) {
    for (const double side : {1.0, -1.0}) transformed(QTransform::fromScale(side, 1), draw);
  }

  // Calls `draw` with 0 to `count` - 1, turned about the origin by equal steps.
  template <typename Draw>
  void around(int count, const Draw& draw) {
    for (int i = 0; i < count; ++i) placed({}, 360.0 * i / count, [&] { draw(i); });
  }

  template <typename Draw>
  void clipped(const QPainterPath& area, const Draw& draw) {
    painter_->save();
    painter_->setClipPath(area, Qt::IntersectClip);
    draw();
    painter_->restore();
  }

 private:
  [[nodiscard]] QColor tinted(Rgb color) const;
  void setFill(Rgb fill);

  QPainter* painter_;
  Rgb tint_;
};

Rgb multiply(Rgb a, Rgb b);
QRectF inset(const QRectF& rect, double mm);
QPointF polar(double radius_mm, double degrees);
// The same number from 0 to `count` - 1 for the same cell, on every machine: for planks, books and stones.
int scatter(int column, int row, int count);

// SVG's absolute M, L, Q, C and Z, such as "M0 0 4 0 Q4 4 0 4 Z". Throws at anything else.
QPainterPath pathOf(std::string_view steps);
// Closes a line that runs from the vertical axis back to it with its mirror image.
QPainterPath symmetric(std::string_view right_half);

QPainterPath boxOutline(const QRectF& rect);
QPainterPath softOutline(const QRectF& rect);
QPainterPath ovalOutline(const QRectF& rect);

}  // namespace sleuth::rooms
