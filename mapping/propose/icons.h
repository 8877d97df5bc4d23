#pragma once

#include <vector>

#include "boardmap/board_map.h"
#include "mapping/propose/artwork.h"

namespace sleuth {

// Among the icons outside `explained`: the boldest like pair that lies far apart, as Footprints or as an
// Asteroid's Jet packs, and the Treasure, if just one other has gold on it. Without ids.
std::vector<Feature> findPlainIcons(const Artwork& art, const cv::Mat1b& explained, bool is_asteroid);

}  // namespace sleuth
