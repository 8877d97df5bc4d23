#pragma once

#include <optional>
#include <vector>

#include "mapping/propose/artwork.h"
#include "mapping/propose/laser_ink.h"

namespace sleuth {

// Moves a rough route midway between the laser's edges, measures its width and finds its ends. Nothing if
// it has no two edges, as the rim of a rug has not.
std::optional<Line> fitLaser(const Artwork& art, const Line& route, LaserInk ink, const cv::Mat1b& solids);

// Two straight lasers that start from one point are two; any other line stays whole.
std::vector<Line> splitAtLoneCorner(const Line& line);

}  // namespace sleuth
