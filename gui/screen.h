#pragma once

#include <QWidget>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "boardmap/message.h"
#include "gui/event.h"
#include "gui/look/icons.h"

namespace sleuth::gui {

class App;
struct PhotoRequest;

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
  // Before the window closes. Ask (dialogs.h) if work would be lost; false keeps the window open.
  virtual bool canClose() { return true; }

  // A file that ScreenInfo::opens accepted. The screen is shown first.
  virtual void openFile(const std::filesystem::path& /*file*/) {}
  virtual void save() {}  // Ctrl+S

  // What to do with a photo that nobody asked for, while this is the home screen. Null has it scored.
  [[nodiscard]] virtual const PhotoRequest* standingRequest() const { return nullptr; }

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

// What a file says of itself.
struct FileKind {
  std::filesystem::path file;
  std::string format;  // These two are the keys of a JSON file: "sleuth-map", "complices". Else empty.
  std::string game;
};

struct ScreenInfo {
  std::string id;
  int place = 0;  // In the rail: Score 10, Referee 20, Play 30, Rooms 40, Maquis 50, Rogues 60.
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

// A way to get a photo: a button in the top bar, and on the welcome page. It ends in photos().offer.
struct PhotoSource {
  std::string id;
  int place = 0;  // Open 10, camera 20, scanner 30, phone 40.
  Message title;  // One short word.
  Icon icon;
  std::string shortcut;  // "Ctrl+K", or empty.
  std::function<void(App&)> start;
};

// A constant of this type adds a ScreenInfo, a PhotoSource or a Remedy to the app.
template <typename Entry>
class Listed {
 public:
  explicit Listed(Entry entry) {
    auto next = entries().begin();
    while (next != entries().end() && next->place <= entry.place) ++next;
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
