#pragma once

#include <vector>

#include "authoring/propose/artwork.h"
#include "boardmap/board_map.h"

namespace sleuth {

// Among the icons outside `explained`: the Footprints, if just one pair of like icons lies far apart, and
// the Treasure, if just one other has gold on it. Without ids.
std::vector<Feature> findPlainIcons(const Artwork& art, const cv::Mat1b& explained);

}  // namespace sleuth
