#pragma once

#include <vector>

#include "boardmap/board_map.h"
#include "boardmap/observation.h"
#include "vision/path/trace.h"

namespace sleuth {

// These events have no ids yet.

// Each time the pen's centre went through a wall, or may have. Walls that overlap count as one.
std::vector<PathEvent> findWallPasses(const std::vector<Stroke>& strokes,
                                      const std::vector<const Feature*>& walls);

// The breaks between strokes.
std::vector<PathEvent> findLifts(const std::vector<Stroke>& strokes);

// The point of the path nearest to a place.
const PathPoint& nearestOnPath(const Path& path, PointMm place);

}  // namespace sleuth
