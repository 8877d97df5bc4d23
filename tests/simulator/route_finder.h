#pragma once

#include <opencv2/core/mat.hpp>

#include "boardmap/board_map.h"
#include "tests/simulator/random.h"

namespace sleuth::simulator {

// Finds ways across a Room on a millimetre grid: never through walls, and shy of lasers and of earlier ink.
class RouteFinder {
 public:
  // The player will go up to `laser_detour_mm` further to avoid crossing a laser.
  RouteFinder(const BoardMap& map, double laser_detour_mm, Random& random);

  // Empty if walls bar the way.
  [[nodiscard]] Polyline route(PointMm from, PointMm to) const;
  void avoid(const Polyline& ink);

  // Negative inside a wall and off the sheet. At most kReachMm.
  [[nodiscard]] double wallDistanceMm(PointMm point) const;
  static constexpr float kReachMm = 8;

 private:
  [[nodiscard]] cv::Point cellOf(PointMm point) const;

  cv::Mat1f wall_mm_;
  cv::Mat1f cost_;
  cv::Mat1b inked_;
};

}  // namespace sleuth::simulator
