#include "gui/play/table.h"

#include "gui/games/painted.h"
#include "gui/look/widgets.h"
#include "press/print/card_art.h"
#include "press/rooms/prize_icons.h"
#include "scoring/complices/game/prompt.h"
#include "scoring/complices/game/standing.h"

namespace sleuth::gui {
namespace {

using namespace complices;

constexpr int kCardHeightPx = 84;

Message fateOfTreasure(const GameRoom& room) {
  if (room.sold) return message("play.sold", "Treasure sold: +{0}", kSoldTreasureSpaces);
  if (room.kept) return message("play.kept", "Kept: {0}", titleOf(*room.kept));
  return room.result->treasure ? message("play.treasure_won", "Treasure won")
                               : message("play.no_treasure", "No Treasure");
}

QWidget* roomCard(const GameState& state, size_t index, const std::function<void(size_t)>& open_case) {
  const GameRoom* room = index < state.rooms.size() ? &state.rooms[index] : nullptr;
  const bool settled = room != nullptr && room->result;
  const Message title =
      settled ? message("play.room_gave", "Room {0}: +{1}", index + 1, room->result->total.counted)
              : message("play.room", "Room {0}", index + 1);
  QVBoxLayout* words =
      column({label(title, Type::kStrong),
              mutedLabel(settled ? fateOfTreasure(*room)
                                 : message("play.draws", "{0} draws", burglarOf(state.setup, index)))});
  words->setSpacing(0);
  QHBoxLayout* line = row({words});
  line->setStretch(0, 1);
  if (settled && open_case && !room->count->case_file.empty()) {
    line->addWidget(iconButton(message("play.see_case", "See the photo of Room {0}", index + 1),
                               icons::kPicture, [open_case, index] { open_case(index); }));
  }
  QWidget* made = card(line);
  if (index + 1 == state.rooms.size() && state.stage != Stage::kOver) setTone(made, Tone::kWarning);
  return made;
}

// `crowded` puts the effect under the picture, where four cards share the row.
template <typename Card>
QWidget* playingCard(Card which, const Message& title, Tone tone, bool crowded) {
  QWidget* emblem =
      painted(crowded ? QSize(38, 38) : QSize(54, 54), [which](QPainter& painter, const QRectF& area) {
        rooms::Canvas canvas(painter);
        canvas.noEdge();
        canvas.box(area, 0xFFF6DE, kGap);
        print::paintEmblem(canvas, which, rooms::inset(area, 3));
      });
  QVBoxLayout* words = column({nullptr, label(title, Type::kStrong)});
  if (!crowded) words->addWidget(label(effectOf(which), Type::kSmall));
  words->addStretch(1);
  words->setSpacing(1);
  QHBoxLayout* line = row({emblem, words});
  line->setStretch(1, 1);
  QWidget* made = crowded ? card(column({line, label(effectOf(which), Type::kSmall), nullptr})) : card(line);
  made->setMinimumHeight(kCardHeightPx);
  setTone(made, tone);

  return made;
}

QLayout* role(const Message& name, const Message& duty, const QColor& lens) {
  QWidget* glasses = painted({52, 36}, [lens](QPainter& painter, const QRectF& /*area*/) {
    painter.setPen(QPen(theme().ink, 2.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(2, 14, 50, 14);
    painter.setBrush(lens);
    for (const double left : {5.0, 29.0}) painter.drawRoundedRect(QRectF(left, 11, 18, 16), 6, 6);
  });
  QVBoxLayout* words = column({label(name, Type::kStrong), mutedLabel(duty)});
  words->setSpacing(0);
  QHBoxLayout* line = row({glasses, words});
  line->setStretch(1, 1);
  return line;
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

QLayout* roomsRow(const GameState& state, const std::function<void(size_t)>& open_case) {
  QHBoxLayout* line = row();
  for (size_t index = 0; index < kRoomsPerLevel; ++index)
    line->addWidget(roomCard(state, index, open_case), 1);
  return line;
}

QLayout* cardsRow(const GameState& state) {
  const GameRoom& room = state.rooms.back();
  const bool crowded = room.treasures.size() + (room.police ? 1 : 0) > 3;
  QHBoxLayout* line = row();
  if (room.police) {
    line->addWidget(playingCard(*room.police, message("play.police", "Police: {0}", titleOf(*room.police)),
                                Tone::kBad, crowded),
                    1);
  }
  for (const TreasureCard held : room.treasures)
    line->addWidget(playingCard(held, titleOf(held), Tone::kGood, crowded), 1);
  return line;
}

QWidget* rolesCard(const GameState& state) {
  const size_t room = state.rooms.size() - 1;
  return card(column({role(burglarOf(state.setup, room),
                           message("play.burglar", "Burglar: draws, in the red glasses"), 0xE8403A),
                      role(guideOf(state.setup, room),
                           message("play.guide", "Guide: helps, in the blue glasses"), 0x2FA8E8)}));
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
