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

QWidget* cloudBoxCard(App& app, const table::RoomView& room, Sheet shown) {
  constexpr double kTurnDegrees = 15;
  constexpr double kNudgeMm = 3;
  const table::Group group = cloudBoxOn(room, shown);
  if (group.id.empty()) return nullptr;
  QHBoxLayout* buttons = row();
  for (const table::Choice& choice : group.choices) buttons->addWidget(choiceButton(app, choice));
  QVBoxLayout* content = column({buttons}, 3);
  QWidget* made = boxed(content);
  if (group.lines.empty()) return made;
  content->addWidget(mutedLabel(group.lines.front()));
  const auto laying = [&](const std::optional<complices::CardPlace>& place) {
    return [&app, action = layingCloudBox(room, place)] { app.act(action); };
  };
  const complices::CardPlace place = room.laid.source->current.verdict.cloud_box->place;
  onKey(made, "Shift+R",
        laying({{place.center, std::remainder(place.angle_degrees - kTurnDegrees, 360), shown}}));
  for (const auto& [key, step] :
       {std::pair("Shift+Left", PointMm{-1, 0}), std::pair("Shift+Right", PointMm{1, 0}),
        std::pair("Shift+Up", PointMm{0, -1}), std::pair("Shift+Down", PointMm{0, 1})})
    onKey(made, key, laying({{place.center + step * kNudgeMm, place.angle_degrees, shown}}));
  return made;
}

}  // namespace sleuth::gui
