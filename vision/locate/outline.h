#pragma once

#include <array>
#include <optional>

#include "vision/locate/sheet_warp.h"

namespace sleuth {

// Where the blank lies within four corners that were placed by hand, to within a few millimetres: whichever
// way up, mirrored or not, and with or without margins. Nothing if the corners enclose no sheet.
std::optional<SheetWarp> warpFromOutline(const Photo& photo, const cv::Mat3b& blank, SizeMm size,
                                         const std::array<PointPx, 4>& corners);

}  // namespace sleuth
