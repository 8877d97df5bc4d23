#include "gui/maquis/maquis_screen.h"

#include "gui/images.h"
#include "gui/look/widgets.h"
#include "gui/maquis/panels.h"
#include "gui/shell/choices.h"
#include "gui/shell/dialogs.h"
#include "mapping/maquis/layout.h"
#include "press/maquis/board_art.h"

namespace sleuth::gui {
namespace {

using namespace maquis;

constexpr auto kBoardPart = static_cast<size_t>(table::Part::kBoard);

const Listed<ScreenInfo> kListed({.id = "maquis",
                                  .place = 50,
                                  .title = message("town.title", "Maquis"),
                                  .icon = icons::kPawn,
                                  .make = makeScreen<MaquisScreen>,
                                  .opens = MaquisScreen::opens});

}  // namespace

MaquisScreen::MaquisScreen(App& app) : GameScreen(app, "maquis"), town_(new TownWidget), side_(column()) {
  app.table_changed.listen(this, [this] { followPhoto(); });
  town_->on_chosen = [this](Place place) { choose(place); };
  town_->on_pointed = [this] { showOdds(); };
  QWidget* side = boxed(side_);
  side->setFixedWidth(kPanelWidth);
  setLayout(stageLayout(town_, side));
}

Message MaquisScreen::heading() const {
  if (photo()) return message("town.photo_heading", "Your photo of the Maquis board");
  return game() != nullptr ? summaryOf(state()) : Message();
}

std::optional<table::Action> MaquisScreen::travel(bool back) const {
  const bool of_game = !photo() && (back ? game() != nullptr : GameScreen::canRedo());
  return of_game ? std::nullopt : (back ? app().view().undo : app().view().redo)[kBoardPart];
}

bool MaquisScreen::canUndo() const { return travel(true) || (!photo() && GameScreen::canUndo()); }
bool MaquisScreen::canRedo() const { return travel(false) || (!photo() && GameScreen::canRedo()); }

void MaquisScreen::undo() {
  if (travel(true))
    app().act(*travel(true));
  else
    GameScreen::undo();
}

void MaquisScreen::redo() {
  if (travel(false))
    app().act(*travel(false));
  else
    GameScreen::redo();
}

void MaquisScreen::entered() {
  GameScreen::entered();
  followPhoto();
}

void MaquisScreen::followPhoto() {
  const std::uint64_t version = app().shown().part_versions[kBoardPart];
  if (app().currentScreen() != this || std::exchange(drawn_version_, version) == version) return;
  selected_.reset();
  GameScreen::entered();  // The photo's position may have gone into the game.
  refresh();
  changed.fire();
}

void MaquisScreen::openFile(const std::filesystem::path& file) {
  if (photo()) app().act(photo()->footer.back().action);
  plan_.clear();
  GameScreen::openFile(file);
}

void MaquisScreen::showOurBoard() {
  if (our_board_) {
    if (!our_board_->isNull() && !photo()) town_->setBoard(*our_board_, ourBoard());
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
  drawn_version_ = app().shown().part_versions[kBoardPart];
  app().table().compareWith(game() != nullptr ? game()->file() : std::filesystem::path());
  app().catchUp();
  const std::shared_ptr<const table::SeenBoard> seen = photo() ? photo()->seen : nullptr;
  if (std::exchange(seen_, seen) != seen || !our_board_) {
    showOurBoard();
    if (seen)
      town_->setBoard(imageOf(pixelsOf(app().table().codec(), seen->flat).value_or(cv::Mat3b(1, 1))),
                      seen->map);
  }
  ++odds_number_;
  odds_.reset();
  next_odds_.clear();
  odds_box_ = nullptr;
  first_focus_ = nullptr;
  clear(side_);
  QVBoxLayout* content = column();
  QVBoxLayout* footer = column();
  if (photo())
    addPhoto(content, footer);
  else if (game() != nullptr)
    addTurn(content, footer);
  else
    addWelcome(content);
  content->addStretch(1);
  QWidget* panel = sidePanel(content, footer);
  side_->addWidget(panel, 1);
  panel->show();
  if (photo() && selected_) first_focus_ = panel->findChild<QWidget*>("seen");
  if (isVisible()) (first_focus_ ? first_focus_.data() : town_)->setFocus();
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
  if (photo() && isMissionCard(place)) {
    app().act({.verb = table::Verb::kMission, .name = std::string(idOf(place)), .about = photo()->number});
  } else if (photo()) {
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

void MaquisScreen::addPhoto(QVBoxLayout* content, QVBoxLayout* footer) {
  const BoardReport& report = photo()->report;
  TownScene scene{.position = report.reading.position,
                  .day = report.reading.day,
                  .game = photo()->game,
                  .photo = true,
                  .selected = selected_};
  for (const BoardCloseCall& call : report.reading.close_calls) {
    if (call.place) scene.doubtful.add(*call.place);
  }
  for (const Difference& difference : report.differences.value_or(std::vector<Difference>())) {
    if (difference.place) scene.differing.add(*difference.place);
  }
  town_->setScene(std::move(scene));
  content->addLayout(photoFindings(app(), *photo(), selected_));
  for (const table::Choice& choice : photo()->footer) footer->addWidget(choiceButton(app(), choice));
}

}  // namespace sleuth::gui
