#include "gui/score/badges.h"

#include <numbers>

#include "gui/look/icons.h"
#include "gui/look/painted.h"
#include "gui/look/theme.h"

namespace sleuth::gui {
namespace {

const QColor kDarkInk(0x1D2438);

// A regular polygon, or a star where every other corner is drawn in.
struct Badge {
  int corners = 32;
  double turn_degrees = 0;
  double outer = 1;
  double inner = 1;
  Icon sign;
  const char* letter = "";
};

Badge badgeOf(Mark mark) {
  switch (mark) {
    case Mark::kCoin:
      return {.sign = icons::kPlus};
    case Mark::kLaser:
    case Mark::kBlueLaser:
      return {4, 45, 1.25, 1.25, icons::kCross};
    case Mark::kTreasure:
      return {10, 0, 1.35, 0.65};
    case Mark::kOtherTouch:
      return {5, 0, 1.1, 1.1, icons::kCheck};
    case Mark::kOverlap:
      return {4, 0, 1.3, 1.3};
    case Mark::kFoul:
      return {8, 22.5, 1.1, 1.1, {}, "!"};
    case Mark::kCloseCall:
      return {3, 0, 1.4, 1.4, {}, "?"};
    case Mark::kRuled:
      return {6, 0, 1.1, 1.1, icons::kPencil};
    case Mark::kNotCounted:
      return {3, 180, 1.3, 1.3, icons::kDash};
    default:
      return {};
  }
}

}  // namespace

QColor tintOf(Mark mark) {
  const cv::Scalar bgr = colorOf(mark);
  return {static_cast<int>(bgr[2]), static_cast<int>(bgr[1]), static_cast<int>(bgr[0])};
}

void paintBadge(QPainter& painter, Mark mark, QPointF center, const QString& lettering, double radius_px) {
  const Badge badge = badgeOf(mark);
  QPolygonF outline;
  for (int i = 0; i < badge.corners; ++i) {
    const double angle = (badge.turn_degrees / 180 + 2.0 * i / badge.corners) * std::numbers::pi;
    outline << center + QPointF(std::sin(angle), -std::cos(angle)) * radius_px *
                            (i % 2 == 0 ? badge.outer : badge.inner);
  }
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setBrush(tintOf(mark));
  for (const auto& [color, width] :
       {std::pair(QColor(0, 0, 0, 130), 0.36), std::pair(QColor(Qt::white), 0.16)}) {
    painter.setPen(QPen(color, width * radius_px, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolygon(outline);
  }
  const QColor ink = qGray(tintOf(mark).rgb()) > 140 ? kDarkInk : QColor(Qt::white);
  const QRectF face = squareAround(center, radius_px);
  const double inset = radius_px / 4;
  if (lettering.isEmpty())
    paintIcon(painter, badge.sign, face.adjusted(inset, inset, -inset, -inset), ink, 3.6);
  QFont font = fontOf(Type::kStrong);
  font.setPixelSize(qRound(radius_px * (lettering.size() > 1 ? 0.9 : 1.2)));
  painter.setFont(font);
  painter.setPen(ink);
  painter.drawText(face, Qt::AlignCenter, lettering.isEmpty() ? badge.letter : lettering);
  painter.restore();
}

QWidget* badgeWidget(std::optional<Mark> mark) {
  return painted({24, 24}, [mark](QPainter& painter, const QRectF& /*area*/) {
    if (mark == Mark::kPath || mark == Mark::kInferredPath || mark == Mark::kHidden ||
        mark == Mark::kCloudBox) {
      const auto style = mark == Mark::kInferredPath ? Qt::DotLine
                         : mark == Mark::kHidden     ? Qt::DashLine
                                                     : Qt::SolidLine;
      for (const QPen& pen : {QPen(kDarkInk, 4), QPen(mark == Mark::kInferredPath ? Qt::white : tintOf(*mark),
                                                      2, style, Qt::FlatCap)}) {
        painter.setPen(pen);
        painter.drawRect(mark == Mark::kHidden || mark == Mark::kCloudBox ? QRect(3, 6, 18, 12)
                                                                          : QRect(3, 12, 18, 0));
      }
    } else if (mark)
      paintBadge(painter, *mark, {12, mark == Mark::kCloseCall ? 14.0 : 12.0}, {}, 8);
  });
}

}  // namespace sleuth::gui
