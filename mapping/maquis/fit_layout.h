#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "boardmap/board_map.h"
#include "scoring/maquis/place.h"

namespace sleuth::maquis {

struct FittedLayout {
  BoardMap map;  // With no id, name or image yet.
  PlaceSet
      snapped;  // The locations that were moved onto a printed ring. The others lie where they usually are.
  bool track_snapped = false;
  bool upside_down = false;  // The map is for the image turned by half.
};

// Lays the true layout over the flattened picture of an empty board.
FittedLayout fitLayout(const cv::Mat3b& blank, SizeMm size, bool may_turn = true);

}  // namespace sleuth::maquis
