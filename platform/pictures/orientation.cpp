#include "platform/pictures/orientation.h"

#include <cstdint>
#include <cstring>
#include <opencv2/core.hpp>

#include "platform/pictures/bytes.h"

namespace sleuth {
namespace {

constexpr std::string_view kExifHeader("Exif\0\0", 6);
constexpr std::uint32_t kOrientationTag = 0x0112;
constexpr size_t kEntryBytes = 12;
constexpr int kColumnsAhead = 12;

// Each column goes to another row of the picture, too far off for the processor to foresee.
void prefetch([[maybe_unused]] const uchar* start, [[maybe_unused]] int bytes) {
#ifdef __GNUC__
  constexpr int kCacheLineBytes = 64;
  for (int at = 0; at < bytes; at += kCacheLineBytes) __builtin_prefetch(start + at, 1);
  __builtin_prefetch(start + bytes - 1, 1);
#endif
}

void placeSideways(const cv::Mat3b& strip, int first_row, bool reverse_rows, bool reverse_columns,
                   cv::Mat3b& upright) {
  const int rows = strip.rows;
  const int left = reverse_rows ? upright.cols - first_row - rows : first_row;
  const auto stride = static_cast<std::ptrdiff_t>(strip.step[0]) * (reverse_rows ? -1 : 1);
  for (int x = 0; x < strip.cols; ++x) {
    const uchar* from = strip.ptr(reverse_rows ? rows - 1 : 0, x);
    uchar* to = upright.ptr(reverse_columns ? strip.cols - 1 - x : x, left);
    if (x + kColumnsAhead < strip.cols) {
      prefetch(to + (static_cast<std::ptrdiff_t>(upright.step[0]) *
                     (reverse_columns ? -kColumnsAhead : kColumnsAhead)),
               3 * rows);
    }
    // Four bytes move faster than three, wherever the fourth is there to read and is then written over.
    const std::ptrdiff_t quick_rows = x + 1 < strip.cols ? rows - 1 : 0;
    for (std::ptrdiff_t y = 0; y < quick_rows; ++y) std::memcpy(to + (3 * y), from + (stride * y), 4);
    for (std::ptrdiff_t y = quick_rows; y < rows; ++y) std::memcpy(to + (3 * y), from + (stride * y), 3);
  }
}

}  // namespace

int exifOrientation(std::string_view exif) {
  const std::string_view tiff = exif.substr(exif.starts_with(kExifHeader) ? kExifHeader.size() : 0);
  if (!tiff.starts_with("MM") && !tiff.starts_with("II")) return 1;
  const std::endian order = tiff.front() == 'M' ? std::endian::big : std::endian::little;
  const std::uint64_t directory = numberAt(tiff, 4, 4, order);
  const std::uint64_t entries = numberAt(tiff, directory, 2, order);
  for (std::uint32_t i = 0; i < entries; ++i) {
    const std::uint64_t entry = directory + 2 + (i * kEntryBytes);
    if (numberAt(tiff, entry, 2, order) != kOrientationTag) continue;
    const std::uint64_t orientation = numberAt(tiff, entry + 8, 2, order);
    return orientation >= 1 && orientation <= 8 ? static_cast<int>(orientation) : 1;
  }
  return 1;
}

void placeUpright(const cv::Mat3b& strip, int first_row, int exif_orientation, cv::Mat3b& upright) {
  if (isSideways(exif_orientation)) {
    placeSideways(strip, first_row, exif_orientation == 6 || exif_orientation == 7, exif_orientation >= 7,
                  upright);
    return;
  }
  const int top = exif_orientation >= 3 ? upright.rows - first_row - strip.rows : first_row;
  cv::Mat3b place = upright.rowRange(top, top + strip.rows);
  if (exif_orientation == 1) strip.copyTo(place);
  if (exif_orientation == 2) cv::flip(strip, place, 1);
  if (exif_orientation == 3) cv::flip(strip, place, -1);
  if (exif_orientation == 4) cv::flip(strip, place, 0);
}

}  // namespace sleuth
