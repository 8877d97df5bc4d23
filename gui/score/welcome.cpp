
#include "gui/look/painted.h"
#include "gui/score/badges.h"
#include "gui/score/case_screen.h"
#include "gui/shell/choices.h"
#include "gui/shell/incoming.h"

namespace sleuth::gui {
namespace {

// A small Room as Sleuth marks it.
void paintVignette(QPainter& painter, const QRectF& area) {
  painter.translate(area.center());
  painter.rotate(-3);
  painter.translate(-200, -108);
  const auto pen = [](QColor color, double width) {
    return QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
  };
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(0, 0, 0, 45));
  painter.drawRoundedRect(QRectF(3, 6, 400, 216), 12, 12);
  painter.setBrush(QColor(0xFFFBF0));
  painter.drawRoundedRect(QRectF(0, 0, 400, 216), 12, 12);
  painter.setBrush(Qt::NoBrush);
  painter.setPen(pen(0x1D2438, 5));
  painter.drawRect(14, 14, 372, 188);
  painter.drawLines(QList{QLine(130, 202, 130, 128), QLine(262, 14, 262, 84)});
  painter.setPen(pen(0xE5484D, 4));
  painter.drawLines(QList{QLine(34, 66, 84, 32), QLine(232, 186, 272, 118)});
  painter.setPen(pen(0x3B82F6, 4));
  painter.drawLines(QList{QLine(160, 44, 232, 72), QLine(318, 176, 368, 132)});
  const std::array<QPointF, 4> coins{{{102, 84}, {196, 148}, {316, 96}, {172, 180}}};
  painter.setPen(pen(0xB9830B, 2));
  painter.setBrush(theme().accent);
  for (const QPointF& coin : coins) painter.drawEllipse(coin, 12, 12);
  QPainterPath path({46, 174});
  path.cubicTo({70, 160}, {62, 90}, coins[0]);
  path.cubicTo({160, 74}, {150, 134}, coins[1]);
  path.cubicTo({250, 166}, {298, 140}, coins[2]);
  path.quadTo({330, 56}, {356, 44});
  painter.strokePath(path, pen(0x6B46C1, 5));
  for (const QPointF& end : {QPointF(46, 174), QPointF(356, 44)})
    paintBadge(painter, Mark::kPathEnd, end, {}, 7);
  for (size_t i = 0; i < 3; ++i) paintBadge(painter, Mark::kCoin, coins.at(i) + QPointF(10, -14));
  paintBadge(painter, Mark::kLaser, {254, 149});
}

QLabel* centered(QLabel* words) { return aligned(words, Qt::AlignHCenter); }

}  // namespace

QWidget* welcomePage(App& app, const Message& title, const Message& words) {
  QHBoxLayout* sources = row({nullptr});
  for (QAbstractButton* way : sourceButtons(app, true)) {
    way->setFixedSize(104, 64);
    sources->addWidget(way);
  }
  sources->addStretch(1);
  QAbstractButton* sample = primaryButton(message("welcome.sample", "Try a sample photo"), icons::kPicture,
                                          [&app] { openSample(app); });
  QVBoxLayout* content =
      column({nullptr, row({nullptr, painted({440, 250}, paintVignette), nullptr}),
              centered(label(title, Type::kTitle)), centered(label(words)), sources,
              centered(mutedLabel(message("welcome.drop", "You can also drop a photo here, or paste one."))),
              row({nullptr, sample, nullptr}), nullptr},
             kMargin);
  QHBoxLayout* page = row({card(content)});
  page->setContentsMargins(0, 0, kGap + 2, kGap + 2);
  QWidget* made = boxed(page);
  onKey(made, "S", [sample] { sample->click(); });
  return made;
}

}  // namespace sleuth::gui
