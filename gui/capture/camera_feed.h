#pragma once

#include <QObject>
#include <QSize>
#include <QStringList>
#include <functional>
#include <memory>
#include <vector>

#include "boardmap/message.h"

class QVideoFrame;

namespace sleuth::gui {

struct CameraMode {
  QSize size;
  double frames_per_second = 0;
  bool compressed = false;
};

// The index of the sharpest mode that is still a moving picture. There must be one at least.
size_t bestMode(const std::vector<CameraMode>& modes);

// The frames of one camera at a time. Making a feed loads Qt Multimedia's plugins, which is slow.
class CameraFeed : public QObject {
 public:
  struct Listeners {
    std::function<void(const QVideoFrame&)> frame;  // On any thread.
    std::function<void(const Message&)> failed;
    std::function<void()> cameras_changed;
  };

  explicit CameraFeed(Listeners listeners);
  ~CameraFeed() override;

  // No two are alike. Unlike Qt's ids, which may be mere counters, names outlast a replug or a restart.
  [[nodiscard]] const QStringList& cameraNames() const { return names_; }
  void start(const QString& camera_name);
  void stop();

 private:
  void followCameras();

  struct Stream;
  Listeners listeners_;
  QStringList names_;
  std::unique_ptr<Stream> stream_;
};

Message cameraIsGone();

}  // namespace sleuth::gui
