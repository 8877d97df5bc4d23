#pragma once

#include <opencv2/core/mat.hpp>
#include <span>
#include <vector>

#include "vision/locate/landmarks.h"
#include "vision/locate/sheet_warp.h"
#include "vision/photo.h"

namespace sleuth {

// One way to look at a photo for landmarks.
struct SearchPlan {
  double megapixels = 0.7;
  // Squeezing the photo along one direction undoes a steep tilt across it.
  double squeeze = 1;
  double squeeze_direction_deg = 0;
};

// What one look shows.
struct SearchView {
  std::vector<Landmark> landmarks;
  cv::Matx33d photo_from_view;
};

// In the order to try. Nearly every photo yields to the first.
std::span<const SearchPlan> searchPlans();

// Whether the plan is worth its time for a sheet at the tilt and scale of this one.
bool suits(const SearchPlan& plan, const SheetWarp& seen, const Photo& photo);

SearchView searchViewOf(const Photo& photo, const SearchPlan& plan);
SearchView mirrored(SearchView view);

}  // namespace sleuth
