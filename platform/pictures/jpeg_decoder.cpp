#include <cmath>
#include <future>
#include <numeric>

#include "platform/pictures/bytes.h"
#include "platform/pictures/converter_protocol.h"
#include "platform/pictures/decoders.h"
#include "platform/pictures/jpeg_reader.h"

namespace sleuth {
namespace {

constexpr int kEighths = JpegReader::kEighths;
// Restart markers count from 0 to 7, and a decoder expects 0 first.
constexpr std::int64_t kRestartCycle = 8;
// Below this, a sheet would mostly need all its pixels, and be decoded twice.
constexpr double kLeastHalvedPixels = 9e6;

// Where the parts of a JPEG lie, as offsets into its bytes.
struct JpegMarkers {
  size_t height_field = 0;
  int scans = 0;
  std::vector<size_t> intervals;  // The first scan's start, and what follows each of its restart markers.
};

// Walks to the end of the picture without decoding it. Nothing if the bytes end first.
std::optional<JpegMarkers> findJpegMarkers(std::string_view bytes) {
  constexpr unsigned kFirstFrame = 0xC0;
  constexpr unsigned kProgressiveFrame = 0xC2;
  constexpr unsigned kFirstRestart = 0xD0;
  constexpr unsigned kLastRestart = 0xD7;
  constexpr unsigned kEndOfImage = 0xD9;
  constexpr unsigned kStartOfScan = 0xDA;
  constexpr unsigned kFill = 0xFF;
  // A restart after every block of 300 megapixels stays below this.
  constexpr size_t kMaxIntervals = 5'000'000;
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

// With several scans, libjpeg keeps every coefficient until the last.
double unpackedBytesPerPixel(const jpeg_decompress_struct& info) {
  if (info.progressive_mode == FALSE && info.comps_in_scan == info.num_components) return 0;
  double samples = 0;
  for (int c = 0; c < info.num_components; ++c) {
    samples += info.comp_info[c].h_samp_factor * info.comp_info[c].v_samp_factor;
  }
  return samples * sizeof(JCOEF) / info.max_h_samp_factor / info.max_v_samp_factor;
}

// A place near the middle where a second decoder can begin.
struct Split {
  int block_row = 0;
  size_t offset = 0;
};

// Most phones write restart markers, after which decoding needs nothing that came before.
std::optional<Split> splitOf(const jpeg_decompress_struct& info, const JpegMarkers& markers) {
  const std::int64_t interval = info.restart_interval;
  if (interval == 0 || markers.scans != 1 || markers.height_field == 0 || info.comps_in_scan == 1 ||
      unpackedBytesPerPixel(info) > 0) {
    return std::nullopt;
  }
  const std::int64_t across = info.MCUs_per_row;
  const std::int64_t down = info.MCU_rows_in_scan;
  if (std::ssize(markers.intervals) != ((across * down) + interval - 1) / interval) return std::nullopt;
  const std::int64_t step = std::lcm(interval * kRestartCycle, across) / across;
  const std::int64_t row = (down + step) / 2 / step * step;
  if (row == 0 || row + 1 >= down) return std::nullopt;
  return Split{static_cast<int>(row), markers.intervals[row * across / interval]};
}

// Starts `reader` on what lies below the split, as if that were a whole JPEG.
Result<Band> lowerBand(JpegReader& reader, const jpeg_decompress_struct& whole, std::string_view bytes,
                       const JpegMarkers& markers, Split split) {
  const unsigned height = whole.image_height - (split.block_row * whole.max_v_samp_factor * DCTSIZE);
  std::string header(bytes.substr(0, markers.intervals.front()));
  header[markers.height_field] = static_cast<char>(height >> 8U);
  header[markers.height_field + 1] = static_cast<char>(height);
  const int eighths = static_cast<int>(whole.scale_num);
  const Result<StoredPicture> part =
      reader.readHeader(header).and_then([&] { return reader.start(eighths); });
  if (!part) return failure(part.error());
  reader.continueFrom(bytes.substr(split.offset));
  // Colour is blended with the row above, so the first row of blocks is left to the upper decoder.
  cv::Mat overlap(whole.max_v_samp_factor * eighths, part->size.width, part->is_cmyk ? CV_8UC4 : CV_8UC3);
  return reader.readRows(overlap).map([&] {
    return Band{(split.block_row + 1) * overlap.rows,
                [&reader](cv::Mat& strip) { return reader.readRows(strip); }};
  });
}

}  // namespace

Result<Photo> decodeJpeg(std::string_view bytes, const DecodeOptions& options) {
  const std::optional<JpegMarkers> markers = findJpegMarkers(bytes);
  if (!markers) return failure(cutShort("JPEG"));
  if (markers->scans > options.max_jpeg_scans) {
    return failure("unreadable_file.too_many_scans",
                   "The JPEG is stored in {0} passes, and the limit is {1}. Save it as an ordinary JPEG.",
                   markers->scans, options.max_jpeg_scans);
  }
  bool is_halved = false;
  JpegReader reader;
  const jpeg_decompress_struct& info = reader.info();
  const Result<StoredPicture> picture =
      reader.readHeader(bytes)
          .and_then([&] {
            return checkSize(info.image_width, info.image_height, options, unpackedBytesPerPixel(info));
          })
          .and_then([&] {
            const double scale =
                converter::scaleToFit(info.image_width, info.image_height, options.max_pixels);
            const int eighths = converter::scaled(kEighths, scale);
            is_halved = options.lazily && eighths % 2 == 0 &&
                        std::pow(1.0 * eighths / kEighths, 2) * info.image_width * info.image_height >
                            kLeastHalvedPixels;
            return reader.start(is_halved ? eighths / 2 : eighths);
          });
  if (!picture) return failure(picture.error());

  std::vector<Band> bands = {{0, [&](cv::Mat& strip) { return reader.readRows(strip); }}};
  JpegReader lower_reader;
  const std::optional<Split> split = splitOf(info, *markers);
  if (split && options.use_second_core) {
    const Result<Band> lower = lowerBand(lower_reader, info, bytes, *markers, *split);
    if (!lower) return failure(lower.error());
    bands.push_back(*lower);
  }
  Result<Photo> photo = assemblePhoto(*picture, bands, options);
  if (!photo || !is_halved) return photo;
  DecodeOptions whole = options;
  whole.lazily = false;
  const auto finer = std::async(std::launch::deferred, [kept = std::string(bytes), whole] {
                       return decodeJpeg(kept, whole).value().bgr;
                     }).share();
  return Photo{photo->bgr, [finer] { return finer.get(); }, 2};
}

}  // namespace sleuth
