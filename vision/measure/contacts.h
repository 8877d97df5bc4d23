#pragma once

#include "boardmap/board_map.h"
#include "boardmap/observation.h"
#include "vision/path/trace.h"

namespace sleuth {

// The gap from the path's ink to a feature, and every visit to it. It is in doubt if its uncertainty spans
// zero.
Contact contactWith(const Feature& feature, const Path& path);

}  // namespace sleuth
