#pragma once

#include <string>
#include <string_view>

#include "vision/photo.h"

namespace sleuth {

// A JPEG or a PNG that decodes to exactly `decoded`, the pixels of `picture`, and holds no place, time,
// camera, comment, thumbnail or appended video. A JPEG is not compressed again, and keeps its colour profile.
std::string withoutMetadata(std::string_view picture, const Photo& decoded);

}  // namespace sleuth
