#include "gui/app.h"

#include <QSettings>
#include <QThreadPool>

#include "gui/incoming.h"
#include "gui/main_window.h"
#include "gui/photo_route.h"
#include "gui/preferences.h"
#include "gui/screen.h"
#include "gui/text.h"
#include "platform/store/folders.h"
#include "referee/session/session.h"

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
  std::shared_ptr<Session> session;
  Referee referee;
  QSettings settings;
  PhotoRoute photos;
  std::shared_ptr<Mailbox> mailbox = std::make_shared<Mailbox>();
  QThreadPool pool;
  int jobs = 0;
  Session::Subscription subscription;
  MainWindow* window = nullptr;
};

App::App(std::shared_ptr<Session> session, const std::filesystem::path& maps)
    : parts_(new Parts{std::move(session), Referee(maps),
                       QSettings(textOfPath(userDataFolder() / "settings.ini"), QSettings::IniFormat),
                       PhotoRoute(*this)}) {
  parts_->mailbox->receiver = this;
  parts_->pool.setMaxThreadCount(std::max(kLeastThreads, parts_->pool.maxThreadCount()));
  parts_->subscription =
      parts_->session->subscribe([this, post = poster(this)] { post([this] { session_changed.fire(); }); });
  applyPreferences(*this);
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

const Referee& App::referee() const { return parts_->referee; }
const std::shared_ptr<Session>& App::session() const { return parts_->session; }
PhotoRoute& App::photos() const { return parts_->photos; }
QSettings& App::settings() const { return parts_->settings; }
bool App::busy() const { return parts_->jobs > 0; }

void App::reloadMaps() {
  // The last copy of a referee waits for its maps to load, which the UI thread must not.
  inBackground(
      this,
      [old = std::exchange(parts_->referee, parts_->referee.reloaded())] {
        return old.library().has_value();
      },
      [](bool) {});
  maps_changed.fire();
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
