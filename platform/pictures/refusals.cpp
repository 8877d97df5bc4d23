#include "platform/pictures/refusals.h"

namespace sleuth {
namespace {

constexpr std::int64_t kMillion = 1'000'000;
// As in a JPEG. It keeps a strip of rows small.
constexpr std::int64_t kMaxSidePx = 65'535;

}  // namespace

Message notAPicture() {
  return message("unreadable_file.not_a_picture",
                 "This is not a picture in a format that I can read. Save the photo as a JPEG or a PNG.");
}

Message cutShort(std::string_view format) {
  return message("unreadable_file.cut_short",
                 "The {0} ends too soon: only a part of it arrived. Copy or send it again.", format);
}

Message damaged(std::string_view format) {
  return message("unreadable_file.damaged", "The {0} file is damaged or cut short. Copy or send it again.",
                 format);
}

Message outOfMemory() {
  return message(
      "unreadable_file.out_of_memory",
      "There is not enough memory for this picture. Close other programs, or save a smaller copy.");
}

Message tooManyPages(const DecodeOptions& options) {
  return message("unreadable_file.too_many_pages",
                 "The file has more pages than the limit of {0}. Split it into smaller files.",
                 options.max_pages);
}

Message tooLargeToUnpack(const DecodeOptions& options) {
  return message("unreadable_file.too_large_to_unpack",
                 "The way this picture is stored takes over {0} MB to unpack. Save a smaller copy, or an "
                 "ordinary JPEG.",
                 options.max_unpacked_bytes / kMillion);
}

Result<void> checkSize(std::int64_t width, std::int64_t height, const DecodeOptions& options,
                       double unpacked_bytes_per_pixel) {
  if (width <= 0 || height <= 0) return failure(notAPicture());
  const double pixels = static_cast<double>(width) * static_cast<double>(height);
  if (pixels > static_cast<double>(options.max_file_pixels)) {
    return failure("unreadable_file.too_many_pixels",
                   "The picture is {0} x {1} pixels, and the limit is {2} megapixels. Save a smaller copy.",
                   width, height, options.max_file_pixels / kMillion);
  }
  if (width > kMaxSidePx || height > kMaxSidePx) {
    return failure("unreadable_file.too_long",
                   "The picture is {0} x {1} pixels, and the limit for a side is {2}. Crop it to the sheet.",
                   width, height, kMaxSidePx);
  }
  if (pixels * unpacked_bytes_per_pixel > static_cast<double>(options.max_unpacked_bytes)) {
    return failure(tooLargeToUnpack(options));
  }
  return {};
}

}  // namespace sleuth
