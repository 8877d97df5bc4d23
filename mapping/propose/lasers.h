#pragma once

#include <optional>
#include <vector>

#include "boardmap/board_map.h"
#include "mapping/propose/artwork.h"

namespace sleuth {

// The most vivid thin red and blue lines, without ids. None is looked for in `solids` or `ignored`.
std::vector<Feature> findLasers(const Artwork& art, const cv::Mat1b& solids, const cv::Mat1b& ignored);

// Goes by the ink at the point, however pale.
std::optional<Feature> findLaserAt(const Artwork& art, const cv::Mat1b& solids, PointMm point);

}  // namespace sleuth
