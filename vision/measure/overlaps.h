#pragma once

#include <vector>

#include "boardmap/observation.h"
#include "vision/path/trace.h"

namespace sleuth {

struct OverlapOptions {
  // Ink laid within this many pen widths along the line is not "earlier", so a sharp corner is no overlap.
  double memory_widths = 5.3;
  // After running into its ink the pen is clear again only when this much paper shows between, in pen widths.
  double clear_widths = 0.2;
  // A merged stretch longer than this is a retrace.
  double retrace_widths = 6;
};

// Each time the pen ran into ink that it laid earlier, and the places where it may have. They have no ids
// yet.
std::vector<PathEvent> findOverlaps(const Path& path, const OverlapOptions& options = {});

}  // namespace sleuth
