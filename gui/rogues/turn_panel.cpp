#include "gui/rogues/pieces.h"
#include "scoring/rogues/names.h"
#include "scoring/rogues/words.h"

namespace sleuth::gui::rogues_table {
namespace {

using rogues::kDiceEach;
using rogues::Stage;
using rogues::State;

constexpr int kSideNameWidthPx = 80;

const std::string& playerOn(const State& state, Side side) {
  return state.setup.players[side == Side::kRogue ? state.player : state.attempt->defender];
}

QWidget* trackOf(const State& state) {
  std::vector<Stage> stages{Stage::kChoice, Stage::kPlan, Stage::kRebuttal, Stage::kModification,
                            Stage::kDice};
  if (inAttempt(state) && !state.attempt->trap) stages = {Stage::kChoice, Stage::kPlan, Stage::kDice};
  std::vector<Message> titles;
  int current = 0;
  for (const Stage stage : stages) {
    if (stage == state.stage) current = static_cast<int>(titles.size());
    titles.push_back(stageWords(stage));
  }
  return stageTrack(titles, current);
}

void addLastRoll(const rogues::Fate& fate, Type type, QBoxLayout* body) {
  body->addWidget(mutedLabel(message("rogues.last_roll", "The last roll")));
  body->addWidget(named("verdict", label(verdictOf(fate), type)));
  for (const Side side : {Side::kRogue, Side::kDefender}) {
    QLabel* name = label(sideWords(side));
    name->setFixedWidth(kSideNameWidthPx);
    body->addLayout(row(
        {name, diceView(side == Side::kRogue ? fate.rogue : fate.defender, fate.totals.back().dice, side)}));
  }
  QVBoxLayout* reasons = column();
  reasons->setSpacing(2);
  for (const Message& line : explain(fate)) reasons->addWidget(mutedLabel(line, Type::kBody));
  body->addLayout(reasons);
}

// Who faces whom, with their dice and chances as they stand.
void addOdds(const State& state, QBoxLayout* body) {
  const rogues::Pools pools = poolsOf(*state.attempt);
  const double chance = rogues::rogueChance(pools.rogue, pools.defender);
  QHBoxLayout* sides = row();
  for (const Side side : {Side::kRogue, Side::kDefender}) {
    const bool rogue = side == Side::kRogue;
    QVBoxLayout* lines = column();
    lines->setSpacing(0);
    for (QLabel* line : {label(verbatim(playerOn(state, side)), Type::kHeading),
                         mutedLabel(message("rogues.side_dice", "{0}, {1} dice", sideWords(side),
                                            rogue ? pools.rogue : pools.defender),
                                    Type::kBody),
                         named(rogue ? "rogue-chance" : "defender-chance",
                               label(rogues::percentOf(rogue ? chance : 1 - chance), Type::kTitle))}) {
      lines->addWidget(aligned(line, rogue ? Qt::AlignLeft : Qt::AlignRight));
    }
    sides->addLayout(lines, 1);
  }
  body->addSpacing(kGap);
  body->addLayout(sides);
  body->addWidget(oddsBar(chance));
}

// A press moves one die: into a side's next place, from the other side if need be, or back from it.
QAbstractButton* giftButton(const State& state, int index, Side side, int die, const TakeStep& take) {
  const rogues::Observer& observer = state.attempt->observers[index];
  const bool rogue = side == Side::kRogue;
  const int given = rogue ? observer.to_rogue : observer.to_defender;
  const int here = die <= given ? given - 1 : given + 1;
  const int there = std::min(rogue ? observer.to_defender : observer.to_rogue, kDiceEach - here);
  const rogues::Give step{observer.name, rogue ? here : there, rogue ? there : here};
  QAbstractButton* slot =
      named(QString("give-%1-%2-%3").arg(index).arg(rogue ? "rogue" : "defender").arg(die),
            dieSlot(side, die <= given));
  if (die > given + 1) {
    QSizePolicy policy = slot->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    slot->setSizePolicy(policy);
    slot->hide();
  }
  const Message words =
      die <= given
          ? message("rogues.take_back", "{0} takes a die back from {1}", observer.name, playerOn(state, side))
      : die == 1
          ? message("rogues.give_one", "{0} gives {1} one die", observer.name, playerOn(state, side))
          : message("rogues.give_both", "{0} gives {1} both dice", observer.name, playerOn(state, side));
  slot->setAccessibleName(text(words));
  setTip(slot, words);
  QObject::connect(slot, &QAbstractButton::clicked, slot, [=](bool checked) {
    if (!take(step)) slot->setChecked(!checked);
  });
  return slot;
}

void addObservers(const State& state, const TakeStep& take, QBoxLayout* body) {
  if (state.attempt->observers.empty()) return;
  QVBoxLayout* list =
      column({aligned(mutedLabel(message("rogues.give_help", "Click + to give a die to that side.")),
                      Qt::AlignHCenter)},
             0);
  for (int index = 0; index < std::ssize(state.attempt->observers); ++index) {
    const auto gift = [&](Side side, int die) { return giftButton(state, index, side, die, take); };
    QHBoxLayout* line =
        row({gift(Side::kRogue, 2), gift(Side::kRogue, 1),
             growing(aligned(label(verbatim(state.attempt->observers[index].name)), Qt::AlignHCenter)),
             gift(Side::kDefender, 1), gift(Side::kDefender, 2)},
            0);
    list->addLayout(line);
  }
  body->addLayout(list);
}

void askForRoll(const State& state, const TakeStep& take, const std::function<void(const Message&)>& complain,
                QBoxLayout* footer) {
  const rogues::Pools pools = poolsOf(*state.attempt);
  const auto field = [&](const char* name, Side side, int dice) {
    QLineEdit* made =
        nameField(name, message("rogues.dice_hint", "{1} dice for {0}", playerOn(state, side), dice));
    made->setMaxLength(rogues::kMaxDice);
    return made;
  };
  QLineEdit* rogue = field("rogue-dice", Side::kRogue, pools.rogue);
  QLineEdit* defender = field("defender-dice", Side::kDefender, pools.defender);
  const Message roll_words = message("rogues.roll", "Roll the dice");
  QAbstractButton* roll = mainButton(roll_words, icons::kDie, {defender}, [=] {
    rogues::Roll step;
    for (const auto& [typed, dice] : {std::pair(rogue, &step.rogue), std::pair(defender, &step.defender)}) {
      if (typedIn(typed).empty()) continue;
      const Result<rogues::Dice> read = rogues::readDice(typedIn(typed));
      if (!read) return complain(read.error());
      *dice = *read;
    }
    take(step);
  });
  QObject::connect(rogue, &QLineEdit::returnPressed, defender, [defender] { defender->setFocus(); });
  for (QLineEdit* edited : {rogue, defender}) {
    QObject::connect(edited, &QLineEdit::textChanged, roll, [=] {
      const bool no_rogue = typedIn(rogue).empty();
      setTitle(roll, no_rogue != typedIn(defender).empty()
                         ? message("rogues.roll_other", "Roll for the other side")
                     : no_rogue ? roll_words
                                : message("rogues.settle", "Settle with these dice"));
    });
  }
  footer->addLayout(column(
      {mutedLabel(message("rogues.real_dice", "To use real dice, type what they show, such as 6 4 2.")),
       row({rogue, defender}), roll}));
}

void askToGoOn(const State& state, const TakeStep& take, const TurnPanel& panel) {
  const rogues::Lair& lair = state.lairs[state.attempt->defender];
  std::vector<QLineEdit*> fields;
  if (state.stage == Stage::kPlan && state.attempt->trap == hiddenTrapOf(lair) &&
      lair.traps.back().name.empty()) {
    fields.push_back(
        nameField("reveal", message("rogues.reveal_hint", "The Hidden Trap's name (optional)"), true));
    panel.footer->addWidget(fields.back());
  }
  const Stage next = play(state, rogues::Next{}).value().stage;
  panel.footer->addWidget(
      mainButton(message("rogues.next", "Next: {0}", stageWords(next)), icons::kNext, fields, [=] {
        const std::string name = fields.empty() ? "" : typedIn(fields.front());
        if (name.empty() || take(rogues::Reveal{name})) take(rogues::Next{});
      }));
}

void addWinners(const State& state, QBoxLayout* body) {
  std::vector<std::string> names;
  for (const int leader : leadersOf(state)) names.push_back(state.setup.players[leader]);
  QVBoxLayout* lines = column();
  for (QLabel* line : {label(names.size() == 1 ? message("rogues.winner", "The winner")
                                               : message("rogues.winners", "A shared win"),
                             Type::kStrong),
                       named("winners", label(rogues::listOf(names),
                                              names.size() == 1 && names.front().size() < 12 ? Type::kDisplay
                                                                                             : Type::kTitle)),
                       named("prompt", label(promptOf(state)))}) {
    lines->addWidget(aligned(line, Qt::AlignHCenter));
  }
  body->addWidget(card(lines, Tone::kWarning));
  body->addSpacing(kMargin);
}

}  // namespace

TurnPanel turnPanel(const State& state, const TakeStep& take,
                    const std::function<void(const Message&)>& complain) {
  const TurnPanel panel;
  if (isOver(state)) addWinners(state, panel.body);
  const bool show_roll = state.fate && state.stage != Stage::kDice;
  if (show_roll) addLastRoll(*state.fate, isOver(state) ? Type::kStrong : Type::kTitle, panel.body);
  for (const Message& news : state.news) panel.body->addWidget(label(news));
  if (isOver(state)) return panel;
  if (show_roll || !state.news.empty()) panel.body->addSpacing(kMargin);
  panel.body->addWidget(trackOf(state));
  // While the table talks, the prompt is all there is to read, and from across the table.
  const bool crowded = show_roll || state.stage == Stage::kDice;
  panel.body->addWidget(named("prompt", label(promptOf(state), crowded ? Type::kHeading : Type::kTitle)));
  if (inAttempt(state)) {
    if (!show_roll) addOdds(state, panel.body);
  } else {
    panel.body->addWidget(mutedLabel(
        message("rogues.pick_help", "Click a card with a gold edge, or press its number."), Type::kBody));
  }
  if (state.stage == Stage::kDice) {
    addObservers(state, take, panel.body);
    askForRoll(state, take, complain, panel.footer);
  } else if (state.stage == Stage::kPressOn) {
    panel.footer->addWidget(named(
        "end-turn",
        button(message("rogues.end_turn", "End the turn"), icons::kNext, [take] { take(rogues::Next{}); }),
        true));
  } else if (inAttempt(state)) {
    askToGoOn(state, take, panel);
  }
  return panel;
}

}  // namespace sleuth::gui::rogues_table
