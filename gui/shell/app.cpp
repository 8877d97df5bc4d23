#include "gui/shell/app.h"

#include <QSettings>
#include <QThreadPool>

#include "gui/shell/incoming.h"
#include "gui/shell/main_window.h"
#include "gui/shell/preferences.h"
#include "gui/shell/screen.h"
#include "gui/text.h"
#include "platform/store/folders.h"

namespace sleuth::gui {
namespace {

// Enough that a slow scan or download leaves a thread for scoring.
constexpr int kLeastThreads = 4;

// Outlives the App in the hands of other threads.
struct Mailbox {
  std::mutex mutex;
  QObject* receiver = nullptr;
};

}  // namespace

struct App::Parts {
  SharedTable table;
  std::shared_ptr<const TableSnapshot> shown;
  QSettings settings;
  std::shared_ptr<Mailbox> mailbox = std::make_shared<Mailbox>();
  QThreadPool pool;
  int jobs = 0;
  MainWindow* window = nullptr;
};

App::App(TableOptions options)
    : parts_(new Parts{SharedTable(std::move(options)), nullptr,
                       QSettings(textOfPath(userDataFolder() / "settings.ini"), QSettings::IniFormat)}) {
  parts_->mailbox->receiver = this;
  parts_->pool.setMaxThreadCount(std::max(kLeastThreads, parts_->pool.maxThreadCount()));
  parts_->table.listen([this, post = poster(this)] { post([this] { takeSnapshot(); }); });
  applyPreferences(*this);
  parts_->shown = parts_->table.snapshot();
  parts_->window = new MainWindow(*this);
  parts_->window->build();
}

App::~App() {
  {
    const std::lock_guard lock(parts_->mailbox->mutex);
    parts_->mailbox->receiver = nullptr;
  }
  delete parts_->window;
  parts_->pool.waitForDone();
}

SharedTable& App::table() const { return parts_->table; }
const TableSnapshot& App::shown() const { return *parts_->shown; }
QSettings& App::settings() const { return parts_->settings; }
bool App::busy() const { return parts_->jobs > 0 || table().busy() || table().snapshot() != parts_->shown; }

void App::takeSnapshot() {
  const std::shared_ptr<const TableSnapshot> before = std::exchange(parts_->shown, table().snapshot());
  if (before == parts_->shown) return;
  if (before->maps_version != shown().maps_version) maps_changed.fire();
  table_changed.fire();
}

void App::catchUp() {
  table().follow();
  takeSnapshot();
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the view that it came from is replaced.
bool App::act(table::Action action) {
  const Result<void> done = table().act(action);
  takeSnapshot();
  if (!done) complain(done.error());
  return done.has_value();
}

table::Subject App::photoSubject() const { return subjectOf(shown().state, homeScreen()->photoSubject()); }

void App::offer(table::Delivery photo) {
  photo.subject = photoSubject();
  if (!view().held) goHome();
  table().submit(std::move(photo), [this, post = poster(this)](const Result<void>& taken) {
    // Every other refusal is on the Table.
    if (!taken && (taken.error().code == "held" || taken.error().code == "busy"))
      post([this, why = taken.error()] { notify({why, Tone::kWarning}); });
  });
}

Post App::poster(QObject* owner) const {
  return [mailbox = parts_->mailbox, alive = QPointer<QObject>(owner)](std::function<void()> call) {
    const std::lock_guard lock(mailbox->mutex);
    if (mailbox->receiver == nullptr) return;
    QMetaObject::invokeMethod(
        mailbox->receiver,
        [alive, call = std::move(call)] {
          if (alive) call();
        },
        Qt::QueuedConnection);
  };
}

void App::runJob(QObject* owner, std::function<void()> work, std::function<void()> done) {
  ++parts_->jobs;
  parts_->pool.start([this, post = poster(this), alive = QPointer<QObject>(owner), work = std::move(work),
                      done = std::move(done)]() mutable {
    try {
      work();
    } catch (const std::exception& error) {
      done = [this, what = std::string(error.what())] {
        complain(message("internal_error.window", "Sleuth failed ({0}). Nothing was lost: try again.", what));
      };
    }
    post([this, alive, done = std::move(done)] {
      --parts_->jobs;
      if (alive) done();
    });
  });
}

void App::notify(const Notice& notice) { parts_->window->setNotice(notice); }
void App::dismissNotice() { parts_->window->setNotice({}); }

QWidget* App::window() const { return parts_->window; }
Screen* App::screen(std::string_view id) const { return parts_->window->screenNamed(id); }
Screen* App::currentScreen() const { return parts_->window->current(); }
Screen* App::homeScreen() const { return parts_->window->home(); }
void App::show(std::string_view screen_id) { parts_->window->showScreen(screen(screen_id)); }
void App::goHome() { parts_->window->showScreen(homeScreen()); }

void App::openFile(const std::filesystem::path& file) { takeIn(*this, file); }

}  // namespace sleuth::gui
