#pragma once

#include <QPointer>

#include "gui/games/unfinished_games.h"
#include "gui/play/sounds.h"
#include "gui/shell/screen.h"

class QAbstractButton;
class QTimer;
class QVBoxLayout;

namespace sleuth::gui {

// The Table's game of Complices.
class PlayScreen : public TableScreen {
 public:
  explicit PlayScreen(App& app);

  void setSpeaker(Speaker speaker) { speaker_ = std::move(speaker); }

  void started() override;
  void entered() override;
  void openFile(const std::filesystem::path& file) override;
  void save() override;
  [[nodiscard]] table::Subject photoSubject() const override { return table::Subject::kGameRoom; }
  [[nodiscard]] Message heading() const override;

 protected:
  void refresh() override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  [[nodiscard]] const std::optional<table::PlayView>& play() const { return app().view().play; }
  GameOpener opener();
  void followClock();
  void countByHand();

  QWidget* tablePage();
  void addGroup(const table::Group& group, QVBoxLayout* content);
  void addFooter(QVBoxLayout* footer);
  QAbstractButton* keyedButton(table::Choice choice, int key, const Message& key_name);

  Speaker speaker_;
  QTimer* ticker_;
  QVBoxLayout* page_;
  QPointer<QWidget> clock_;
  QPointer<QWidget> first_focus_;
  std::map<int, table::Action> keys_;
  std::optional<std::uint64_t> drawn_version_;
  std::string beat_file_;  // The game that `beat_` is of.
  complices::Beat beat_;
};

}  // namespace sleuth::gui
