#include "gui/sheet_widget.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include "gui/look/widgets.h"

namespace sleuth::gui {
namespace {

constexpr double kBorderPx = 10;
constexpr double kMostZoom = 24;
constexpr double kZoomStep = 1.4;
constexpr double kPanStepPx = 60;

}  // namespace

QPainterPath pathOf(const Polyline& line) {
  QPainterPath path;
  for (const PointMm& point : line) {
    if (path.elementCount() == 0)
      path.moveTo(pointOf(point));
    else
      path.lineTo(pointOf(point));
  }
  return path;
}

QPainterPath pathOf(const Shape& shape) {
  QPainterPath path;
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    path.addEllipse(pointOf(circle->center), circle->radius_mm, circle->radius_mm);
  } else if (const auto* line = std::get_if<Line>(&shape)) {
    // Qt flattens curves to a fraction of a unit, which is coarse in millimetres.
    constexpr double kFine = 20;
    const QPainterPathStroker band(
        QPen(Qt::black, line->width_mm * kFine, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const QTransform fine = QTransform::fromScale(kFine, kFine);
    path = fine.inverted().map(band.createStroke(fine.map(pathOf(line->points))).simplified());
  } else {
    const auto& polygon = std::get<Polygon>(shape);
    path = pathOf(polygon.outline);
    path.closeSubpath();
    for (const Ring& hole : polygon.holes) {
      path.addPath(pathOf(hole));
      path.closeSubpath();
    }
  }
  return path;
}

QPen screenPen(const QColor& color, double width_px, Qt::PenStyle style) {
  // A cosmetic pen counts the device's pixels.
  QPen pen(color, width_px * qApp->devicePixelRatio(), style, Qt::RoundCap, Qt::RoundJoin);
  pen.setCosmetic(true);
  return pen;
}

PointMm wayOfKey(int key) {
  const auto towards = [&](int more, int less) { return key == more ? 1.0 : key == less ? -1.0 : 0.0; };
  return {towards(Qt::Key_Right, Qt::Key_Left), towards(Qt::Key_Down, Qt::Key_Up)};
}

SheetWidget::SheetWidget() {
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setMinimumSize(240, 180);
  QHBoxLayout* buttons = row(
      {iconButton(message("sheet.zoom_out", "Zoom out"), icons::kMinus, [this] { zoomBy(1 / kZoomStep); }),
       iconButton(message("sheet.fit", "Show the whole sheet"), icons::kFit, [this] { fit(); }),
       iconButton(message("sheet.zoom_in", "Zoom in"), icons::kPlus, [this] { zoomBy(kZoomStep); })},
      0);
  zoom_buttons_ = card(buttons);
  buttons->setContentsMargins(0, 0, 0, 0);
  for (QAbstractButton* each : zoom_buttons_->findChildren<QAbstractButton*>()) {
    each->setFixedSize(30, 28);
    each->setFocusPolicy(Qt::NoFocus);
  }
  zoom_buttons_->setParent(this);
  zoom_buttons_->hide();
}

void SheetWidget::setSheet(const QImage& picture, SizeMm size) {
  if (picture.cacheKey() != picture_.cacheKey()) shrunk_ = {};
  picture_ = picture;
  if (std::exchange(size_, size) != size) fit();
  zoom_buttons_->setVisible(!picture.isNull());
  update();
}

PointMm SheetWidget::onSheet(PointMm place) const {
  return {std::clamp(place.x, 0.0, size_.width), std::clamp(place.y, 0.0, size_.height)};
}

void SheetWidget::fit() {
  zoom_ = 1;
  centerOn({size_.width / 2, size_.height / 2});
}

void SheetWidget::zoomBy(double factor) { zoomAbout(QRectF(rect()).center(), factor); }

void SheetWidget::zoomAbout(QPointF point, double factor) {
  const PointMm held = sheetFromWidget(point);
  zoom_ = std::clamp(zoom_ * factor, 1.0, kMostZoom);
  centerOn(center_ + held - sheetFromWidget(point));
}

void SheetWidget::reveal(PointMm place) {
  if (!QRectF(rect())
           .adjusted(kPanStepPx, kPanStepPx, -kPanStepPx, -kPanStepPx)
           .contains(widgetFromSheet(place)))
    centerOn(place);
}

void SheetWidget::centerOn(PointMm place) {
  const auto kept = [&](double wanted_mm, double side_mm, double side_px) {
    const double reach_mm = std::clamp((side_px / 2 - kBorderPx) / pxPerMm(), 0.0, side_mm / 2);
    return std::clamp(wanted_mm, reach_mm, side_mm - reach_mm);
  };
  center_ = {kept(place.x, size_.width, width()), kept(place.y, size_.height, height())};
  update();
}

double SheetWidget::pxPerMm() const {
  if (size_.width <= 0 || size_.height <= 0) return 1;
  return zoom_ * std::min((width() - 2 * kBorderPx) / size_.width, (height() - 2 * kBorderPx) / size_.height);
}

QPointF SheetWidget::widgetFromSheet(PointMm place) const {
  return QRectF(rect()).center() + pointOf(place - center_) * pxPerMm();
}

PointMm SheetWidget::sheetFromWidget(QPointF point) const {
  const QPointF step = (point - QRectF(rect()).center()) / pxPerMm();
  return center_ + PointMm{step.x(), step.y()};
}

void SheetWidget::paintPicture(QPainter& painter) {
  const QRectF area(widgetFromSheet({0, 0}), widgetFromSheet({size_.width, size_.height}));
  const QSize device_size = (area.size() * devicePixelRatioF()).toSize();
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  if (device_size.width() * 1.5 >= picture_.width()) {
    painter.drawImage(area, picture_);
    return;
  }
  if (shrunk_.size() != device_size)
    shrunk_ =
        QPixmap::fromImage(picture_.scaled(device_size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
  painter.drawPixmap(area, shrunk_, shrunk_.rect());
}

void SheetWidget::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const bool tabbed_to = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
  painter.setPen(tabbed_to ? QPen(theme().focus, 2) : QPen(Qt::NoPen));
  painter.setBrush(theme().stage);
  painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), kCornerRadius, kCornerRadius);
  if (picture_.isNull()) return;
  painter.setPen(Qt::NoPen);
  painter.setBrush(Qt::NoBrush);
  painter.setClipRect(rect().adjusted(4, 4, -4, -4));
  paintPicture(painter);
  painter.save();
  painter.translate(widgetFromSheet({0, 0}));
  painter.scale(pxPerMm(), pxPerMm());
  paintInMm(painter);
  painter.restore();
  paintInPixels(painter);
}

bool SheetWidget::event(QEvent* event) {
  if (event->type() == QEvent::NativeGesture) {
    const auto* gesture = static_cast<QNativeGestureEvent*>(event);
    if (gesture->gestureType() == Qt::ZoomNativeGesture) zoomAbout(gesture->position(), 1 + gesture->value());
  }
  return QWidget::event(event);
}

void SheetWidget::resizeEvent(QResizeEvent* /*event*/) {
  zoom_buttons_->adjustSize();
  zoom_buttons_->move(width() - zoom_buttons_->width() - 4, height() - zoom_buttons_->height() - 4);
  centerOn(center_);
}

void SheetWidget::mousePressEvent(QMouseEvent* event) {
  if (picture_.isNull() || subclass_drags_) return;
  const bool left = event->button() == Qt::LeftButton;
  subclass_drags_ = left && pressed(sheetFromWidget(event->position()), event->modifiers());
  if (!subclass_drags_) grip_ = event->position();
  panned_ = !left;
}

void SheetWidget::mouseMoveEvent(QMouseEvent* event) {
  const PointMm place = sheetFromWidget(event->position());
  if (subclass_drags_) {
    dragged(place);
  } else if (!grip_) {
    if (!picture_.isNull()) hovered(place);
  } else if (panned_ || (event->position() - *grip_).manhattanLength() >= QApplication::startDragDistance()) {
    panned_ = true;
    centerOn(center_ + sheetFromWidget(*grip_) - place);
    grip_ = event->position();
  }
}

void SheetWidget::mouseReleaseEvent(QMouseEvent* event) {
  const PointMm place = sheetFromWidget(event->position());
  const bool was_click = std::exchange(grip_, std::nullopt) && !panned_;
  if (event->button() != Qt::LeftButton) return;
  if (std::exchange(subclass_drags_, false))
    released(place);
  else if (was_click)
    clicked(place);
}

void SheetWidget::wheelEvent(QWheelEvent* event) {
  constexpr double kTurnPerStep = 200;
  zoomAbout(event->position(), std::pow(kZoomStep, event->angleDelta().y() / kTurnPerStep));
}

void SheetWidget::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const PointMm step = wayOfKey(key);
  if (key == Qt::Key_Plus || key == Qt::Key_Equal)
    zoomBy(kZoomStep);
  else if (key == Qt::Key_Minus)
    zoomBy(1 / kZoomStep);
  else if (key == Qt::Key_0)
    fit();
  else if (step != PointMm{})
    centerOn(center_ + step * (kPanStepPx / pxPerMm()));
  else
    QWidget::keyPressEvent(event);
}

}  // namespace sleuth::gui
