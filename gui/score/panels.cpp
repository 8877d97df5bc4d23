#include "gui/score/panels.h"

#include "gui/score/badges.h"
#include "gui/shell/choices.h"
#include "referee/case/terms.h"
#include "referee/report/tally_text.h"

namespace sleuth::gui {
namespace {

using complices::Sheet;
using complices::TallyTopic;
using complices::Verdict;

std::optional<Mark> markOf(TallyTopic topic) {
  switch (topic) {
    case TallyTopic::kCoins:
      return Mark::kCoin;
    case TallyTopic::kLasers:
      return Mark::kLaser;
    case TallyTopic::kTreasure:
      return Mark::kTreasure;
    case TallyTopic::kOverlaps:
      return Mark::kOverlap;
    case TallyTopic::kFoul:
      return Mark::kFoul;
    default:
      return std::nullopt;
  }
}

QLayout* tallyRow(const complices::TallyLine& line) {
  const int worth = line.points.value_or(0);
  QLabel* points = label(verbatim(pointsText(line)), Type::kHeading,
                         worth > 0   ? Tone::kGood
                         : worth < 0 ? Tone::kBad
                                     : Tone::kPlain);
  return row({badgeWidget(markOf(line.topic)), growing(label(line.text)), unwrapped(points)}, 6);
}

}  // namespace

QWidget* tallyCard(const Case& source, const table::Standing& standing) {
  const Verdict& verdict = source.current.verdict;
  QLabel* total = unwrapped(label(asArgument(verdict.total.counted), Type::kDisplay));
  total->setObjectName("total");
  QVBoxLayout* words = column({nullptr, label(message("score.total", "Total loot"), Type::kHeading),
                               label(standing.words, Type::kBody, standing.tone), nullptr},
                              0);
  QVBoxLayout* lines = column({row({total, growing(words)}, kMargin)}, 3);
  for (const complices::TallyLine& line : verdict.tally) lines->addLayout(tallyRow(line));
  for (const Message& note : standing.notes) lines->addWidget(mutedLabel(note));
  return card(lines);
}

QWidget* cardTiles(App& app, const table::RoomView& room) {
  QVBoxLayout* content = column();
  content->setSpacing(3);
  for (const table::Group& group : room.cards) {
    if (!group.title.pattern.empty()) content->addWidget(mutedLabel(group.title));
    QHBoxLayout* line = row();
    line->setSpacing(3);
    for (const table::Choice& choice : group.choices)
      line->addWidget(group.choices.size() > 1 ? choiceTile(app, choice) : choiceButton(app, choice), 1);
    content->addLayout(line);
  }
  QWidget* made = boxed(content);
  made->setEnabled(!room.cards_fixed);
  return made;
}

table::Action layingCloudBox(const table::RoomView& room, const std::optional<complices::CardPlace>& place) {
  return {.verb = table::Verb::kChoose,
          .name = "cloud_box",
          .value = place ? placeText(*place) : "best",
          .about = room.laid.number};
}

QWidget* cloudBoxCard(App& app, const table::RoomView& room, Sheet shown) {
  constexpr double kTurnDegrees = 15;
  constexpr double kNudgeMm = 3;
  const Case& source = *room.laid.source;
  const std::optional<complices::CloudBox>& box = source.current.verdict.cloud_box;
  if (!source.current.cards.treasures.contains(complices::TreasureCard::kCloudBox)) return nullptr;
  const auto laying = [&](const std::optional<complices::CardPlace>& place) {
    return [&app, action = layingCloudBox(room, place)] { app.act(action); };
  };
  QAbstractButton* best =
      toggle(message("cloud.best", "Best place"), icons::kScore, [lay = laying({})](bool) { lay(); });
  best->setChecked(!source.current.rulings.choices.cloud_box);
  best->setObjectName("cloud.best");
  QHBoxLayout* buttons = row({withKey(best, "B")});
  QVBoxLayout* content = column({buttons}, 3);
  if (!box || box->place.sheet != shown) {
    const SizeMm size = sheetOf(source, shown).map.size;
    buttons->addWidget(button(message("cloud.here", "Lay it here"), {},
                              laying({{{size.width / 2, size.height / 2}, 0, shown}})));
    return boxed(content);
  }
  const complices::CardPlace place = box->place;
  const auto turned = [&](double degrees) {
    return laying({{place.center, std::remainder(place.angle_degrees + degrees, 360), shown}});
  };
  QAbstractButton* turn = button(message("cloud.turn", "Turn"), icons::kTurn, turned(kTurnDegrees));
  turn->setObjectName("cloud.turn");
  buttons->addWidget(withKey(turn, "R"));
  content->addWidget(mutedLabel(message("cloud.hint", "Drag the Cloud Box, or turn it by its knob.")));
  QWidget* made = boxed(content);
  onKey(made, "Shift+R", turned(-kTurnDegrees));
  for (const auto& [key, step] :
       {std::pair("Shift+Left", PointMm{-1, 0}), std::pair("Shift+Right", PointMm{1, 0}),
        std::pair("Shift+Up", PointMm{0, -1}), std::pair("Shift+Down", PointMm{0, 1})})
    onKey(made, key, laying({{place.center + step * kNudgeMm, place.angle_degrees, shown}}));
  return made;
}

}  // namespace sleuth::gui
