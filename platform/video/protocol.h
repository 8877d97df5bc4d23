#pragma once

#include <cstdint>

// sleuth-video takes a file's name, and writes each frame as this header and its rows of BGR. Only that
// program links FFmpeg's libraries, which take a quarter of a second to load.
namespace sleuth::video {

inline constexpr int kMaxSidePx = 1920;  // A larger frame is shrunk.

struct FrameHeader {
  double seconds = 0;
  double length_s = 0;  // Of the whole film; zero if it does not say.
  std::int32_t width = 0;
  std::int32_t height = 0;
};

enum class Exit : std::uint8_t { kDone = 0, kNoVideo = 3, kDamaged = 4, kTooLarge = 5 };

}  // namespace sleuth::video
