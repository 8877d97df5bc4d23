#pragma once

#include <QWidget>
#include <filesystem>
#include <functional>
#include <vector>

#include "gui/shell/app.h"
#include "platform/store/map_saving.h"

class QAbstractButton;
class QListWidget;

namespace sleuth::gui {

// The user's maps and the bundled ones, with the ways to make, open, remove, export and import them.
class LibraryPage : public QWidget {
 public:
  struct Exits {
    std::function<void(bool of_board)> make;
    std::function<void(const std::filesystem::path&)> open;
  };
  LibraryPage(App& app, Exits exits);

  struct Entry {
    MapFile map_file;
    bool is_own = false;
  };

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void reload();
  void list(std::vector<Entry> entries);
  void loadThumbnail(int row);
  [[nodiscard]] const Entry* current() const;
  void removeCurrent();
  void exportAll();
  void importFile(const std::filesystem::path& file, IfTaken if_taken);

  App& app_;
  Exits exits_;
  std::vector<Entry> entries_;
  int listing_ = 0;
  QListWidget* list_;
  QAbstractButton* remove_;
  QAbstractButton* export_;
};

}  // namespace sleuth::gui
