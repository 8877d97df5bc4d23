#pragma once

#include <cstdint>
#include <memory>
#include <opencv2/core.hpp>
#include <string>

namespace sleuth {

// A GStreamer device that Qt takes for a webcam. It is plugged in for as long as it lives. Like many, it
// offers 1280 x 720 raw at 5 frames a second, and as H.264 or Motion JPEG at 30. Only the last shows a
// picture.
class Webcam {
 public:
  enum class Fault : std::uint8_t { kNone, kHeldByAnother, kLooseCable };
  struct State;

  // Before Qt Multimedia's first use. From then on GStreamer finds no devices but these.
  static void replaceTheMachines();

  explicit Webcam(const char* name);
  Webcam(const Webcam&) = delete;
  Webcam& operator=(const Webcam&) = delete;
  ~Webcam();

  void show(const cv::Mat3b& bgr);  // 1280 x 720.
  void setFault(Fault fault);
  [[nodiscard]] std::string mode() const;  // Such as "image/jpeg"; empty while it is off.

 private:
  std::shared_ptr<State> state_;
};

}  // namespace sleuth
