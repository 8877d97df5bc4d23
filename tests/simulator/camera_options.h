#pragma once

#include <cstdint>
#include <opencv2/core/types.hpp>
#include <optional>
#include <string>

#include "boardmap/geometry.h"

namespace sleuth::simulator {

enum class Table : std::uint8_t { kPlain, kWhite, kWood, kGingham, kStripes };

// What gets left on a sheet. A cap is a red marker's, and a scrap is of white paper.
enum class Litter : std::uint8_t { kDie, kCoin, kToken, kCap, kScrap };

// The defaults give a clean, straight, evenly lit photo.
struct CameraOptions {
  std::uint64_t seed = 1;  // For whatever the options leave open, such as where a shadow falls.

  // The print.
  double margin_mm = 10;
  double print_shift = 0;  // 1 is a poor printer: grey blacks, dull and shifted colours.

  // The view.
  cv::Size size_px{1920, 1440};  // Turned upright when the sheet is.
  double fill = 0.9;             // The share of the frame's width or height that the paper takes.
  double turn_degrees = 0;       // Clockwise.
  double tilt_degrees = 0;
  double curl_mm = 0;  // How far the paper's edge rises.
  bool mirrored = false;
  double cut_off = 0;  // The share of the sheet's width in the photo that is beyond the frame's left edge.

  // The scene.
  Table table = Table::kPlain;
  int clutter = 0;                   // Cards, coasters and markers around the sheet.
  std::optional<PointMm> finger_at;  // A hand reaches in from the nearest edge to here.
  Litter litter = Litter::kDie;
  std::optional<PointMm> litter_at;

  // The light. A shadow is the share of the light that it takes.
  double exposure = 0.95;
  double uneven_light = 0;
  double soft_shadow = 0;
  double hard_shadow = 0;
  double glare = 0;  // 1 or more burns out its middle.
  double glare_radius_mm = 22;
  std::optional<PointMm> glare_at;
  cv::Vec3d cast{1, 1, 1};  // Gains of blue, green and red.

  // The sensor.
  double blur_px = 0.5;
  double shake_px = 0;
  double noise_levels = 0;
  double sharpening = 0;
  int jpeg_quality = 92;

  // Real paper, light and apps.
  double banding = 0;      // The share of its ink that a printer lacks in each pass of a clogged nozzle.
  int creases = 0;         // Folds that were opened again.
  double haze = 0;         // The share of the light that a sleeve mirrors, and twice that on its ripples.
  double flicker = 0;      // The depth of the bands that a lamp leaves in a rolling shutter.
  double second_lamp = 0;  // How much bluer the light is at one side of the sheet.
  bool night_mode = false;
  bool document_app = false;  // It bleaches the ground and pushes the colours.
};

// Draws the options of a typical "everyday" photo, a "rough" one or a flatbed "scan". Throws for other names.
CameraOptions cameraPreset(const std::string& name, std::uint64_t seed);

}  // namespace sleuth::simulator
