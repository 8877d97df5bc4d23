#pragma once

#include <opencv2/core/mat.hpp>
#include <span>

#include "vision/locate/landmarks.h"
#include "vision/photo/photo.h"

namespace sleuth {

// One way to look at a photo for landmarks.
struct SearchPlan {
  double megapixels = 0.7;
  bool mirrored = false;
  // Squeezing the photo along one direction undoes a steep tilt across it.
  double squeeze = 1;
  double squeeze_direction_deg = 0;
};

struct SearchView {
  cv::Mat3b image;
  cv::Matx33d photo_from_view;
  LandmarkOptions landmarks;
};

// In the order to try. Nearly every photo yields to the first.
std::span<const SearchPlan> searchPlans();

SearchView searchViewOf(const Photo& photo, const SearchPlan& plan);

}  // namespace sleuth
