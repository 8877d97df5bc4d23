#include "vision/photo/decode.h"

#include "vision/photo/decoders.h"

namespace sleuth {
namespace {

constexpr std::int64_t kMegapixel = 1'000'000;

}  // namespace

std::optional<Message> excessOf(cv::Size size, const DecodeOptions& options) {
  if (std::int64_t{size.width} * size.height <= options.max_file_pixels) return std::nullopt;
  return message("unreadable_file.too_many_pixels",
                 "The picture is {0} x {1} pixels, and the limit is {2} megapixels. Save a smaller copy.",
                 size.width, size.height, options.max_file_pixels / kMegapixel);
}

Result<Photo> decodePhoto(std::string_view bytes, const DecodeOptions& options) {
  if (bytes.empty()) return failure("unreadable_file.empty", "The file is empty. Copy or send it again.");
  if (bytes.starts_with("\xFF\xD8")) return decodeJpeg(bytes, options);
  return decodeWithQt(bytes, options);
}

}  // namespace sleuth
