#pragma once

#include <vector>

#include "boardmap/board_map.h"
#include "mapping/propose/artwork.h"

namespace sleuth {

// Among the icons outside `explained`: the boldest like pair that lies far apart, as Footprints or as an
// Asteroid's Jet packs, and the Treasure, if just one other has gold on it. All are guesses, and have no
// ids. Where no Treasure stands out, each that could be one is added to `suspects`.
std::vector<Feature> findPlainIcons(const Artwork& art, const cv::Mat1b& explained, bool is_asteroid,
                                    std::vector<Feature>& suspects);

bool hasGold(const Artwork& art, const Shape& icon);

}  // namespace sleuth
