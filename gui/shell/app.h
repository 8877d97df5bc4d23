#pragma once

#include <QSettings>
#include <QThreadPool>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

#include "boardmap/message.h"
#include "gui/event.h"
#include "platform/table/shared_table.h"

namespace sleuth::gui {

class MainWindow;
class Screen;

using table::Tone;

struct NoticeAction {
  Message title;
  std::function<void()> run;
};

// Words in the banner over the screen. Good news fades by itself; the rest stays until it is dismissed or
// replaced, or a photo arrives.
struct Notice {
  Message text;
  Tone tone = Tone::kPlain;
  std::vector<NoticeAction> actions;  // Buttons. Each dismisses the notice.
};

// Hands a function to the UI thread. Any thread may call it, even after the window has closed.
using Post = std::function<void(std::function<void()>)>;

// What the screens share, and the owner of the window. For the UI thread only.
class App : public QObject {
 public:
  // Takes up the Table, and makes the window and every listed screen.
  explicit App(TableOptions options = {});
  ~App() override;  // Waits for background work.

  [[nodiscard]] SharedTable& table() { return table_; }
  // The Table as the window shows it. It changes only just before table_changed fires.
  [[nodiscard]] const TableSnapshot& shown() const { return *shown_; }
  [[nodiscard]] const table::View& view() const { return shown().view; }
  bool act(table::Action action);  // False once it has told the user why not.
  void catchUp();                  // With the Table and its files, now and not in a moment.

  // The way in for every photo. It is of what the home screen takes, unless the Table has asked for one.
  void offer(table::Delivery photo);
  [[nodiscard]] table::Subject photoSubject() const;
  // settings.ini in the user's data folder. Begin your keys with your screen's id: "play/sounds".
  [[nodiscard]] QSettings& settings() { return settings_; }

  // Runs `work` on another thread, then `done` with its result on the UI thread, unless `owner` is gone by
  // then. `work` must own all that it uses: capture by value, and never `this`. If it throws, the user is
  // told and `done` is not called.
  template <typename Work, typename Done>
  void inBackground(QObject* owner, Work work, Done done) {
    const auto result = std::make_shared<std::optional<decltype(work())>>();
    runJob(
        owner, [result, work = std::move(work)]() mutable { result->emplace(work()); },
        [result, done = std::move(done)]() mutable { done(std::move(**result)); });
  }
  [[nodiscard]] bool busy() const;  // Some background work has not been delivered yet.
  // For threads of your own. What is posted after `owner` is gone is dropped.
  [[nodiscard]] Post poster(QObject* owner) const;

  void notify(const Notice& notice);
  void complain(const Message& why) { notify({why, Tone::kBad}); }
  void dismissNotice();

  [[nodiscard]] QWidget* window() const;                    // The parent for dialogs.
  [[nodiscard]] Screen* screen(std::string_view id) const;  // Null if none is listed so.
  [[nodiscard]] Screen* currentScreen() const;
  // The screen of the rail that was shown last: the current one, or the one that a passing screen (such as
  // the camera's) was called from.
  [[nodiscard]] Screen* homeScreen() const;
  void show(std::string_view screen_id);
  void goHome();
  // A map, case or game goes to the screen that opens it, and a photo to offer.
  void openFile(const std::filesystem::path& file);

  Event maps_changed;
  Event restart_wanted;  // The window has closed, and should open again in another language.
  Event table_changed;   // Soon after a change, whichever thread made it.

 private:
  // Outlives the App in the hands of other threads.
  struct Mailbox {
    std::mutex mutex;
    QObject* receiver = nullptr;
  };

  void takeSnapshot();
  void runJob(QObject* owner, std::function<void()> work, std::function<void()> done);

  SharedTable table_;
  std::shared_ptr<const TableSnapshot> shown_;
  QSettings settings_;
  std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
  QThreadPool pool_;
  int jobs_ = 0;
  MainWindow* window_ = nullptr;
};

}  // namespace sleuth::gui
