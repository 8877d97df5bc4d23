#pragma once

#include <vector>

#include "boardmap/board_map.h"
#include "boardmap/observation.h"
#include "vision/path/trace.h"

namespace sleuth {

// These events have no ids yet.

// Each time the pen's centre went through a wall, or may have. Walls that overlap count as one.
std::vector<PathEvent> findWallPasses(const Path& path, const std::vector<const Feature*>& walls);

// The breaks between strokes, and the longer dry patches that may be breaks.
std::vector<PathEvent> findLifts(const Path& path, const Ink& ink);

// Whether a stroke is too short to be surely a part of the path.
bool mayBeStrayMark(const Stroke& stroke);

// The point of the path nearest to a place.
const PathPoint& nearestOnPath(const Path& path, PointMm place);

}  // namespace sleuth
