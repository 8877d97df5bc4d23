#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <memory>
#include <vector>

// jpeglib.h needs <cstdio> before it, and jerror.h needs jpeglib.h.
#include <jpeglib.h>

#include <jerror.h>

#include "vision/photo/decoders.h"
#include "vision/photo/orientation.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace sleuth {
namespace {

constexpr unsigned kEighths = 8;
constexpr int kStripRows = 64;
constexpr unsigned kMaxSegmentBytes = 0xFFFF;

// Owns a libjpeg decompressor, and turns its fatal errors and its warnings of lost data into `false`.
class JpegReader {
 public:
  JpegReader() {
    info_.err = jpeg_std_error(&errors_);
    info_.client_data = this;
    errors_.error_exit = abandon;
    errors_.emit_message = onWarning;
  }
  ~JpegReader() { jpeg_destroy_decompress(&info_); }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  JpegReader(JpegReader&&) = delete;
  JpegReader& operator=(JpegReader&&) = delete;

  bool readHeader(std::string_view bytes) {
    return guarded([&] {
      jpeg_create_decompress(&info_);
      jpeg_mem_src(&info_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
      jpeg_save_markers(&info_, JPEG_APP0 + 1, kMaxSegmentBytes);
      jpeg_read_header(&info_, TRUE);
    });
  }

  [[nodiscard]] cv::Size storedSize() const {
    return {static_cast<int>(info_.image_width), static_cast<int>(info_.image_height)};
  }

  [[nodiscard]] int orientation() const {
    for (auto* marker = info_.marker_list; marker != nullptr; marker = marker->next) {
      const auto* data = reinterpret_cast<const char*>(marker->data);
      if (const int found = exifOrientation({data, marker->data_length}); found != 1) return found;
    }
    return 1;
  }

  bool start(unsigned eighths) {
    if (!isCmyk()) info_.out_color_space = JCS_EXT_BGR;
    info_.scale_num = eighths;
    info_.scale_denom = kEighths;
    return guarded([&] { jpeg_start_decompress(&info_); });
  }

  [[nodiscard]] bool isCmyk() const { return info_.out_color_space == JCS_CMYK; }

  [[nodiscard]] cv::Size outputSize() const {
    return {static_cast<int>(info_.output_width), static_cast<int>(info_.output_height)};
  }

  // Fills `strip` with the next rows.
  bool readRows(cv::Mat& strip) {
    std::vector<JSAMPROW> rows(strip.rows);
    for (int y = 0; y < strip.rows; ++y) rows[y] = strip.ptr(y);
    return guarded([&] {
      for (JDIMENSION done = 0; done < rows.size();) {
        done += jpeg_read_scanlines(&info_, &rows[done], static_cast<JDIMENSION>(rows.size()) - done);
      }
    });
  }

  Message fault() {
    if (errors_.msg_code == JWRN_JPEG_EOF) {
      return message("unreadable_file.cut_short",
                     "The JPEG ends too soon: only a part of it arrived. Copy or send it again.");
    }
    std::array<char, JMSG_LENGTH_MAX> cause{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&info_), cause.data());
    return message("unreadable_file.damaged_jpeg", "The JPEG is damaged ({0}). Copy or send it again.",
                   cause.data());
  }

 private:
  // libjpeg is C, and exceptions cannot portably pass through it. `call` must hold nothing with a destructor.
  template <typename Call>
  bool guarded(const Call& call) {
    if (setjmp(escape_) != 0) return false;
    call();
    return true;
  }

  [[noreturn]] static void abandon(j_common_ptr info) {
    std::longjmp(static_cast<JpegReader*>(info->client_data)->escape_, 1);
  }

  // libjpeg would fill in what is lost with grey, and half a photo must never be scored.
  static void onWarning(j_common_ptr info, int /*level*/) {
    const int code = info->err->msg_code;
    if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_MUST_RESYNC ||
        code == JWRN_HUFF_BAD_CODE) {
      abandon(info);
    }
  }

  jpeg_decompress_struct info_{};
  jpeg_error_mgr errors_{};
  std::jmp_buf escape_{};
};

unsigned eighthsToFit(cv::Size size, std::int64_t max_pixels) {
  const std::int64_t pixels = std::int64_t{size.width} * size.height;
  unsigned eighths = kEighths;
  while (eighths > 1 && pixels * eighths * eighths / kEighths / kEighths > max_pixels) --eighths;
  return eighths;
}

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

// CMYK JPEGs follow Adobe in storing 255 for no ink.
cv::Mat3b bgrFromCmyk(const cv::Mat4b& cmyk) {
  cv::Mat3b bgr(cmyk.size());
  std::transform(cmyk.begin(), cmyk.end(), bgr.begin(), [](const cv::Vec4b& inks) {
    return cv::Vec3b(inks[2], inks[1], inks[0]) * (inks[3] / 255.0);
  });
  return bgr;
}

}  // namespace

Result<Photo> decodeJpeg(std::string_view bytes, const DecodeOptions& options) {
  JpegReader reader;
  if (!reader.readHeader(bytes)) return failure(reader.fault());
  if (auto excess = excessOf(reader.storedSize(), options)) return failure(std::move(*excess));
  const int orientation = reader.orientation();
  if (!reader.start(eighthsToFit(reader.storedSize(), options.max_pixels))) return failure(reader.fault());

  const cv::Size size = reader.outputSize();
  cv::Mat3b upright(isSideways(orientation) ? cv::Size(size.height, size.width) : size);
  askForHugePages(upright);
  if (orientation == 1 && !reader.isCmyk()) {
    if (!reader.readRows(upright)) return failure(reader.fault());
    return Photo{upright};
  }
  cv::Mat strip;
  for (int top = 0; top < size.height; top += kStripRows) {
    strip.create(std::min(kStripRows, size.height - top), size.width, reader.isCmyk() ? CV_8UC4 : CV_8UC3);
    if (!reader.readRows(strip)) return failure(reader.fault());
    placeUpright(reader.isCmyk() ? bgrFromCmyk(strip) : cv::Mat3b(strip), top, orientation, upright);
  }
  return Photo{upright};
}

}  // namespace sleuth
