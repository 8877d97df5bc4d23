#pragma once

#include <memory>
#include <opencv2/core/mat.hpp>
#include <string_view>

namespace sleuth {

// Converts from an ICC profile to sRGB. Several threads may use one at once.
class ColorConverter {
 public:
  // A profile that is empty, damaged or for other channels is ignored.
  ColorConverter(std::string_view icc_profile, bool cmyk);

  [[nodiscard]] bool changesRgb() const { return tables_ || transform_; }
  // From BGR, which is changed where it lies, or from CMYK with 255 for no ink.
  void convert(const cv::Mat& stored, cv::Mat3b& bgr) const;

 private:
  class MatrixTables;
  std::shared_ptr<const MatrixTables> tables_;
  std::shared_ptr<void> transform_;
};

}  // namespace sleuth
