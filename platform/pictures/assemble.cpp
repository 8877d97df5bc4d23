#include "platform/pictures/assemble.h"

#include <algorithm>
#include <cstring>
#include <mutex>
#include <opencv2/core.hpp>

#include "platform/pictures/color_profile.h"
#include "platform/pictures/launch.h"

namespace sleuth {
namespace {

constexpr int kStripRows = 64;

// Orientations 5 to 8 store the picture's columns as rows.
void placeSideways(const cv::Mat3b& strip, int top, int orientation, cv::Mat3b& upright) {
  constexpr int kColumnsAhead = 12;
  const bool rows_reversed = orientation == 6 || orientation == 7;
  const int rows = strip.rows;
  const int left = rows_reversed ? upright.cols - top - rows : top;
  const auto stride = static_cast<std::ptrdiff_t>(strip.step[0]) * (rows_reversed ? -1 : 1);
  const auto place_of = [&](int x) { return upright.ptr(orientation >= 7 ? strip.cols - 1 - x : x, left); };
  for (int x = 0; x < strip.cols; ++x) {
#ifdef __GNUC__
    // Each column goes to another row of the picture, too far off for the processor to foresee.
    for (int at = 0; at <= 3 * rows; at += 64)
      __builtin_prefetch(place_of(std::min(x + kColumnsAhead, strip.cols - 1)) + at, 1);
#endif
    const uchar* from = strip.ptr(rows_reversed ? rows - 1 : 0, x);
    uchar* to = place_of(x);
    // Four bytes move faster than three, wherever the fourth is there to read and is then written over.
    const std::ptrdiff_t quick_rows = x + 1 < strip.cols ? rows - 1 : 0;
    for (std::ptrdiff_t y = 0; y < quick_rows; ++y) std::memcpy(to + (3 * y), from + (stride * y), 4);
    for (std::ptrdiff_t y = quick_rows; y < rows; ++y) std::memcpy(to + (3 * y), from + (stride * y), 3);
  }
}

void placeUpright(const cv::Mat3b& strip, int top, int orientation, cv::Mat3b& upright) {
  if (orientation >= 5) return placeSideways(strip, top, orientation, upright);
  if (orientation >= 3) top = upright.rows - top - strip.rows;
  cv::Mat3b place = upright.rowRange(top, top + strip.rows);
  if (orientation <= 1) return strip.copyTo(place);
  cv::flip(strip, place, orientation == 2 ? 1 : (orientation == 3 ? -1 : 0));
}

}  // namespace

Result<Photo> assemblePhoto(const StoredPicture& picture, const std::vector<Band>& bands,
                            const DecodeOptions& options) {
  const auto [width, height] = picture.size;
  const ColorConverter colors(picture.icc_profile, picture.is_cmyk);
  cv::Mat3b upright(picture.exif_orientation >= 5 ? cv::Size(height, width) : picture.size);
  const bool in_place = !picture.is_cmyk && picture.exif_orientation == 1;
  std::vector<std::mutex> readers(bands.size());
  std::vector<int> rows_read(bands.size());

  // Of two threads on one band, one reads a strip while the other finishes the last.
  const auto work = [&, size = picture.size](size_t first_band) -> Result<void> {
    cv::Mat stored;
    cv::Mat3b bgr;
    for (size_t turn = 0; turn < bands.size();) {
      const size_t i = (first_band + turn) % bands.size();
      std::unique_lock lock(readers[i]);
      const int top = bands[i].first_row + rows_read[i];
      const int rows =
          std::min(kStripRows, (i + 1 < bands.size() ? bands[i + 1].first_row : size.height) - top);
      if (rows <= 0) {
        ++turn;
        continue;
      }
      if (in_place) stored = upright.rowRange(top, top + rows);
      stored.create(rows, size.width, picture.is_cmyk ? CV_8UC4 : CV_8UC3);
      const Result<void> read = bands[i].read(stored);
      rows_read[i] += read ? rows : size.height;
      if (!read) return read;
      lock.unlock();
      colors.convert(stored, bgr);
      if (!in_place) placeUpright(bgr, top, picture.exif_orientation, upright);
    }
    return {};
  };
  const bool has_work_for_two = bands.size() > 1 || !in_place || colors.changesRgb();
  std::future<Result<void>> second =
      std::async(options.use_second_core && has_work_for_two ? kBeside : std::launch::deferred, work, 1);
  return work(0).and_then([&] { return second.get(); }).map([&] { return Photo{upright}; });
}

}  // namespace sleuth
