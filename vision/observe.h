#pragma once

#include <string>
#include <vector>

#include "boardmap/board_map.h"
#include "boardmap/message.h"
#include "boardmap/observation.h"
#include "vision/ink/ink.h"

namespace sleuth {

// What the kinds of feature mean to a pen, which is all that vision knows of a game.
struct PathHints {
  std::vector<std::string> wall_kinds;  // Going through one is an event.
  std::vector<std::string> end_kinds;   // The path probably starts and ends on these.
  std::vector<std::string> rest_kinds;  // Stopping on one and going on from it is no lift and no overlap.
};

// Traces the path in the ink and measures it against the map. Refuses with no_path, or with cut_off,
// covered, burnt_out, blurred, too_small or tangled when the photo cannot be judged.
Result<Observation> observePath(const Ink& seen, const BoardMap& map, const PathHints& hints);

}  // namespace sleuth
