#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "boardmap/geometry.h"

namespace sleuth {

// What the sheet finder remembers of a blank. It takes tens of milliseconds to make, so it is worth caching.
struct Fingerprint {
  SizeMm size;
};

Fingerprint fingerprintOf(const cv::Mat3b& blank, SizeMm size);

// For a cache on this machine. Bytes that are damaged, or from another release, give nothing.
std::string bytesOf(const Fingerprint& fingerprint);
std::optional<Fingerprint> fingerprintFromBytes(std::string_view bytes);

}  // namespace sleuth
