#pragma once

#include <QTimer>
#include <memory>
#include <optional>

#include "gui/screen.h"

class QAbstractButton;
class QComboBox;
class QLabel;

namespace sleuth::gui {

class CameraFeed;
class FrameWorker;
class LiveView;

// The live camera. Qt Multimedia is not touched before this screen is first shown.
class CameraScreen : public Screen {
 public:
  explicit CameraScreen(App& app);
  ~CameraScreen() override;

  // Before the screen is first shown: takes the frames from a video file instead of a camera.
  void useVideo(const std::filesystem::path& video) { video_ = video; }

  void entered() override;
  void left() override;

 private:
  void makeFeed();
  void listCameras();
  void start();
  void stop();
  void fail(const Message& why);
  void steer();
  [[nodiscard]] bool mayCapture() const;
  void takeOutput();

  LiveView* view_;
  QComboBox* cameras_;
  QLabel* sheet_name_;
  QLabel* resolution_;
  QAbstractButton* keep_watching_ = nullptr;
  QAbstractButton* shutter_ = nullptr;
  QAbstractButton* retry_ = nullptr;
  QTimer silence_;

  std::filesystem::path video_;
  std::unique_ptr<FrameWorker> worker_;
  std::unique_ptr<CameraFeed> feed_;  // After the worker, which it feeds.
  bool running_ = false;
  std::optional<Message> expected_;  // The prompt of the request that the watch was told of; empty for none.
  std::optional<bool> held_;
};

}  // namespace sleuth::gui
