#pragma once

#include <string>

#include "boardmap/board_map.h"
#include "scoring/maquis/place.h"

namespace sleuth::maquis {

std::string dayId(int day);

// The true locations and roads, spread over `town_area`, with the day track down its left edge. The map has
// no id, name or image yet.
BoardMap layoutOver(SizeMm size, const BoxMm& town_area);

// The board of our own drawing. Its art is painted from this map.
BoardMap ourBoard();

// The map must have the place, as a circle.
const Circle& circleOf(const BoardMap& map, Place place);

}  // namespace sleuth::maquis
