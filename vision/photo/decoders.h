#pragma once

#include <optional>

#include "vision/photo/decode.h"

// The formats behind decodePhoto.
namespace sleuth {

Result<Photo> decodeJpeg(std::string_view bytes, const DecodeOptions& options);
Result<Photo> decodeWithQt(std::string_view bytes, const DecodeOptions& options);

// Why a picture of this size is refused, if it is.
std::optional<Message> excessOf(cv::Size size, const DecodeOptions& options);

}  // namespace sleuth
