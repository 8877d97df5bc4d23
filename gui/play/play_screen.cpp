#include "gui/play/play_screen.h"

#include <QKeyEvent>
#include <QSettings>
#include <QTimer>

#include "gui/look/widgets.h"
#include "gui/play/forms.h"
#include "referee/case/case_actions.h"
#include "referee/play/complices/room_case.h"
#include "referee/session/session.h"

namespace sleuth::gui {
namespace {

using namespace complices;

constexpr int kTickMs = 100;

const Listed<ScreenInfo> kListed({.id = "play",
                                  .place = 30,
                                  .title = message("play.title", "Play"),
                                  .icon = icons::kPlay,
                                  .make = makeScreen<PlayScreen>,
                                  .opens = PlayScreen::opens});

Message backToGame() { return message("play.back", "Back to the game"); }

}  // namespace

PlayScreen::PlayScreen(App& app)
    : GameScreen(app, "play"),
      speaker_(systemSpeaker(this)),
      ticker_(new QTimer(this)),
      page_(column()),
      photo_request_{.prompt = message("play.photo_prompt", "Take a photo of the Room."),
                     .take = [this](Exhibit exhibit) { takePhoto(std::move(exhibit)); }} {
  setLayout(page_);
  ticker_->setInterval(kTickMs);
  ticker_->callOnTimeout(this, [this] { followClock(); });
  app.session_changed.listen(this, [this] { noticeSession(); });
}

bool PlayScreen::inRoom() const { return game() != nullptr && state().stage == Stage::kPlay; }

bool PlayScreen::hasChanceSteps() const {
  return inRoom() && (!state().rooms.back().rolls.empty() || !state().rooms.back().relics.empty());
}

std::shared_ptr<const Case> PlayScreen::joinedCase() const {
  const SessionState session = app().session()->state();
  return joined_ && joined_->first == turn_ && joined_->second == session.case_number ? session.current
                                                                                      : nullptr;
}

Message PlayScreen::heading() const {
  if (game() == nullptr) return message("play.new_game_heading", "A new game of Complices");
  const Message level = titleOf(Challenge{state().setup.level, state().setup.daring});
  return state().stage == Stage::kOver
             ? level
             : message("play.heading", "{0}: Room {1} of 4", level, state().rooms.size());
}

void PlayScreen::entered() {
  GameScreen::entered();
  if (heist_.phase() == Phase::kCounting && !requesting_) requestCase();
  refresh();
}

void PlayScreen::left() {
  const Screen* home = app().homeScreen();
  if (home != this && home != app().screen("score") && home != app().screen("referee")) dropRequest();
}

// While the clock runs, only a roll or a Relic can be taken back.
bool PlayScreen::canUndo() const {
  if (heist_.timed()) return hasChanceSteps();
  return heist_.phase() != Phase::kReady || GameScreen::canUndo();
}

bool PlayScreen::canRedo() const { return !heist_.timed() && GameScreen::canRedo(); }

void PlayScreen::undo() {
  if (heist_.phase() == Phase::kReady || hasChanceSteps())
    GameScreen::undo();
  else if (canUndo())
    startOver();
}

// Another Room, or none, ends the heist. One that an undo opens again has its photo back.
void PlayScreen::followGame() {
  const auto now = inRoom() ? std::optional(Turn{game()->file(), state().rooms.size()}) : std::nullopt;
  if (now == turn_) return;
  turn_ = now;
  waiting_photo_.reset();
  if (const auto scored = joinedCase())
    heist_.settle(scored->current.cards.late);
  else
    heist_.enter(Phase::kReady);
  phaseChanged();
}

void PlayScreen::refresh() {
  followGame();
  clear(page_);
  first_focus_ = nullptr;
  QWidget* page = game() != nullptr ? tablePage()
                                    : newGamePage(app(), unfinishedCard(),
                                                  [this](const GameSetup& setup) { begin(setup); });
  page_->addWidget(page);
  page->show();
  if (game() == nullptr) first_focus_ = page;
  if (isVisible()) (first_focus_ ? first_focus_.data() : this)->setFocus();
}

void PlayScreen::phaseChanged() {
  if (std::exchange(holding_, heist_.timed()) != heist_.timed()) {
    const Message reason =
        message("play.held", "No photo is taken while the timer runs. Finish the Room first.");
    app().photos().hold(holding_ ? std::optional(reason) : std::nullopt);
  }
  if (heist_.timed())
    ticker_->start();
  else
    ticker_->stop();
  if (heist_.phase() == Phase::kCounting)
    requestCase();
  else
    dropRequest();
  changed.fire();
}

void PlayScreen::enter(Phase phase) {
  heist_.enter(phase);
  phaseChanged();
  const bool stealing = phase == Phase::kStealing || phase == Phase::kUntimed;
  // The first Relic card is face up from the start.
  if (stealing && state().setup.level == Level::kMuseum && state().setup.seed && !hasChanceSteps())
    step(RelicShown{});
  refresh();
}

void PlayScreen::sound(Sound which) {
  if (app().settings().value("play/sounds", true).toBool()) speaker_(which);
}

void PlayScreen::followClock() {
  const Phase before = heist_.phase();
  if (const std::optional<Sound> due = heist_.advance()) sound(*due);
  if (heist_.phase() != before) enter(heist_.phase());
  if (clock_) clock_->update();
}

void PlayScreen::choose(const GameEvent& event) {
  const bool chance = std::holds_alternative<DieRolled>(event) || std::holds_alternative<RelicShown>(event);
  const int loot = lootOf(state());
  if (!step(event)) return;
  if (lootOf(state()) > loot)
    sound(Sound::kCoins);
  else if (chance)
    sound(Sound::kChance);
  // The Casino's coin is among the terms.
  if (chance && heist_.phase() == Phase::kCounting) settleTime(heist_.late());
}

void PlayScreen::moveOn() {
  const Phase shown = heist_.phase();
  followClock();  // A tap after the last second is too late, even if the screen had not caught up.
  if (heist_.phase() != shown) return;
  if (shown == Phase::kReady || shown == Phase::kLooking) {
    app().dismissNotice();
    sound(shown == Phase::kReady ? Sound::kLook : Sound::kGlasses);
    enter(shown == Phase::kReady ? Phase::kLooking : Phase::kGlasses);
  } else if (shown == Phase::kStealing) {
    sound(Sound::kOut);
    settleTime(false);
  } else if (shown == Phase::kUntimed) {
    enter(Phase::kAsking);
  }
}

void PlayScreen::startOver() {
  for (size_t steps = SIZE_MAX; hasChanceSteps() && game()->stepCount() < steps;) {
    steps = game()->stepCount();
    GameScreen::undo();
  }
  if (joinedCase()) joined_.reset();
  waiting_photo_.reset();
  enter(Phase::kReady);
}

void PlayScreen::settleTime(bool late) {
  heist_.settle(late);
  phaseChanged();
  applyTerms();
  refresh();
  if (waiting_photo_) app().photos().score(*std::exchange(waiting_photo_, std::nullopt));
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool stealing =
      (heist_.phase() == Phase::kStealing && !heist_.paused()) || heist_.phase() == Phase::kUntimed;
  if (!inRoom() || event->isAutoRepeat()) {
    GameScreen::keyPressEvent(event);
  } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
    moveOn();
  } else if (key == Qt::Key_P && heist_.timed()) {
    heist_.togglePause();
    refresh();
  } else if (const auto quick = quickEventOf(state()); key == Qt::Key_Space && stealing && quick) {
    choose(*quick);
  } else if (const auto options = promptOf(state()).options;
             stealing && !state().setup.seed && key >= Qt::Key_1 && key - Qt::Key_1 < std::ssize(options)) {
    choose(options[key - Qt::Key_1].event);
  } else {
    event->ignore();
  }
}

// Once a case is requested, the route itself scores a photo under the game's terms.
const PhotoRequest* PlayScreen::standingRequest() const {
  const bool routed = requesting_ && (!joinedCase() || app().photos().caseIsRequested());
  return inRoom() && !routed ? &photo_request_ : nullptr;
}

void PlayScreen::takePhoto(Exhibit exhibit) {
  waiting_photo_ = std::move(exhibit);
  if (heist_.phase() == Phase::kCounting)
    settleTime(heist_.late());
  else
    enter(Phase::kAsking);
}

void PlayScreen::requestCase() {
  dropRequest();
  requesting_ = true;
  app().photos().requestCase({.prompt = photo_request_.prompt,
                              .accept = backToGame(),
                              .terms = termsOf(state(), heist_.late()),
                              .settled =
                                  [this](const Case& scored) {
                                    requesting_ = false;
                                    count(scored);
                                  },
                              .cancelled = [this] { requesting_ = false; }});
}

void PlayScreen::dropRequest() {
  if (requesting_) app().photos().cancelCaseRequest();
}

// A case can also come without passing the photo route, as the phone's does.
void PlayScreen::noticeSession() {
  const SessionState session = app().session()->state();
  const bool fresh = std::exchange(seen_case_number_, session.case_number) != session.case_number;
  const bool awaited = heist_.phase() >= Phase::kUntimed || (!heist_.timed() && app().homeScreen() == this);
  if (fresh && session.current && inRoom() && awaited) {
    joined_.emplace(*turn_, session.case_number);
    waiting_photo_.reset();
    if (app().photos().caseIsRequested()) return;
    if (heist_.phase() == Phase::kCounting)
      applyTerms();
    else
      enter(Phase::kAsking);
    app().show("play");
  }
  if (isVisible() && heist_.phase() == Phase::kCounting) refresh();
}

void PlayScreen::applyTerms() {
  if (!joinedCase()) return;
  const Result<void> applied =
      app().session()->change([terms = termsOf(state(), heist_.late())](const Case& before) {
        Choices choices = before.current.rulings.choices;
        if (choices.fouls == FoulChoice::kUndecided) choices.fouls = terms.choices.fouls;
        if (choices.close_calls == CloseCallChoice::kAsMeasured)
          choices.close_calls = terms.choices.close_calls;
        choices.card_size = terms.choices.card_size;
        return setCards(before, terms.cards).and_then([&](const Case& dealt) {
          return setChoices(dealt, choices);
        });
      });
  if (!applied) app().complain(applied.error());
}

void PlayScreen::count(const Case& scored) {
  app().show("play");
  if (!inRoom()) return;
  Game next = *game();
  if (const Result<void> counted = countRoom(next, scored); !counted) {
    app().complain(counted.error());
    return;
  }
  if (const auto kept = joinedCase()) app().session()->markSaved(kept);
  if (lootOf(next.state()) > lootOf(state())) sound(Sound::kCoins);
  app().dismissNotice();
  openFile(next.file());
}

void PlayScreen::countByHand() {
  const std::optional<RoomCount> counted = askHandCount(app(), GameState(state()), heist_.late());
  if (counted && inRoom()) choose(RoomCounted{*counted});
}

}  // namespace sleuth::gui
