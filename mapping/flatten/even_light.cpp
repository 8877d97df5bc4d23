#include "mapping/flatten/even_light.h"

#include <array>
#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr int kSmallSidePx = 400;
constexpr int kWidestMarkPx = 41;  // What is darker than its ground and narrower than this is print.
constexpr float kDeepestShade = 0.5F;
constexpr float kWhiteLevel = 245;

float quantileIn(const cv::Mat1f& image, double share) {
  return quantileOf(std::vector<float>(image.begin(), image.end()), share);
}

// Pale inks of any hue leave one channel nearly as bright as the paper, so that channel shows the light.
cv::Mat1f lightOn(const std::array<cv::Mat1f, 3>& planes) {
  const cv::Mat1f brightest = cv::max(cv::Mat(cv::max(planes[0], planes[1])), cv::Mat(planes[2]));
  const cv::Mat1f light = byDisc(brightest, cv::MORPH_CLOSE, kWidestMarkPx);
  cv::Mat1b ground = (brightest > light * 0.8) & (light > kDeepestShade * quantileIn(light, 0.9));
  cv::erode(ground, ground, discOf(3));
  if (cv::countNonZero(ground) == 0) return {light.size(), kWhiteLevel};
  cv::Mat1f weight;
  ground.convertTo(weight, CV_32F, 1 / 255.0);
  cv::GaussianBlur(filledIn(light, weight), light, {}, 2.5);
  return cv::max(light, 1);
}

// Of the palest print. A sheet with nothing white on it must keep its colour, so the gains are limited.
cv::Vec3f whiteGains(const std::array<cv::Mat1f, 3>& lit) {
  constexpr double kMostGain = 1.35;
  const cv::Mat1f darkest = cv::min(cv::Mat(cv::min(lit[0], lit[1])), cv::Mat(lit[2]));
  const cv::Mat1b palest = darkest >= quantileIn(darkest, 0.995);
  cv::Vec3f gains;
  for (int i = 0; i < 3; ++i)
    gains[i] =
        static_cast<float>(kWhiteLevel / std::clamp(cv::mean(lit[i], palest)[0], 1 / kMostGain, kMostGain));
  return gains;
}

}  // namespace

cv::Mat3b evenlyLit(const cv::Mat3b& flat) {
  const double shrink = static_cast<double>(std::max(flat.cols, flat.rows)) / kSmallSidePx;
  cv::Mat small;
  resized(flat, {std::max(8, cvRound(flat.cols / shrink)), std::max(8, cvRound(flat.rows / shrink))})
      .convertTo(small, CV_32F);
  std::array<cv::Mat1f, 3> planes;
  for (int i = 0; i < 3; ++i) cv::extractChannel(small, planes[i], i);
  const cv::Mat1f light = lightOn(planes);
  for (cv::Mat1f& plane : planes) plane /= light;
  const cv::Vec3f gains = whiteGains(planes);

  cv::Mat gain;
  cv::merge(std::vector<cv::Mat>{gains[0] / light, gains[1] / light, gains[2] / light}, gain);
  cv::resize(gain, gain, flat.size());
  cv::Mat3b lit;
  cv::multiply(flat, gain, lit, 1, CV_8U);
  return lit;
}

}  // namespace sleuth
