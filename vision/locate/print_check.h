#pragma once

#include <vector>

#include "boardmap/observation.h"
#include "vision/locate/align.h"

namespace sleuth {

// Whether the blank's print is really in the photo. Ink can add marks to a sheet, but it cannot take any
// away.
struct PrintCheck {
  double present_share = 0;  // Of the print that is in the frame.
  // Of the print that nothing is seen to hide: a Room that only shares its walls with this one lacks much.
  double missing_share = 0;
  int missing_places = 0;
  double likeness = 0;      // The correlation of the marks in the photo with the blank's, within the frame.
  double mismatch_mm2 = 0;  // Missing print plus added marks, for choosing between near twins.
  std::vector<HiddenRegion> hidden;
};

PrintCheck checkPrint(const Alignment& alignment);

}  // namespace sleuth
