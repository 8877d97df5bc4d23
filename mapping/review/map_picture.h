#pragma once

#include <opencv2/core/mat.hpp>

#include "boardmap/board_map.h"

namespace sleuth {

// The blank with each feature's outline and id, on a millimetre grid from which positions can be read.
cv::Mat3b drawMapPicture(const cv::Mat3b& blank, const BoardMap& map);

}  // namespace sleuth
