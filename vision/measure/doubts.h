#pragma once

#include "boardmap/board_map.h"
#include "boardmap/observation.h"
#include "vision/path/trace.h"

// Ways to put in doubt the rulings near some places.
namespace sleuth {

bool comesWithin(const Shape& shape, const Polyline& places, double reach_mm);

// But for those that the path is seen to touch.
void doubtContactsNear(const Polyline& places, double reach_mm, const Message& why, const Path& path,
                       const BoardMap& map, Observation& observation);

// Returns whether there are any. All overlaps count as one kind.
bool doubtKnownEventsNear(const Polyline& places, EventKind kind, const Message& why,
                          Observation& observation);

// If there are none, adds one that may have happened.
void doubtEventsNear(const Polyline& places, EventKind kind, const PathPoint& on_path, const Message& why,
                     Observation& observation);

// Likewise for passes through the walls that are within reach of the places.
void doubtWallsNear(const Polyline& places, double reach_mm, const PathPoint& on_path, const Message& why,
                    const std::vector<const Feature*>& walls, Observation& observation);

}  // namespace sleuth
