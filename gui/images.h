#pragma once

#include <QImage>
#include <opencv2/core/mat.hpp>

// Both copy the pixels, and any thread may call them.
namespace sleuth::gui {

QImage imageOf(const cv::Mat3b& bgr);
cv::Mat3b pixelsOf(const QImage& image);  // What is transparent becomes white.

}  // namespace sleuth::gui
