#include "gui/maquis/maquis_screen.h"

#include "gui/dialogs.h"
#include "gui/images.h"
#include "gui/look/widgets.h"
#include "gui/maquis/panels.h"
#include "mapping/maquis/layout.h"
#include "press/maquis/board_art.h"

namespace sleuth::gui {
namespace {

using namespace maquis;

const Listed<ScreenInfo> kListed({.id = "maquis",
                                  .place = 50,
                                  .title = message("town.title", "Maquis"),
                                  .icon = icons::kPawn,
                                  .make = makeScreen<MaquisScreen>,
                                  .opens = MaquisScreen::opens});

}  // namespace

MaquisScreen::MaquisScreen(App& app)
    : GameScreen(app, "maquis"),
      town_(new TownWidget),
      side_(column()),
      photo_request_{.prompt = message("town.photo_prompt", "Take a photo of the whole Maquis board."),
                     .take = [this](Exhibit exhibit) { readPhoto(std::move(exhibit)); },
                     .wanted = [](const BoardMap& map) { return map.game == maquis::Rules::kName; }} {
  town_->on_chosen = [this](Place place) { choose(place); };
  town_->on_pointed = [this] { showOdds(); };
  QWidget* side = boxed(side_);
  side->setFixedWidth(kPanelWidth);
  setLayout(stageLayout(town_, side));
}

Message MaquisScreen::heading() const {
  if (photo_) return message("town.photo_heading", "Your photo of the Maquis board");
  return game() != nullptr ? summaryOf(state()) : Message();
}

bool MaquisScreen::canUndo() const { return photo_ ? photo_->position > 0 : GameScreen::canUndo(); }
bool MaquisScreen::canRedo() const {
  return photo_ ? photo_->position + 1 < photo_->history.size() : GameScreen::canRedo();
}

void MaquisScreen::undo() {
  if (!photo_) {
    GameScreen::undo();
  } else if (canUndo()) {
    --photo_->position;
    redisplay();
  }
}

void MaquisScreen::redo() {
  if (!photo_) {
    GameScreen::redo();
  } else if (canRedo()) {
    ++photo_->position;
    redisplay();
  }
}

void MaquisScreen::openFile(const std::filesystem::path& file) {
  if (photo_) closePhoto();
  plan_.clear();
  GameScreen::openFile(file);
}

void MaquisScreen::showOurBoard() {
  if (our_board_) {
    if (!our_board_->isNull() && !photo_) town_->setBoard(*our_board_, ourBoard());
    return;
  }
  our_board_.emplace();
  app().inBackground(
      this, [] { return art::boardImage(); },
      [this](QImage image) {
        our_board_ = std::move(image);
        showOurBoard();
      });
}

void MaquisScreen::refresh() {
  if (!our_board_) showOurBoard();
  ++odds_number_;
  odds_.reset();
  next_odds_.clear();
  odds_box_ = nullptr;
  first_focus_ = nullptr;
  clear(side_);
  QVBoxLayout* content = column();
  QVBoxLayout* footer = column();
  if (photo_)
    addPhoto(content, footer);
  else if (game() != nullptr)
    addTurn(content, footer);
  else
    addWelcome(content);
  content->addStretch(1);
  QWidget* panel = sidePanel(content, footer);
  side_->addWidget(panel, 1);
  panel->show();
  if (photo_ && selected_) first_focus_ = panel->findChild<QWidget*>("seen");
  if (isVisible()) (first_focus_ ? first_focus_.data() : town_)->setFocus();
}

void MaquisScreen::redisplay() {
  refresh();
  changed.fire();
}

void MaquisScreen::addWelcome(QVBoxLayout* content) {
  town_->setScene({});
  if (QWidget* unfinished = unfinishedCard()) content->addWidget(unfinished);
  first_focus_ = maquisSetupCard([this](const Result<maquis::Setup>& setup) {
    if (!setup) {
      app().complain(setup.error());
      return;
    }
    plan_.clear();
    app().dismissNotice();
    begin(*setup);
  });
  content->addWidget(first_focus_);
  content->addWidget(linesCard(
      message("town.real_board", "Playing on a real board?"),
      {message("town.real_board_how",
               "Take a photo of it, with or without a game here, to see which workers can get home.")}));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): its button may go during the question.
void MaquisScreen::make(Move move) {
  if (const std::optional<Message> wasted = actionsWastedBy(state(), move)) {
    const std::vector answers{message("town.end_anyway", "End it anyway"),
                              message("town.play_on", "Play on")};
    if (ask(app(), message("town.ask_end", "End the day already?"), *wasted, answers) != 0) return;
  }
  const std::vector<Place> before = plan_;
  if (move.verb == Verb::kPlace) std::erase(plan_, move.place);
  if (!step(move)) plan_ = before;
}

void MaquisScreen::choose(Place place) {
  if (photo_ && isMissionCard(place)) {
    ReadOptions options = photo_->history[photo_->position];
    PlaceSet& workers = options.circumstances.workers_on_missions;
    workers = workers.has(place) ? workers - PlaceSet{place} : workers | PlaceSet{place};
    rule(options);
  } else if (photo_) {
    selected_ = selected_ == place || place == Place::kSafeHouse ? std::nullopt : std::optional(place);
    refresh();
  } else if (game() == nullptr || isOver(state())) {
    return;
  } else if (!inPlacement(state())) {
    // A shot that is not allowed is refused with its rule.
    const Pawn pawn = state().pawns[place];
    const auto why = pawn == Pawn::kMilice || pawn == Pawn::kSoldier
                         ? whyNot(state(), Move{Verb::kShoot, place})
                         : std::nullopt;
    if (why) {
      make({Verb::kShoot, place});
      return;
    }
    selected_ = place;
    refresh();
  } else if (planning_ && state().turn == Turn::kPlaceWorker) {
    std::vector<Place> plan = plan_;
    if (std::erase(plan, place) == 0) plan.push_back(place);
    if (const Result<Odds> allowed = oddsOf(state(), plan); !allowed) {
      app().complain(allowed.error());
      return;
    }
    app().dismissNotice();
    plan_ = plan;
    refresh();
  } else {
    make({Verb::kPlace, place});
  }
}

void MaquisScreen::readPhoto(Exhibit exhibit) {
  app().notify({message("town.reading", "Reading the board...")});
  app().inBackground(
      this,
      [referee = app().referee(), photo = std::move(exhibit.photo)] {
        return readBoardPhoto(referee, photo);
      },
      [this, number = ++photo_number_](const Result<BoardReport>& report) {
        if (number != photo_number_) return;
        if (!report) {
          app().complain(report.error());
          return;
        }
        app().dismissNotice();
        // What a photo cannot show is still so in the next one.
        const Circumstances told = photo_ ? photo_->history[photo_->position].circumstances : Circumstances();
        photo_ = PhotoOnTable{report->photo, {ReadOptions{.circumstances = told}}};
        selected_.reset();
        town_->setBoard(imageOf(report->photo.flat), report->photo.map_file->map);
        redisplay();
      });
}

void MaquisScreen::closePhoto() {
  photo_.reset();
  selected_.reset();
  showOurBoard();
  redisplay();
}

void MaquisScreen::rule(ReadOptions options) {
  options.game.reset();
  photo_->history.resize(++photo_->position);
  photo_->history.push_back(std::move(options));
  selected_.reset();
  redisplay();
}

void MaquisScreen::addPhoto(QVBoxLayout* content, QVBoxLayout* footer) {
  ReadOptions options = photo_->history[photo_->position];
  if (game() != nullptr && !isOver(state())) {
    if (photo_->compared) options.game = state();
    QAbstractButton* compare =
        toggle(message("town.compare", "Compare with the game"), icons::kFlip, [this](bool on) {
          photo_->compared = on;
          refresh();
        });
    compare->setChecked(photo_->compared);
    footer->addWidget(compare);
  }
  footer->addWidget(button(game() != nullptr ? message("play.back", "Back to the game")
                                             : message("town.close_photo", "Put the photo away"),
                           icons::kBack, [this] { closePhoto(); }));
  const Result<BoardReport> report = reportOn(photo_->seen, options);
  if (!report) {
    content->addWidget(label(report.error()));
    return;
  }
  TownScene scene{.position = report->reading.position,
                  .day = report->reading.day,
                  .game = options.game,
                  .photo = true,
                  .selected = selected_};
  for (const BoardCloseCall& call : report->reading.close_calls) {
    if (call.place) scene.doubtful.add(*call.place);
  }
  for (const Difference& difference : report->differences.value_or(std::vector<Difference>())) {
    if (difference.place) scene.differing.add(*difference.place);
  }
  town_->setScene(std::move(scene));
  content->addLayout(
      photoFindings(*report, options, selected_, [this](const ReadOptions& ruled) { rule(ruled); }));
}

}  // namespace sleuth::gui
