#pragma once

#include "platform/pictures/decode.h"

// The refusals and limits that all formats share. `format` is a name such as "PNG".
namespace sleuth {

Message notAPicture();
Message cutShort(std::string_view format);
Message damaged(std::string_view format);
Message outOfMemory();
Message tooManyPages(const DecodeOptions& options);
Message tooLargeToUnpack(const DecodeOptions& options);

// Holds a picture to the limits. `unpacked_bytes_per_pixel` is for a decoder that needs all of it in memory.
Result<void> checkSize(std::int64_t width, std::int64_t height, const DecodeOptions& options,
                       double unpacked_bytes_per_pixel = 0);

}  // namespace sleuth
