#include "gui/editor/library_page.h"

#include <QListWidget>

#include "boardmap/names.h"
#include "gui/images.h"
#include "gui/look/widgets.h"
#include "gui/shell/dialogs.h"
#include "platform/store/files.h"
#include "platform/store/map_archive.h"
#include "platform/store/map_saving.h"
#include "scoring/complices/game/level.h"

namespace sleuth::gui {
namespace {

constexpr QSize kThumbnailPx(180, 127);

struct Entry {
  MapFile map_file;
  bool is_own = false;
};

FileType mapFiles() { return {message("editor.files", "Sleuth maps"), "*.json"}; }

// The user's own first. A bundled map that one of those replaces is left out.
std::pair<std::vector<Entry>, std::vector<Message>> readShelves() {
  const MapShelf::Contents own = MapShelf().contents();
  std::vector<Entry> entries;
  entries.reserve(own.maps.size());
  for (const MapFile& map_file : own.maps) entries.push_back({map_file, true});
  for (const MapFile& map_file : MapShelf(bundledMapsFolder()).contents().maps) {
    if (std::ranges::none_of(own.maps, [&](const MapFile& mine) { return mine.map.id == map_file.map.id; }))
      entries.push_back({map_file, false});
  }
  std::ranges::stable_sort(entries, {}, [](const Entry& entry) {
    return std::pair(!entry.is_own, complices::rankOf(entry.map_file.map));
  });
  return {entries, own.faults};
}

class LibraryPage : public QWidget {
 public:
  LibraryPage(App& app, MapDocument& document) : app_(app) {
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setIconSize(kThumbnailPx);
    list_->setGridSize(kThumbnailPx + QSize(18, 72));
    list_->setWordWrap(true);
    list_->setAccessibleName(text(message("editor.library.list", "Maps")));
    const auto open_current = [this, &document] {
      if (const Entry* entry = current()) document.act(table::Verb::kOpenMap, utf8Of(entry->map_file.file));
    };
    connect(list_, &QListWidget::itemActivated, this, open_current);
    connect(list_, &QListWidget::currentRowChanged, this,
            [this] { remove_->setEnabled(current() != nullptr && current()->is_own); });
    const auto teach = [&document](const char* sheet) {
      return [&document, sheet] { document.act(table::Verb::kTeach, sheet); };
    };
    const auto import_chosen = [this] {
      if (const auto file =
              chooseFileToOpen(app_, message("editor.library.import_title", "Import maps"), mapFiles()))
        importFile(*file, IfTaken::kRefuse);
    };
    setLayout(stageLayout(
        list_,
        sidePanel(column(
            {card(column(
                 {label(message("editor.library.new_title", "Teach Sleuth a sheet"), Type::kHeading),
                  label(message(
                      "editor.library.new_help",
                      "One photo of it blank makes its map. From then on, Sleuth knows it on sight.")),
                  primaryButton(message("box.teach", "Teach Sleuth my box"), icons::kCheck,
                                [&document] { document.act(table::Verb::kBox); }),
                  withKey(button(message("editor.library.new_room", "New Room"), icons::kPlus, teach("room")),
                          "Ctrl+N"),
                  button(message("editor.library.new_board", "New Maquis board"), icons::kPawn,
                         teach("board"))})),
             card(column({label(message("editor.library.chosen", "The chosen map"), Type::kStrong),
                          row({button(message("editor.library.edit", "Edit"), icons::kPencil, open_current),
                               remove_})})),
             card(column(
                 {label(message("editor.library.own", "Your library"), Type::kStrong),
                  mutedLabel(message("editor.library.own_help",
                                     "All your maps go into one file, to keep safe or give to a friend.")),
                  row({export_,
                       button(message("editor.library.import", "Import…"), icons::kOpen, import_chosen)})})),
             nullptr}))));
    app_.maps_changed.listen(this, [this] {
      if (isVisible()) reload();
    });
  }

 protected:
  void showEvent(QShowEvent* /*event*/) override {
    reload();
    list_->setFocus();
  }

 private:
  void reload() {
    app_.inBackground(
        this, readShelves,
        [this, listing = ++listing_](std::pair<std::vector<Entry>, std::vector<Message>> shelves) {
          if (listing != listing_) return;
          list(std::move(shelves.first));
          if (!shelves.second.empty())
            app_.notify({message("library.left_out", "A map was left out. {0}", shelves.second.front()),
                         Tone::kWarning});
        });
  }

  void list(std::vector<Entry> entries) {
    const std::string chosen = current() != nullptr ? current()->map_file.map.id : "";
    list_->clear();
    entries_ = std::move(entries);
    QPixmap empty(kThumbnailPx);
    empty.fill(Qt::transparent);
    int chosen_row = 0;
    for (const Entry& entry : entries_) {
      const BoardMap& map = entry.map_file.map;
      if (map.id == chosen) chosen_row = list_->count();
      const Message whose = entry.is_own ? message("editor.library.yours", "Yours")
                                         : message("editor.library.bundled", "Bundled");
      list_->addItem(new QListWidgetItem(
          empty, text(sheetTitle(map.name.empty() ? map.id : map.name)) + '\n' + text(whose)));
    }
    list_->setCurrentRow(chosen_row);
    export_->setEnabled(std::ranges::any_of(entries_, &Entry::is_own));
    loadThumbnail(0);
  }

  // One after the other, and only while they can be seen, so that they hold up no other work.
  void loadThumbnail(int row) {
    if (row >= std::ssize(entries_) || !isVisible()) return;
    app_.inBackground(
        this,
        [map_file = entries_[row].map_file, box = kThumbnailPx * devicePixelRatioF()] {
          const Result<cv::Mat3b> blank = loadBlank(map_file);
          return blank ? imageOf(*blank).scaled(box, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                       : QImage();
        },
        [this, row, listing = listing_](const QImage& thumbnail) {
          if (listing != listing_) return;
          QIcon icon(QPixmap::fromImage(thumbnail));
          icon.addPixmap(QPixmap::fromImage(thumbnail), QIcon::Selected);  // Untinted.
          list_->item(row)->setIcon(thumbnail.isNull() ? iconOf(icons::kWarning) : icon);
          loadThumbnail(row + 1);
        });
  }

  [[nodiscard]] const Entry* current() const {
    const int row = list_->currentRow();
    return row >= 0 && row < std::ssize(entries_) ? &entries_[row] : nullptr;
  }

  void removeCurrent() {
    if (current() == nullptr) return;
    const BoardMap map = current()->map_file.map;
    if (ask(app_, message("editor.remove.question", "Remove {0}?", map.name),
            message("editor.remove.detail", "It is moved to {0}, from where it can be imported again.",
                    utf8Of(MapShelf().removedFolder())),
            {message("editor.library.remove", "Remove"), message("dialog.cancel", "Cancel")}) != 0)
      return;
    if (const Result<MapFile> removed = MapShelf().remove(map.id); !removed) app_.complain(removed.error());
    app_.catchUp();
  }

  void exportAll() {
    const auto file = chooseFileToSave(app_, message("editor.library.export_title", "Export your maps"),
                                       mapFiles(), "my-sleuth-maps.json");
    if (!file) return;
    app_.inBackground(
        this, [file] { return exportMaps(MapShelf(), *file, IfTaken::kReplace); },
        [this, file](const Result<size_t>& count) {
          if (count)
            app_.notify({message("map.exported", "Saved your library in {0}. Maps: {1}.",
                                 utf8Of(file->filename()), *count),
                         Tone::kGood});
          else
            app_.complain(count.error());
        });
  }

  void importFile(const std::filesystem::path& file, IfTaken if_taken) {
    app_.inBackground(
        this, [file, if_taken] { return importMaps(MapShelf(), file, if_taken); },
        [this, file](const Result<std::vector<ImportedMap>>& maps) {
          using enum ImportedMap::Outcome;
          app_.catchUp();
          if (!maps) {
            app_.complain(maps.error());
            return;
          }
          const auto count = [&](ImportedMap::Outcome outcome) {
            return std::ranges::count(*maps, outcome, &ImportedMap::outcome);
          };
          const Message tally = message("editor.imported", "Maps imported: {0}. Already yours: {1}.",
                                        count(kAdded) + count(kReplaced), count(kAlreadyThere));
          std::string conflicts;
          for (const ImportedMap& map : *maps) {
            if (map.outcome == kConflict) conflicts += (conflicts.empty() ? "" : ", ") + map.id;
          }
          if (conflicts.empty()) {
            app_.notify({tally, Tone::kGood});
            return;
          }
          app_.notify({message("editor.import_conflicts", "{0} Left out, since yours are different: {1}.",
                               tally, conflicts),
                       Tone::kWarning,
                       {{message("editor.import_replace", "Replace mine"),
                         [this, file] { importFile(file, IfTaken::kReplace); }}}});
        });
  }

  App& app_;
  std::vector<Entry> entries_;
  int listing_ = 0;
  QListWidget* list_ = new QListWidget;
  QAbstractButton* remove_ = withKey(
      button(message("editor.library.remove", "Remove"), icons::kTrash, [this] { removeCurrent(); }), "Del");
  QAbstractButton* export_ =
      button(message("editor.library.export", "Export…"), icons::kSave, [this] { exportAll(); });
};

}  // namespace

QWidget* libraryPage(App& app, MapDocument& document) { return new LibraryPage(app, document); }

}  // namespace sleuth::gui
