#pragma once

#include <vector>

#include "mapping/review/check_map.h"

namespace sleuth::maquis {

// What is wrong with the map of a Maquis board, errors first: a location or day that is missing, unknown or
// lies on another, and roads that are not the town's. It is the Maquis part of checkMap.
std::vector<MapProblem> checkBoard(const BoardMap& map);

}  // namespace sleuth::maquis
