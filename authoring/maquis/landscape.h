#pragma once

#include <vector>

#include "authoring/maquis/icons.h"
#include "boardmap/board_map.h"

namespace sleuth::maquis::art {

// What lies under the locations: meadows, the river, the roads with their bridges, houses and trees.
// Nothing is built on `reserved`.
void paintLandscape(Canvas& canvas, const BoardMap& board, const std::vector<QRectF>& reserved);

}  // namespace sleuth::maquis::art
