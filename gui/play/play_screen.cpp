#include "gui/play/play_screen.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QTimer>

#include "gui/look/forms.h"
#include "gui/play/forms.h"
#include "gui/play/hideout_widget.h"
#include "gui/play/table.h"
#include "gui/shell/choices.h"
#include "scoring/complices/game/standing.h"

namespace sleuth::gui {
namespace {

using namespace complices;
using table::Choice;

constexpr int kTickMs = 100;
constexpr int kTallButtonPx = 64;
constexpr const char* kSoundsKey = "play/sounds";

const Listed<ScreenInfo> kListed({.id = "play",
                                  .place = 30,
                                  .title = message("play.title", "Play"),
                                  .icon = icons::kPlay,
                                  .make = makeScreen<PlayScreen>,
                                  .opens = [](const FileKind& kind) {
                                    return kind.format == kGameFormat && kind.game == Rules::kName;
                                  }});

QAbstractButton* tall(QAbstractButton* made) {
  made->setMinimumHeight(kTallButtonPx);
  return made;
}

QWidget* endingCard(const GameState& game, const table::Group& group) {
  QVBoxLayout* result = column({starsPicture(game), label(group.title, Type::kTitle)});
  for (const Message& line : group.lines) result->addWidget(label(line));
  QWidget* made = card(result);
  for (QLabel* line : made->findChildren<QLabel*>()) line->setAlignment(Qt::AlignCenter);
  return made;
}

}  // namespace

PlayScreen::PlayScreen(App& app)
    : TableScreen(app, table::Part::kRoom),
      speaker_(systemSpeaker(this)),
      ticker_(new QTimer(this)),
      page_(column()) {
  setLayout(page_);
  ticker_->setInterval(kTickMs);
  ticker_->callOnTimeout(this, [this] { followClock(); });
  app.table_changed.listen(this, [this] { followClock(); });
  followClock();
}

GameOpener PlayScreen::opener() {
  return openerOf<Rules>([this](const std::filesystem::path& file) { openFile(file); });
}

void PlayScreen::started() {
  if (!play()) offerLastGame(app(), opener());
}

void PlayScreen::entered() {
  drawn_version_.reset();
  app().catchUp();
  reload();
}

void PlayScreen::openFile(const std::filesystem::path& file) {
  std::error_code ignored;
  app().act({table::Verb::kOpenGame, utf8Of(std::filesystem::absolute(file, ignored))});
}

void PlayScreen::save() {
  if (play())
    app().notify({message("games.saved", "Every step is saved, in {0}.", play()->file), Tone::kGood});
}

Message PlayScreen::heading() const {
  return play() ? play()->heading : message("play.new_game_heading", "A new game of Complices");
}

void PlayScreen::followClock() {
  if (!app().view().held)
    ticker_->stop();
  else if (!ticker_->isActive())
    ticker_->start();
  if (!play()) return;
  const Beat beat = beatOf(*play(), app().table().now());
  const std::optional<Cue> cue = cueBetween(std::exchange(beat_, beat), beat);
  const bool same_game = std::exchange(beat_file_, play()->file) == play()->file;
  if (cue && same_game && app().settings().value(kSoundsKey, true).toBool()) speaker_(*cue);
  if (clock_) clock_->update();
}

void PlayScreen::refresh() {
  // A form that is being filled in outlasts a phone's ruling.
  const std::uint64_t version = play() ? app().shown().part_versions[0] : 0;
  if (std::exchange(drawn_version_, version) == version) return;
  clear(page_);
  keys_.clear();
  first_focus_ = nullptr;
  const auto begin = [this](const GameSetup& setup) {
    app().act({.verb = table::Verb::kBegin, .value = Rules::writeSetup(setup)});
  };
  QWidget* page = play() ? tablePage() : newGamePage(app(), unfinishedGamesCard(opener()), begin);
  addShown(page_, page);
  if (!play()) first_focus_ = page;
  (first_focus_ ? first_focus_.data() : this)->setFocus();
}

QWidget* PlayScreen::tablePage() {
  QVBoxLayout* stage = column();
  stage->setContentsMargins(4, 0, 0, 0);
  if (play()->clock) {
    stage->addWidget(clock_ = clockStage(*play(), [this] { return app().table().now(); }), 1);
  } else {
    stage->addLayout(roomsRow(app(), play()->rooms));
    stage->addWidget(new HideoutWidget(trackOf(play()->game.setup), tickedOf(play()->game)), 1);
  }
  stage->addLayout(cardsRow(app(), play()->cards));
  QVBoxLayout* content = column();
  for (const table::Group& group : play()->panel) addGroup(group, content);
  if (play()->hand_count)
    content->addWidget(
        button(message("play.by_hand", "Count by hand"), icons::kPencil, [this] { countByHand(); }));
  content->addStretch(1);
  QVBoxLayout* footer = column();
  addFooter(footer);
  return boxed(stageLayout(boxed(stage), sidePanel(content, footer)));
}

// While they draw, no button takes the focus, so that Space never presses one by accident.
QAbstractButton* PlayScreen::keyedButton(Choice choice, int key, const Message& key_name) {
  keys_[key] = choice.action;
  choice.title = message("play.with_key", "{0} ({1})", choice.title, key_name);
  return choiceButton(app(), choice);
}

void PlayScreen::addGroup(const table::Group& group, QVBoxLayout* content) {
  if (group.id == "roles") {
    content->addWidget(rolesCard(group.lines));
  } else if (group.id == "ending") {
    content->addWidget(endingCard(play()->game, group));
  } else if (group.id == "chance" && play()->clock) {
    for (const Message& line : group.lines) content->addWidget(mutedLabel(line));
    for (int number = 1; const Choice& choice : group.choices) {
      content->addWidget(play()->game.setup.seed
                             ? tall(keyedButton(choice, Qt::Key_Space, message("play.key_space", "Space")))
                             : keyedButton(choice, Qt::Key_0 + number, asArgument(number)));
      ++number;
    }
  } else {
    QWidget* made = groupCard(app(), group);
    if (group.id == "watch") made->findChild<QAbstractButton*>()->setFocusPolicy(Qt::NoFocus);
    if (group.id == "loot" || group.id == "total") made->findChild<QLabel*>()->setFont(fontOf(Type::kTitle));
    if (group.id == "question" || group.id == "time") first_focus_ = made->findChild<QAbstractButton*>();
    content->addWidget(made);
  }
  if (group.id != "photo") return;
  auto* sources = new QGridLayout;
  sources->setSpacing(kGap);
  for (QAbstractButton* source : sourceButtons(app(), false)) {
    sources->addWidget(tall(source), sources->count() / 2, sources->count() % 2);
    if (!first_focus_) first_focus_ = source;
  }
  content->addLayout(sources);
}

void PlayScreen::addFooter(QVBoxLayout* footer) {
  const bool audible = app().settings().value(kSoundsKey, true).toBool();
  const auto mute = [this, audible] {
    app().settings().setValue(kSoundsKey, !audible);
    entered();
  };
  QHBoxLayout* last =
      evenRow({button(audible ? message("play.mute", "Sound is on") : message("play.unmute", "Sound is off"),
                      audible ? icons::kSpeaker : icons::kMuted, mute, Emphasis::kQuiet)});
  for (const Choice& choice : play()->footer) {
    if (choice.id == "move_on") {
      footer->addWidget(tall(keyedButton(choice, Qt::Key_Return, message("play.key_enter", "Enter"))));
    } else if (choice.id == "pause" || choice.id == "resume") {
      footer->addWidget(keyedButton(choice, Qt::Key_P, verbatim("P")));
    } else if (choice.id == "new_game") {
      QAbstractButton* leave = button(
          choice.title, iconFor(choice), [this, choice] { app().act(choice.action); }, Emphasis::kQuiet);
      setTip(leave, message("play.new_game_tip", "This game stays saved, and you can come back to it."));
      last->addWidget(leave, 1);
    } else if (choice.kind == Choice::Kind::kMain) {
      footer->addWidget(first_focus_ = tall(choiceButton(app(), choice)));
    } else {
      footer->addWidget(choiceButton(app(), choice));
    }
  }
  footer->addLayout(last);
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
  const auto found = keys_.find(event->key() == Qt::Key_Enter ? Qt::Key_Return : event->key());
  if (found == keys_.end() || event->isAutoRepeat())
    event->ignore();
  else
    app().act(found->second);
}

void PlayScreen::countByHand() {
  table::Action counting{.verb = table::Verb::kStep,
                         .about = play()->hand_count->group.choices.front().action.about};
  if (const std::optional<RoomCount> counted =
          askHandCount(app(), GameState(play()->game), play()->heist.late)) {
    counting.value = Rules::writeEvent(RoomCounted{*counted});
    app().act(counting);
  }
}

}  // namespace sleuth::gui
