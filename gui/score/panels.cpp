#include "gui/score/panels.h"

#include "gui/look/widgets.h"
#include "gui/score/badges.h"
#include "gui/score/card_icons.h"
#include "gui/score/pins.h"
#include "referee/case/case_actions.h"
#include "referee/report/tally_text.h"
#include "scoring/complices/kinds.h"

namespace sleuth::gui {
namespace {

using complices::Cards;
using complices::Choices;
using complices::FoulChoice;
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
  QLabel* words = label(line.text);
  QLabel* points = label(verbatim(pointsText(line)), Type::kHeading);
  points->setWordWrap(false);
  if (line.points.value_or(0) != 0) setTone(points, *line.points > 0 ? Tone::kGood : Tone::kBad);
  QHBoxLayout* made = row({badgeWidget(markOf(line.topic)), words, points});
  made->setStretchFactor(words, 1);
  made->setSpacing(6);
  return made;
}

bool hasFoul(const Verdict& verdict, Sheet sheet) {
  return std::ranges::any_of(verdict.events, [&](const complices::JudgedEvent& event) {
    return event.sheet == sheet && !isOverlap(event.kind) && event.counts && !event.excused_by;
  });
}

// A toggle for one choice, with the total that it gives if that is settled by it.
QAbstractButton* option(const Case& source, const Message& title, const Choices& choices,
                        const ChangeChoices& change) {
  const Result<Case> tried = setChoices(source, choices);
  const bool known = tried && !tried->current.verdict.provisional;
  QAbstractButton* made =
      toggle(known ? message("foul.option", "{0}: {1}", title, tried->current.verdict.total.counted) : title,
             {}, [change, choices](bool) { change(choices); });
  made->setChecked(choices == source.current.rulings.choices);
  made->setObjectName(text(title));
  return made;
}

QLayout* startOptions(const Case& source, Sheet sheet, const ChangeChoices& change) {
  QHBoxLayout* options = row();
  const std::vector<const Feature*> starts = startsOf(sheetOf(source, sheet).map);
  for (size_t i = 0; i < starts.size(); ++i) {
    Choices choices = source.current.rulings.choices;
    (sheet == Sheet::kRoom ? choices.started_at : choices.asteroid_started_at) = starts[i]->id;
    options->addWidget(option(source, message("foul.start", "At {0}", startLetter(i)), choices, change));
  }
  return column({label(sheet == Sheet::kRoom
                           ? message("foul.ask_start", "Where did the path begin?")
                           : message("foul.ask_start.asteroid", "Where did it begin on the Asteroid?"),
                       Type::kStrong),
                 options});
}

QAbstractButton* cardTile(const Message& title, Icon icon, bool on, const Cards& toggled,
                          const ChangeCards& change, int key) {
  QAbstractButton* made = tile(title, icon, [change, toggled](bool) { change(toggled); });
  made->setChecked(on);
  made->setObjectName(text(title));
  return withKey(made, std::to_string(key).c_str());
}

}  // namespace

Message standingOf(const Verdict& verdict) {
  if (needsStart(verdict)) return message("standing.start", "Not final: say where the path began");
  if (verdict.provisional) return message("standing.foul", "Not final: there is a foul");
  if (verdict.total.lowest != verdict.total.highest)
    return message("standing.range", "Not sure: from {0} to {1}", verdict.total.lowest,
                   verdict.total.highest);
  if (verdict.balance.counted < 0)
    return message("standing.floor", "The sum is {0}, but a Room never scores below 0",
                   verdict.balance.counted);
  return verdict.close_calls.empty() ? message("standing.settled", "No close calls")
                                     : message("standing.safe", "No close call can change it");
}

Tone toneOf(const Verdict& verdict) {
  return verdict.provisional || verdict.total.lowest != verdict.total.highest ? Tone::kWarning : Tone::kGood;
}

QWidget* tallyCard(const Case& source) {
  const Verdict& verdict = source.current.verdict;
  QLabel* total = label(asArgument(verdict.total.counted), Type::kDisplay);
  total->setWordWrap(false);
  total->setObjectName("total");
  QLabel* standing = label(standingOf(verdict));
  setTone(standing, toneOf(verdict));
  QVBoxLayout* words =
      column({nullptr, label(message("score.total", "Total loot"), Type::kHeading), standing, nullptr});
  words->setSpacing(0);
  QHBoxLayout* head = row({total, words});
  head->setStretchFactor(words, 1);
  head->setSpacing(kMargin);
  QVBoxLayout* lines = column({head});
  lines->setSpacing(3);
  for (const complices::TallyLine& line : verdict.tally) lines->addLayout(tallyRow(line));
  for (const Sheet sheet : {Sheet::kRoom, Sheet::kAsteroid}) {
    if (sheet == Sheet::kAsteroid && !source.asteroid) break;
    if (notesOnHidden(observationOf(source.current, sheet), verdict, sheet).empty()) continue;
    lines->addWidget(mutedLabel(
        message("score.hidden", "I could not see inside the dashed outline. Adding a photo may settle it.")));
    break;
  }
  return card(lines);
}

QWidget* foulCard(const Case& source, const ChangeChoices& change) {
  const Verdict& verdict = source.current.verdict;
  if (!verdict.provisional && verdict.stops.empty() && !hasFoul(verdict, Sheet::kRoom) &&
      !hasFoul(verdict, Sheet::kAsteroid))
    return nullptr;
  QVBoxLayout* content = column({label(message("foul.ask", "A foul! What does it cost?"), Type::kStrong)});
  content->setSpacing(4);
  for (const auto& [price, title] :
       {std::pair(FoulChoice::kForgive, message("foul.forgive", "Forgive it")),
        std::pair(FoulChoice::kStop, message("foul.stop", "Stop the path there")),
        std::pair(FoulChoice::kScoreNothing, message("foul.nothing", "Score nothing"))}) {
    Choices choices = source.current.rulings.choices;
    choices.fouls = price;
    content->addWidget(option(source, title, choices, change));
  }
  const auto stops = [&](std::string complices::StopReading::*foul) {
    return std::ranges::any_of(verdict.stops,
                               [&](const complices::StopReading& stop) { return !(stop.*foul).empty(); });
  };
  if (stops(&complices::StopReading::foul_id)) content->addLayout(startOptions(source, Sheet::kRoom, change));
  if (stops(&complices::StopReading::asteroid_foul_id))
    content->addLayout(startOptions(source, Sheet::kAsteroid, change));
  QWidget* made = card(content);
  if (verdict.provisional) setTone(made, Tone::kWarning);
  return made;
}

QWidget* cardToggles(const Case& source, const ChangeCards& change) {
  const Cards& cards = source.current.cards;
  QHBoxLayout* police = row();
  QHBoxLayout* treasures = row();
  int key = 0;
  for (const complices::PoliceCard each : complices::kPoliceCards) {
    Cards toggled = cards;
    toggled.police = cards.police == each ? std::nullopt : std::optional(each);
    police->addWidget(cardTile(titleOf(each), iconOf(each), cards.police == each, toggled, change, ++key), 1);
  }
  Cards late = cards;
  late.late = !cards.late;
  police->addWidget(
      cardTile(message("score.late", "Out of time"), icons::kHourglass, cards.late, late, change, ++key), 1);
  for (const complices::TreasureCard each : complices::kTreasureCards) {
    Cards toggled = cards;
    if (toggled.treasures.erase(each) == 0) toggled.treasures.insert(each);
    treasures->addWidget(
        cardTile(titleOf(each), iconOf(each), cards.treasures.contains(each), toggled, change, ++key), 1);
  }
  QVBoxLayout* content =
      column({mutedLabel(message("score.police", "Police card, and the hourglass")), police,
              mutedLabel(message("score.treasures", "Treasure cards that you hold")), treasures});
  if (complices::hasKind(source.room.map, "slot_machine")) {
    Cards rolled = cards;
    rolled.rolled_coins = cards.rolled_coins == 0 ? 1 : 0;
    QAbstractButton* die = toggle(message("score.rolled", "The last roll paid a coin"), icons::kDie,
                                  [change, rolled](bool) { change(rolled); });
    die->setChecked(cards.rolled_coins != 0);
    die->setObjectName("rolled");
    content->addWidget(withKey(die, "9"));
  }
  for (QLayout* layout : std::initializer_list<QLayout*>{police, treasures, content}) layout->setSpacing(3);
  return boxed(content);
}

QWidget* cloudBoxCard(const Case& source, Sheet shown, const ChangeChoices& change) {
  constexpr double kTurnDegrees = 15;
  constexpr double kNudgeMm = 3;
  const std::optional<complices::CloudBox>& box = source.current.verdict.cloud_box;
  if (!source.current.cards.treasures.contains(complices::TreasureCard::kCloudBox)) return nullptr;
  const auto laying = [change,
                       choices = source.current.rulings.choices](std::optional<complices::CardPlace> place) {
    Choices laid = choices;
    laid.cloud_box = place;
    return [change, laid] { change(laid); };
  };
  QAbstractButton* best =
      toggle(message("cloud.best", "Best place"), icons::kScore, [lay = laying({})](bool) { lay(); });
  best->setChecked(!source.current.rulings.choices.cloud_box);
  best->setObjectName("cloud.best");
  QHBoxLayout* buttons = row({withKey(best, "B")});
  QVBoxLayout* content = column({buttons});
  content->setSpacing(3);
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
