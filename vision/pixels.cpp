#include "vision/pixels.h"

#include <array>
#include <opencv2/imgproc.hpp>

namespace sleuth {
namespace {

cv::Mat perChannel(const cv::Mat1f& plane, int channels) {
  cv::Mat repeated;
  cv::merge(std::vector<cv::Mat>(static_cast<size_t>(channels), plane), repeated);
  return repeated;
}

// Push-pull interpolation. `weighted` is the image times its weight.
cv::Mat pulled(const cv::Mat& weighted, const cv::Mat& weight) {
  constexpr float kTiny = 1e-9F;
  if (weighted.rows <= 2 && weighted.cols <= 2) {
    return {weighted.size(), weighted.type(), cv::sum(weighted) / (cv::sum(weight)[0] + kTiny)};
  }
  cv::Mat small_weighted;
  cv::Mat small_weight;
  cv::pyrDown(weighted, small_weighted);
  cv::pyrDown(weight, small_weight);
  // A half-covered pixel one level up is as good as known.
  const cv::Mat boost = 1 / cv::max(small_weight, 0.5);
  cv::Mat around;
  cv::pyrUp(pulled(small_weighted.mul(boost), small_weight.mul(boost)), around, weighted.size());
  return weighted + around.mul(cv::Scalar::all(1) - weight);
}

}  // namespace

cv::Mat resized(const cv::Mat& image, cv::Size size) {
  cv::Mat result = image;
  while (result.cols >= 2 * size.width && result.rows >= 2 * size.height) {
    const bool even = result.cols % 2 == 0 && result.rows % 2 == 0;
    cv::resize(result, result, result.size() / 2, 0, 0, even ? cv::INTER_AREA : cv::INTER_LINEAR);
  }
  if (result.size() != size) cv::resize(result, result, size, 0, 0, cv::INTER_LINEAR);
  return result;
}

cv::Mat filledIn(const cv::Mat& image, const cv::Mat1f& weight) {
  const cv::Mat weights = perChannel(weight, image.channels());
  return pulled(image.mul(weights), weights);
}

cv::Mat widelyBlurred(const cv::Mat& image, double sigma_px) {
  const double shrink = std::max(1.0, sigma_px / 2);
  const cv::Size small(std::max(2, cvRound(image.cols / shrink)), std::max(2, cvRound(image.rows / shrink)));
  cv::Mat result;
  cv::GaussianBlur(resized(image, small), result, {}, sigma_px / shrink);
  cv::resize(result, result, image.size(), 0, 0, cv::INTER_LINEAR);
  return result;
}

double correlationOf(const cv::Mat& a, const cv::Mat& b) {
  cv::Scalar mean_a;
  cv::Scalar mean_b;
  cv::Scalar spread_a;
  cv::Scalar spread_b;
  cv::meanStdDev(a, mean_a, spread_a);
  cv::meanStdDev(b, mean_b, spread_b);
  return (a.dot(b) / static_cast<double>(a.total()) - mean_a[0] * mean_b[0]) /
         (spread_a[0] * spread_b[0] + 1e-6);
}

cv::Mat discOf(int diameter_px) {
  return cv::getStructuringElement(cv::MORPH_ELLIPSE, {diameter_px, diameter_px});
}

cv::Mat byDisc(const cv::Mat& image, int operation, int diameter_px) {
  cv::Mat result;
  cv::morphologyEx(image, result, operation, discOf(diameter_px));
  return result;
}

cv::Mat bySquare(const cv::Mat& image, int operation, int side_px) {
  cv::Mat result;
  cv::morphologyEx(image, result, operation, cv::Mat::ones(side_px, side_px, CV_8U));
  return result;
}

cv::Mat1b darkestChannel(const cv::Mat3b& image) {
  std::array<cv::Mat, 3> planes;
  cv::split(image, planes.data());
  return cv::min(cv::min(planes[0], planes[1]), planes[2]);
}

cv::Mat1b largestChannel(const cv::Mat3b& image) {
  std::array<cv::Mat, 3> planes;
  cv::split(image, planes.data());
  return cv::max(cv::max(planes[0], planes[1]), planes[2]);
}

cv::Mat1b markDepth(const cv::Mat1b& image, int window_px) {
  constexpr int kNoiseFloor = 12;
  const cv::Mat1b ground = bySquare(image, cv::MORPH_CLOSE, window_px);
  cv::Mat1b depth;
  cv::divide(ground - image, ground + kNoiseFloor, depth, 255);
  return depth;
}

}  // namespace sleuth
