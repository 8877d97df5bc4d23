#include "gui/capture/frame_pixels.h"

#include <QScopeGuard>
#include <QVideoFrame>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "gui/images.h"
#include "platform/pictures/decode.h"

// QVideoFrame::toImage may go through the graphics card, and is slow where it cannot. So it serves only for
// formats that webcams rarely send.
namespace sleuth::gui {
namespace {

using Format = QVideoFrameFormat;

cv::Mat planeOf(QVideoFrame& frame, int plane, cv::Size size, int channels = 1) {
  return {size, CV_8UC(channels), frame.bits(plane), static_cast<size_t>(frame.bytesPerLine(plane))};
}

cv::Mat channelOf(const cv::Mat& image, int channel) {
  cv::Mat one;
  cv::extractChannel(image, one, channel);
  return one;
}

std::optional<std::array<cv::Mat, 3>> yuvPlanesOf(QVideoFrame& frame) {
  const cv::Size size(frame.width(), frame.height());
  const cv::Size half_wide(size.width / 2, size.height);
  const auto luma = [&] { return planeOf(frame, 0, size); };
  const auto paired = [&](int channel) { return channelOf(planeOf(frame, 1, size / 2, 2), channel); };
  const auto packed = [&](int y, int u, int v) {
    const cv::Mat pairs = planeOf(frame, 0, half_wide, 4);
    return std::array{channelOf(planeOf(frame, 0, size, 2), y), channelOf(pairs, u), channelOf(pairs, v)};
  };
  switch (frame.pixelFormat()) {
    case Format::Format_YUV420P:
      return std::array{luma(), planeOf(frame, 1, size / 2), planeOf(frame, 2, size / 2)};
    case Format::Format_YV12:
      return std::array{luma(), planeOf(frame, 2, size / 2), planeOf(frame, 1, size / 2)};
    case Format::Format_YUV422P:
      return std::array{luma(), planeOf(frame, 1, half_wide), planeOf(frame, 2, half_wide)};
    case Format::Format_NV12:
      return std::array{luma(), paired(0), paired(1)};
    case Format::Format_NV21:
      return std::array{luma(), paired(1), paired(0)};
    case Format::Format_YUYV:
      return packed(0, 1, 3);
    case Format::Format_UYVY:
      return packed(1, 0, 2);
    default:
      return std::nullopt;
  }
}

// OpenCV's own conversions know only the colours of standard television.
cv::Matx34f bgrFromYuv(const Format& format) {
  const bool high_definition = format.colorSpace() == Format::ColorSpace_BT709;
  const bool full_range =
      format.colorRange() == Format::ColorRange_Full || format.colorSpace() == Format::ColorSpace_AdobeRgb;
  const float red = high_definition ? 0.2126F : 0.299F;  // Shares of the luma.
  const float blue = high_definition ? 0.0722F : 0.114F;
  const float green = 1 - red - blue;
  const float y = full_range ? 1 : 255 / 219.F;
  const float u = 2 * (1 - blue) * (full_range ? 1 : 255 / 224.F);
  const float v = 2 * (1 - red) * (full_range ? 1 : 255 / 224.F);
  cv::Matx34f matrix(y, u, 0, 0, y, -u * blue / green, -v * red / green, 0, y, 0, v, 0);
  const cv::Vec3f of_black = matrix * cv::Vec4f(full_range ? 0 : 16, 128, 128, 0);
  for (int row = 0; row < 3; ++row) matrix(row, 3) = -of_black[row];
  return matrix;
}

// Nothing for a format that is left to Qt.
std::optional<cv::Mat3b> converted(QVideoFrame& frame) {
  if (!frame.map(QVideoFrame::ReadOnly)) return std::nullopt;
  const auto unmap = qScopeGuard([&] { frame.unmap(); });
  const cv::Size size(frame.width(), frame.height());
  cv::Mat3b bgr;
  if (frame.pixelFormat() == Format::Format_Jpeg) {
    const Result<Photo> photo = decodePhoto(
        {reinterpret_cast<const char*>(frame.bits(0)), static_cast<size_t>(frame.mappedBytes(0))});
    return photo ? photo->bgr : bgr;
  }
  if (frame.pixelFormat() == Format::Format_BGRA8888 || frame.pixelFormat() == Format::Format_BGRX8888) {
    cv::cvtColor(planeOf(frame, 0, size, 4), bgr, cv::COLOR_BGRA2BGR);
    return bgr;
  }
  auto planes = yuvPlanesOf(frame);
  if (!planes) return std::nullopt;
  for (const int chroma : {1, 2}) cv::resize((*planes)[chroma], (*planes)[chroma], size);
  cv::Mat3b yuv;
  cv::merge(planes->data(), planes->size(), yuv);
  cv::transform(yuv, bgr, bgrFromYuv(frame.surfaceFormat()));
  return bgr;
}

}  // namespace

cv::Mat3b pixelsOfFrame(QVideoFrame frame) {
  if (!frame.isValid() || std::min(frame.width(), frame.height()) < 2) return {};
  std::optional<cv::Mat3b> bgr = converted(frame);
  if (!bgr) return pixelsOf(frame.toImage());
  if (frame.surfaceFormat().scanLineDirection() == Format::BottomToTop && !bgr->empty())
    cv::flip(*bgr, *bgr, 0);
  return *bgr;
}

}  // namespace sleuth::gui
