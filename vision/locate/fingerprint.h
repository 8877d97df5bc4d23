#pragma once

#include <functional>
#include <opencv2/core/mat.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "boardmap/geometry.h"
#include "boardmap/message.h"
#include "vision/locate/landmarks.h"

namespace sleuth {

// So many of a sheet's largest landmarks tell whether it is worth a closer look.
inline constexpr size_t kGlanceLandmarks = 220;

// What the sheet finder remembers of a blank. It takes tens of milliseconds to make, so it is worth caching.
struct Fingerprint {
  SizeMm size;
  std::vector<Landmark> landmarks;  // In millimetres, largest first.
  // There if those are only the first kGlanceLandmarks. Any thread may call it.
  std::function<Result<Fingerprint>()> load_whole;
};

Fingerprint fingerprintOf(const cv::Mat3b& blank, SizeMm size);

// For a cache on this machine. Bytes that are damaged, or from another release, give nothing.
std::string bytesOf(const Fingerprint& fingerprint);
std::optional<Fingerprint> fingerprintFromBytes(std::string_view bytes);

}  // namespace sleuth
