#pragma once

#include <array>

#include "gui/look/widgets.h"
#include "gui/score/case_view.h"
#include "gui/shell/screen.h"

namespace sleuth::gui {

// What the Score and Referee screens share: the Room on the Table, with its files and its sheets.
class CaseScreen : public TableScreen {
 public:
  explicit CaseScreen(App& app);

  void save() override;
  [[nodiscard]] Message heading() const override;

 protected:
  virtual void showRoom(bool is_new) = 0;  // Or that there is none.
  virtual void sheetChosen() {}            // By the user, just before that.

  void turnTo(complices::Sheet sheet) { sheet_ = sheet; }

  [[nodiscard]] const std::optional<table::RoomView>& room() const { return app().view().room; }
  [[nodiscard]] complices::Sheet sheet() const { return sheet_; }
  [[nodiscard]] const std::shared_ptr<const Evidence>& evidence() const { return evidence_; }
  // A subclass places all three.
  [[nodiscard]] CaseView* view() const { return view_; }
  [[nodiscard]] QWidget* sheetTabs() const { return tabs_; }
  [[nodiscard]] QLayout* caseButtons() const { return buttons_; }

 private:
  void refresh() final;

  std::uint64_t number_ = 0;  // Of the Room that was shown last.
  complices::Sheet sheet_ = complices::Sheet::kRoom;
  std::shared_ptr<const Evidence> evidence_;
  CaseView* view_;
  std::array<QAbstractButton*, 2> tab_{};
  QWidget* tabs_;
  QAbstractButton* add_asteroid_;
  QAbstractButton* add_photo_;
  QLayout* books_;
  QLayout* buttons_;
};

// The two screens' pages for when there is no case yet.
QWidget* welcomePage(App& app);
QWidget* nothingToRuleOnPage(App& app);

}  // namespace sleuth::gui
