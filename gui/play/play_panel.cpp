#include <QSettings>

#include "gui/case_files.h"
#include "gui/games/forms.h"
#include "gui/play/hideout_widget.h"
#include "gui/play/play_screen.h"
#include "gui/play/table.h"
#include "referee/play/complices/owned_box.h"
#include "referee/play/complices/room_case.h"
#include "referee/play/game_shelf.h"

// What PlayScreen shows at each step.
namespace sleuth::gui {
namespace {

using namespace complices;

constexpr int kTallButtonPx = 64;

QWidget* titled(const Message& title, const Message& words) {
  return card(column({label(title, Type::kHeading), label(words)}));
}

Message keyed(const Message& title, const Message& key) {
  return message("play.with_key", "{0} ({1})", title, key);
}
Message withEnter(const Message& title) { return keyed(title, message("play.key_enter", "Enter")); }

QAbstractButton* tall(QAbstractButton* made) {
  made->setMinimumHeight(kTallButtonPx);
  return made;
}

QWidget* lootCard(const GameState& state) {
  const std::vector<int>& stars = trackOf(state.setup).stars;
  const auto reached = static_cast<size_t>(starsOf(state));
  const Message aim =
      reached == stars.size() ? message("play.all_stars", "Every star is yours!")
      : reached == 0
          ? message("play.to_first_star", "{0} more to the first star", stars[0] - lootOf(state))
          : message("play.to_next_star", "{0} more to the next star", stars[reached] - lootOf(state));
  QLabel* loot = label(message("play.loot", "Loot: {0}", lootOf(state)), Type::kTitle);
  QVBoxLayout* words = column({loot, mutedLabel(aim, Type::kBody)});
  words->setSpacing(0);
  return card(words);
}

}  // namespace

QWidget* PlayScreen::tablePage() {
  QVBoxLayout* table = column();
  table->setContentsMargins(4, 0, 0, 0);
  if (heist_.phase() != Phase::kReady && heist_.phase() != Phase::kCounting) {
    clock_ = clockStage(state(), heist_);
    table->addWidget(clock_, 1);
  } else {
    std::function<void(size_t)> open_case = [this](size_t room) {
      app().show("score");
      openCaseFile(app(), caseFileOf(*game(), room));
    };
    if (heist_.phase() != Phase::kReady) open_case = nullptr;  // It would be taken for this Room's.
    table->addLayout(roomsRow(state(), open_case));
    table->addWidget(new HideoutWidget(trackOf(state().setup), tickedOf(state())), 1);
  }
  if (state().stage != Stage::kOver) table->addLayout(cardsRow(state()));
  return boxed(stageLayout(boxed(table), panel()));
}

QWidget* PlayScreen::panel() {
  QVBoxLayout* content = column();
  QVBoxLayout* footer = column();
  if (state().stage == Stage::kOver)
    addEnding(content, footer);
  else if (!inRoom())
    addPrompt(content);
  else if (heist_.phase() == Phase::kReady)
    addReady(content, footer);
  else if (heist_.phase() == Phase::kAsking)
    addQuestion(content);
  else if (heist_.phase() == Phase::kCounting)
    addCounting(content, footer);
  else
    addHeist(content, footer);
  content->addStretch(1);

  const bool audible = app().settings().value("play/sounds", true).toBool();
  QHBoxLayout* last = evenRow({button(
      audible ? message("play.mute", "Sound is on") : message("play.unmute", "Sound is off"),
      audible ? icons::kSpeaker : icons::kMuted,
      [this, audible] {
        app().settings().setValue("play/sounds", !audible);
        refresh();
      },
      Emphasis::kQuiet)});
  if (!heist_.timed()) {
    QAbstractButton* leave = button(
        message("play.new_game", "New game"), icons::kPlus, [this] { putAway(); }, Emphasis::kQuiet);
    setTip(leave, message("play.new_game_tip", "This game stays saved, and you can come back to it."));
    last->addWidget(leave, 1);
  }
  footer->addLayout(last);
  return sidePanel(content, footer);
}

QAbstractButton* PlayScreen::mainButton(const Message& title, Icon icon, std::function<void()> pressed) {
  QAbstractButton* made = tall(button(title, icon, std::move(pressed), Emphasis::kPrimary));
  first_focus_ = made;
  return made;
}

void PlayScreen::addReady(QVBoxLayout* content, QVBoxLayout* footer) {
  content->addWidget(lootCard(state()));
  content->addWidget(rolesCard(state()));
  QVBoxLayout* brief =
      column({label(message("play.lay_out", "Lay out a Room that you have not played yet."), Type::kStrong),
              label(treasureRuleOf(state().setup.level))});
  if (const int asteroid = state().rooms.back().asteroid; asteroid > 0)
    brief->insertWidget(
        1, label(message("play.asteroid", "Lay Asteroid {0} beside it.", asteroid), Type::kStrong));
  content->addWidget(card(brief));
  footer->addWidget(
      mainButton(message("play.start_timer", "Start the timer"), icons::kHourglass, [this] { moveOn(); }));
  footer->addWidget(
      button(message("play.untimed", "Play without the timer"), {}, [this] { enter(Phase::kUntimed); }));
}

// No button takes the focus here, so that Space never presses one by accident.
void PlayScreen::addHeist(QVBoxLayout* content, QVBoxLayout* footer) {
  const Phase phase = heist_.phase();
  const auto add_main = [&](const Message& title, Icon icon) {
    footer->addWidget(tall(button(
        withEnter(title), icon, [this] { moveOn(); }, Emphasis::kPrimary)));
  };
  content->addWidget(rolesCard(state()));
  if (phase == Phase::kLooking) {
    content->addWidget(card(column({label(message("play.look_how",
                                                  "Glasses off. Plan your route together, from one "
                                                  "Footprints to the other."))})));
    add_main(message("play.ready", "We are ready"), icons::kNext);
  } else if (phase == Phase::kGlasses) {
    content->addWidget(card(column({label(message("play.glasses_how",
                                                  "Put your glasses on, and the marker on the "
                                                  "Footprints. Wait for the signal."))})));
  } else {
    content->addWidget(card(column({label(treasureRuleOf(state().setup.level))})));
    if (!heist_.paused()) addOptions(content);
    add_main(phase == Phase::kStealing ? message("play.out", "We are out!")
                                       : message("play.played", "Count the Room"),
             icons::kCheck);
  }
  QHBoxLayout* line =
      evenRow({button(message("play.start_over", "Start over"), icons::kUndo, [this] { startOver(); })});
  if (heist_.timed()) {
    const Message title = heist_.paused() ? message("play.resume", "Go on") : message("play.pause", "Pause");
    line->insertWidget(0,
                       button(keyed(title, verbatim("P")), heist_.paused() ? icons::kPlay : icons::kPause,
                              [this] {
                                heist_.togglePause();
                                refresh();
                              }),
                       1);
  }
  footer->addLayout(line);
}

void PlayScreen::addQuestion(QVBoxLayout* content) {
  const Message burglar = burglarOf(state().setup, state().rooms.size() - 1);
  content->addWidget(titled(message("play.ask_time", "Was {0} out in time?", burglar),
                            message("play.ask_time_why",
                                    "Nobody tapped in time, and a photo cannot "
                                    "tell. Too late costs 3 spaces.")));
  content->addWidget(tall(withKey(
      button(message("play.yes_in_time", "Yes, in time"), icons::kCheck, [this] { settleTime(false); }),
      "Y")));
  content->addWidget(tall(withKey(
      button(message("play.no_late", "No, too late"), icons::kCross, [this] { settleTime(true); }), "N")));
}

void PlayScreen::addCounting(QVBoxLayout* content, QVBoxLayout* footer) {
  if (const auto scored = joinedCase()) {
    addScored(content, footer, scored);
  } else {
    const bool asteroid = state().setup.level == Level::kSpaceStation;
    content->addWidget(titled(
        message("play.count", "Count the loot"),
        asteroid ? message("play.photo_both", "Take one photo of the Room and its Asteroid, side by side.")
                 : message("play.photo_how", "Take a photo of the whole Room, or drop one here.")));
    auto* sources = new QGridLayout;
    sources->setSpacing(kGap);
    for (const PhotoSource& source : Listed<PhotoSource>::all()) {
      QAbstractButton* made =
          tall(button(source.title, source.icon, [this, &source] { source.start(app()); }));
      sources->addWidget(made, sources->count() / 2, sources->count() % 2);
      if (!first_focus_) first_focus_ = made;
    }
    content->addLayout(sources);
  }
  content->addWidget(
      button(message("play.by_hand", "Count by hand"), icons::kPencil, [this] { countByHand(); }));
  QAbstractButton* in_time =
      toggle(message("play.in_time", "Out in time"), icons::kCheck, [this](bool) { settleTime(false); });
  QAbstractButton* late =
      toggle(message("play.late", "Too late"), icons::kHourglass, [this](bool) { settleTime(true); });
  (heist_.late() ? late : in_time)->setChecked(true);
  content->addLayout(evenRow({in_time, late}));
  if (!state().setup.seed) addOptions(content);
}

void PlayScreen::addScored(QVBoxLayout* content, QVBoxLayout* footer,
                           const std::shared_ptr<const Case>& scored) {
  const Verdict& verdict = scored->current.verdict;
  QVBoxLayout* tally =
      column({label(verbatim(scored->room.map.name), Type::kStrong),
              label(message("play.total", "Total: {0}", verdict.total.counted), Type::kTitle),
              label(message("play.tally", "Coins: {0}. Lasers: {1}.", verdict.coins, verdict.lasers))});
  if (verdict.total.lowest != verdict.total.highest) {
    tally->addWidget(mutedLabel(message("play.range", "Close calls could make it {0} to {1}.",
                                        verdict.total.lowest, verdict.total.highest)));
  }
  content->addWidget(card(tally));
  const auto look = [this](const char* screen_id) {
    app().show(screen_id);
    if (app().photos().caseIsRequested()) return;
    app().notify({.text = message("play.still_open", "The game waits for this Room."),
                  .actions = {{message("play.back", "Back to the game"), [this] { app().show("play"); }}}});
  };
  content->addLayout(
      evenRow({button(message("play.look", "See it"), icons::kPicture, [look] { look("score"); }),
               button(message("play.dispute", "Dispute"), icons::kMagnifier, [look] { look("referee"); })}));
  footer->addWidget(mainButton(message("play.tick", "Tick the Hideout"), icons::kCheck,
                               [this, scored] { count(*scored); }));
}

void PlayScreen::addPrompt(QVBoxLayout* content) {
  content->addWidget(lootCard(state()));
  QWidget* question = card(column({label(promptOf(state()).question, Type::kStrong)}));
  setTone(question, Tone::kWarning);
  content->addWidget(question);
  addOptions(content);
  if (state().stage == Stage::kNoAsteroid)
    content->addWidget(
        button(message("play.rescore", "No, score it again"), icons::kUndo, [this] { undo(); }));
}

void PlayScreen::addOptions(QVBoxLayout* content) {
  const std::vector<Option> options = promptOf(state()).options;
  const bool stealing = heist_.phase() == Phase::kStealing || heist_.phase() == Phase::kUntimed;
  if (inRoom() && !state().setup.seed && !options.empty()) {
    const GameRoom& room = state().rooms.back();
    content->addWidget(
        mutedLabel(state().setup.level == Level::kCasino
                       ? message("play.enter_roll", "Enter roll {0}, if you made it:", room.rolls.size() + 1)
                       : message("play.enter_relic",
                                 "Enter Relic card {0}, if you turned it up:", room.relics.size() + 1)));
  }
  int number = 0;
  for (const Option& option : options) {
    const Message key = state().setup.seed ? message("play.key_space", "Space") : asArgument(++number);
    QAbstractButton* made = button(stealing ? keyed(option.label, key) : option.label, {},
                                   [this, chosen = option.event] { choose(chosen); });
    content->addWidget(options.size() <= 2 ? tall(made) : made);
    if (!inRoom() && !first_focus_) first_focus_ = made;
  }
}

void PlayScreen::addEnding(QVBoxLayout* content, QVBoxLayout* footer) {
  const bool won = starsOf(state()) > 0;
  QVBoxLayout* result = column({starsPicture(state())});
  const auto add = [&](const Message& words, Type type) {
    QLabel* line = label(words, type);
    line->setAlignment(Qt::AlignCenter);
    result->addWidget(line);
    return line;
  };
  add(won ? message("play.won", "You win!") : message("play.lost", "Not this time"), Type::kTitle);
  add(promptOf(state()).question, Type::kBody);
  if (isNewRecord(*game()))
    setTone(add(message("play.new_record", "A new record!"), Type::kHeading), Tone::kGood);
  content->addWidget(card(result));
  const Challenge next = suggestedAfter(state());
  footer->addWidget(mainButton(
      won ? message("play.next_level", "Next: {0}", titleOf(next)) : message("play.again", "Try again"),
      icons::kPlay, [this, next] {
        GameSetup setup = state().setup;
        setup.level = next.level;
        setup.daring = next.daring;
        setup.box = loadOwnedBox().value_or(setup.box);
        if (setup.seed) setup.seed = freshSeed();
        begin(setup);
      }));
}

}  // namespace sleuth::gui
