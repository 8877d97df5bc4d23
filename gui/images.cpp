#include "gui/images.h"

#include <QPainter>

namespace sleuth::gui {

QImage imageOf(const cv::Mat3b& bgr) {
  return QImage(bgr.data, bgr.cols, bgr.rows, static_cast<qsizetype>(bgr.step), QImage::Format_BGR888)
      .convertToFormat(QImage::Format_RGB32);
}

cv::Mat3b pixelsOf(const QImage& image) {
  if (image.isNull()) return {};
  cv::Mat3b bgr(image.height(), image.width());
  QImage canvas(bgr.data, bgr.cols, bgr.rows, static_cast<qsizetype>(bgr.step), QImage::Format_BGR888);
  canvas.fill(Qt::white);
  QPainter(&canvas).drawImage(canvas.rect(), image);
  return bgr;
}

}  // namespace sleuth::gui
