#pragma once

#include "boardmap/board_map.h"
#include "boardmap/observation.h"
#include "vision/path/trace.h"

namespace sleuth {

// Measures each rival of the path, and puts in doubt whatever it rules otherwise than the observation.
void doubtWhereRivalsDiffer(const Path& path, const Ink& ink, const BoardMap& map,
                            const std::vector<const Feature*>& walls, Observation& observation);

}  // namespace sleuth
