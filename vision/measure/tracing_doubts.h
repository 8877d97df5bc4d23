#pragma once

#include "boardmap/board_map.h"
#include "boardmap/observation.h"
#include "vision/path/trace.h"

namespace sleuth {

// Puts in doubt every ruling that another fair reading of breaks, dead ends and untraced ink would change.
void doubtTheTracing(const Path& path, const BoardMap& map, const std::vector<const Feature*>& walls,
                     Observation& observation);

}  // namespace sleuth
