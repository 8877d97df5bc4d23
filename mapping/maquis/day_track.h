#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "boardmap/board_map.h"

namespace sleuth::maquis {

// The sixteen spaces from Start to End, wherever they lie in a row. They are guessed if the print does not
// say where the row ends or which way it runs. None if there is no such row.
std::vector<Feature> findDayTrack(const cv::Mat3b& blank, SizeMm size);

}  // namespace sleuth::maquis
