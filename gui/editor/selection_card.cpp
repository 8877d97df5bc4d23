#include "gui/editor/selection_card.h"

#include <QComboBox>

#include "boardmap/map_edits.h"
#include "boardmap/shape_edits.h"
#include "gui/editor/edits.h"
#include "gui/look/widgets.h"
#include "mapping/propose/propose.h"

namespace sleuth::gui {
namespace {

constexpr double kGrowStepMm = 0.1;

// Only an icon has others like it: a wall across the sheet has none.
bool isIcon(const Shape& shape) {
  constexpr double kLargestMm = 60;
  const BoxMm box = boundsOf(shape);
  return !std::holds_alternative<Line>(shape) &&
         std::max(box.max.x - box.min.x, box.max.y - box.min.y) < kLargestMm;
}

void confirmSelected(Draft& draft) {
  for (const std::string& id : draft.selected) confirmFeature(draft.map, id);
}

class SelectionCard : public QWidget {
 public:
  explicit SelectionCard(Workbench& bench) : bench_(bench) {
    kind_->setObjectName("editor.kind");
    kind_->setAccessibleName(text(message("editor.retype", "What it is")));
    connect(kind_, &QComboBox::activated, this, [this](int index) {
      bench_.document.edit([kind = kinds_.at(index)](Draft& draft) {
        confirmSelected(draft);
        retypeSelected(draft, kind);
      });
      bench_.canvas->setFocus();
    });
    onKey(kind_, "K", [this] { kind_->showPopup(); });
    QAbstractButton* smaller =
        iconButton(message("editor.smaller", "Smaller"), icons::kMinus, [this] { grow(-kGrowStepMm); });
    QAbstractButton* larger =
        iconButton(message("editor.larger", "Larger"), icons::kPlus, [this] { grow(kGrowStepMm); });
    smaller->setAutoRepeat(true);
    larger->setAutoRepeat(true);
    QHBoxLayout* top = row({growing(title_), mutedLabel(message("editor.size", "Size")),
                            withKey(smaller, "Shift+G"), withKey(larger, "G")},
                           2);
    QVBoxLayout* content = column({top, row({kind_, delete_}), confirm_, find_}, 4);
    setLayout(column({card(content)}));
    bench_.document.changed.listen(this, [this] { refresh(); });
  }

 private:
  void refresh() {
    const Draft& draft = bench_.document.draft();
    setVisible(!draft.selected.empty());
    if (draft.selected.empty()) return;
    const Feature* only = draft.only();
    title_->setText(text(only != nullptr
                             ? titleOf(draft.map, *only)
                             : message("editor.selected", "{0} selected", draft.selected.size())));
    confirm_->setVisible(std::ranges::any_of(
        unconfirmedOf(draft.map), [&](const Feature* open) { return draft.isSelected(open->id); }));
    kinds_ = kindsFor(draft.map);
    kind_->clear();
    int shared = -1;
    for (const Kind& kind : kinds_) {
      const auto includes = [&](const std::string& id) { return kind.includes(*findFeature(draft.map, id)); };
      if (std::ranges::all_of(draft.selected, includes)) shared = kind_->count();
      kind_->addItem(iconOf(kind.icon), text(kind.name));
    }
    kind_->setCurrentIndex(shared);
    kind_->setVisible(!kinds_.empty());
    find_->setVisible(!kinds_.empty() && only != nullptr && isIcon(only->shape));
    const bool deletes_point = draft.handle && withoutHandle(only->shape, *draft.handle);
    setTitle(delete_, deletes_point ? message("editor.delete_point", "Delete point")
                                    : message("editor.delete", "Delete"));
    delete_->setVisible(deletes_point || !isMaquis(draft.map));
  }

  void grow(double by_mm) {
    bench_.document.edit(
        [&](Draft& draft) { draft.reshapeSelected([&](const Shape& shape) { return grown(shape, by_mm); }); },
        "grow");
  }

  void findAllAlike() {
    const Feature* selected = bench_.document.draft().only();
    if (selected == nullptr) return;
    bench_.lookAtBlank(
        [example = *selected](const cv::Mat3b& blank, SizeMm size) {
          std::vector<Feature> alike;
          for (const Shape& shape : findAllLike(blank, size, example.shape))
            alike.push_back({.kind = example.kind, .shape = shape, .color = example.color});
          return alike;
        },
        [this](const std::vector<Feature>& alike) {
          int added = 0;
          bench_.document.edit([&](Draft& draft) { added = addFeatures(draft, alike); });
          bench_.say(alike.size() < 2
                         ? message("editor.found_none", "No other like it was found.")
                         : message("editor.found", "{0} look alike, and are selected. New on the map: {1}.",
                                   alike.size(), added),
                     added > 0 ? Tone::kGood : Tone::kPlain);
        });
  }

  Workbench& bench_;
  std::vector<Kind> kinds_;
  QLabel* title_ = label({}, Type::kStrong);
  QComboBox* kind_ = new QComboBox;
  QAbstractButton* find_ = withKey(button(message("editor.find_all", "Find all like this one"),
                                          icons::kMagnifier, [this] { findAllAlike(); }),
                                   "F");
  QAbstractButton* confirm_ = button(message("editor.confirm", "Confirm: it is on the sheet"), icons::kCheck,
                                     [this] { bench_.document.edit(confirmSelected); });
  QAbstractButton* delete_ = withKey(button(message("editor.delete", "Delete"), icons::kTrash,
                                            [this] { bench_.document.edit(deleteSelected); }),
                                     "Del");
};

}  // namespace

QWidget* selectionCard(Workbench& bench) { return new SelectionCard(bench); }

}  // namespace sleuth::gui
