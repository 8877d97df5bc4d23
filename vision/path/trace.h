#pragma once

#include <vector>

#include "boardmap/message.h"
#include "boardmap/observation.h"
#include "vision/ink/ink.h"
#include "vision/path/blots.h"
#include "vision/path/loose_ends.h"
#include "vision/path/rivals.h"

namespace sleuth {

struct TraceOptions {
  std::vector<Shape> terminals;  // Where the path probably starts and ends.
  std::vector<Shape> rests;      // Where it may stop and go on.
  Polyline filmed_ends;          // Where a film saw it start and end.
  BoxMm play_area;               // Ink that lies wholly outside it is a note in the margin.
  double terminal_reach_mm = 9;
  double shortest_stroke_mm = 10;
  double shortest_path_mm = 25;
  size_t most_edges = 900;
  size_t most_rivals = 3;
};

struct Path {
  std::vector<Stroke> strokes;  // In the order drawn, or wholly reversed.
  std::vector<Rival> rivals;
  double pen_width_mm = 0;
  std::vector<Blot> blots;
  Polyline unexplained;              // The rims of the blots, where they lie beyond the strokes.
  std::vector<LooseEnd> loose_ends;  // Also those of strays, and at bridges that are only a guess.
  bool order_known = false;
};

// Recovers the pen's route from its ink. Hidden stretches are bridged and marked as inferred.
Result<Path> tracePath(const Ink& seen, const TraceOptions& options);

}  // namespace sleuth
