#pragma once

#include <functional>
#include <memory>
#include <opencv2/core/mat.hpp>
#include <string>
#include <string_view>

namespace sleuth {

// CIE x and y. The defaults are sRGB's.
struct Primaries {
  cv::Point2d red{0.64, 0.33};
  cv::Point2d green{0.30, 0.60};
  cv::Point2d blue{0.15, 0.06};
  cv::Point2d white{0.3127, 0.3290};
};

// From a stored value to light, both from 0 to 1.
using ToneCurve = std::function<double(double)>;
double lightOfSrgb(double value);

// An ICC profile, for a file that states its colours by numbers. Empty if they make no sense.
std::string iccProfileOf(const Primaries& primaries, const ToneCurve& curve);

// Converts from an ICC profile to sRGB. Several threads may use one at once.
class ColorConverter {
 public:
  // A profile that is empty, damaged or for other channels is ignored.
  ColorConverter(std::string_view icc_profile, bool cmyk);

  [[nodiscard]] bool changesRgb() const { return tables_ || rgb_transform_; }
  void convertRgb(cv::Mat3b& bgr) const;
  // 255 is no ink.
  void convertCmyk(const cv::Mat& cmyk, cv::Mat3b& bgr) const;

 private:
  class MatrixTables;
  std::shared_ptr<const MatrixTables> tables_;
  std::shared_ptr<void> rgb_transform_;
  std::shared_ptr<void> cmyk_transform_;
};

}  // namespace sleuth
