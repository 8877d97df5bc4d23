#pragma once

#include <array>
#include <optional>
#include <vector>

#include "boardmap/board_map.h"
#include "mapping/propose/artwork.h"

namespace sleuth {

// Of the red and the blue ink, as inkStrength gives them. Zero where it is not known.
using LaserStrengths = std::array<double, 2>;
LaserStrengths strengthsOf(const Artwork& art, const std::vector<Feature>& features);

struct Lasers {
  std::vector<Feature> found;     // The most vivid thin red and blue lines.
  std::vector<Feature> suspects;  // Paler ones of the same width.
};

// Without ids. None is looked for in `solids` or `ignored`.
Lasers findLasers(const Artwork& art, const cv::Mat1b& solids, const cv::Mat1b& ignored,
                  LaserStrengths taught);

// Goes by the ink at the point, however pale.
std::optional<Feature> findLaserAt(const Artwork& art, const cv::Mat1b& solids, PointMm point);

}  // namespace sleuth
