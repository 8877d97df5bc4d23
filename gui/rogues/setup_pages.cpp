#include <QGridLayout>

#include "gui/look/forms.h"
#include "gui/rogues/pieces.h"
#include "platform/games/game_shelf.h"
#include "scoring/rogues/names.h"
#include "scoring/rogues/words.h"

// The new game's form, and the panel of the set-up.
namespace sleuth::gui::rogues_table {
namespace {

using rogues::Stage;
using rogues::State;

void askForLair(const State& state, const TakeStep& take, const TurnPanel& panel) {
  QLineEdit* name = nameField("lair", message("rogues.lair_hint", "The Lair's name (optional)"), true);
  QLineEdit* riches = nameField("riches", message("rogues.riches_hint", "The Riches on it (optional)"));
  const Message count_words = message("rogues.trap_count", "Traps, with the Hidden Trap");
  auto* traps = named("traps", numberField(1, rogues::kMaxTraps, usualTraps(state.setup)));
  traps->setMinimumWidth(5 * kMargin);
  traps->setAccessibleName(text(count_words));
  QAbstractButton* extra =
      option("extra-roll", message("rogues.extra_option", "Its Riches need one more roll"));
  QLabel* own = named("own-count",
                      label(message("rogues.own_count",
                                    "This Lair has a Trap set-up of its own. Set the number from its card."),
                            Type::kBody, Tone::kWarning));
  own->hide();
  QObject::connect(name, &QLineEdit::textChanged, extra, [=, known = false]() mutable {
    const bool needed = rogues::needsExtraRoll(typedIn(name));
    if (std::exchange(known, needed) != needed) extra->setChecked(needed);
    own->setVisible(rogues::hasOwnTrapCount(typedIn(name)));
  });
  panel.body->addLayout(column({name, riches, row({traps, growing(label(count_words))}), own, extra}));
  panel.body->addWidget(
      mainButton(message("rogues.keep_lair", "Keep this Lair"), icons::kCheck, {name, riches}, [=] {
        take(rogues::KeepLair{typedIn(name), typedIn(riches), traps->value(), extra->isChecked()});
      }));
}

void askForTraps(const State& state, const TakeStep& take, const TurnPanel& panel) {
  const rogues::Lair& lair = state.lairs[state.player];
  std::vector<QLineEdit*> fields;
  for (int trap = 0; trap < hiddenTrapOf(lair); ++trap) {
    fields.push_back(nameField(QString("trap-%1").arg(trap),
                               message("rogues.trap_hint", "{0}: its name (optional)", slotWords(lair, trap)),
                               trap == 0));
    panel.body->addWidget(fields.back());
  }
  panel.body->addWidget(
      mutedLabel(message("rogues.keep_secret", "The Hidden Trap stays secret until it is attacked.")));
  panel.body->addWidget(mainButton(message("rogues.lay_traps", "Lay the Traps"), icons::kCheck, fields, [=] {
    rogues::LayTraps step;
    for (const QLineEdit* field : fields) step.names.push_back(typedIn(field));
    take(step);
  }));
}

}  // namespace

TurnPanel setupPanel(const State& state, const TakeStep& take) {
  const TurnPanel panel;
  panel.body->setSpacing(kMargin);
  panel.body->addWidget(
      stageTrack({stageWords(Stage::kLairs), stageWords(Stage::kDraft), stageWords(Stage::kTraps)},
                 static_cast<int>(state.stage)));
  panel.body->addWidget(named("prompt", label(promptOf(state), Type::kTitle)));
  if (state.stage == Stage::kLairs) {
    askForLair(state, take, panel);
  } else if (state.stage == Stage::kTraps) {
    askForTraps(state, take, panel);
  } else {
    panel.body->addWidget(
        mainButton(message("rogues.picked", "Pick {0} of {1} is done", state.pick, usualTraps(state.setup)),
                   icons::kCheck, {}, [take] { take(rogues::Next{}); }));
  }
  return panel;
}

QLayout* startPage(QWidget* unfinished, const std::function<void(const rogues::Setup&)>& begin) {
  std::vector<QLineEdit*> players;
  auto* seats = new QGridLayout;
  for (int seat = 0; seat < rogues::kMaxPlayers; ++seat) {
    players.push_back(nameField(QString("player-%1").arg(seat),
                                message("rogues.player_hint", "Player {0}", seat + 1), seat == 0));
    seats->addWidget(players.back(), seat / 2, seat % 2);
  }
  QAbstractButton* short_game =
      option("short", message("rogues.short_option", "Short game: two Traps in a Lair"));
  QAbstractButton* press_on =
      option("press-on", message("rogues.press_option", "A Rogue who beats a Trap may go on to the next"));
  QAbstractButton* early =
      option("hidden-early", message("rogues.early_option", "The Hidden Trap need not come last"));
  QAbstractButton* start = mainButton(message("rogues.start", "Start the game"), icons::kPlay, players, [=] {
    rogues::Setup setup{.short_game = short_game->isChecked(),
                        .press_on = press_on->isChecked(),
                        .hidden_early = early->isChecked(),
                        .seed = freshSeed()};
    for (const QLineEdit* field : players) {
      if (!typedIn(field).empty()) setup.players.push_back(typedIn(field));
    }
    begin(setup);
  });
  QVBoxLayout* form =
      column({label(message("rogues.new_game", "New game"), Type::kHeading),
              mutedLabel(message("rogues.seats_help",
                                 "Name two players or more: the first Rogue, then each to the left. "
                                 "Onlookers can join once the game has begun."),
                         Type::kBody),
              seats, short_game,
              label(message("rogues.house_rules", "Where the rules leave it open"), Type::kStrong), press_on,
              early, start});

  QHBoxLayout* dice = row({diceView({6, 4, 2}, 3, Side::kRogue)});
  QVBoxLayout* welcome =
      column({dice, label(message("rogues.full_title", "Rogues to Riches"), Type::kTitle),
              mutedLabel(message("rogues.welcome",
                                 "Bring the cards and tell the tales. Sleuth leads the turns, shows the "
                                 "odds, settles each Fate roll and keeps the score."),
                         Type::kBody)});
  if (unfinished != nullptr) {
    welcome->addSpacing(kGap);
    welcome->addWidget(unfinished);
  }
  welcome->addStretch(1);
  QHBoxLayout* page = row({growing(welcome), growing(column({card(form), nullptr}))}, 3 * kMargin);
  page->setContentsMargins(4 * kMargin, 3 * kMargin, 4 * kMargin, 0);
  return page;
}

}  // namespace sleuth::gui::rogues_table
