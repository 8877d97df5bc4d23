#pragma once

#include <cstdint>
#include <vector>

#include "tests/simulator/camera.h"

// Pawns, cubes, tokens and tiles on a sheet.
namespace sleuth::simulator {

enum class Form : std::uint8_t { kSkittle, kMeeple, kCylinder, kCone, kCube };

struct Figure {
  Form form = Form::kCylinder;
  cv::Vec3d bgr;
  PointMm foot;
  double width_mm = 12;
  double height_mm = 20;
  double turn_radians = 0;
  std::vector<cv::Vec3d> picture;  // The colours of small spots on its top, as on a tile.
};

struct Lamp {
  PointMm shadow_per_mm{0.4, 0.3};  // Where a shadow falls, for each millimetre of height.
  double shadow = 0.3;              // The share of the light that it takes.
  double softness_mm = 1.5;
  double ambient = 0.7;  // The share of the light that a face turned away still gets.
};

// Each figure is painted on the sheet where this camera sees it, so it gets the same light and lens.
Shot photograph(const Sheet& sheet, const std::vector<Figure>& figures, const Lamp& lamp,
                const CameraOptions& camera);

}  // namespace sleuth::simulator
