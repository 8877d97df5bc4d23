#pragma once

#include <opencv2/core/mat.hpp>

#include "boardmap/board_map.h"
#include "boardmap/observation.h"
#include "scoring/complices/verdict.h"

// Pictures of what was seen. `flat` is the photo seen square on, over exactly the map's area.
namespace sleuth {

// The sheet fills the top left corner of the picture, with its longer side this long.
inline constexpr int kOverlaySheetPx = 1600;

// The traced path and every ruling, beside the tally and a legend.
cv::Mat3b drawOverlay(const cv::Mat3b& flat, const BoardMap& map, const Observation& observation,
                      const complices::Verdict& verdict);

// For a sheet that was found but not scored: what was taken for ink (the mask may be empty), beside the
// reason.
cv::Mat3b drawRefusal(const cv::Mat3b& flat, const cv::Mat1b& ink_mask, const BoardMap& map,
                      const Message& why);

}  // namespace sleuth
