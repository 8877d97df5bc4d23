#pragma once

#include "tests/simulator/random.h"
#include "tests/simulator/sheet.h"
#include "tests/simulator/viewpoint.h"

// What lies before the camera.
namespace sleuth::simulator {

// A picture that lies in the sheet's coordinates.
struct Surface {
  cv::Mat pixels;
  double px_per_mm = 1;
  int border_px = 0;  // Left of and above the sheet's corner.
};

// Blue, green, red and opacity.
Surface printedPaper(const Sheet& sheet, const CameraOptions& options, Random& random);
Surface tableTop(SizeMm sheet, const CameraOptions& options, Random& random);
void addHand(cv::Mat3b& photo, SizeMm sheet, PointMm fingertip, const Viewpoint& view, Random& random);
void addLitter(cv::Mat3b& photo, Litter litter, PointMm center, const Viewpoint& view, Random& random);

}  // namespace sleuth::simulator
