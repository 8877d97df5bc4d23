#include "gui/rogues/pieces.h"

#include "gui/look/painted.h"

#include <QKeyEvent>
#include <array>

namespace sleuth::gui::rogues_table {
namespace {

constexpr int kDiePx = 48;
constexpr int kSlotPx = 42;
constexpr int kBarPx = 14;
constexpr int kTrackPx = 30;

void paintDie(QPainter& painter, const QRectF& box, int face, Side side) {
  // The pips of each face, as places on a grid of three by three.
  constexpr std::array<std::string_view, rogues::kFaces> kPips{"4", "26", "246", "0268", "02468", "023568"};
  const double size = box.width();
  painter.setPen(Qt::NoPen);
  painter.setBrush(colorOf(side));
  painter.drawRoundedRect(box, size / 5, size / 5);
  painter.setBrush(side == Side::kRogue || theme().dark ? theme().on_accent : theme().card);
  for (const char pip : kPips.at(face - 1)) {
    const int place = pip - '0';
    const QPointF offset(QPoint(place % 3 - 1, place / 3 - 1));
    painter.drawEllipse(box.center() + offset * size / 4, size / 11, size / 11);
  }
}

}  // namespace

QColor colorOf(Side side) { return side == Side::kRogue ? theme().accent : theme().focus; }

Message sideWords(Side side) {
  return side == Side::kRogue ? message("rogues.rogue", "Rogue") : message("rogues.defender", "Defender");
}

QLineEdit* nameField(const QString& name, const Message& hint, bool lead) {
  auto* field = named(name, new QLineEdit, lead);
  field->setPlaceholderText(text(hint));
  field->setAccessibleName(text(hint));
  field->setMaxLength(rogues::kMaxNameLetters);
  return field;
}

QAbstractButton* option(const QString& name, const Message& title) {
  constexpr int kBoxPx = 20;
  auto* made = new PaintedButton([title](QPainter& painter, const QAbstractButton& self) {
    const QRectF box(kGap, (self.height() - kBoxPx) / 2.0, kBoxPx, kBoxPx);
    painter.setPen(self.isChecked() ? theme().accent : theme().muted);
    painter.setBrush(self.isChecked() ? theme().accent : theme().card);
    painter.drawRoundedRect(box, 4, 4);
    if (self.isChecked()) paintIcon(painter, icons::kCheck, box, theme().on_accent);
    painter.setPen(theme().ink);
    painter.drawText(self.rect().adjusted(kBoxPx + 2 * kGap, 0, 0, 0), Qt::AlignVCenter | Qt::TextWordWrap,
                     text(title));
  });
  made->setCheckable(true);
  made->setAccessibleName(text(title));
  made->setMinimumHeight(2 * made->fontMetrics().lineSpacing());
  return named(name, made);
}

QAbstractButton* mainButton(const Message& title, Icon icon, const std::vector<QLineEdit*>& fields,
                            std::function<void()> pressed) {
  QAbstractButton* made = named("main", primaryButton(title, icon, std::move(pressed)), true);
  for (QLineEdit* field : fields) {
    QObject::connect(field, &QLineEdit::returnPressed, made, &QAbstractButton::click);
  }
  return made;
}

QWidget* diceView(const rogues::Dice& dice, int counted, Side side) {
  constexpr int kMostInRow = 8;
  const int count = static_cast<int>(dice.size());
  const int rows = (count + kMostInRow - 1) / kMostInRow;
  auto* view = painted({0, rows * (kDiePx + 2)}, [=](QPainter& painter, const QRectF& area) {
    const double pitch = std::min<double>(kDiePx + kGap / 2.0, area.width() / std::min(count, kMostInRow));
    const double size = pitch * 0.88;
    for (int i = 0; i < count; ++i) {
      const QPoint place(i % kMostInRow, i / kMostInRow);
      painter.setOpacity(i < counted ? 1.0 : 0.35);
      paintDie(painter, QRectF(place.x() * pitch, place.y() * (kDiePx + 2) + (kDiePx - size) / 2, size, size),
               dice[i], side);
    }
  });
  QStringList faces;
  for (const int die : dice) faces << QString::number(die);
  view->setAccessibleName(faces.join(' '));
  return view;
}

QAbstractButton* dieSlot(Side side, bool given) {
  auto* slot = new PaintedButton([side](QPainter& painter, const QAbstractButton& self) {
    const QRectF box = QRectF(self.rect()).adjusted(4, 4, -4, -4);
    if (self.isChecked()) {
      paintDie(painter, box, 5, side);
      return;
    }
    painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
    painter.setBrush(self.underMouse() ? theme().raised : QColor(Qt::transparent));
    painter.drawRoundedRect(box, box.width() / 5, box.width() / 5);
    paintIcon(painter, icons::kPlus, box.adjusted(7, 7, -7, -7), theme().muted);
  });
  slot->setFixedSize(kSlotPx, kSlotPx);
  slot->setCheckable(true);
  slot->setChecked(given);
  return slot;
}

QWidget* oddsBar(double rogue_chance) {
  return painted({0, kBarPx}, [rogue_chance](QPainter& painter, const QRectF& area) {
    const double split = area.width() * rogue_chance;
    painter.setPen(Qt::NoPen);
    for (const Side side : {Side::kRogue, Side::kDefender}) {
      painter.setClipRect(side == Side::kRogue ? QRectF(0, 0, split - 1, kBarPx)
                                               : QRectF(split + 1, 0, area.width(), kBarPx));
      painter.setBrush(colorOf(side));
      painter.drawRoundedRect(area, kBarPx / 2.0, kBarPx / 2.0);
    }
  });
}

QWidget* stageTrack(const std::vector<Message>& stages, int current) {
  auto* track = painted({0, kTrackPx}, [stages, current](QPainter& painter, const QRectF& area) {
    constexpr int kLinePx = 4;
    const double pitch = (area.width() + kLinePx) / static_cast<double>(stages.size());
    for (int i = 0; i < std::ssize(stages); ++i) {
      const QRectF box(i * pitch, 0, pitch - kLinePx, kTrackPx);
      painter.setPen(Qt::NoPen);
      painter.setBrush(i <= current ? theme().accent : theme().line);
      painter.drawRoundedRect(QRectF(box.topLeft(), QSizeF(box.width(), kLinePx)), 2, 2);
      QFont font = fontOf(Type::kSmall);
      font.setBold(i == current);
      painter.setFont(font);
      painter.setPen(i == current ? theme().ink : theme().muted);
      painter.drawText(
          box, Qt::AlignCenter,
          painter.fontMetrics().elidedText(text(stages[i]), Qt::ElideRight, static_cast<int>(box.width())));
    }
  });
  track->setAccessibleName(text(stages.at(current)));
  return track;
}

PaintedButton::PaintedButton(Paint paint) : paint_(std::move(paint)) {
  setFocusPolicy(Qt::TabFocus);
  setCursor(Qt::PointingHandCursor);
  setAttribute(Qt::WA_Hover);
}

void PaintedButton::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  paint_(painter, *this);
  if (!hasFocus()) return;
  painter.setOpacity(1);
  painter.setBrush(Qt::NoBrush);
  painter.setPen(QPen(theme().focus, 2));
  painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), kCornerRadius - 1, kCornerRadius - 1);
}

void PaintedButton::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
    click();
  } else {
    QAbstractButton::keyPressEvent(event);
  }
}

}  // namespace sleuth::gui::rogues_table
