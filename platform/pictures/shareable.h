#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "vision/photo.h"

// Pictures for files that are passed on. Each function gives a JPEG or a PNG that holds no place, time,
// camera, comment, thumbnail or appended video. A JPEG is not compressed again, and keeps its way up and
// colours. `decoded` is what decodePhoto gave for `bytes`, which are empty for a camera's frame.
namespace sleuth {

// Empty unless it is a PNG whose pixels depend on no other chunks.
std::string barePng(std::string_view png);

// It decodes to exactly `decoded`.
std::string withoutMetadata(std::string_view bytes, const Photo& decoded);

// It decodes to exactly `decoded` within the outline, and to plain grey from 48 pixels beyond it at most.
std::string onlyRegion(std::string_view bytes, const Photo& decoded, const std::vector<PointPx>& outline);

}  // namespace sleuth
