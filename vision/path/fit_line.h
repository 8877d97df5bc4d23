#pragma once

#include <vector>

#include "boardmap/observation.h"
#include "vision/ink/ink.h"

namespace sleuth {

struct FittedPath {
  std::vector<Stroke> strokes;
  // Places on the edge of the path's ink that no stroke accounts for: the pen did more there than was traced.
  Polyline unexplained;
};

// Moves rough centre lines until a pen along them would leave just the edges that the ink has. Where two
// passes merge, each outer edge places one of them, so even their distance apart is recovered.
FittedPath fitToInk(std::vector<Polyline> lines, double pen_width_mm, const Ink& ink,
                    const cv::Mat1b& mended_mask);

}  // namespace sleuth
