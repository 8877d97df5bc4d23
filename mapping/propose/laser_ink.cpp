#include "mapping/propose/laser_ink.h"

#include <array>
#include <opencv2/imgproc.hpp>

namespace sleuth {

cv::Mat1b inkStrength(const cv::Mat3b& image, LaserInk ink) {
  constexpr double kDimmest = 120;  // Anything darker counts for less.
  std::array<cv::Mat, 3> planes;
  cv::split(image, planes.data());
  const auto& [blue, green, red] = planes;
  // Each difference stops at zero.
  const auto less = [](const cv::Mat& from, const cv::Mat& taken) { return cv::Mat(from - taken); };
  const bool is_red = ink == LaserInk::kRed;
  const cv::Mat excess = is_red ? less(less(red, cv::max(green, blue)), less(green, blue) / 2)
                                : less(less(blue, red), less(red, green));
  const cv::Mat brightness = is_red ? red : cv::Mat(cv::max(blue, green));
  cv::Mat1b strength;
  cv::divide(excess, cv::max(brightness, kDimmest), strength, 255);
  cv::GaussianBlur(strength, strength, {}, 0.9);
  return strength;
}

}  // namespace sleuth
