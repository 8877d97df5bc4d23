#pragma once

#include <QWidget>
#include <algorithm>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "boardmap/message.h"
#include "gui/event.h"
#include "gui/look/icons.h"
#include "gui/shell/app.h"

namespace sleuth::gui {

// A page of the window. It lists itself in its own source file:
//
//   const Listed<ScreenInfo> kListed({.id = "play", .place = 30, .title = message("play.title", "Play"),
//                                     .icon = icons::kPlay, .make = makeScreen<PlayScreen>});
//
// All are made at the start, so a constructor must be quick, and cannot yet reach other screens. The window
// keeps Ctrl+O, V, Z, Y, S, Q, comma and 1 to 9, and the photo sources' keys; give yours to onKey
// (widgets.h). A screen has 1190 x 660 in the smallest window that we design for, and a banner may take 60 of
// that height.
class Screen : public QWidget {
 public:
  explicit Screen(App& app) : app_(app) {}

  virtual void started() {}  // Once, when the window is up: the time to offer an unfinished game.
  virtual void entered() {}
  virtual void left() {}
  // A file that ScreenInfo::opens accepted. The screen is shown first.
  virtual void openFile(const std::filesystem::path& /*file*/) {}
  virtual void save() {}  // Ctrl+S

  // What a photo is taken to show while this is the home screen.
  [[nodiscard]] virtual table::Subject photoSubject() const { return table::Subject::kRoom; }

  // The top bar shows these. Fire `changed` when one of them has a new answer.
  [[nodiscard]] virtual Message heading() const { return {}; }  // Empty for the listed title.
  [[nodiscard]] virtual bool canUndo() const { return false; }
  [[nodiscard]] virtual bool canRedo() const { return false; }
  virtual void undo() {}
  virtual void redo() {}
  Event changed;

 protected:
  [[nodiscard]] App& app() const { return app_; }

 private:
  App& app_;
};

// A screen that draws one part of the Table, and undoes that part's steps.
class TableScreen : public Screen {
 public:
  TableScreen(App& app, table::Part part) : Screen(app), part_(static_cast<size_t>(part)) {
    app.table_changed.listen(this, [this] { reload(); });
  }

  void entered() override { reload(); }
  [[nodiscard]] bool canUndo() const override { return app().view().undo[part_].has_value(); }
  [[nodiscard]] bool canRedo() const override { return app().view().redo[part_].has_value(); }
  void undo() override { app().act(app().view().undo[part_].value()); }
  void redo() override { app().act(app().view().redo[part_].value()); }

 protected:
  virtual void refresh() = 0;  // Called only while this is the current screen.

  void reload() {
    if (app().currentScreen() != this) return;
    refresh();
    changed.fire();
  }

 private:
  size_t part_;
};

// What a file says of itself.
struct FileKind {
  std::filesystem::path file;
  std::string format;  // These two are the keys of a JSON file: "sleuth-map", "complices". Else empty.
  std::string game;
};

struct ScreenInfo {
  std::string id;
  int place = 0;  // In the rail: Score 10, Referee 20, Play 30, Rooms 40, Maquis 50, Rogues 60, Print 70.
  Message title;  // One short word.
  Icon icon;
  Screen* (*make)(App&) = nullptr;
  bool in_rail = true;  // False for a passing screen, which code shows and Escape leaves.
  std::function<bool(const FileKind&)> opens;  // Runs in the background.
};

template <typename Subclass>
Screen* makeScreen(App& app) {
  return new Subclass(app);
}

// A way to get a photo: a button in the top bar, and on the welcome page. It ends in App::offer.
struct PhotoSource {
  std::string id;
  int place = 0;  // Open 10, camera 20, scanner 30, phone 40.
  Message title;  // One short word.
  Icon icon;
  std::string shortcut;  // "Ctrl+K", or empty.
  std::function<void(App&)> start;
};

// A button beside a photo in which no known sheet was found.
struct Remedy {
  int place = 0;  // Pick the Room and drag its corners 10, a new Room 20.
  Message title;
  Icon icon;
  std::function<void(App&, const Exhibit& refused)> start;
};

// A constant of this type adds a ScreenInfo, a PhotoSource or a Remedy to the app.
template <typename Entry>
class Listed {
 public:
  explicit Listed(Entry entry) {
    const auto next = std::ranges::upper_bound(entries(), entry.place, {}, &Entry::place);
    entries().insert(next, std::move(entry));
  }
  static const std::vector<Entry>& all() { return entries(); }  // By place.

 private:
  static std::vector<Entry>& entries() {
    static std::vector<Entry> listed;
    return listed;
  }
};

}  // namespace sleuth::gui
