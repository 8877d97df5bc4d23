#include "gui/capture/camera_feed.h"

#include <QCamera>
#include <QLibraryInfo>
#include <QMediaCaptureSession>
#include <QMediaDevices>
#include <QVideoFrame>
#include <QVideoSink>
#include <algorithm>
#include <tuple>

namespace sleuth::gui {
namespace {

Message cannotStart(const QString& detail) {
  return message(
      "camera.failed",
      "The camera does not work ({0}). Close other programs that use it, check that Sleuth may use "
      "it, and try again.",
      detail.toStdString());
}

// Qt 6.4's GStreamer back end, whose ids are counters, adds the cameras that it starts with a second time
// once the event loop runs. It never removes those copies, not even when the camera is unplugged.
QList<QCameraDevice> attachedCameras() {
  static const QList<QCameraDevice> kAtStart = QMediaDevices::videoInputs();
  QList<QCameraDevice> cameras = QMediaDevices::videoInputs();
  if (QLibraryInfo::version() >= QVersionNumber(6, 5)) return cameras;
  for (const QCameraDevice& original : kAtStart) {
    const auto copy = std::ranges::find_if(cameras, [&](const QCameraDevice& camera) {
      return camera.id().toInt() >= kAtStart.size() && camera.description() == original.description();
    });
    if (copy != cameras.end()) cameras.erase(copy);
  }
  return cameras;
}

QStringList namesOf(const QList<QCameraDevice>& cameras) {
  QStringList names;
  for (const QCameraDevice& camera : cameras) {
    QString name = camera.description();
    for (int number = 2; names.contains(name); ++number)
      name = QStringLiteral("%1 (%2)").arg(camera.description(), QString::number(number));
    names << name;
  }
  return names;
}

void chooseBestFormat(QCamera& camera) {
  QList<QCameraFormat> formats = camera.cameraDevice().videoFormats();
  // Qt lists what it cannot decode too, such as H.264. Asked for that, it takes the camera's first mode.
  formats.removeIf(
      [](const QCameraFormat& format) { return format.pixelFormat() == QVideoFrameFormat::Format_Invalid; });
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
  explicit Stream(const QCameraDevice& device) : camera(device) {}

  QVideoSink sink;
  QCamera camera;
  QMediaCaptureSession session;
};

CameraFeed::CameraFeed(Listeners listeners) : listeners_(std::move(listeners)) {
  // Queued, since Qt may emit this while it holds the lock that listing the cameras takes.
  connect(new QMediaDevices(this), &QMediaDevices::videoInputsChanged, this, &CameraFeed::followCameras,
          Qt::QueuedConnection);
  names_ = namesOf(attachedCameras());
}

CameraFeed::~CameraFeed() { stop(); }

void CameraFeed::followCameras() {
  const QList<QCameraDevice> cameras = attachedCameras();
  const bool lost = stream_ && !cameras.contains(stream_->camera.cameraDevice());
  const QStringList before = std::exchange(names_, namesOf(cameras));
  if (names_ != before) listeners_.cameras_changed();
  if (lost) listeners_.failed(cameraIsGone());
}

void CameraFeed::start(const QString& camera_name) {
  stop();
  const QList<QCameraDevice> cameras = attachedCameras();
  const qsizetype index = namesOf(cameras).indexOf(camera_name);
  if (index < 0) {
    listeners_.failed(cameraIsGone());
    return;
  }
  stream_ = std::make_unique<Stream>(cameras[index]);
  auto& [sink, camera, session] = *stream_;
  connect(&sink, &QVideoSink::videoFrameChanged, &sink, listeners_.frame, Qt::DirectConnection);
  // Queued, since the listener may stop the feed, and so delete the sender.
  connect(
      &camera, &QCamera::errorOccurred, &sink,
      [this](QCamera::Error /*error*/, const QString& detail) { listeners_.failed(cannotStart(detail)); },
      Qt::QueuedConnection);
  chooseBestFormat(camera);
  if (camera.isFocusModeSupported(QCamera::FocusModeAutoNear))
    camera.setFocusMode(QCamera::FocusModeAutoNear);
  // The sink first: with GStreamer the camera runs from the moment that it joins the session.
  session.setVideoSink(&sink);
  session.setCamera(&camera);
  camera.start();
}

void CameraFeed::stop() {
  if (!stream_) return;
  stream_->sink.disconnect(&stream_->sink);
  stream_->camera.stop();
  stream_.reset();
}

}  // namespace sleuth::gui
