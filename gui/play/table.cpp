#include "gui/play/table.h"

#include <QVariantAnimation>
#include "gui/look/painted.h"
#include "gui/look/widgets.h"
#include "press/print/card_art.h"
#include "press/rooms/prize_icons.h"
#include "scoring/complices/game/standing.h"

namespace sleuth::gui {
namespace {

using namespace complices;

constexpr int kCardHeightPx = 84;

QWidget* roomCard(App& app, const table::Group& room) {
  QVBoxLayout* words = column({label(room.title, Type::kStrong), mutedLabel(room.lines.front())}, 0);
  QHBoxLayout* line = row({growing(words)});
  for (const table::Choice& see : room.choices)
    line->addWidget(iconButton(see.title, icons::kPicture, [&app, action = see.action] { app.act(action); }));
  return card(line, room.tone);
}

// `crowded` puts the effect under the picture, where four cards share the row.
template <typename Card>
QWidget* playingCard(Card which, const table::Group& held, bool crowded) {
  QWidget* emblem =
      painted(crowded ? QSize(38, 38) : QSize(54, 54), [which](QPainter& painter, const QRectF& area) {
        rooms::Canvas canvas(painter);
        canvas.noEdge();
        canvas.box(area, 0xFFF6DE, kGap);
        print::paintEmblem(canvas, which, rooms::inset(area, 3));
      });
  QVBoxLayout* words = column({nullptr, label(held.title, Type::kStrong)}, 1);
  if (!crowded) words->addWidget(label(held.lines.front(), Type::kSmall));
  words->addStretch(1);
  QHBoxLayout* line = row({emblem, growing(words)});
  QLayout* content = line;
  if (crowded) content = column({line, label(held.lines.front(), Type::kSmall), nullptr});
  QWidget* made = card(content, held.tone);
  made->setMinimumHeight(kCardHeightPx);

  return made;
}

// It narrows to its edge as it is turned, and the Table then shows its face.
QWidget* faceDownCard(App& app, const table::Group& dealt) {
  constexpr int kTurnMs = 220;
  auto* turning = new QVariantAnimation;
  turning->setStartValue(1.0);
  turning->setEndValue(0.0);
  turning->setDuration(kTurnMs);
  QWidget* back = painted({46, 64}, [turning, tone = dealt.tone](QPainter& painter, const QRectF& area) {
    painter.translate(area.center());
    painter.scale(turning->currentValue().toDouble(), 1);
    rooms::Canvas canvas(painter);
    canvas.edge(0xFFFFFF, 2);
    canvas.box(area.translated(-area.center()).adjusted(1, 1, -1, -1),
               tone == Tone::kBad ? 0x232A4D : 0x9A6A12, 6);
    paintWords(painter, {-20, -20, 40, 40}, 34, "?", Qt::white);
  });
  turning->setParent(back);
  const table::Choice& turn = dealt.choices.front();
  QObject::connect(turning, &QVariantAnimation::valueChanged, back, [back] { back->update(); });
  QObject::connect(turning, &QVariantAnimation::finished, back,
                   [&app, action = turn.action] { app.act(action); });
  QAbstractButton* button = primaryButton(turn.title, icons::kFlip, [turning] { turning->start(); });
  button->setObjectName("turn_card");
  return card(row({back, growing(column({label(dealt.title, Type::kHeading), button}, 4))}), dealt.tone);
}

QLayout* role(const Message& name, const Message& duty, const QColor& lens) {
  QWidget* glasses = painted({52, 36}, [lens](QPainter& painter, const QRectF& /*area*/) {
    painter.setPen(QPen(theme().ink, 2.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(2, 14, 50, 14);
    painter.setBrush(lens);
    for (const double left : {5.0, 29.0}) painter.drawRoundedRect(QRectF(left, 11, 18, 16), 6, 6);
  });
  return row({glasses, growing(column({label(name, Type::kStrong), mutedLabel(duty)}, 0))});
}

}  // namespace

void paintLevelEmblem(QPainter& painter, Level level, const QRectF& box) {
  rooms::Canvas canvas(painter);
  if (level == Level::kManor)
    print::paintEmblem(canvas, DieFace::kTreasure, box);
  else if (level == Level::kMuseum)
    rooms::paintIcon(canvas, *rooms::relicIcon("vase"), box);
  else
    rooms::paintIcon(canvas, level == Level::kCasino ? rooms::slotMachineIcon() : rooms::jetPackIcon(), box);
}

QLayout* roomsRow(App& app, const std::vector<table::Group>& rooms) {
  QHBoxLayout* line = row();
  for (const table::Group& room : rooms) line->addWidget(roomCard(app, room), 1);
  return line;
}

QLayout* cardsRow(App& app, const std::vector<table::Group>& cards) {
  const bool crowded = cards.size() > 3;
  QHBoxLayout* line = row();
  for (const table::Group& held : cards) {
    if (!held.choices.empty()) {
      line->addWidget(faceDownCard(app, held), 1);
      continue;
    }
    const Result<PoliceCard> police = policeCardNamed(held.id);
    line->addWidget(police ? playingCard(*police, held, crowded)
                           : playingCard(treasureCardNamed(held.id).value(), held, crowded),
                    1);
  }
  return line;
}

QWidget* rolesCard(const std::vector<Message>& names_and_duties) {
  return card(column({role(names_and_duties.at(0), names_and_duties.at(1), 0xE8403A),
                      role(names_and_duties.at(2), names_and_duties.at(3), 0x2FA8E8)}));
}

QWidget* starsPicture(const GameState& state) {
  const int count = static_cast<int>(trackOf(state.setup).stars.size());
  return painted({0, 76}, [count, reached = starsOf(state)](QPainter& painter, const QRectF& area) {
    const double pitch = std::min(area.height(), area.width() / count);
    rooms::Canvas canvas(painter);
    for (int i = 0; i < count; ++i) {
      canvas.edge(i < reached ? 0xC8901A : theme().line.rgb() & 0xFFFFFFU, 2);
      canvas.star(area.center() + QPointF(pitch * (i - ((count - 1) / 2.0)), 2), pitch * 0.46, pitch * 0.22,
                  5, (i < reached ? theme().accent : theme().raised).rgb() & 0xFFFFFFU);
    }
  });
}

}  // namespace sleuth::gui
