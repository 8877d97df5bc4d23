#include <QPainter>

#include "gui/rogues/pieces.h"
#include "scoring/rogues/words.h"

namespace sleuth::gui::rogues_table {
namespace {

using rogues::Lair;
using rogues::State;

constexpr int kOwnerWidthPx = 165;
constexpr QSize kLeastCardPx(56, 66);
constexpr int kMostLairPx = 190;
constexpr int kNarrowCardPx = 100;
constexpr int kIconPx = 16;
constexpr int kLinePx = 17;

struct CardFace {
  Message slot;
  Message name;
  Message note;  // Who took it, or what it needs.
  bool riches = false;
  bool face_down = false;
  bool gone = false;
  bool attacked = false;
  QString key;  // That attacks it.
};

void paintWords(QPainter& painter, const QRectF& box, const QString& words, int alignment) {
  const int flags = alignment | Qt::TextWordWrap;
  const QRectF needed = painter.boundingRect(box, flags, words);
  const bool fits = needed.width() <= box.width() && needed.height() <= box.height();
  painter.drawText(
      box, flags,
      fits ? words : painter.fontMetrics().elidedText(words, Qt::ElideRight, static_cast<int>(box.width())));
}

void paintCard(QPainter& painter, const QAbstractButton& self, const CardFace& face) {
  const QRectF box = QRectF(self.rect()).adjusted(3, 3, -3, -3);
  const bool lit = face.attacked || (self.isEnabled() && self.underMouse());
  QColor fill = face.riches ? theme().accent_soft : theme().raised;
  if (face.gone) fill = Qt::transparent;
  painter.setBrush(lit ? theme().accent : fill);
  painter.setPen(face.gone          ? QPen(theme().muted, 1, Qt::DashLine)
                 : self.isEnabled() ? QPen(theme().accent, 3)
                                    : QPen(theme().line, 1));
  painter.drawRoundedRect(box, kGap - 1, kGap - 1);
  if (face.face_down && !face.gone) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QBrush(theme().line, Qt::DiagCrossPattern));
    painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), kGap - 2, kGap - 2);
  }
  const QColor quiet = lit ? theme().on_accent : theme().muted;
  const QColor ink = lit || face.gone ? quiet : theme().ink;
  const QRectF inside = box.adjusted(6, 4, -6, -3);
  const QString note =
      face.key.isEmpty() ? text(face.note) : text(message("rogues.key", "Press {0}", face.key.toStdString()));
  const QRectF middle = inside.adjusted(0, kLinePx, 0, note.isEmpty() ? 0 : -kLinePx);
  painter.setFont(fontOf(Type::kSmall));
  painter.setPen(quiet);
  paintWords(painter, QRectF(inside.topLeft(), QSizeF(inside.width(), kLinePx)), text(face.slot),
             Qt::AlignCenter);
  paintWords(painter, QRectF(middle.bottomLeft(), inside.bottomRight()), note, Qt::AlignCenter);
  painter.setPen(ink);
  if (face.face_down) {
    painter.setFont(fontOf(middle.height() < 2 * kIconPx ? Type::kHeading : Type::kTitle));
    painter.drawText(middle, Qt::AlignCenter, "?");
  } else if (const QString name = text(face.name); name.isEmpty()) {
    const double size = std::min(middle.height(), 2.0 * kIconPx);
    paintIcon(painter, face.riches ? icons::kGem : icons::kTrap,
              QRectF(middle.center() - QPointF(size, size) / 2, QSizeF(size, size)), ink);
  } else {
    QFont font = fontOf(self.width() < kNarrowCardPx ? Type::kSmall : Type::kStrong);
    font.setStrikeOut(face.gone);
    painter.setFont(font);
    paintWords(painter, middle, name, Qt::AlignCenter);
  }
}

QWidget* cardButton(const State& state, int owner, std::optional<int> trap, const TakeStep& take) {
  const Lair& lair = state.lairs[owner];
  const std::optional<int> taker = trap ? lair.traps[*trap].taken_by : lair.robbed_by;
  CardFace face{
      .slot = slotWords(lair, trap),
      .name = verbatim(trap ? lair.traps[*trap].name : lair.riches),
      .riches = !trap,
      .face_down = trap && !lair.traps[*trap].face_up,
      .gone = taker || lair.robbed_by,
      .attacked = inAttempt(state) && state.attempt->defender == owner && state.attempt->trap == trap};
  if (!trap && lair.extra_roll) face.note = message("rogues.extra_note", "Extra roll");
  if (taker) face.note = message("rogues.taken_note", "Won by {0}", state.setup.players[*taker]);
  std::optional<rogues::Attack> attack;
  for (const rogues::Attack& legal : legalAttacks(state)) {
    if (legal.defender == state.setup.players[owner] && targetOf(lair, legal.hidden) == trap) attack = legal;
  }
  if (attack && !attack->hidden) face.key = QString::number(owner + 1);
  auto* made = new PaintedButton(
      [face](QPainter& painter, const QAbstractButton& self) { paintCard(painter, self, face); });
  made->setObjectName(QString("card-%1-%2").arg(owner).arg(trap ? QString::number(*trap) : "riches"));
  made->setMinimumSize(kLeastCardPx);
  made->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  made->setEnabled(attack.has_value());
  const Message words = message("rogues.card_in", "{0}: {1}", lairWords(state, owner), trapWords(lair, trap));
  made->setAccessibleName(text(words));
  setTip(made, taker ? message("rogues.card_tip", "{0}. {1}", words, face.note) : words);
  if (attack) QObject::connect(made, &QAbstractButton::clicked, made, [take, attack] { take(*attack); });
  if (!face.key.isEmpty()) withKey(made, qPrintable(face.key));
  return made;
}

QWidget* ownerBox(const State& state, int owner) {
  const Lair& lair = state.lairs[owner];
  const rogues::Haul haul = haulOf(state, owner);
  QHBoxLayout* top =
      row({growing(label(verbatim(state.setup.players[owner]), Type::kHeading)),
           named(QString("score-%1").arg(owner), label(asArgument(haul.traps + haul.riches), Type::kTitle))});
  top->itemAt(1)->widget()->setMinimumWidth(0);
  QVBoxLayout* lines = column(
      {nullptr, top, mutedLabel(message("rogues.haul", "Traps {0} · Riches {1}", haul.traps, haul.riches))},
      0);
  if (state.stage >= rogues::Stage::kChoice && !isOver(state)) {
    if (owner == state.player) lines->insertWidget(1, label(sideWords(Side::kRogue), Type::kSmall));
    if (state.attempt && owner == state.attempt->defender)
      lines->insertWidget(1, label(sideWords(Side::kDefender), Type::kSmall));
  }
  if (lair.robbed_by) {
    lines->addWidget(mutedLabel(message("rogues.turned_over", "{0}, turned over", lairWords(state, owner))));
  } else if (!lair.name.empty()) {
    lines->addWidget(label(verbatim(lair.name), Type::kSmall));
  }
  lines->addStretch(1);
  lines->setContentsMargins(0, 0, kGap, 0);
  QWidget* box = boxed(lines);
  box->setFixedWidth(kOwnerWidthPx);
  return box;
}

QWidget* lairCard(const State& state, int owner, const TakeStep& take) {
  const Lair& lair = state.lairs[owner];
  QHBoxLayout* line = row({ownerBox(state, owner)}, 2);
  if (lair.traps.empty()) {
    line->addWidget(
        aligned(mutedLabel(message("rogues.no_lair", "No Lair yet"), Type::kBody), Qt::AlignHCenter), 1);
  } else {
    for (int trap = 0; trap <= hiddenTrapOf(lair); ++trap)
      line->addWidget(cardButton(state, owner, trap, take), 1);
    line->addWidget(cardButton(state, owner, std::nullopt, take), 1);
  }
  QWidget* made = named(QString("lair-%1").arg(owner), card(line));
  line->setContentsMargins(kMargin, kGap / 2, kGap / 2, kGap / 2);
  made->setMaximumHeight(kMostLairPx);
  const std::vector<int> leaders = leadersOf(state);
  if (isOver(state)) {
    if (std::ranges::find(leaders, owner) != leaders.end()) setTone(made, Tone::kGood);
  } else if (owner == state.player && state.stage != rogues::Stage::kDraft) {
    setTone(made, Tone::kWarning);
  }
  return made;
}

}  // namespace

QLayout* lairBoard(const State& state, const TakeStep& take) {
  QVBoxLayout* board = column();
  for (int owner = 0; owner < playerCount(state); ++owner) board->addWidget(lairCard(state, owner, take), 1);
  board->addStretch(0);
  return board;
}

}  // namespace sleuth::gui::rogues_table
