#pragma once

#include <array>
#include <optional>

#include "vision/locate/sheet_warp.h"

namespace sleuth {

// The sheet's own top left, top right, bottom right and bottom left corner.
using Corners = std::array<PointPx, 4>;

cv::Matx33d photoFromSheet(const Corners& corners, SizeMm size);

// What four corners tell of the camera, whose axis is taken to go through the middle of the photo.
struct Perspective {
  double proportions = 1;  // Width over height.
  cv::Point2d foot;        // The place that the camera is straight above, as shares of width and height.
  double height = 1;       // In widths of the sheet.
};

// Many views do not show the focal length, so it leans to that of a phone, and to `known_proportions`.
Perspective perspectiveOf(cv::Size photo, const Corners& corners,
                          std::optional<double> known_proportions = {});

// Where the camera was, in the sheet's coordinates.
struct CameraPose {
  PointMm above;
  double height_mm = 1;

  // How far, and which way, each millimetre of a piece's height seems to move it across the sheet.
  [[nodiscard]] PointMm leanAt(PointMm point) const { return (point - above) * (1 / height_mm); }
};

CameraPose cameraPoseOf(const SheetWarp& warp, cv::Size photo_px);

}  // namespace sleuth
