#include <QTimer>
#include <future>

#include "boardmap/names.h"
#include "gui/capture/camera_feed.h"
#include "gui/capture/live_view.h"
#include "gui/look/forms.h"
#include "gui/shell/screen.h"

namespace sleuth::gui {
namespace {

constexpr std::chrono::seconds kMostSilence(10);

// Qt 6.4 passes on no error from GStreamer, so a camera that is in use shows only by never starting.
Message cameraIsHeld() {
  return message("camera.held",
                 "The camera does not start. Close any other program that uses it, such as a video call, and "
                 "try again.");
}

// The search takes several frames' time, so it has a thread of its own.
Pending inspectApart(std::function<Inspection()> work) {
  return [result = std::async(std::launch::async, std::move(work)).share()]() -> std::optional<Inspection> {
    if (result.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    return result.get();
  };
}

// The live camera. Qt Multimedia is not touched before this screen is first shown.
class CameraScreen : public Screen {
 public:
  explicit CameraScreen(App& app) : Screen(app) {
    cameras_->setAccessibleName(text(message("camera.title", "Camera")));
    connect(cameras_, &QComboBox::activated, this, [this, &app] {
      app.settings().setValue("camera/device", cameras_->currentText());
      start();
    });
    shutter_ = withKey(primaryButton(message("camera.shutter", "Take the photo now"), icons::kCamera,
                                     [this] { worker_->tell(&SheetWatch::pressShutter); }),
                       "Space");
    retry_ = primaryButton(message("camera.retry", "Try again"), icons::kRedo, [this] { start(); });
    begin_ = primaryButton(message("play.start_timer", "Start the timer"), icons::kHourglass,
                           [&app] { app.act(app.view().play->footer.front().action); });
    unwatch_ = button(message("watch.stop", "Stop watching"), icons::kCross,
                      [&app] { app.act({.verb = table::Verb::kWatch}); });
    help_ =
        label(message("camera.help", "The photo is taken by itself once the sheet is still and uncovered."));
    keep_watching_help_ =
        mutedLabel(message("camera.keep_watching_help",
                           "Leaves the camera on behind the other screens, to take each finished sheet."));
    QVBoxLayout* content =
        column({sheet_name_, help_, cameras_, resolution_, nullptr, keep_watching_, keep_watching_help_});
    setLayout(stageLayout(view_, sidePanel(content, column({shutter_, retry_, begin_, unwatch_}))));
    showControls();

    silence_.setSingleShot(true);
    silence_.setInterval(kMostSilence);
    connect(&silence_, &QTimer::timeout, this,
            [this] { fail(had_picture_ ? cameraIsGone() : cameraIsHeld()); });
    app.table_changed.listen(this, [this] {
      followHeist();
      if (running_) steer();
    });
    app.maps_changed.listen(this, [this, &app] {
      if (worker_)
        worker_->tell([referee = app.table().referee()](SheetWatch& watch) { watch.setReferee(referee); });
    });
  }

  void entered() override {
    if (!feed_) makeFeed();
    if (!running_) start();
  }

  void left() override {
    if (!keep_watching_->isChecked() && !isWatched()) stop();
  }

 private:
  [[nodiscard]] bool isWatched() const { return app().view().play && app().view().play->watched; }
  // Its picture would show the lasers to the burglar.
  [[nodiscard]] bool isSecret() const {
    return isWatched() && app().view().play->heist.phase != complices::Phase::kReady;
  }

  void showControls() {
    for (QWidget* each : std::initializer_list<QWidget*>{help_, keep_watching_, keep_watching_help_})
      each->setVisible(!watched_);
    shutter_->setVisible(running_ && !watched_);
    begin_->setVisible(watched_ && !secret_);
    unwatch_->setVisible(watched_);
    if (watched_ && !secret_)
      begin_->setEnabled(app().view().play->footer.front().kind != table::Choice::Kind::kBarred);
  }

  void followHeist() {
    const bool was_watched = std::exchange(watched_, isWatched());
    const bool was_secret = std::exchange(secret_, isSecret());
    showControls();
    if (watched_ && !was_watched) app().show("camera");
    if (watched_ && !was_watched && !running_ && isWatched()) start();
    const bool ended = was_watched && !watched_;
    if (secret_ && !was_secret) view_->showWords(message("watch.on", "Sleuth is watching"));
    if ((ended || (secret_ && !was_secret)) && app().currentScreen() == this) app().show("play");
    if (ended && !keep_watching_->isChecked()) stop();
  }

  void makeFeed() {
    worker_ = std::make_unique<FrameWorker>(
        SheetWatch(app().table().referee(), {.find_outline = outlineIn, .start = inspectApart}),
        [this, post = app().poster(this)] { post([this] { takeOutput(); }); }, Lookout(app().table()));
    const auto cameras_changed = [this] {
      listCameras();
      if (!running_ && isVisible()) start();
    };
    feed_ = std::make_unique<CameraFeed>(CameraFeed::Listeners{
        .frame = [worker = worker_.get()](const QVideoFrame& frame) { worker->push(frame); },
        .failed = [this](const Message& why) { fail(why); },
        .cameras_changed = cameras_changed});
    feed_->setParent(this);
  }

  void listCameras() {
    const QString chosen =
        running_ ? cameras_->currentText() : app().settings().value("camera/device").toString();
    cameras_->clear();
    cameras_->addItems(feed_->cameraNames());
    cameras_->setCurrentIndex(std::max(0, cameras_->findText(chosen)));
    cameras_->setVisible(cameras_->count() > 0);
  }

  void start() {
    stop();
    listCameras();
    if (cameras_->count() == 0) {
      fail(message("camera.none", "No camera was found. Plug one in, or open a photo instead."));
      return;
    }
    running_ = true;
    had_picture_ = false;
    retry_->hide();
    showControls();
    view_->showWords(message("camera.starting", "Starting the camera…"));
    expected_.reset();
    steer();
    silence_.start();
    feed_->start(cameras_->currentText());
  }

  void stop() {
    running_ = false;
    silence_.stop();
    feed_->stop();
    worker_->forgetFrames();
    shutter_->setEnabled(false);
    sheet_name_->setText(text(message("camera.no_sheet", "No sheet in view")));
    resolution_->clear();
  }

  void fail(const Message& why) {
    stop();
    view_->showWords(why);
    shutter_->hide();
    retry_->show();
    if (app().currentScreen() != this || watched_) app().complain(why);
    // The game goes on with a photo.
    if (watched_) app().poster(this)([this] { app().act({.verb = table::Verb::kWatch}); });
  }

  // Out of sight, the camera must not replace a result that the players are still settling.
  [[nodiscard]] bool mayCapture() const {
    const table::View& view = app().view();
    if (view.held || isWatched()) return false;
    if (app().currentScreen() == this || app().shown().state.desk.awaited) return true;
    if (view.play && view.play->heist.phase > complices::Phase::kUntimed) return view.play->wants_photo;
    return app().currentScreen() == app().screen("score");
  }

  void steer() {
    if (const table::Subject subject = app().photoSubject(); std::exchange(expected_, subject) != subject) {
      worker_->tell([subject, wanted = wantedFor(app().shown().state, subject)](SheetWatch& watch) {
        watch.expect(watchedFor(subject), wanted);
      });
    }
    const bool held = !mayCapture();
    if (std::exchange(held_, held) != held) worker_->tell([held](SheetWatch& watch) { watch.hold(held); });
    worker_->setPreviewSize(isVisible() && !isSecret() ? view_->sizeInDevicePixels() : QSize());
  }

  void takeOutput() {
    FrameWorker::Output output = worker_->takeOutput();
    if (!output.picture) return;
    had_picture_ = true;
    silence_.start();
    steer();
    const Glance& glance = output.picture->glance;
    const Message nameless = glance.sheet ? message("camera.new_sheet", "A new sheet")
                                          : message("camera.no_sheet", "No sheet in view");
    sheet_name_->setText(text(glance.sheet_name.empty() ? nameless : sheetTitle(glance.sheet_name)));
    const QSize size = output.picture->frame_size;
    resolution_->setText(text(message("camera.resolution", "{0} × {1} pixels", size.width(), size.height())));
    shutter_->setEnabled(mayCapture());
    if (!isSecret()) view_->showPicture(std::move(*output.picture));
    if (output.capture && mayCapture()) app().offer({.exhibit = {std::move(*output.capture)}});
  }

  LiveView* view_ = new LiveView;
  QComboBox* cameras_ = dropDown({});
  QLabel* sheet_name_ = label({}, Type::kHeading);
  QLabel* resolution_ = mutedLabel();
  QAbstractButton* keep_watching_ = toggle(message("camera.keep_watching", "Keep watching"), icons::kEye, {});
  QAbstractButton* shutter_ = nullptr;
  QAbstractButton* retry_ = nullptr;
  QAbstractButton* begin_ = nullptr;
  QAbstractButton* unwatch_ = nullptr;
  QLabel* help_ = nullptr;
  QLabel* keep_watching_help_ = nullptr;
  QTimer silence_;

  std::unique_ptr<FrameWorker> worker_;
  std::unique_ptr<CameraFeed> feed_;  // After the worker, which it feeds.
  bool running_ = false;
  bool watched_ = false;
  bool secret_ = false;
  bool had_picture_ = false;                // Since it was started.
  std::optional<table::Subject> expected_;  // What the watch was last told of.
  std::optional<bool> held_;
};

const Listed<ScreenInfo> kCameraScreen({.id = "camera",
                                        .place = 100,
                                        .title = message("camera.title", "Camera"),
                                        .icon = icons::kCamera,
                                        .make = makeScreen<CameraScreen>,
                                        .in_rail = false});

const Listed<PhotoSource> kCameraSource({.id = "camera",
                                         .place = 20,
                                         .title = message("camera.title", "Camera"),
                                         .icon = icons::kCamera,
                                         .shortcut = "Ctrl+K",
                                         .start = [](App& app) { app.show("camera"); }});

}  // namespace

}  // namespace sleuth::gui
