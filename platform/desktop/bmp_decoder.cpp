#include <QImage>
#include <QImageReader>
#include <opencv2/core.hpp>

#include "platform/desktop/qt_main_thread.h"
#include "platform/pictures/bytes.h"
#include "platform/pictures/converter_protocol.h"
#include "platform/pictures/decoders.h"
#include "vision/pixels.h"

namespace sleuth {

Result<Photo> decodeBmp(std::string_view bytes, const DecodeOptions& options) {
  constexpr int kQtBytesPerPixel = 4;
  const auto field = [&](size_t offset, size_t length) {
    return static_cast<std::int32_t>(numberAt(bytes, offset, length, std::endian::little));
  };
  // The oldest header has sides of two bytes. A height is negative if the top row comes first.
  const size_t side_bytes = field(14, 4) == 12 ? 2 : 4;
  const std::int64_t width = field(18, side_bytes);
  const std::int64_t height = std::abs(std::int64_t{field(18 + side_bytes, side_bytes)});
  if (auto fits = checkSize(width, height, options, kQtBytesPerPixel); !fits) return failure(fits.error());
  // Qt takes a BMP that ends early for a whole one.
  const bool run_lengths = side_bytes == 4 && (field(30, 4) == 1 || field(30, 4) == 2);
  const std::int64_t row_bytes = ((width * field(20 + (2 * side_bytes), 2)) + 31) / 32 * 4;
  if (field(10, 4) + (run_lengths ? field(34, 4) : row_bytes * height) > std::ssize(bytes))
    return failure(cutShort("BMP"));

  QImageReader::setAllocationLimit(0);  // Ours is checked above, and Qt's own refuses a large scan.
  QImage image = QImage::fromData(bytes, "bmp").convertToFormat(QImage::Format_BGR888);
  if (image.isNull()) return failure(damaged("BMP"));
  const cv::Mat whole(image.height(), image.width(), CV_8UC3, image.bits(), image.bytesPerLine());
  const double scale = converter::scaleToFit(whole.cols, whole.rows, options.max_pixels);
  return Photo{
      resized(whole, {converter::scaled(whole.cols, scale), converter::scaled(whole.rows, scale)}).clone()};
}

}  // namespace sleuth
