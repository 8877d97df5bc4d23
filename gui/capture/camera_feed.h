#pragma once

#include <QObject>
#include <QSize>
#include <filesystem>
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

struct CameraChoice {
  QByteArray id;
  QString name;
};

// The frames of one camera at a time. Making a feed loads Qt Multimedia's plugins, which is slow.
class CameraFeed : public QObject {
 public:
  struct Listeners {
    std::function<void(const QVideoFrame&)> frame;  // On any thread.
    std::function<void(const Message&)> failed;
    std::function<void()> cameras_changed;
  };

  // A video file, if one is given, stands in for the machine's cameras.
  CameraFeed(Listeners listeners, std::filesystem::path video);
  ~CameraFeed() override;

  [[nodiscard]] std::vector<CameraChoice> cameras() const;
  void start(const QByteArray& camera_id);
  void stop();

 private:
  void play();

  struct Stream;
  Listeners listeners_;
  std::filesystem::path video_;
  std::unique_ptr<Stream> stream_;
};

Message cameraIsGone();

}  // namespace sleuth::gui
