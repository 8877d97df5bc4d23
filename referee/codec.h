#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "boardmap/message.h"
#include "vision/photo.h"

namespace sleuth {

// The bytes of a picture's file. Shared, so that what holds them is cheap to copy.
using PictureBytes = std::shared_ptr<const std::string>;

// Between pixels and the bytes of a file, which the core leaves to its platform. Any thread may call it.
class Codec {
 public:
  virtual ~Codec() = default;

  // Both refuse with unreadable_file. Pages count from 0.
  [[nodiscard]] virtual Result<int> pageCount(std::string_view file) const = 0;
  [[nodiscard]] virtual Result<Photo> decode(std::string_view file, int page) const = 0;

  // For finding and reading a known sheet: a large JPEG keeps its detail for Photo::finer.
  [[nodiscard]] virtual Result<Photo> decodeLazily(std::string_view file, int page) const = 0;

  [[nodiscard]] virtual std::string png(const cv::Mat& image) const = 0;
  [[nodiscard]] virtual std::string jpeg(const cv::Mat& image, int quality) const = 0;
  // A JPEG or a PNG with no metadata, which has exactly the photo's pixels within the outline and little
  // beyond it. `file` is what they were decoded from, or empty.
  [[nodiscard]] virtual std::string cutOut(std::string_view file, const Photo& photo,
                                           const std::vector<PointPx>& outline) const = 0;

  [[nodiscard]] virtual std::string toBase64(std::string_view bytes) const = 0;
  [[nodiscard]] virtual std::optional<std::string> fromBase64(std::string_view text) const = 0;
};

inline Result<cv::Mat3b> pixelsOf(const Codec& codec, const PictureBytes& picture) {
  return codec.decode(*picture, 0).map([](const Photo& photo) { return photo.bgr; });
}

}  // namespace sleuth
