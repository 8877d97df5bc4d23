#pragma once

#include <vector>

#include "mapping/propose/artwork.h"

namespace sleuth {

// What may hide a stretch of a laser.
struct LaserCover {
  cv::Mat1b crossing;  // Another laser, or the laser's own paler ink.
  cv::Mat1b things;    // Walls and coins.
};

// The rough middle of each line in the mask, whole through crossings. A ring ends where it starts. Other
// routes stop a little short of their ends.
std::vector<Line> routesIn(const Artwork& art, const cv::Mat1b& mask, const LaserCover& cover);

}  // namespace sleuth
