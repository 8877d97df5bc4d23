#include "platform/pictures/jpeg_markers.h"

#include "platform/pictures/bytes.h"

namespace sleuth {
namespace {

constexpr unsigned kFirstFrame = 0xC0;
constexpr unsigned kProgressiveFrame = 0xC2;
constexpr unsigned kFirstRestart = 0xD0;
constexpr unsigned kLastRestart = 0xD7;
constexpr unsigned kEndOfImage = 0xD9;
constexpr unsigned kStartOfScan = 0xDA;
constexpr unsigned kFill = 0xFF;
// A restart after every block of 300 megapixels stays below this.
constexpr size_t kMaxIntervals = 5'000'000;

}  // namespace

std::optional<JpegMarkers> findJpegMarkers(std::string_view bytes) {
  JpegMarkers markers;
  for (size_t at = bytes.find('\xFF', 2); at < bytes.size() - 1; at = bytes.find('\xFF', at)) {
    const unsigned code = static_cast<unsigned char>(bytes[at + 1]);
    at += code == kFill ? 1 : 2;
    if (code == kEndOfImage) return markers;
    if (code < kFirstFrame || code == kFill) continue;
    if (code >= kFirstRestart && code <= kLastRestart) {
      if (markers.scans == 1 && markers.intervals.size() < kMaxIntervals) markers.intervals.push_back(at);
      continue;
    }
    if (code <= kProgressiveFrame && markers.scans == 0) markers.height_field = at + 3;
    at += numberAt(bytes, at, 2);
    if (code == kStartOfScan && ++markers.scans == 1) markers.intervals.push_back(at);
  }
  return std::nullopt;
}

}  // namespace sleuth
