#pragma once

#include <opencv2/core/matx.hpp>
#include <optional>

#include "mapping/flatten/sheet_outline.h"

namespace sleuth {

cv::Matx33d photoFromSheet(const Corners& corners, SizeMm size);

// What four corners tell of the camera, whose axis is taken to go through the middle of the photo.
struct Perspective {
  double proportions = 1;  // Width over height.
  cv::Point2d foot;        // The place that the camera is straight above, as shares of width and height.
};

// Many views do not show the focal length, so it leans to that of a phone, and to `known_proportions`.
Perspective perspectiveOf(cv::Size photo, const Corners& corners,
                          std::optional<double> known_proportions = {});

}  // namespace sleuth
