#include <png.h>

#include <cmath>
#include <cstring>
#include <optional>

#include "platform/pictures/assemble.h"
#include "platform/pictures/bytes.h"
#include "platform/pictures/color_profile.h"
#include "platform/pictures/decoders.h"
#include "platform/pictures/orientation.h"
#include "platform/pictures/refusals.h"

namespace sleuth {
namespace {

constexpr size_t kSignatureBytes = 8;
// A chunk's length, type and checksum.
constexpr size_t kChunkFrameBytes = 12;
// Twice the widest row, not compressed. libpng would inflate any amount of surplus after the last row.
constexpr size_t kMaxRowBytesPerPixel = 16;
constexpr size_t kRowSlackBytes = 1 << 17;

// The orientation, which may come after the pixels. Nothing if the file ends before its last chunk.
std::optional<int> orientationOfWhole(std::string_view bytes) {
  int orientation = 1;
  for (std::uint64_t at = kSignatureBytes; at + kChunkFrameBytes <= bytes.size();) {
    const std::uint64_t length = numberAt(bytes, at, 4);
    const std::string_view type = bytes.substr(at + 4, 4);
    if (type == "IEND") return orientation;
    if (type == "eXIf") orientation = exifOrientation(bytes.substr(at + 8, length));
    at += kChunkFrameBytes + length;
  }
  return std::nullopt;
}

class PngReader {
 public:
  explicit PngReader(std::string_view bytes)
      : rest_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, abandon, ignore)),
        info_(png_create_info_struct(png_)) {}
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  PngReader(PngReader&&) = delete;
  PngReader& operator=(PngReader&&) = delete;

  Result<StoredPicture> start(const DecodeOptions& options) {
    if (info_ == nullptr) return failure(outOfMemory());
    const Result<void> read = guarded([&] {
      png_set_read_fn(png_, this, supply);
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      // Text can be compressed, and is of no use here.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, unsignedData("zTXt\0iTXt\0tEXt"), 3);
      png_read_info(png_, info_);
    });
    if (!read) return failure(read.error());
    const bool has_alpha = (png_get_color_type(png_, info_) & PNG_COLOR_MASK_ALPHA) != 0 ||
                           png_get_valid(png_, info_, PNG_INFO_tRNS) != 0;
    const cv::Size size(static_cast<int>(png_get_image_width(png_, info_)),
                        static_cast<int>(png_get_image_height(png_, info_)));
    const int channels = has_alpha ? 4 : 3;
    return checkSize(size.width, size.height, options, isInterlaced() ? channels : 0)
        .and_then([&] { return guarded([&] { askForEightBits(has_alpha); }); })
        .map([&] {
          return StoredPicture{.size = size,
                               .channels = has_alpha ? Channels::kRgba : Channels::kBgr,
                               .icc_profile = profile()};
        });
  }

  // An interlaced picture must be read in one call.
  [[nodiscard]] bool isInterlaced() const {
    return png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
  }

  Result<void> readRows(cv::Mat& strip) {
    return guarded([&] {
      for (int pass = 0; pass < passes_; ++pass) {
        for (int y = 0; y < strip.rows; ++y) {
          allowed_bytes_ = (kMaxRowBytesPerPixel * strip.cols) + kRowSlackBytes;
          png_read_row(png_, strip.ptr(y), nullptr);
        }
      }
    });
  }

 private:
  // libpng leaves by longjmp, so `call` must hold nothing with a destructor.
  template <typename Call>
  Result<void> guarded(const Call& call) {
    if (setjmp(png_jmpbuf(png_)) != 0) return failure(damaged("PNG"));
    call();
    return {};
  }

  static void abandon(png_structp png, png_const_charp /*cause*/) { png_longjmp(png, 1); }
  static void ignore(png_structp /*png*/, png_const_charp /*cause*/) {}

  static void supply(png_structp png, png_bytep to, size_t count) {
    auto& reader = *static_cast<PngReader*>(png_get_io_ptr(png));
    if (count > reader.rest_.size() || count > reader.allowed_bytes_) png_longjmp(png, 1);
    std::memcpy(to, reader.rest_.data(), count);
    reader.rest_.remove_prefix(count);
    reader.allowed_bytes_ -= count;
  }

  void askForEightBits(bool has_alpha) {
    png_set_expand(png_);
    png_set_scale_16(png_);
    png_set_gray_to_rgb(png_);
    if (!has_alpha) png_set_bgr(png_);
    passes_ = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
  }

  [[nodiscard]] std::string profile() const {
    png_charp name = nullptr;
    int compression = 0;
    png_bytep data = nullptr;
    png_uint_32 size = 0;
    if (png_get_iCCP(png_, info_, &name, &compression, &data, &size) != 0)
      return std::string(viewOfBytes(data, size));
    double gamma = 0;
    if (png_get_valid(png_, info_, PNG_INFO_sRGB) != 0 || png_get_gAMA(png_, info_, &gamma) == 0) return {};
    Primaries is;
    png_get_cHRM(png_, info_, &is.white.x, &is.white.y, &is.red.x, &is.red.y, &is.green.x, &is.green.y,
                 &is.blue.x, &is.blue.y);
    // Programs write a gamma of 1/2.2 to mean sRGB's curve.
    if (std::abs((gamma * 2.2) - 1) < 0.02) return iccProfileOf(is, lightOfSrgb);
    return iccProfileOf(is, [&](double value) { return std::pow(value, 1 / gamma); });
  }

  std::string_view rest_;
  size_t allowed_bytes_ = std::string_view::npos;
  png_structp png_;
  png_infop info_;
  int passes_ = 1;
};

}  // namespace

Result<Photo> decodePng(std::string_view bytes, const DecodeOptions& options) {
  const std::optional<int> orientation = orientationOfWhole(bytes);
  if (!orientation) return failure(cutShort("PNG"));
  PngReader reader(bytes);
  Result<StoredPicture> picture = reader.start(options);
  if (!picture) return failure(picture.error());
  picture->exif_orientation = *orientation;
  if (!reader.isInterlaced()) {
    return assemblePhoto(
        *picture, [&](cv::Mat& strip) { return reader.readRows(strip); }, options);
  }
  cv::Mat whole(picture->size, matTypeOf(picture->channels));
  return reader.readRows(whole).and_then([&] { return assemblePhoto(*picture, rowsOf(whole), options); });
}

}  // namespace sleuth
