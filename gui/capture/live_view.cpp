#include "gui/capture/live_view.h"

#include <QPainter>
#include <QPainterPath>

#include "gui/look/icons.h"
#include "gui/look/theme.h"
#include "gui/sheet_widget.h"
#include "gui/text.h"

namespace sleuth::gui {
namespace {

// These lie on the camera's picture, so they are the same in either theme.
const QColor kPlate(16, 18, 24, 215);
const QColor kFault(255, 138, 76);
const QColor kReady(74, 222, 128);

QColor colorOf(Advice advice) {
  if (isFault(advice) && advice != Advice::kNoPath) return kFault;
  return advice == Advice::kCaptured ? kReady : QColor(Qt::white);
}

Icon iconFor(Advice advice) {
  if (advice == Advice::kCaptured) return icons::kCheck;
  if (advice == Advice::kHeld) return icons::kPause;
  if (advice == Advice::kNoPath) return icons::kPencil;
  if (advice == Advice::kShowSheet) return icons::kFit;
  return isFault(advice) ? icons::kWarning : icons::kHourglass;
}

}  // namespace

LiveView::LiveView() {
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setAccessibleName(text(message("camera.view", "What the camera sees")));
}

void LiveView::showPicture(LivePicture picture) {
  constexpr std::chrono::milliseconds kLeastTimeToRead(400);
  const auto now = std::chrono::steady_clock::now();
  if (picture_.preview.isNull() ||
      (picture.glance.advice != advice_ && now - advised_at_ > kLeastTimeToRead)) {
    advice_ = picture.glance.advice;
    advised_at_ = now;
    setWords(wordsOf(advice_));
  }
  picture_ = std::move(picture);
  update();
}

void LiveView::showWords(const Message& words) {
  picture_ = {};
  setWords(words);
  update();
}

void LiveView::setWords(const Message& words) {
  words_ = text(words);
  setAccessibleDescription(words_);
}

void LiveView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme().stage);
  painter.drawRoundedRect(rect(), kCornerRadius, kCornerRadius);
  const QPointF middle = QRectF(rect()).center();
  if (picture_.preview.isNull()) {
    paintIcon(painter, icons::kCamera, {middle - QPointF(44, 120), QSizeF(88, 88)}, theme().muted);
    painter.setPen(theme().ink);
    painter.setFont(fontOf(Type::kHeading));
    painter.drawText(QRectF(middle - QPointF(240, 16), QSizeF(480, 200)), Qt::AlignHCenter | Qt::TextWordWrap,
                     words_);
    return;
  }
  const QSize fitted = picture_.frame_size.scaled(size(), Qt::KeepAspectRatio);
  const QRect area(QPoint(width() - fitted.width(), height() - fitted.height()) / 2, fitted);
  painter.drawImage(area, picture_.preview);
  painter.setClipRect(area);
  if (picture_.glance.sheet) paintSheet(painter, area);
  painter.setClipping(false);
  paintAdvice(painter, rect());
}

void LiveView::paintSheet(QPainter& painter, const QRectF& area) const {
  const Glance& glance = picture_.glance;
  const double scale = area.width() / picture_.frame_size.width();
  const auto on_screen = [&](const Ring& ring) {
    QPolygonF polygon;
    for (const PointMm place : ring) {
      const PointPx at = glance.sheet->photoFromSheet(place);
      polygon << area.topLeft() + QPointF(at.x + 0.5, at.y + 0.5) * scale;
    }
    return polygon;
  };
  painter.setPen(screenPen(kFault, 2));
  painter.setBrush(QBrush(kPlate, Qt::BDiagPattern));
  for (const HiddenRegion& region : glance.hidden) painter.drawPolygon(on_screen(region.outline));

  const auto [width, height] = glance.sheet->size();
  const QPolygonF outline = on_screen({{0, 0}, {width, 0}, {width, height}, {0, height}});
  const QColor color = colorOf(advice_);
  painter.setBrush(Qt::NoBrush);
  for (const QPen& pen :
       {screenPen(kPlate, 7), screenPen(color, 3.5, color == kFault ? Qt::DashLine : Qt::SolidLine)}) {
    painter.setPen(pen);
    painter.drawPolygon(outline);
  }
  // The outline fills up, side after side, as the capture nears.
  painter.setPen(screenPen(kReady, 7));
  for (int side = 0; side < 4 * glance.readiness; ++side) {
    const QLineF line(outline[side], outline[(side + 1) % 4]);
    painter.drawLine(line.p1(), line.pointAt(std::min(1.0, 4 * glance.readiness - side)));
  }
}

void LiveView::paintAdvice(QPainter& painter, const QRectF& area) const {
  constexpr double kIconPx = 28;
  constexpr double kPaddingPx = 14;
  painter.setFont(fontOf(Type::kHeading));
  const QRectF words = painter.boundingRect(
      QRectF(0, 0, area.width() - kIconPx - 5 * kPaddingPx, area.height()), Qt::TextWordWrap, words_);
  QRectF pill(0, 0, words.width() + kIconPx + 3.5 * kPaddingPx, words.height() + 2 * kPaddingPx);
  pill.moveCenter({area.center().x(), area.bottom() - kPaddingPx - pill.height() / 2});
  painter.setPen(Qt::NoPen);
  painter.setBrush(kPlate);
  painter.drawRoundedRect(pill, kIconPx, kIconPx);
  paintIcon(painter, iconFor(advice_),
            {pill.left() + 1.2 * kPaddingPx, pill.center().y() - kIconPx / 2, kIconPx, kIconPx},
            colorOf(advice_));
  painter.setPen(Qt::white);
  painter.drawText(pill.adjusted(kIconPx + 2 * kPaddingPx, 0, 0, 0), Qt::AlignVCenter | Qt::TextWordWrap,
                   words_);
}

}  // namespace sleuth::gui
