#include "gui/capture/camera_feed.h"

#include <QCamera>
#include <QMediaCaptureSession>
#include <QMediaDevices>
#include <QMediaPlayer>
#include <QUrl>
#include <QVideoFrame>
#include <QVideoSink>
#include <algorithm>
#include <tuple>

#include "gui/text.h"

namespace sleuth::gui {
namespace {

Message cannotStart(const QString& detail) {
  return message(
      "camera.failed",
      "The camera does not work ({0}). Close other programs that use it, check that Sleuth may use "
      "it, and try again.",
      detail.toStdString());
}

void chooseBestFormat(QCamera& camera) {
  const QList<QCameraFormat> formats = camera.cameraDevice().videoFormats();
  std::vector<CameraMode> modes;
  for (const QCameraFormat& format : formats) {
    modes.push_back(
        {format.resolution(), format.maxFrameRate(), format.pixelFormat() == QVideoFrameFormat::Format_Jpeg});
  }
  if (!modes.empty()) camera.setCameraFormat(formats[static_cast<qsizetype>(bestMode(modes))]);
}

}  // namespace

size_t bestMode(const std::vector<CameraMode>& modes) {
  constexpr double kLeastFramesPerSecond = 14.5;
  constexpr double kAmpleFramesPerSecond = 29.5;
  const auto merit = [&](const CameraMode& mode) {
    return std::tuple(
        std::min(mode.frames_per_second, kLeastFramesPerSecond), mode.size.width() * mode.size.height(),
        std::min(mode.frames_per_second, kAmpleFramesPerSecond), !mode.compressed, -mode.frames_per_second);
  };
  return std::ranges::max_element(modes, {}, merit) - modes.begin();
}

Message cameraIsGone() {
  return message("camera.gone",
                 "The camera sends no picture. Check its cable and try again, or open a photo instead.");
}

// Made anew for each start, so that no frame of an earlier one is left in a buffer.
struct CameraFeed::Stream {
  QVideoSink sink;
  std::unique_ptr<QMediaPlayer> player;
  std::unique_ptr<QCamera> camera;
  std::unique_ptr<QMediaCaptureSession> session;
};

CameraFeed::CameraFeed(Listeners listeners, std::filesystem::path video)
    : listeners_(std::move(listeners)), video_(std::move(video)) {
  connect(new QMediaDevices(this), &QMediaDevices::videoInputsChanged, this, listeners_.cameras_changed);
}

CameraFeed::~CameraFeed() { stop(); }

std::vector<CameraChoice> CameraFeed::cameras() const {
  if (!video_.empty()) return {{"video", textOfPath(video_.filename())}};
  std::vector<CameraChoice> choices;
  for (const QCameraDevice& device : QMediaDevices::videoInputs())
    choices.insert(device.isDefault() ? choices.begin() : choices.end(), {device.id(), device.description()});
  return choices;
}

void CameraFeed::start(const QByteArray& camera_id) {
  stop();
  stream_ = std::make_unique<Stream>();
  connect(&stream_->sink, &QVideoSink::videoFrameChanged, &stream_->sink, listeners_.frame,
          Qt::DirectConnection);
  if (!video_.empty()) {
    play();
    return;
  }
  const QList<QCameraDevice> devices = QMediaDevices::videoInputs();
  const auto device = std::ranges::find(devices, camera_id, &QCameraDevice::id);
  if (device == devices.end()) {
    listeners_.failed(cameraIsGone());
    return;
  }
  stream_->camera = std::make_unique<QCamera>(*device);
  QCamera& camera = *stream_->camera;
  // Queued, since the listener may stop the feed, and so delete the sender.
  connect(
      &camera, &QCamera::errorOccurred, &stream_->sink,
      [this](QCamera::Error /*error*/, const QString& detail) { listeners_.failed(cannotStart(detail)); },
      Qt::QueuedConnection);
  chooseBestFormat(camera);
  if (camera.isFocusModeSupported(QCamera::FocusModeAutoNear))
    camera.setFocusMode(QCamera::FocusModeAutoNear);
  stream_->session = std::make_unique<QMediaCaptureSession>();
  stream_->session->setCamera(&camera);
  stream_->session->setVideoSink(&stream_->sink);
  camera.start();
}

void CameraFeed::play() {
  stream_->player = std::make_unique<QMediaPlayer>(this);
  QMediaPlayer& player = *stream_->player;
  connect(
      &player, &QMediaPlayer::errorOccurred, &stream_->sink,
      [this](QMediaPlayer::Error /*error*/, const QString& detail) {
        listeners_.failed(cannotStart(detail));
      },
      Qt::QueuedConnection);
  connect(
      &player, &QMediaPlayer::mediaStatusChanged, &stream_->sink,
      [this](QMediaPlayer::MediaStatus status) {
        if (status == QMediaPlayer::EndOfMedia) listeners_.failed(cameraIsGone());
      },
      Qt::QueuedConnection);
  player.setVideoSink(&stream_->sink);
  player.setSource(QUrl::fromLocalFile(textOfPath(video_)));
  player.play();
}

void CameraFeed::stop() {
  if (!stream_) return;
  stream_->sink.disconnect(&stream_->sink);
  if (stream_->camera) stream_->camera->stop();
  if (stream_->player) stream_->player->stop();
  stream_.reset();
}

}  // namespace sleuth::gui
