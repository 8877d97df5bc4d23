#pragma once

#include <vector>

#include "boardmap/observation.h"
#include "vision/path/trace.h"

namespace sleuth {

// Each time the pen ran into ink that it laid earlier, and the places where it may have. They have no ids
// yet.
std::vector<PathEvent> findOverlaps(const Path& path, const Ink& ink);

// Those of another reading of the path's ink, as measured and with no doubts.
std::vector<PathEvent> plainOverlaps(const std::vector<Stroke>& strokes, const Path& path, const Ink& ink);

}  // namespace sleuth
