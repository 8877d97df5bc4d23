#pragma once

#include <QImage>
#include <QVideoFrame>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "platform/table/lookout.h"

namespace sleuth::gui {

// A frame that was looked at, ready to be painted.
struct LivePicture {
  QImage preview;
  QSize frame_size;
  Glance glance;
};

// Runs a SheetWatch on a thread of its own. On the way in and on the way out, a newer frame replaces one that
// still waits, so neither a slow machine nor a busy window makes the picture lag.
class FrameWorker {
 public:
  struct Output {
    std::optional<LivePicture> picture;
    std::optional<Photo> capture;
  };

  // `has_output` is called on the worker's thread, and not again until takeOutput has been.
  FrameWorker(SheetWatch watch, std::function<void()> has_output, std::optional<Lookout> lookout = {});
  ~FrameWorker();

  // Any thread may call these.
  void push(const QVideoFrame& frame);
  void tell(std::function<void(SheetWatch&)> order);  // Before the next frame.
  void setPreviewSize(QSize most_px);                 // Empty for no preview.
  void forgetFrames();                                // Those on their way too.
  Output takeOutput();

 private:
  void run();
  Output lookAt(const QVideoFrame& frame, QSize preview_px);

  SheetWatch watch_;
  std::function<void()> has_output_;
  std::optional<Lookout> lookout_;  // Takes the frames in its place while a heist is watched.

  std::mutex mutex_;
  std::condition_variable wake_;
  QVideoFrame waiting_;
  std::vector<std::function<void(SheetWatch&)>> orders_;
  QSize preview_px_;
  Output output_;
  int round_ = 0;
  bool ending_ = false;
  std::thread thread_;
};

}  // namespace sleuth::gui
