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
  bool mirrored = false;
  // Squeezing the photo along one direction undoes a steep tilt across it.
  double squeeze = 1;
  double squeeze_direction_deg = 0;
};

inline bool isCloserLook(const SearchPlan& plan) { return plan.megapixels > SearchPlan().megapixels; }

struct SearchView {
  cv::Mat3b image;
  cv::Matx33d photo_from_view;
  LandmarkOptions landmarks;
};

// In the order to try. Nearly every photo yields to the first.
std::span<const SearchPlan> searchPlans();

// Those that can help with a second sheet, which is seen at the same tilt and scale as the one that was
// found.
std::vector<SearchPlan> plansBeside(const SheetWarp& found, const Photo& photo);

// A copy in which the sheet is painted over, but for its rim, where another sheet may lie on it.
Photo withoutSheet(const Photo& photo, const SheetWarp& warp);

SearchView searchViewOf(const Photo& photo, const SearchPlan& plan);

}  // namespace sleuth
