#include "platform/pictures/encode.h"

#include <QBuffer>
#include <QImage>
#include <stdexcept>

#include "platform/pictures/qt_main_thread.h"

namespace sleuth {
namespace {

// Qt's "quality" for a PNG is its speed: this is zlib's level 2.
constexpr int kFastPng = 75;

std::string encode(const cv::Mat& image, const char* format, int quality) {
  if (image.empty() || (image.type() != CV_8UC1 && image.type() != CV_8UC3)) {
    throw std::invalid_argument("Only an 8-bit grey or BGR image can be encoded");
  }
  const QImage view(image.ptr(), image.cols, image.rows, static_cast<qsizetype>(image.step[0]),
                    image.channels() == 1 ? QImage::Format_Grayscale8 : QImage::Format_BGR888);
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  if (!view.save(&buffer, format, quality))
    throw std::runtime_error(std::string("Qt cannot write ") + format);
  return buffer.data().toStdString();
}

}  // namespace

std::string encodePng(const cv::Mat& image) { return encode(image, "png", kFastPng); }

std::string encodeJpeg(const cv::Mat& image, int quality) { return encode(image, "jpeg", quality); }

}  // namespace sleuth
