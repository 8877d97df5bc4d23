#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include "platform/pictures/encode.h"

namespace sleuth {

// An AVI file of JPEG pictures, which is what most webcams send.
class MjpegVideo {
 public:
  static constexpr int kFramesPerSecond = 5;

  void add(const cv::Mat3b& bgr, int times = 1) {
    size_ = bgr.size();
    const std::string jpeg = encodeJpeg(bgr, 85);
    constexpr std::size_t kKeyFrame = 0x10;
    for (int i = 0; i < times; ++i, ++count_) {
      index_ += "00dc" + words({kKeyFrame, frames_.size(), jpeg.size()});
      frames_ += chunk("00dc", jpeg);
    }
  }

  [[nodiscard]] int lengthMs() const { return static_cast<int>(count_) * 1000 / kFramesPerSecond; }

  [[nodiscard]] std::string bytes() const {
    const std::size_t width = size_.width;
    const std::size_t height = size_.height;
    constexpr std::size_t kHasIndex = 0x10;
    const std::string file_header =
        words({1'000'000 / kFramesPerSecond, 0, 0, kHasIndex, count_, 0, 1, 0, width, height, 0, 0, 0, 0});
    const std::string stream_header =
        "vidsMJPG" + words({0, 0, 0, 1, kFramesPerSecond, 0, count_, 0, 0, 0, 0, 0});
    const std::string bitmap_header =
        words({40, width, height, 1 + (24 << 16)}) + "MJPG" + words({0, 0, 0, 0, 0});
    const std::string stream =
        chunk("LIST", "strl" + chunk("strh", stream_header) + chunk("strf", bitmap_header));
    return chunk("RIFF", "AVI " + chunk("LIST", "hdrl" + chunk("avih", file_header) + stream) +
                             chunk("LIST", frames_) + chunk("idx1", index_));
  }

 private:
  static std::string words(std::initializer_list<std::size_t> values) {
    std::string bytes;
    for (const std::size_t value : values) {
      for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(value >> shift);
    }
    return bytes;
  }

  static std::string chunk(const std::string& name, const std::string& body) {
    return name + words({body.size()}) + body + std::string(body.size() % 2, '\0');
  }

  cv::Size size_;
  std::size_t count_ = 0;
  std::string frames_ = "movi";
  std::string index_;
};

}  // namespace sleuth
