#pragma once

#include <cstdint>
#include <string_view>

#include "boardmap/message.h"
#include "vision/photo/photo.h"

namespace sleuth {

struct DecodeOptions {
  // A larger picture is shrunk to fit. A JPEG shrinks while it is decoded, by eighths, to 1/8 at the least.
  std::int64_t max_pixels = 16'800'000;
  // A file that claims more is refused before any memory is taken. Phones reach 200 megapixels.
  std::int64_t max_file_pixels = 300'000'000;
};

// Tells the format from the bytes, and turns the picture upright. Refuses with unreadable_file.
Result<Photo> decodePhoto(std::string_view bytes, const DecodeOptions& options = {});

}  // namespace sleuth
