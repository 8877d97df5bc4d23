#include "platform/pictures/assemble.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <mutex>
#include <opencv2/imgproc.hpp>

#include "platform/pictures/color_profile.h"
#include "platform/pictures/orientation.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace sleuth {
namespace {

constexpr int kStripRows = 64;
// Below this, starting a thread costs about what it saves.
constexpr int kMinPixelsForTwoThreads = 500'000;

// Faulting a photo's memory in page by page takes a good part of the time that decoding it does.
void askForHugePages([[maybe_unused]] cv::Mat& image) {
#ifdef __linux__
  constexpr size_t kHugePageBytes = size_t{2} << 20U;
  void* start = image.data;
  size_t bytes = image.total() * image.elemSize();
  if (std::align(kHugePageBytes, kHugePageBytes, start, bytes) != nullptr) {
    madvise(start, bytes - (bytes % kHugePageBytes), MADV_HUGEPAGE);
  }
#endif
}

void layOverWhite(const cv::Mat& rgba, cv::Mat3b& bgr) {
  bgr.create(rgba.size());
  for (int y = 0; y < rgba.rows; ++y) {
    const uchar* from = rgba.ptr(y);
    uchar* to = bgr.ptr(y);
    for (const uchar* end = from + (4 * rgba.cols); from != end; from += 4, to += 3) {
      const unsigned alpha = from[3];
      for (int c = 0; c < 3; ++c) to[c] = 255 - ((((255U - from[2 - c]) * alpha) + 127) / 255);
    }
  }
}

// A whole number of rows from each strip lets strips shrink apart from each other, without seams.
int shrunkStripRows(cv::Size size, std::int64_t max_pixels) {
  constexpr double kLongestSidePx = 32'000;  // OpenCV warps nothing longer than 32,767.
  const double scale = std::min(std::sqrt(static_cast<double>(max_pixels) / size.width / size.height),
                                kLongestSidePx / std::max(size.width, size.height));
  return std::max(1, static_cast<int>(kStripRows * std::min(scale, 1.0)));
}

class Assembly {
 public:
  Assembly(const StoredPicture& picture, const std::vector<Band>& bands, std::int64_t max_pixels)
      : picture_(picture),
        colors_(picture.icc_profile, picture.channels == Channels::kCmyk),
        shrunk_strip_rows_(shrunkStripRows(picture.size, max_pixels)),
        size_(std::max(1, shrunk(picture.size.width)), std::max(1, shrunk(picture.size.height))),
        upright_(isSideways(picture.exif_orientation) ? cv::Size(size_.height, size_.width) : size_),
        sources_(bands.size()) {
    askForHugePages(upright_);
    for (size_t i = 0; i < bands.size(); ++i) {
      sources_[i].read = bands[i].read;
      sources_[i].next_row = bands[i].first_row;
      sources_[i].end_row = i + 1 < bands.size() ? bands[i + 1].first_row : picture.size.height;
    }
  }

  [[nodiscard]] bool hasWorkForTwo() const {
    return picture_.size.area() >= kMinPixelsForTwoThreads &&
           (sources_.size() > 1 || !readsInPlace() || colors_.changesRgb());
  }

  // Reads strips and finishes them until none is left. Of two threads on one band, one reads while the other
  // finishes.
  Result<void> work(size_t first_band) {
    Buffers buffers;
    for (size_t i = 0; i < sources_.size(); ++i) {
      Source& source = sources_[(first_band + i) % sources_.size()];
      for (;;) {
        std::unique_lock lock(source.mutex);
        const int top = source.next_row;
        const int rows = std::min(kStripRows, source.end_row - top);
        if (rows <= 0 || failed_) break;
        if (readsInPlace()) buffers.stored = upright_.rowRange(top, top + rows);
        buffers.stored.create(rows, picture_.size.width, matTypeOf(picture_.channels));
        // Stays so if the reader throws.
        source.next_row = source.end_row;
        if (Result<void> read = source.read(buffers.stored); !read) {
          failed_ = true;
          return read;
        }
        source.next_row = top + rows;
        lock.unlock();
        finish(top, buffers);
      }
    }
    return {};
  }

  [[nodiscard]] Photo photo() const { return {upright_}; }

 private:
  struct Source {
    std::mutex mutex;
    RowReader read;
    int next_row = 0;
    int end_row = 0;
  };

  struct Buffers {
    cv::Mat stored;
    cv::Mat3b bgr;
    cv::Mat3b shrunk;
  };

  [[nodiscard]] int shrunk(int length_px) const { return length_px * shrunk_strip_rows_ / kStripRows; }
  [[nodiscard]] bool shrinks() const { return shrunk_strip_rows_ < kStripRows; }
  [[nodiscard]] bool readsInPlace() const {
    return picture_.channels == Channels::kBgr && picture_.exif_orientation == 1 && !shrinks();
  }

  void finish(int top, Buffers& buffers) {
    if (picture_.channels == Channels::kBgr) buffers.bgr = buffers.stored;
    if (picture_.channels == Channels::kRgba) layOverWhite(buffers.stored, buffers.bgr);
    if (picture_.channels == Channels::kCmyk) colors_.convertCmyk(buffers.stored, buffers.bgr);
    if (shrinks()) {
      const int rows = std::min(shrunk_strip_rows_, size_.height - shrunk(top));
      if (rows <= 0) return;
      cv::resize(buffers.bgr, buffers.shrunk, {size_.width, rows}, 0, 0, cv::INTER_AREA);
    }
    cv::Mat3b& strip = shrinks() ? buffers.shrunk : buffers.bgr;
    colors_.convertRgb(strip);
    if (!readsInPlace()) placeUpright(strip, shrunk(top), picture_.exif_orientation, upright_);
  }

  const StoredPicture& picture_;
  ColorConverter colors_;
  int shrunk_strip_rows_;
  cv::Size size_;
  cv::Mat3b upright_;
  std::vector<Source> sources_;
  std::atomic<bool> failed_ = false;
};

}  // namespace

Result<Photo> assemblePhoto(const StoredPicture& picture, const std::vector<Band>& bands,
                            const DecodeOptions& options) {
  Assembly assembly(picture, bands, options.max_pixels);
  std::future<Result<void>> second;
  if (options.use_second_core && assembly.hasWorkForTwo()) {
    // Deferred only if the system has no thread to give.
    second = std::async(std::launch::async | std::launch::deferred, [&] { return assembly.work(1); });
  }
  const Result<void> first_done = assembly.work(0);
  const Result<void> second_done = second.valid() ? second.get() : Result<void>();
  if (!first_done) return failure(first_done.error());
  if (!second_done) return failure(second_done.error());
  return assembly.photo();
}

RowReader rowsOf(const cv::Mat& whole) {
  return [whole, top = 0](cv::Mat& strip) mutable -> Result<void> {
    whole.rowRange(top, top + strip.rows).copyTo(strip);
    top += strip.rows;
    return {};
  };
}

}  // namespace sleuth
