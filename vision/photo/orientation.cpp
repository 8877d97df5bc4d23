#include "vision/photo/orientation.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <opencv2/core.hpp>

namespace sleuth {
namespace {

constexpr std::string_view kExifHeader("Exif\0\0", 6);
constexpr std::uint32_t kOrientationTag = 0x0112;
constexpr size_t kEntryBytes = 12;
constexpr int kTilePx = 64;

// Zero beyond the end of the data.
std::uint32_t readUnsigned(std::string_view tiff, std::uint64_t offset, size_t bytes) {
  if (offset + bytes > tiff.size()) return 0;
  const bool big_endian = tiff.front() == 'M';
  std::uint32_t value = 0;
  for (size_t i = 0; i < bytes; ++i) {
    value = (value << 8U) | static_cast<std::uint8_t>(tiff[offset + (big_endian ? i : bytes - 1 - i)]);
  }
  return value;
}

// One pass in tiles that fit the cache, where cv::rotate takes two. Most upright phone photos come this way.
cv::Mat3b transposed(const cv::Mat3b& stored, bool reverse_rows, bool reverse_columns) {
  cv::Mat3b turned(stored.cols, stored.rows);
  const auto stride = static_cast<std::ptrdiff_t>(stored.step[0]) * (reverse_rows ? -1 : 1);
  cv::parallel_for_({0, (turned.rows + kTilePx - 1) / kTilePx}, [&](const cv::Range& bands) {
    for (int top = bands.start * kTilePx; top < bands.end * kTilePx; top += kTilePx) {
      for (int left = 0; left < turned.cols; left += kTilePx) {
        const int width = std::min(kTilePx, turned.cols - left);
        for (int y = top; y < std::min(top + kTilePx, turned.rows); ++y) {
          const uchar* from = stored.ptr(reverse_rows ? stored.rows - 1 - left : left,
                                         reverse_columns ? stored.cols - 1 - y : y);
          uchar* to = turned.ptr(y, left);
          for (std::ptrdiff_t x = 0; x < width; ++x) std::memcpy(to + (3 * x), from + (stride * x), 3);
        }
      }
    }
  });
  return turned;
}

}  // namespace

int exifOrientation(std::string_view segment) {
  if (!segment.starts_with(kExifHeader)) return 1;
  const std::string_view tiff = segment.substr(kExifHeader.size());
  const std::uint64_t directory = readUnsigned(tiff, 4, 4);
  const std::uint32_t entries = readUnsigned(tiff, directory, 2);
  for (std::uint32_t i = 0; i < entries; ++i) {
    const std::uint64_t entry = directory + 2 + (i * kEntryBytes);
    if (readUnsigned(tiff, entry, 2) != kOrientationTag) continue;
    const std::uint32_t orientation = readUnsigned(tiff, entry + 8, 2);
    return orientation >= 1 && orientation <= 8 ? static_cast<int>(orientation) : 1;
  }
  return 1;
}

cv::Mat3b turnUpright(cv::Mat3b stored, int exif_orientation) {
  if (exif_orientation >= 5) {
    return transposed(stored, exif_orientation == 6 || exif_orientation == 7, exif_orientation >= 7);
  }
  if (exif_orientation == 2) cv::flip(stored, stored, 1);
  if (exif_orientation == 3) cv::flip(stored, stored, -1);
  if (exif_orientation == 4) cv::flip(stored, stored, 0);
  return stored;
}

}  // namespace sleuth
