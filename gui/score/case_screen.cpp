#include "gui/score/case_screen.h"

#include "boardmap/names.h"
#include "gui/score/case_files.h"
#include "gui/shell/choices.h"

namespace sleuth::gui {

using complices::Sheet;

CaseScreen::CaseScreen(App& app)
    : TableScreen(app, table::Part::kRoom), view_(new CaseView), books_(column()) {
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

  add_asteroid_ = button(message("score.add_asteroid", "Add the Asteroid"), icons::kAsteroid, [&app] {
    app.act({table::Verb::kAwait, "asteroid"});
  });
  add_photo_ = button(message("score.add_photo", "Photo"), icons::kPlus, [&app] {
    app.act({table::Verb::kAwait, "same"});
  });
  setTip(add_photo_, message("score.add_photo.tip", "Add another photo of the same sheet"));
  QAbstractButton* keep = button(message("dialog.save", "Save"), icons::kSave, [this] { save(); });
  setTip(keep, message("case.save", "Save the case"));
  QAbstractButton* report = button(message("score.report", "Report"), icons::kPage,
                                   [this] { exportReport(this->app(), room()->laid.source); });
  setTip(report, message("case.export", "Export the report"));
  QHBoxLayout* files = row({withKey(add_photo_, "Ctrl+Shift+O"), keep, withKey(report, "Ctrl+E")}, 4);
  buttons_ = column({add_asteroid_, files, books_}, 4);

  EvidenceStore::of(app).ready.listen(this, [this] { reload(); });
}

void CaseScreen::refresh() {
  const std::shared_ptr<const Case> shown = room() ? room()->laid.source : nullptr;
  const std::uint64_t number = shown ? room()->laid.number : 0;
  const bool is_new = std::exchange(number_, number) != number;
  if (is_new || !shown || !shown->asteroid) sheet_ = Sheet::kRoom;
  evidence_ = shown ? EvidenceStore::of(app()).find(shown) : nullptr;
  showRoom(is_new);
  if (!shown) return;
  view_->setCase(shown, sheet_, evidence_);
  if (is_new) view_->fit();
  tabs_->setVisible(shown->asteroid.has_value());
  tab_.at(static_cast<size_t>(sheet_))->setChecked(true);
  add_asteroid_->setVisible(room()->lacks_asteroid);
  add_photo_->setVisible(!isFilmed(shown->current.observation));
  clear(books_);
  if (room()->books) addShown(books_, groupCard(app(), *room()->books));
}

void CaseScreen::save() {
  if (room()) saveCaseAs(app(), room()->laid.source);
}

Message CaseScreen::heading() const {
  return room() ? sheetTitle(room()->laid.source->room.map.name) : Message();
}

}  // namespace sleuth::gui
