#include "gui/shell/app.h"

#include "gui/shell/main_window.h"
#include "gui/shell/preferences.h"
#include "gui/shell/screen.h"
#include "gui/text.h"
#include "platform/store/folders.h"

namespace sleuth::gui {
namespace {

// Enough that a slow scan or download leaves a thread for scoring.
constexpr int kLeastThreads = 4;

TableOptions withCamera(TableOptions options) {
  options.has_camera = true;
  return options;
}

}  // namespace

App::App(TableOptions options)
    : table_(withCamera(std::move(options))),
      settings_(textOfPath(userDataFolder() / "settings.ini"), QSettings::IniFormat) {
  mailbox_->receiver = this;
  pool_.setMaxThreadCount(std::max(kLeastThreads, pool_.maxThreadCount()));
  table_.listen([this, post = poster(this)] { post([this] { takeSnapshot(); }); });
  applyPreferences(*this);
  shown_ = table_.snapshot();
  window_ = new MainWindow(*this);
  window_->build();
}

App::~App() {
  {
    const std::lock_guard lock(mailbox_->mutex);
    mailbox_->receiver = nullptr;
  }
  delete window_;
  pool_.waitForDone();
}

bool App::busy() const { return jobs_ > 0 || table_.busy() || table_.snapshot() != shown_; }

void App::takeSnapshot() {
  const std::shared_ptr<const TableSnapshot> before = std::exchange(shown_, table_.snapshot());
  if (before == shown_) return;
  if (before->maps_version != shown().maps_version) maps_changed.fire();
  table_changed.fire();
}

void App::catchUp() {
  table_.follow();
  takeSnapshot();
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the view that it came from is replaced.
bool App::act(table::Action action) {
  const Result<void> done = table_.act(action);
  takeSnapshot();
  if (!done) complain(done.error());
  return done.has_value();
}

table::Subject App::photoSubject() const { return subjectOf(shown().state, homeScreen()->photoSubject()); }

void App::offer(table::Delivery photo) {
  photo.subject = photoSubject();
  if (!view().held) goHome();
  table_.submit(std::move(photo), [this, post = poster(this)](const Result<void>& taken) {
    // Every other refusal is on the Table.
    if (!taken && (taken.error().code == "held" || taken.error().code == "busy"))
      post([this, why = taken.error()] { notify({why, Tone::kWarning}); });
  });
}

Post App::poster(QObject* owner) const {
  return [mailbox = mailbox_, alive = QPointer<QObject>(owner)](std::function<void()> call) {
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
  ++jobs_;
  pool_.start([this, post = poster(this), alive = QPointer<QObject>(owner), work = std::move(work),
               done = std::move(done)]() mutable {
    try {
      work();
    } catch (const std::exception& error) {
      done = [this, what = std::string(error.what())] {
        complain(message("internal_error.window", "Sleuth failed ({0}). Nothing was lost: try again.", what));
      };
    }
    post([this, alive, done = std::move(done)] {
      --jobs_;
      if (alive) done();
    });
  });
}

void App::notify(const Notice& notice) { window_->setNotice(notice); }
void App::dismissNotice() { window_->setNotice({}); }

QWidget* App::window() const { return window_; }
Screen* App::screen(std::string_view id) const { return window_->screenNamed(id); }
Screen* App::currentScreen() const { return window_->current(); }
Screen* App::homeScreen() const { return window_->home(); }
void App::show(std::string_view screen_id) { window_->showScreen(screen(screen_id)); }
void App::goHome() { window_->showScreen(homeScreen()); }

}  // namespace sleuth::gui
