#include "gui/capture/corner_widget.h"

#include <QKeyEvent>
#include <algorithm>

#include "gui/look/painted.h"
#include "gui/look/theme.h"
#include "gui/text.h"

namespace sleuth::gui {
namespace {

constexpr double kHandleRadiusPx = 14;
constexpr double kGripRadiusPx = 28;
constexpr double kMagnifierRadiusPx = 88;
constexpr double kMagnification = 4;
constexpr double kKeyStepPx = 1;
constexpr double kLongKeyStepPx = 15;
const QColor kShade(0, 0, 0, 150);

}  // namespace

CornerWidget::CornerWidget() {
  setAccessibleName(text(message("corners.widget", "The four corners of the sheet")));
}

void CornerWidget::setPhoto(const QImage& photo) {
  constexpr double kInsetShare = 0.12;
  photo_ = photo;
  const SizeMm size{static_cast<double>(photo.width()), static_cast<double>(photo.height())};
  setSheet(photo, size);
  fit();
  const PointMm low = PointMm{size.width, size.height} * kInsetShare;
  const PointMm high = PointMm{size.width, size.height} - low;
  corners_ = {{low, {high.x, low.y}, high, {low.x, high.y}}};
  chosen_ = 0;
  magnifies_ = false;
}

void CornerWidget::setCorners(const std::array<PointPx, 4>& corners) {
  std::ranges::transform(corners, corners_.begin(), [&](PointPx corner) {
    return onSheet({corner.x + 0.5, corner.y + 0.5});
  });
  update();
}

std::array<PointPx, 4> CornerWidget::corners() const {
  std::array<PointPx, 4> corners;
  std::ranges::transform(corners_, corners.begin(), [](PointMm corner) {
    return PointPx{corner.x - 0.5, corner.y - 0.5};
  });
  return corners;
}

bool CornerWidget::goesRound() const {
  int clockwise = 0;
  for (size_t i = 0; i < 4; ++i) {
    const double turn = cross(corners_[(i + 1) % 4] - corners_[i], corners_[(i + 3) % 4] - corners_[i]);
    if (turn != 0) clockwise += turn > 0 ? 1 : -1;
  }
  return std::abs(clockwise) == 4;
}

size_t CornerWidget::nearestTo(PointMm place) const {
  return std::ranges::min_element(corners_, {}, [&](PointMm corner) { return distanceMm(corner, place); }) -
         corners_.begin();
}

bool CornerWidget::isOnHandle(PointMm place) const {
  return distanceMm(corners_[nearestTo(place)], place) * pxPerMm() <= kGripRadiusPx;
}

void CornerWidget::moveChosenTo(PointMm place) {
  corners_[chosen_] = onSheet(place);
  magnifies_ = true;
  update();
  moved.fire();
}

bool CornerWidget::pressed(PointMm place, Qt::KeyboardModifiers /*keys*/) {
  if (!isOnHandle(place)) return false;
  chosen_ = nearestTo(place);
  magnifies_ = true;
  grip_ = corners_[chosen_] - place;
  update();
  return true;
}

void CornerWidget::dragged(PointMm place) { moveChosenTo(place + grip_); }

void CornerWidget::clicked(PointMm place) {
  chosen_ = nearestTo(place);
  moveChosenTo(place);
}

void CornerWidget::hovered(PointMm place) {
  setCursor(isOnHandle(place) ? Qt::SizeAllCursor : Qt::CrossCursor);
}

void CornerWidget::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (const PointMm way = wayOfKey(key); way != PointMm{}) {
    const double step_px = event->modifiers().testFlag(Qt::ShiftModifier) ? kLongKeyStepPx : kKeyStepPx;
    moveChosenTo(corners_[chosen_] + way * (step_px / pxPerMm()));
  } else if (key >= Qt::Key_1 && key <= Qt::Key_4) {
    chosen_ = key - Qt::Key_1;
  } else if (key == Qt::Key_N) {
    chosen_ = (chosen_ + 1) % 4;
  } else {
    SheetWidget::keyPressEvent(event);
    return;
  }
  reveal(corners_[chosen_]);
  update();
}

void CornerWidget::paintInPixels(QPainter& painter) {
  if (photo_.isNull()) return;
  QPolygonF outline;
  for (const PointMm corner : corners_) outline << widgetFromSheet(corner);
  QPainterPath outside;
  outside.addRect({widgetFromSheet({}), widgetFromSheet({sheetSize().width, sheetSize().height})});
  outside.addPolygon(outline);
  painter.fillPath(outside, QColor(0, 0, 0, 70));
  painter.setBrush(Qt::NoBrush);
  for (const QPen& pen : {screenPen(kShade, 4), goesRound() ? screenPen(theme().accent, 2)
                                                            : screenPen(theme().bad, 2, Qt::DashLine)}) {
    painter.setPen(pen);
    painter.drawPolygon(outline);
  }
  for (size_t corner = 0; corner < corners_.size(); ++corner) paintHandle(painter, corner);
  if (magnifies_ && hasFocus()) paintMagnifier(painter);
}

// A ring, so that the corner itself stays in sight, with its number on the inner side.
void CornerWidget::paintHandle(QPainter& painter, size_t corner) const {
  constexpr double kBadgeRadiusPx = 11;
  const QPointF at = widgetFromSheet(corners_[corner]);
  const QColor color = corner == chosen_ ? theme().accent : QColor(Qt::white);
  painter.setBrush(Qt::NoBrush);
  for (const QPen& pen : {screenPen(kShade, 6), screenPen(color, 3)}) {
    painter.setPen(pen);
    painter.drawEllipse(at, kHandleRadiusPx, kHandleRadiusPx);
  }
  const PointMm inwards = directionOf(corners_[(corner + 2) % 4] - corners_[corner]);
  const QPointF middle = at + pointOf(inwards) * (kHandleRadiusPx + kBadgeRadiusPx + 2);
  const QRectF badge = squareAround(middle, kBadgeRadiusPx);
  painter.setPen(screenPen(kShade, 1.5));
  painter.setBrush(color);
  painter.drawEllipse(badge);
  painter.setPen(Qt::black);
  painter.setFont(fontOf(Type::kStrong));
  painter.drawText(badge, Qt::AlignCenter, QString::number(corner + 1));
}

// In the middle of the view, where no corner belongs, unless the chosen one is there.
void CornerWidget::paintMagnifier(QPainter& painter) const {
  const PointMm corner = corners_[chosen_];
  const QPointF handle = widgetFromSheet(corner);
  QPointF middle = QRectF(rect()).center();
  if (QLineF(middle, handle).length() < kMagnifierRadiusPx + 2 * kGripRadiusPx)
    middle.setX(handle.x() + (handle.x() < middle.x() ? 2 : -2) * kMagnifierRadiusPx);
  QPainterPath lens;
  lens.addEllipse(middle, kMagnifierRadiusPx, kMagnifierRadiusPx);
  painter.save();
  painter.setClipPath(lens);
  painter.fillPath(lens, theme().stage);
  painter.translate(middle);
  const double scale = kMagnification * pxPerMm();
  painter.scale(scale, scale);
  painter.translate(-pointOf(corner));
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  const QRectF part = squareAround(pointOf(corner), kMagnifierRadiusPx / scale) & QRectF(photo_.rect());
  painter.drawImage(part, photo_, part);
  for (const QPen& pen : {screenPen(kShade, 3), screenPen(theme().accent, 1.5)}) {
    painter.setPen(pen);
    for (const size_t step : {1, 3})
      painter.drawLine(pointOf(corner), pointOf(corners_[(chosen_ + step) % 4]));
  }
  painter.restore();
  painter.strokePath(lens, screenPen(kShade, 7));
  painter.strokePath(lens, screenPen(theme().accent, 3));
}

}  // namespace sleuth::gui
