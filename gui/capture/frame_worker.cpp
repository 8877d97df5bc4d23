#include "gui/capture/frame_worker.h"

#include <opencv2/imgproc.hpp>

#include "gui/capture/frame_pixels.h"
#include "vision/pixels.h"

namespace sleuth::gui {
namespace {

// In the screen's own format and at its final size, so that painting only copies it.
QImage previewOf(const cv::Mat3b& bgr, QSize most_px) {
  const QSize size = QSize(bgr.cols, bgr.rows).scaled(most_px, Qt::KeepAspectRatio);
  if (most_px.isEmpty() || size.isEmpty()) return {};
  QImage preview(size, QImage::Format_RGB32);
  const cv::Mat pixels(size.height(), size.width(), CV_8UC4, preview.bits(), preview.bytesPerLine());
  cv::cvtColor(resized(bgr, pixels.size()), pixels, cv::COLOR_BGR2BGRA);
  return preview;
}

}  // namespace

FrameWorker::FrameWorker(SheetWatch watch, std::function<void()> has_output, std::optional<Lookout> lookout)
    : watch_(std::move(watch)),
      has_output_(std::move(has_output)),
      lookout_(std::move(lookout)),
      thread_([this] { run(); }) {}

FrameWorker::~FrameWorker() {
  {
    const std::scoped_lock lock(mutex_);
    ending_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void FrameWorker::push(const QVideoFrame& frame) {
  const std::scoped_lock lock(mutex_);
  waiting_ = frame;
  wake_.notify_one();
}

void FrameWorker::tell(std::function<void(SheetWatch&)> order) {
  const std::scoped_lock lock(mutex_);
  orders_.push_back(std::move(order));
}

void FrameWorker::setPreviewSize(QSize most_px) {
  const std::scoped_lock lock(mutex_);
  preview_px_ = most_px;
}

void FrameWorker::forgetFrames() {
  const std::scoped_lock lock(mutex_);
  waiting_ = {};
  output_ = {};
  ++round_;
  orders_.emplace_back(&SheetWatch::interrupt);
}

FrameWorker::Output FrameWorker::takeOutput() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(output_, {});
}

void FrameWorker::run() {
  std::unique_lock lock(mutex_);
  while (true) {
    wake_.wait(lock, [&] { return ending_ || waiting_.isValid(); });
    if (ending_) return;
    const QVideoFrame frame = std::exchange(waiting_, {});
    const auto orders = std::exchange(orders_, {});
    const QSize preview_px = preview_px_;
    const int round = round_;
    lock.unlock();
    for (const auto& order : orders) order(watch_);
    Output seen = lookAt(frame, preview_px);
    lock.lock();
    if (round != round_ || !seen.picture) continue;
    const bool was_taken = !output_.picture;
    output_.picture = std::move(seen.picture);
    if (seen.capture) output_.capture = std::move(seen.capture);
    if (was_taken) has_output_();
  }
}

FrameWorker::Output FrameWorker::lookAt(const QVideoFrame& frame, QSize preview_px) {
  try {
    const Photo photo{pixelsOfFrame(frame)};
    if (photo.bgr.empty()) return {};
    const std::optional<Glance> watched = lookout_ ? lookout_->look(photo) : std::nullopt;
    const Glance glance = watched
                              ? *watched
                              : watch_.look(photo, std::chrono::duration_cast<SheetWatch::Time>(
                                                       std::chrono::steady_clock::now().time_since_epoch()));
    return {LivePicture{previewOf(photo.bgr, preview_px), {photo.bgr.cols, photo.bgr.rows}, glance},
            glance.capture ? std::optional(photo) : std::nullopt};
  } catch (const std::exception&) {
    return {};  // If no frame can be read, the screen says that the camera sends no picture.
  }
}

}  // namespace sleuth::gui
