#pragma once

#include <optional>
#include <vector>

#include "gui/games/game_screen.h"
#include "gui/maquis/town_widget.h"
#include "platform/games/games.h"
#include "scoring/maquis/odds.h"

class QVBoxLayout;

namespace sleuth::gui {

// The Maquis board, clicked or photographed. maquis_screen.cpp runs it, and turn_panel.cpp lays out a turn.
class MaquisScreen : public GameScreen<maquis::Rules> {
 public:
  explicit MaquisScreen(App& app);

  [[nodiscard]] table::Subject photoSubject() const override { return table::Subject::kBoard; }
  void entered() override;
  [[nodiscard]] Message heading() const override;
  // While a photo is shown, these act on the rulings.
  [[nodiscard]] bool canUndo() const override;
  [[nodiscard]] bool canRedo() const override;
  void undo() override;
  void redo() override;
  void openFile(const std::filesystem::path& file) override;

 protected:
  void refresh() override;

 private:
  [[nodiscard]] const std::optional<table::BoardView>& photo() const { return app().view().board; }
  // What an undo or a redo does to the photo, unless it is the game's turn.
  [[nodiscard]] std::optional<table::Action> travel(bool back) const;
  [[nodiscard]] const maquis::State& state() const { return game()->state(); }
  void showOurBoard();
  void choose(maquis::Place place);
  void make(maquis::Move move);

  void followPhoto();

  void addPhoto(QVBoxLayout* content, QVBoxLayout* footer);

  void addWelcome(QVBoxLayout* content);
  void addTurn(QVBoxLayout* content, QVBoxLayout* footer);
  void addPlacement(QVBoxLayout* content);
  void addOffers(QVBoxLayout* content, QVBoxLayout* footer);
  void countOdds();
  void showOdds();

  TownWidget* town_;
  QVBoxLayout* side_;
  QPointer<QWidget> odds_box_;
  QPointer<QWidget> first_focus_;
  std::optional<QImage> our_board_;  // Empty until it is asked for, and null while it is painted.
  std::shared_ptr<const table::SeenBoard> seen_;  // In the town's widget.
  std::uint64_t drawn_version_ = 0;
  std::optional<maquis::Place> selected_;

  bool planning_ = false;
  std::vector<maquis::Place> plan_;
  int odds_number_ = 0;
  std::optional<maquis::Odds> odds_;
  std::vector<maquis::Odds> next_odds_;
};

}  // namespace sleuth::gui
