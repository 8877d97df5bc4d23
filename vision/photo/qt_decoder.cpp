#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>
#include <opencv2/imgproc.hpp>

#include "vision/photo/decoders.h"

namespace sleuth {
namespace {

// Qt's own default of 256 MB refuses a large scan. The limit that counts is DecodeOptions::max_file_pixels.
constexpr int kQtAllocationLimitMb = 2400;
// Qt would also try its other plug-ins, some of which take almost any bytes for a picture.
constexpr std::array kFormats = {"png", "bmp", "tiff", "webp", "gif", "ppm", "pgm", "pbm"};

cv::Mat viewOf(QImage& image, int type) {
  return {image.height(), image.width(), type, image.bits(), static_cast<size_t>(image.bytesPerLine())};
}

cv::Mat3b bgrOverWhite(QImage image) {
  const bool has_alpha = image.hasAlphaChannel();
  image.convertTo(has_alpha ? QImage::Format_RGBA8888_Premultiplied : QImage::Format_RGBX8888);
  if (image.isNull()) return {};
  cv::Mat4b rgba = viewOf(image, CV_8UC4);
  if (has_alpha) {
    for (cv::Vec4b& pixel : rgba) pixel += cv::Vec4b::all(255 - pixel[3]);
  }
  cv::Mat3b bgr;
  cv::cvtColor(rgba, bgr, cv::COLOR_RGBA2BGR);
  return bgr;
}

}  // namespace

Result<Photo> decodeWithQt(std::string_view bytes, const DecodeOptions& options) {
  static std::once_flag limit_raised;
  std::call_once(limit_raised, [] { QImageReader::setAllocationLimit(kQtAllocationLimitMb); });

  QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
  QBuffer buffer(&data);
  buffer.open(QIODevice::ReadOnly);
  // Naming PNG, which is built in, saves loading every plug-in to ask it.
  const QByteArray format = bytes.starts_with("\x89PNG") ? "png" : QImageReader::imageFormat(&buffer);
  if (std::ranges::none_of(kFormats, [&](const char* known) { return format == known; })) {
    return failure("unreadable_file.not_a_picture",
                   "This is not a picture in a format that I can read. Save the photo as a JPEG or a PNG.");
  }
  buffer.seek(0);
  QImageReader reader(&buffer, format);
  reader.setAutoTransform(true);
  const QSize size = reader.size();
  if (auto excess = excessOf({size.width(), size.height()}, options)) return failure(std::move(*excess));

  cv::Mat3b bgr = bgrOverWhite(reader.read());
  if (bgr.empty()) {
    return failure("unreadable_file.damaged", "The {0} file is damaged or cut short. Copy or send it again.",
                   format.toUpper().toStdString());
  }
  const double scale = std::sqrt(static_cast<double>(options.max_pixels) / static_cast<double>(bgr.total()));
  if (scale < 1) {
    const cv::Size smaller(std::max(1, cvFloor(bgr.cols * scale)), std::max(1, cvFloor(bgr.rows * scale)));
    cv::resize(bgr, bgr, smaller, 0, 0, cv::INTER_AREA);
  }
  return Photo{bgr};
}

}  // namespace sleuth
