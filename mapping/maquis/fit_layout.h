#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "boardmap/board_map.h"
#include "scoring/maquis/place.h"

namespace sleuth::maquis {

struct FittedLayout {
  // With no id, name or image yet. A location with no ring of its own is guessed, and a day track that is
  // not found is left out.
  BoardMap map;
  int quarter_turns = 0;  // The map is for the image turned so often clockwise.
};

// Fits the town to the rings and roads on the flattened picture of an empty board, at any offset and scale.
FittedLayout fitLayout(const cv::Mat3b& blank, SizeMm size, bool may_turn = true);

}  // namespace sleuth::maquis
