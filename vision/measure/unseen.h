#pragma once

#include <optional>

#include "boardmap/board_map.h"
#include "boardmap/observation.h"
#include "vision/path/trace.h"

namespace sleuth {

// A request for another photo, saying where the trouble is, if so much of the play area is hidden that the
// path cannot be followed. `path` is null when none was found, and `across` is as in Ink.
std::optional<Message> hiddenFault(const std::vector<HiddenRegion>& hidden, const Path* path,
                                   const BoxMm& play_area, SizeMm sheet, PointMm across);

// Puts in doubt every ruling that the pen could have changed where it ran unseen.
void doubtTheUnseen(const Ink& ink, const Path& path, const BoardMap& map,
                    const std::vector<const Feature*>& walls, Observation& observation);

}  // namespace sleuth
