#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <cstdlib>
#include <mutex>

#include "platform/pictures/assemble.h"
#include "platform/pictures/bytes.h"
#include "platform/pictures/decoders.h"
#include "platform/pictures/qt_main_thread.h"
#include "platform/pictures/refusals.h"

// Qt takes a BMP or a GIF that ends early for a whole one, so their ends are checked here.
namespace sleuth {
namespace {

// Qt's own default of 256 MB refuses a large scan. The limits that count are in DecodeOptions.
constexpr int kQtAllocationLimitMb = 2400;
constexpr int kQtBytesPerPixel = 4;

// Offsets in a BMP.
constexpr size_t kBmpPixelsField = 10;
constexpr size_t kBmpInfo = 14;
constexpr size_t kBmpCoreInfoBytes = 12;
constexpr size_t kBmpProfileInfoBytes = 124;

Result<Photo> decodeWithQt(std::string_view bytes, const char* format, std::string_view name,
                           std::string_view icc_profile, const DecodeOptions& options) {
  static std::once_flag limit_raised;
  std::call_once(limit_raised, [] { QImageReader::setAllocationLimit(kQtAllocationLimitMb); });

  QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
  QBuffer buffer(&data);
  buffer.open(QIODevice::ReadOnly);
  QImageReader reader(&buffer, format);
  reader.setAutoDetectImageFormat(false);
  // Qt passes on the negative height of a BMP whose top row comes first.
  const QSize size(reader.size().width(), std::abs(reader.size().height()));
  if (size.isEmpty()) return failure(damaged(name));
  if (auto fits = checkSize(size.width(), size.height(), options, kQtBytesPerPixel); !fits)
    return failure(fits.error());
  const QImage image = reader.read();
  if (image.isNull()) return failure(damaged(name));

  const bool has_alpha = image.hasAlphaChannel();
  const StoredPicture picture{.size = {image.width(), image.height()},
                              .channels = has_alpha ? Channels::kRgba : Channels::kBgr,
                              .icc_profile = std::string(icc_profile)};
  const RowReader read = [&, top = 0](cv::Mat& strip) mutable -> Result<void> {
    QImage rows = image.copy(0, top, strip.cols, strip.rows);
    rows.convertTo(has_alpha ? QImage::Format_RGBA8888 : QImage::Format_BGR888);
    if (rows.isNull()) return failure(outOfMemory());
    cv::Mat(strip.size(), strip.type(), rows.bits(), rows.bytesPerLine()).copyTo(strip);
    top += strip.rows;
    return {};
  };
  return assemblePhoto(picture, read, options);
}

bool gifIsWhole(std::string_view bytes) {
  const auto palette_bytes = [&](size_t flags_at) {
    const std::uint64_t flags = numberAt(bytes, flags_at, 1);
    return (flags & 0x80U) != 0 ? size_t{6} << (flags & 7U) : 0;
  };
  size_t at = 13 + palette_bytes(10);
  while (at < bytes.size() && bytes[at] != ';') {
    at += bytes[at] == ',' ? 11 + palette_bytes(at + 9) : 2;
    while (const std::uint64_t block_bytes = numberAt(bytes, at, 1)) at += 1 + block_bytes;
    ++at;
  }
  return at < bytes.size();
}

}  // namespace

Result<Photo> decodeBmp(std::string_view bytes, const DecodeOptions& options) {
  const auto field = [&](size_t offset, size_t length) {
    return numberAt(bytes, kBmpInfo + offset, length, std::endian::little);
  };
  const std::uint64_t info_bytes = field(0, 4);
  if (kBmpInfo + info_bytes > bytes.size()) return failure(cutShort("BMP"));
  const bool core = info_bytes == kBmpCoreInfoBytes;
  const std::uint64_t width = field(4, core ? 2 : 4);
  // Negative if the top row comes first.
  const std::int64_t height =
      std::abs(std::int64_t{static_cast<std::int32_t>(core ? field(6, 2) : field(8, 4))});
  if (auto fits = checkSize(static_cast<std::int64_t>(width), height, options); !fits)
    return failure(fits.error());
  const bool run_lengths = !core && (field(16, 4) == 1 || field(16, 4) == 2);
  const std::uint64_t row_bytes = ((width * field(core ? 10 : 14, 2)) + 31) / 32 * 4;
  const std::uint64_t pixel_bytes = run_lengths ? field(20, 4) : row_bytes * height;
  if (numberAt(bytes, kBmpPixelsField, 4, std::endian::little) + pixel_bytes > bytes.size())
    return failure(cutShort("BMP"));

  std::string_view profile;
  if (info_bytes >= kBmpProfileInfoBytes && bytes.substr(kBmpInfo + 56, 4) == "DEBM") {
    if (kBmpInfo + field(112, 4) + field(116, 4) > bytes.size()) return failure(cutShort("BMP"));
    profile = bytes.substr(kBmpInfo + field(112, 4), field(116, 4));
  }
  return decodeWithQt(bytes, "bmp", "BMP", profile, options);
}

Result<Photo> decodeGif(std::string_view bytes, const DecodeOptions& options) {
  if (!gifIsWhole(bytes)) return failure(cutShort("GIF"));
  return decodeWithQt(bytes, "gif", "GIF", {}, options);
}

Result<Photo> decodePnm(std::string_view bytes, const DecodeOptions& options) {
  return decodeWithQt(bytes, "ppm", "PNM", {}, options);
}

}  // namespace sleuth
