#pragma once

#include <vector>

#include "boardmap/board_map.h"
#include "press/maquis/icons.h"

namespace sleuth::maquis::art {

// What lies under the locations: meadows, the river, the roads with their bridges, houses and trees.
// Nothing is built on `reserved`.
void paintLandscape(Canvas& canvas, const BoardMap& board, const std::vector<QRectF>& reserved);

}  // namespace sleuth::maquis::art
