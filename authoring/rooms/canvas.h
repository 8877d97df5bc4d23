#pragma once

#include <QColor>
#include <QPainter>
#include <QPainterPath>
#include <cstdint>
#include <initializer_list>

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

QPainterPath boxOutline(const QRectF& rect);
QPainterPath softOutline(const QRectF& rect);
QPainterPath ovalOutline(const QRectF& rect);

}  // namespace sleuth::rooms
