#pragma once

#include <QImage>
#include <QPainterPath>
#include <QPixmap>
#include <QWidget>
#include <optional>

#include "boardmap/geometry.h"

namespace sleuth::gui {

inline QPointF pointOf(PointMm point) { return {point.x, point.y}; }
QPainterPath pathOf(const Polyline& line);
QPainterPath pathOf(const Shape& shape);  // Its area, in millimetres.
// A round pen whose width is in the screen's pixels, whatever the zoom.
QPen screenPen(const QColor& color, double width_px, Qt::PenStyle style = Qt::SolidLine);

// One unit in an arrow key's direction, and zero for any other key.
PointMm wayOfKey(int key);

// A picture of a sheet, in millimetres. The wheel, a pinch, + and - zoom; a drag or the arrows pan; 0 fits.
// Subclasses draw over it and take the pointer. For a bare photo, give its size in pixels as the size.
class SheetWidget : public QWidget {
 public:
  SheetWidget();

  // The picture covers exactly `size`. The view is kept if the size is as before.
  void setSheet(const QImage& picture, SizeMm size);
  [[nodiscard]] SizeMm sheetSize() const { return size_; }
  [[nodiscard]] PointMm onSheet(PointMm place) const;  // The nearest place that is on it.

  void fit();
  void zoomBy(double factor);
  void reveal(PointMm place);  // Pans if it is out of view.

  [[nodiscard]] double pxPerMm() const;
  [[nodiscard]] QPointF widgetFromSheet(PointMm place) const;
  [[nodiscard]] PointMm sheetFromWidget(QPointF point) const;

 protected:
  virtual void paintInMm(QPainter& /*painter*/) {}
  virtual void paintInPixels(QPainter& /*painter*/) {}  // Afterwards, for badges and handles.

  // The left button. Return true to have the drag and the release; otherwise a drag pans, and a press that
  // does not move is a click.
  virtual bool pressed(PointMm /*place*/, Qt::KeyboardModifiers /*keys*/) { return false; }
  virtual void dragged(PointMm /*place*/) {}
  virtual void released(PointMm /*place*/) {}
  virtual void clicked(PointMm /*place*/) {}
  virtual void hovered(PointMm /*place*/) {}

  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void zoomAbout(QPointF point, double factor);
  void centerOn(PointMm place);
  void paintPicture(QPainter& painter);

  QImage picture_;
  QPixmap shrunk_;  // Painting shrinks coarsely, and thin lines would break up.
  SizeMm size_;
  double zoom_ = 1;  // 1 fits.
  PointMm center_;
  QWidget* zoom_buttons_;
  std::optional<QPointF> grip_;  // Where the pointer last was, while a press may pan.
  bool panned_ = false;
  bool subclass_drags_ = false;
};

}  // namespace sleuth::gui
