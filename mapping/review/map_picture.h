#pragma once

#include <opencv2/core/mat.hpp>

#include "boardmap/board_map.h"

namespace sleuth {

// The blank with each feature's outline and id, on a millimetre grid from which positions can be read.
cv::Mat3b drawMapPicture(const cv::Mat3b& blank, const BoardMap& map);

// The icons and locations, in the order of their numbers in the next picture.
std::vector<const Feature*> numberedOn(const BoardMap& map);

// Covers exactly the sheet. Its coins and lasers are painted grey, so that any that the map lacks stands out,
// and the features that are `asked` about are ringed.
cv::Mat3b drawTaughtPicture(const cv::Mat3b& blank, const BoardMap& map,
                            const std::vector<std::string>& asked);

}  // namespace sleuth
