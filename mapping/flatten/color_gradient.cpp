#include "mapping/flatten/color_gradient.h"

#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {

cv::Mat2f colorGradientOf(const cv::Mat3b& image, double blur_px) {
  constexpr double kSobelScale = 1 / 8.0;
  cv::Mat3f smooth;
  image.convertTo(smooth, CV_32F);
  cv::GaussianBlur(smooth, smooth, {}, blur_px);
  cv::Mat3f along_x;
  cv::Mat3f along_y;
  cv::Sobel(smooth, along_x, CV_32F, 1, 0, 3, kSobelScale);
  cv::Sobel(smooth, along_y, CV_32F, 0, 1, 3, kSobelScale);
  cv::Mat2f gradient(image.size());
  inParallel(image.rows, [&](int y) {
    for (int x = 0; x < image.cols; ++x) {
      // The larger eigenvalue of the channels' mean structure tensor, and its vector.
      const float xx = along_x(y, x).dot(along_x(y, x)) / 3;
      const float yy = along_y(y, x).dot(along_y(y, x)) / 3;
      const float xy = along_x(y, x).dot(along_y(y, x)) / 3;
      const float largest = (xx + yy + std::sqrt((xx - yy) * (xx - yy) + 4 * xy * xy)) / 2;
      const cv::Vec2f way = xx > yy ? cv::Vec2f(largest - yy, xy) : cv::Vec2f(xy, largest - xx);
      gradient(y, x) = way * std::sqrt(largest / (way.dot(way) + 1e-12F));
    }
  });
  return gradient;
}

std::vector<ColorEdge> edgePointsOf(const cv::Mat2f& gradient, float least_strength) {
  const auto squared_at = [&](cv::Point at) { return gradient(at).dot(gradient(at)); };
  std::vector<ColorEdge> points;
  for (cv::Point at(1, 1); at.y < gradient.rows - 1; ++at.y) {
    for (at.x = 1; at.x < gradient.cols - 1; ++at.x) {
      const float squared = squared_at(at);
      if (squared < least_strength * least_strength) continue;
      const float strength = std::sqrt(squared);
      const cv::Point2f normal = cv::Point2f(gradient(at)) / strength;
      const cv::Point step(normal);
      if (squared >= squared_at(at + step) && squared > squared_at(at - step))
        points.push_back({at, normal, strength});
    }
  }
  return points;
}

}  // namespace sleuth
