#pragma once

#include <optional>
#include <string>
#include <utility>

#include "gui/games/unfinished_games.h"
#include "gui/shell/app.h"
#include "gui/shell/screen.h"

namespace sleuth::gui {

// A screen that plays one saved game at a time. It saves each step, undoes and redoes, opens a game's file,
// offers an unfinished game, and shows each refusal in the banner. List it with `.opens = Subclass::opens`.
template <GameRules Rules>
class GameScreen : public Screen {
 public:
  using Game = SavedGame<Rules>;

  GameScreen(App& app, std::string screen_id) : Screen(app), screen_id_(std::move(screen_id)) {}

  static bool opens(const FileKind& kind) { return kind.format == kGameFormat && kind.game == Rules::kName; }

  void started() override {
    if (!game_) offerLastGame(app(), opener());
  }

  // The command line may have played on meanwhile. A file that is gone is written anew by the next step.
  void entered() override {
    const GameLog seen = game_ ? game_->log() : GameLog();
    const bool moved_on = game_ && game_->reload() && game_->log() != seen;
    if (!drawn_ || moved_on) redraw();
  }

  void openFile(const std::filesystem::path& file) override { adopt(Game::open(file)); }

  void save() override {
    if (!game_) return;
    app().notify(
        {message("games.saved", "Every step is saved, in {0}.", utf8Of(game_->file())), Tone::kGood});
  }

  [[nodiscard]] bool canUndo() const override { return game_ && game_->canUndo(); }
  [[nodiscard]] bool canRedo() const override { return game_ && game_->canRedo(); }
  void undo() override {
    if (canUndo()) settle(game_->undo());
  }
  void redo() override {
    if (canRedo()) settle(game_->redo());
  }

 protected:
  // Shows game(), or the way to start one if that is null. Called when the screen is first shown, and after
  // each change, often from within a widget's callback.
  virtual void refresh() = 0;

  [[nodiscard]] const Game* game() const { return game_ ? &*game_ : nullptr; }

  // Each gives false once it has told the user why not. What they typed is then still on the screen.
  bool begin(const typename Rules::Setup& setup) { return adopt(Game::create(setup)); }
  bool step(const typename Rules::Event& event) { return game_ && settle(game_->step(event)); }

  // The game stays saved, and unfinishedCard() lists it.
  void putAway() {
    game_.reset();
    settle({});
  }

  [[nodiscard]] QWidget* unfinishedCard() { return unfinishedGamesCard(opener()); }  // Null if there is none.

 private:
  GameOpener opener() {
    return openerOf<Rules>([this](const std::filesystem::path& file) {
      app().show(screen_id_);
      openFile(file);
    });
  }

  bool adopt(Result<Game> opened) {
    if (!opened) return settle(failure(opened.error()));
    game_ = std::move(*opened);
    return settle({});
  }

  bool settle(const Result<void>& done) {
    if (done) {
      if (std::exchange(complained_, false)) app().dismissNotice();
      redraw();
      return true;
    }
    if (game_ && reasonOf(done.error()) == "game_changed" && game_->reload()) redraw();
    app().complain(done.error());
    complained_ = true;
    return false;
  }

  void redraw() {
    drawn_ = true;
    refresh();
    changed.fire();
  }

  std::string screen_id_;
  std::optional<Game> game_;
  bool drawn_ = false;
  bool complained_ = false;
};

}  // namespace sleuth::gui
