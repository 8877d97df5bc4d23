#include "gui/score/case_screen.h"

#include "gui/case_files.h"
#include "gui/photo_route.h"
#include "gui/score/card_icons.h"
#include "scoring/complices/kinds.h"

namespace sleuth::gui {

using complices::Sheet;

CaseScreen::CaseScreen(App& app) : Screen(app), view_(new CaseView) {
  const std::array titles{message("score.room", "Room"), message("score.asteroid", "Asteroid")};
  for (size_t i = 0; i < tab_.size(); ++i) {
    tab_.at(i) = toggle(titles.at(i), {}, [this, i](bool) {
      sheet_ = static_cast<Sheet>(i);
      sheetChosen();
      reload();
    });
    tab_.at(i)->setAutoExclusive(true);
  }
  tabs_ = boxed(row({tab_[0], tab_[1]}));
  onKey(tabs_, "T", [this] { tab_.at(sheet_ == Sheet::kRoom ? 1 : 0)->click(); });

  add_asteroid_ = button(message("score.add_asteroid", "Add the Asteroid"), icons::kAsteroid,
                         [this] { askForPhoto(true); });
  hand_back_ = button(
      {}, icons::kCheck, [&app] { app.photos().handCaseBack(); }, Emphasis::kPrimary);
  onKey(hand_back_, "Ctrl+Return", [this] { hand_back_->click(); });
  QAbstractButton* add_photo =
      button(message("score.add_photo", "Photo"), icons::kPlus, [this] { askForPhoto(false); });
  setTip(add_photo, message("score.add_photo.tip", "Add another photo of the same sheet"));
  QAbstractButton* keep = button(message("dialog.save", "Save"), icons::kSave, [this] { save(); });
  setTip(keep, message("case.save", "Save the case"));
  QAbstractButton* report =
      button(message("score.report", "Report"), icons::kPage, [&app] { exportReport(app); });
  setTip(report, message("case.export", "Export the report"));
  QHBoxLayout* files = row({withKey(add_photo, "Ctrl+Shift+O"), keep, withKey(report, "Ctrl+E")});
  files->setSpacing(4);
  buttons_ = column({add_asteroid_, files, hand_back_});
  buttons_->setSpacing(4);

  for (Event* event : {&app.session_changed, &app.photos().changed, &EvidenceStore::of(app).ready})
    event->listen(this, [this] { reload(); });
}

void CaseScreen::reload() {
  if (app().currentScreen() != this) return;
  const std::uint64_t case_before = std::exchange(state_, app().session()->state()).case_number;
  if (case_before != state_.case_number || !state_.current || !state_.current->asteroid)
    sheet_ = Sheet::kRoom;
  evidence_ = state_.current ? EvidenceStore::of(app()).find(state_.current) : nullptr;
  refresh();
  if (state_.current) {
    view_->setCase(state_.current, sheet_, evidence_);
    if (case_before != state_.case_number) view_->fit();
    refreshButtons();
  }
  changed.fire();
}

void CaseScreen::refreshButtons() {
  const Case& shown = *state_.current;
  tabs_->setVisible(shown.asteroid.has_value());
  tab_.at(static_cast<size_t>(sheet_))->setChecked(true);
  add_asteroid_->setVisible(!shown.asteroid && complices::leadsToAsteroid(shown.room.map));
  hand_back_->setVisible(app().photos().caseIsRequested());
  if (!app().photos().caseIsRequested()) return;
  const bool provisional = shown.current.verdict.provisional;
  setTitle(hand_back_, provisional ? message("score.foul_first", "First decide about the foul")
                                   : app().photos().caseRequest()->accept);
  hand_back_->setEnabled(!provisional);
}

bool CaseScreen::apply(const Session::Change& change) {
  const Result<void> done = app().session()->change(change, state_.revision);
  if (!done) app().complain(done.error());
  reload();
  return done.has_value();
}

void CaseScreen::askForPhoto(bool of_asteroid) {
  const Case& shown = *state_.current;
  const std::string asteroid_id = shown.asteroid ? shown.asteroid->map.id : "";
  app().photos().request(
      {.prompt = of_asteroid ? message("score.ask_asteroid",
                                       "Now a photo of the Asteroid. Use a button above, or drop one here.")
                             : message("score.ask_photo",
                                       "Now another photo of the same sheet, from a different side. Use a "
                                       "button above, or drop one here."),
       .take = [this,
                of_asteroid](Exhibit exhibit) { app().photos().addToCase(std::move(exhibit), of_asteroid); },
       .wanted =
           [of_asteroid, asteroid_id, room_id = shown.room.map.id](const BoardMap& map) {
             return of_asteroid ? complices::isAsteroid(map) : map.id == room_id || map.id == asteroid_id;
           }});
}

void CaseScreen::save() { saveCaseAs(app()); }

Message CaseScreen::heading() const {
  return state_.current ? verbatim(state_.current->room.map.name) : Message();
}

void CaseScreen::undo() {
  app().session()->undo();
  reload();
}

void CaseScreen::redo() {
  app().session()->redo();
  reload();
}

}  // namespace sleuth::gui
