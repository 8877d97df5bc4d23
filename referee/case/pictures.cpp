#include "referee/case/pictures.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <opencv2/core.hpp>
#include <optional>

#include "platform/pictures/decode.h"
#include "platform/pictures/encode.h"
#include "platform/pictures/orientation.h"

// Only what is known to be needed is copied, so that a kind of tag that is new to us is dropped too.
namespace sleuth {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1A\n";
constexpr std::string_view kJpegStart = "\xFF\xD8";

enum JpegMarker : std::uint8_t {
  kFirstFrame = 0xC0,  // Up to kLastFrame: the frame's header and the entropy coder's tables.
  kLastFrame = 0xCF,
  kFirstRestart = 0xD0,
  kLastRestart = 0xD7,
  kEnd = 0xD9,
  kScan = 0xDA,
  kQuantisation = 0xDB,
  kRestartInterval = 0xDD,
  kJfif = 0xE0,
  kExif = 0xE1,
  kProfile = 0xE2,
  kAdobe = 0xEE,
};

size_t bigEndian(std::string_view bytes) {
  size_t value = 0;
  for (const char byte : bytes) value = (value << 8U) | static_cast<std::uint8_t>(byte);
  return value;
}

std::string orientationSegment(int orientation) {
  return std::string(
             "\xFF\xE1\0\x22"
             "Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"sv) +
         static_cast<char>(orientation) + std::string(6, '\0');
}

// The next marker's place, passing over padding, escaped bytes and restarts.
size_t nextMarker(std::string_view jpeg, size_t from) {
  for (size_t at = jpeg.find('\xFF', from); at < jpeg.size() - 1; at = jpeg.find('\xFF', at + 1)) {
    const auto code = static_cast<std::uint8_t>(jpeg[at + 1]);
    if (code > 1 && code != 0xFF && (code < kFirstRestart || code > kLastRestart)) return at;
  }
  return jpeg.size();
}

std::optional<std::string> bareJpeg(std::string_view jpeg) {
  constexpr size_t kAdobeBytes = 12;
  std::string colors;  // JFIF's and Adobe's segments tell the decoder what the channels mean.
  std::string image;
  int orientation = 1;
  for (size_t at = nextMarker(jpeg, kJpegStart.size()); at < jpeg.size();) {
    const auto code = static_cast<std::uint8_t>(jpeg[at + 1]);
    if (code == kEnd) break;
    const size_t length = bigEndian(jpeg.substr(at + 2, 2));
    if (length < 2 || at + 2 + length > jpeg.size()) return std::nullopt;
    const std::string_view body = jpeg.substr(at + 4, length - 2);
    const size_t next = nextMarker(jpeg, at + 2 + length);
    if (code == kScan) {
      image += jpeg.substr(at, next - at);
    } else if ((code >= kFirstFrame && code <= kLastFrame) || code == kQuantisation ||
               code == kRestartInterval) {
      image += jpeg.substr(at, 2 + length);
    } else if (code == kExif && orientation == 1) {
      orientation = exifOrientation(body);
    } else if (code == kJfif && body.starts_with("JFIF\0"sv)) {
      colors.insert(0, "\xFF\xE0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0"sv);
    } else if (code == kProfile && body.starts_with("ICC_PROFILE\0"sv)) {
      colors += jpeg.substr(at, 2 + length);
    } else if (code == kAdobe && body.starts_with("Adobe") && body.size() >= kAdobeBytes) {
      colors.append("\xFF\xEE\0\x0E"sv).append(body.substr(0, kAdobeBytes));
    }
    at = next;
  }
  if (image.empty()) return std::nullopt;
  return std::string(kJpegStart) + colors + (orientation == 1 ? "" : orientationSegment(orientation)) +
         image + "\xFF\xD9";
}

std::optional<std::string> barePng(std::string_view png) {
  constexpr std::array kNeeded{"IHDR"sv, "PLTE"sv, "tRNS"sv, "IDAT"sv, "IEND"sv};
  constexpr size_t kFrameBytes = 12;  // Length, name and checksum.
  std::string bare(kPngSignature);
  for (std::string_view rest = png.substr(bare.size()); rest.size() >= kFrameBytes;) {
    const size_t length = bigEndian(rest.substr(0, 4));
    if (length > rest.size() - kFrameBytes) break;
    const std::string_view name = rest.substr(4, 4);
    if (std::ranges::find(kNeeded, name) != kNeeded.end()) bare += rest.substr(0, length + kFrameBytes);
    if (name == "IEND") return bare;
    rest.remove_prefix(length + kFrameBytes);
  }
  return std::nullopt;
}

bool shows(std::string_view picture, const Photo& photo) {
  const Result<Photo> decoded = decodePhoto(picture);
  return decoded && decoded->bgr.size() == photo.bgr.size() &&
         cv::norm(decoded->bgr, photo.bgr, cv::NORM_INF) == 0;
}

}  // namespace

std::string withoutMetadata(std::string_view picture, const Photo& decoded) {
  if (picture.starts_with(kJpegStart)) {
    // All that the decoder reads is copied, so it need not be decoded again while a player waits.
    if (std::optional<std::string> bare = bareJpeg(picture)) return std::move(*bare);
  } else if (picture.starts_with(kPngSignature)) {
    if (std::optional<std::string> bare = barePng(picture);
        bare && (*bare == picture || shows(*bare, decoded)))
      return std::move(*bare);
  }
  return encodePng(decoded.bgr);
}

}  // namespace sleuth
