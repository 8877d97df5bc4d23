#include "vision/locate/fingerprint.h"

#include <cstring>
#include <functional>
#include <numeric>
#include <type_traits>

#include "vision/pixels.h"
#include "vision/sheet_grid.h"

namespace sleuth {
namespace {

// Change it whenever landmarks are found or described differently.
constexpr std::string_view kFormat = "sleuth-fingerprint 2\n";
// About the size at which a sheet appears when a photo is searched.
constexpr double kBlankPixels = 640.0 * 450;

struct Header {
  SizeMm size;
  size_t checksum = 0;
};

// A sheet's descriptors keep four of their five bits, so that a phone has half as much to fetch.
struct StoredLandmark {
  cv::Point2f at;
  float scale = 0;
  float angle_rad = 0;
  LandmarkKind kind = LandmarkKind::kDarkBlob;
  std::array<std::uint8_t, sizeof(Descriptor::values) / 2> pairs{};
};

static_assert(std::is_trivially_copyable_v<Header> && std::is_trivially_copyable_v<StoredLandmark>);

StoredLandmark packed(const Landmark& landmark) {
  StoredLandmark stored{landmark.at, landmark.scale, landmark.angle_rad, landmark.kind};
  const auto& values = landmark.descriptor.values;
  for (size_t i = 0; i < stored.pairs.size(); ++i)
    stored.pairs[i] = (values[i] / 2 * 16) + (values[stored.pairs.size() + i] / 2);
  return stored;
}

Landmark unpacked(const StoredLandmark& stored) {
  Landmark landmark{stored.at, stored.scale, stored.angle_rad, stored.kind};
  auto& values = landmark.descriptor.values;
  for (size_t i = 0; i < stored.pairs.size(); ++i) {
    values[i] = stored.pairs[i] / 16 * 2;
    values[stored.pairs.size() + i] = stored.pairs[i] % 16 * 2;
  }
  landmark.descriptor.total = std::accumulate(values.begin(), values.end(), 0);
  return landmark;
}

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
    landmark = unpacked(packed(landmark));
  }
  return fingerprint;
}

std::string bytesOf(const Fingerprint& fingerprint) {
  std::vector<StoredLandmark> stored(fingerprint.landmarks.size());
  std::ranges::transform(fingerprint.landmarks, stored.begin(), packed);
  const std::string_view landmarks(reinterpret_cast<const char*>(stored.data()),
                                   stored.size() * sizeof(StoredLandmark));
  const Header header{fingerprint.size, checksumOf(fingerprint.size, landmarks)};
  return std::string(kFormat).append(reinterpret_cast<const char*>(&header), sizeof header).append(landmarks);
}

std::optional<Fingerprint> fingerprintFromBytes(std::string_view bytes) {
  Header header;
  if (!bytes.starts_with(kFormat) || bytes.size() < kFormat.size() + sizeof header) return std::nullopt;
  std::memcpy(&header, &bytes[kFormat.size()], sizeof header);
  bytes.remove_prefix(kFormat.size() + sizeof header);
  if (bytes.size() % sizeof(StoredLandmark) != 0 || header.checksum != checksumOf(header.size, bytes))
    return std::nullopt;
  std::vector<StoredLandmark> stored(bytes.size() / sizeof(StoredLandmark));
  // std::ranges::copy would go byte by byte.
  bytes.copy(reinterpret_cast<char*>(stored.data()), bytes.size());
  Fingerprint fingerprint{header.size, std::vector<Landmark>(stored.size())};
  std::ranges::transform(stored, fingerprint.landmarks.begin(), unpacked);
  return fingerprint;
}

}  // namespace sleuth
