#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

// libvips runs in a small program of its own. It would slow every start of Sleuth, and a file that makes a
// decoder crash, hang or swell then costs only a refusal.
//
// The converter takes a loader's name as its argument, and reads a Request and then the file. It writes a
// Reply, the ICC profile and the rows of pixels. Both ends come from one build, so the structs go as they
// are.
namespace sleuth::converter {

inline constexpr std::int32_t kOnlyCountPages = -1;
inline constexpr std::int64_t kMaxFileSidePx = 65'535;  // As in a JPEG.

struct Request {
  std::int64_t page = 0;
  std::int64_t file_bytes = 0;
  std::int64_t max_pixels = 0;
  std::int64_t max_file_pixels = 0;
  std::int64_t max_unpacked_bytes = 0;
};

enum class Status : std::uint8_t { kDone, kUndecodable, kLocked, kTooLarge, kOutOfMemory };

struct Reply {
  Status status = Status::kDone;
  bool is_cmyk = false;  // With 255 for no ink. Otherwise BGR.
  std::int32_t pages = 1;
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::int32_t exif_orientation = 1;
  std::uint32_t profile_bytes = 0;
};

// At most 1. Every decoder shrinks a picture by this.
inline double scaleToFit(double width, double height, std::int64_t max_pixels) {
  constexpr double kLongestSidePx = 32'000;  // OpenCV warps nothing longer than 32,767.
  return std::min({1.0, std::sqrt(static_cast<double>(max_pixels) / width / height),
                   kLongestSidePx / std::max(width, height)});
}

inline int scaled(int length_px, double scale) { return std::max(1, static_cast<int>(length_px * scale)); }

}  // namespace sleuth::converter
