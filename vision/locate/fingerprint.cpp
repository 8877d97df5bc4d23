#include "vision/locate/fingerprint.h"

#include <cstring>
#include <functional>
#include <type_traits>

#include "vision/pixels.h"
#include "vision/sheet_grid.h"

namespace sleuth {
namespace {

// Change it whenever landmarks are found or described differently.
constexpr std::string_view kFormat = "sleuth-fingerprint 1\n";
// About the size at which a sheet appears when a photo is searched.
constexpr double kBlankPixels = 640.0 * 450;

struct Header {
  SizeMm size;
  size_t checksum = 0;
};

static_assert(std::is_trivially_copyable_v<Header>);

size_t checksumOf(SizeMm size, std::string_view landmarks) {
  return std::hash<std::string_view>{}(landmarks) ^ std::hash<double>{}(size.width) ^
         (std::hash<double>{}(size.height) << 1U);
}

}  // namespace

Fingerprint fingerprintOf(const cv::Mat3b& blank, SizeMm size) {
  const SheetGrid grid(size, std::sqrt(kBlankPixels / (size.width * size.height)));
  Fingerprint fingerprint{size, findLandmarks(resized(blank, grid.pixels()), {.most_per_square = 6})};
  for (Landmark& landmark : fingerprint.landmarks) {
    const PointMm at = grid.sheetFromPixel(landmark.at);
    landmark.at = cv::Point2d(at.x, at.y);
    landmark.scale /= static_cast<float>(grid.pxPerMm());
  }
  return fingerprint;
}

std::string bytesOf(const Fingerprint& fingerprint) {
  const std::string_view landmarks(reinterpret_cast<const char*>(fingerprint.landmarks.data()),
                                   fingerprint.landmarks.size() * sizeof(Landmark));
  const Header header{fingerprint.size, checksumOf(fingerprint.size, landmarks)};
  return std::string(kFormat).append(reinterpret_cast<const char*>(&header), sizeof header).append(landmarks);
}

std::optional<Fingerprint> fingerprintFromBytes(std::string_view bytes) {
  Header header;
  if (!bytes.starts_with(kFormat) || bytes.size() < kFormat.size() + sizeof header) return std::nullopt;
  std::memcpy(&header, &bytes[kFormat.size()], sizeof header);
  bytes.remove_prefix(kFormat.size() + sizeof header);
  if (bytes.size() % sizeof(Landmark) != 0 || header.checksum != checksumOf(header.size, bytes))
    return std::nullopt;
  Fingerprint fingerprint{header.size, std::vector<Landmark>(bytes.size() / sizeof(Landmark))};
  // std::ranges::copy would go byte by byte.
  bytes.copy(reinterpret_cast<char*>(fingerprint.landmarks.data()), bytes.size());
  return fingerprint;
}

}  // namespace sleuth
