#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

namespace sleuth {

// How the printer and the camera together turn the blank's colours into the photo's, in even light.
class ColorModel {
 public:
  // Black a little lifted and white a little lowered, which leaves room for both to vary.
  ColorModel();
  // Fits aligned images, ignoring ink and whatever else agrees with no such model.
  ColorModel(const cv::Mat3b& blank, const cv::Mat3b& photo, const cv::Mat1b& usable);

  [[nodiscard]] cv::Mat3b applied(const cv::Mat3b& blank) const;

 private:
  cv::Matx34f affine_;
  // What a real printer adds to the affine part, for each of 32 x 32 x 32 colours.
  std::vector<cv::Vec<signed char, 3>> corrections_;
};

}  // namespace sleuth
