#pragma once

#include <array>
#include <cstdint>

// HEIC and PDF are decoded by small programs of their own. Their libraries would slow every start of Sleuth,
// and a file that makes one of them crash, hang or swell then costs only a refusal.
//
// A converter reads a Request and then the file from standard input. It writes a Reply, the ICC profile and
// the rows of pixels. Both ends come from one build, so the structs go as they are.
namespace sleuth::converter {

// Raise it with every change here.
inline constexpr std::int32_t kProtocol = 1;
inline constexpr std::int32_t kOnlyCountPages = -1;

struct Size {
  std::int32_t width = 0;
  std::int32_t height = 0;
};

struct Request {
  std::int32_t protocol = kProtocol;
  std::int32_t page = 0;
  std::int64_t file_bytes = 0;
  std::int64_t max_pixels = 0;
  std::int64_t max_file_pixels = 0;
  std::int64_t max_unpacked_bytes = 0;
  // The sizes of the pictures in a PDF, largest first, and then zeros.
  std::array<Size, 512> scans{};
};

enum class Status : std::uint8_t { kDone, kUndecodable, kLocked, kTooLarge };

struct Reply {
  std::int32_t protocol = kProtocol;
  Status status = Status::kDone;
  // Rows are RGBA if so, and BGR if not.
  bool has_alpha = false;
  std::int32_t pages = 1;
  Size size;
  std::uint32_t profile_bytes = 0;
  // Colours stated without a profile: x and y of red, green, blue and white, and a curve's number in ITU-T
  // H.273.
  std::array<float, 8> primaries{};
  std::int32_t transfer = 0;
};

}  // namespace sleuth::converter
