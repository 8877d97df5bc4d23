#include "platform/pictures/converter_protocol.h"
#include "platform/pictures/decoders.h"

namespace sleuth {

Message cutShort(std::string_view format) {
  return message("unreadable_file.cut_short",
                 "The {0} ends too soon: only a part of it arrived. Copy or send it again.", format);
}

Message damaged(std::string_view format) {
  if (format == "TIFF") {
    return message("unreadable_file.tiff",
                   "This TIFF is damaged or cut short, or is a RAW file or another kind that I cannot read. "
                   "Send it again, or export it as a JPEG.");
  }
  if (format != "HEIC") {
    return message("unreadable_file.damaged", "The {0} file is damaged or cut short. Copy or send it again.",
                   format);
  }
  return message(
      "unreadable_file.heic",
      "This HEIC cannot be decoded. Send it as a JPEG, or set the phone to take JPEGs: on an iPhone, "
      "Settings > Camera > Formats > Most Compatible; on Android, turn off HEIF or high efficiency "
      "pictures in the camera's settings.");
}

Message outOfMemory() {
  return message(
      "unreadable_file.out_of_memory",
      "There is not enough memory for this picture. Close other programs, or save a smaller copy.");
}

Result<void> checkSize(std::int64_t width, std::int64_t height, const DecodeOptions& options,
                       double unpacked_bytes_per_pixel) {
  constexpr std::int64_t kMillion = 1'000'000;
  const double pixels = static_cast<double>(width) * static_cast<double>(height);
  if (pixels > static_cast<double>(options.max_file_pixels)) {
    return failure("unreadable_file.too_many_pixels",
                   "The picture is {0} x {1} pixels, and the limit is {2} megapixels. Save a smaller copy.",
                   width, height, options.max_file_pixels / kMillion);
  }
  if (std::max(width, height) > converter::kMaxFileSidePx) {
    return failure("unreadable_file.too_long",
                   "The picture is {0} x {1} pixels, and the limit for a side is {2}. Crop it to the sheet.",
                   width, height, converter::kMaxFileSidePx);
  }
  if (pixels * unpacked_bytes_per_pixel <= static_cast<double>(options.max_unpacked_bytes)) return {};
  return failure("unreadable_file.too_large_to_unpack",
                 "The way this picture is stored takes over {0} MB to unpack. Save a smaller copy, or an "
                 "ordinary JPEG.",
                 options.max_unpacked_bytes / kMillion);
}

}  // namespace sleuth
