#pragma once

#include <memory>
#include <optional>

#include "gui/games/game_screen.h"
#include "gui/photo_route.h"
#include "gui/play/heist.h"
#include "referee/play/complices/complices_game.h"

class QAbstractButton;
class QTimer;
class QVBoxLayout;

namespace sleuth::gui {

// A whole game of Complices. play_screen.cpp runs it, and play_panel.cpp lays out the column of each step.
class PlayScreen : public GameScreen<complices::Rules> {
 public:
  explicit PlayScreen(App& app);

  void setClock(Clock clock) { heist_.setClock(std::move(clock)); }
  void setSpeaker(Speaker speaker) { speaker_ = std::move(speaker); }
  void followClock();  // A timer calls it while the clock runs.

  void entered() override;
  void left() override;
  [[nodiscard]] const PhotoRequest* standingRequest() const override;
  [[nodiscard]] Message heading() const override;
  [[nodiscard]] bool canUndo() const override;
  [[nodiscard]] bool canRedo() const override;
  void undo() override;

 protected:
  void refresh() override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  using Phase = Heist::Phase;

  // One Room of one game.
  struct Turn {
    std::filesystem::path file;
    size_t room = 0;
    friend bool operator==(const Turn&, const Turn&) = default;
  };

  [[nodiscard]] const complices::GameState& state() const { return game()->state(); }
  [[nodiscard]] bool inRoom() const;  // The game waits for a Room to be played or counted.
  [[nodiscard]] bool hasChanceSteps() const;
  [[nodiscard]] std::shared_ptr<const Case> joinedCase()
      const;  // Null if the session holds none of this Room.

  void followGame();
  void enter(Phase phase);
  void phaseChanged();
  void sound(Sound which);
  void choose(const complices::GameEvent& event);
  void moveOn();
  void startOver();
  void settleTime(bool late);

  void takePhoto(Exhibit exhibit);
  void requestCase();
  void dropRequest();
  void noticeSession();
  void applyTerms();
  void count(const Case& scored);
  void countByHand();

  QWidget* tablePage();
  QWidget* panel();
  void addReady(QVBoxLayout* content, QVBoxLayout* footer);
  void addHeist(QVBoxLayout* content, QVBoxLayout* footer);
  void addQuestion(QVBoxLayout* content);
  void addCounting(QVBoxLayout* content, QVBoxLayout* footer);
  void addScored(QVBoxLayout* content, QVBoxLayout* footer, const std::shared_ptr<const Case>& scored);
  void addPrompt(QVBoxLayout* content);
  void addOptions(QVBoxLayout* content);
  void addEnding(QVBoxLayout* content, QVBoxLayout* footer);
  QAbstractButton* mainButton(const Message& title, Icon icon, std::function<void()> pressed);

  Heist heist_;
  Speaker speaker_;
  QTimer* ticker_;
  QVBoxLayout* page_;
  QPointer<QWidget> clock_;
  QPointer<QWidget> first_focus_;
  PhotoRequest photo_request_;
  std::optional<Turn> turn_;  // What heist_ is about.
  bool holding_ = false;
  bool requesting_ = false;
  std::optional<Exhibit> waiting_photo_;  // It came before the time was settled.
  std::uint64_t seen_case_number_ = 0;
  // The session's case that came for a Room. It outlasts the count, so that an undo finds it again.
  std::optional<std::pair<Turn, std::uint64_t>> joined_;
};

}  // namespace sleuth::gui
