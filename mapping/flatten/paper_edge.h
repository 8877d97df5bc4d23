#pragma once

#include "mapping/flatten/frame_search.h"
#include "mapping/flatten/sheet_outline.h"

namespace sleuth {

// Goes out from a frame, over walls and margins, to the edge of the paper.
SheetOutline paperAround(const cv::Mat3b& photo, const Quad& frame);

}  // namespace sleuth
