#pragma once

#include "gui/look/widgets.h"
#include "gui/score/case_view.h"
#include "gui/screen.h"
#include "referee/session/session.h"

namespace sleuth::gui {

// What the Score and Referee screens share: the session's case, with its undo, its files and its sheets.
class CaseScreen : public Screen {
 public:
  explicit CaseScreen(App& app);

  void entered() override { reload(); }
  void save() override;
  [[nodiscard]] Message heading() const override;
  [[nodiscard]] bool canUndo() const override { return state_.can_undo; }
  [[nodiscard]] bool canRedo() const override { return state_.can_redo; }
  void undo() override;
  void redo() override;

 protected:
  // Shows state(). Called only while this is the current screen.
  virtual void refresh() = 0;
  virtual void sheetChosen() {}  // By the user, just before a refresh.

  void reload();
  // Applies a quick change to the case as it is shown, or says why not.
  bool apply(const Session::Change& change);
  void turnTo(complices::Sheet sheet) { sheet_ = sheet; }

  [[nodiscard]] const SessionState& state() const { return state_; }
  [[nodiscard]] complices::Sheet sheet() const { return sheet_; }
  [[nodiscard]] const std::shared_ptr<const Evidence>& evidence() const { return evidence_; }

  // A subclass places all three.
  [[nodiscard]] CaseView* view() const { return view_; }
  [[nodiscard]] QWidget* sheetTabs() const { return tabs_; }
  [[nodiscard]] QLayout* caseButtons() const { return buttons_; }

 private:
  void askForPhoto(bool of_asteroid);
  void refreshButtons();

  SessionState state_;
  complices::Sheet sheet_ = complices::Sheet::kRoom;
  std::shared_ptr<const Evidence> evidence_;
  CaseView* view_;
  std::array<QAbstractButton*, 2> tab_{};
  QWidget* tabs_;
  QAbstractButton* add_asteroid_;
  QAbstractButton* hand_back_;
  QLayout* buttons_;
};

// The page for when there is no case yet.
QWidget* welcomePage(App& app, const Message& title, const Message& words);

}  // namespace sleuth::gui
