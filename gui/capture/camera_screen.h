#pragma once

#include <QTimer>
#include <memory>
#include <optional>

#include "gui/shell/screen.h"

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

  std::unique_ptr<FrameWorker> worker_;
  std::unique_ptr<CameraFeed> feed_;  // After the worker, which it feeds.
  bool running_ = false;
  bool had_picture_ = false;                // Since it was started.
  std::optional<table::Subject> expected_;  // What the watch was last told of.
  std::optional<bool> held_;
};

}  // namespace sleuth::gui
