#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "boardmap/geometry.h"

namespace sleuth {

// What is known of the curl at one place. Along a straight edge, only the part across it is known.
struct CurlClue {
  PointMm at;
  cv::Matx22d precision;  // The inverse of the covariance, per square millimetre.
  cv::Vec2d pull;         // The precision times the shift that was seen.
};

// How far each place of a sheet lies from where a flat sheet would have it: a cubic B-spline.
class Curl {
 public:
  Curl() = default;
  // The least bent curl that agrees with the clues. `stiffness` is the price of bending.
  Curl(SizeMm size, const std::vector<CurlClue>& clues, double stiffness);

  [[nodiscard]] PointMm shiftAt(PointMm point) const;

 private:
  struct Support;
  [[nodiscard]] Support supportOf(PointMm point) const;

  double spacing_mm_ = 1;
  cv::Mat2d knots_;
};

}  // namespace sleuth
