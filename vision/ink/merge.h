#pragma once

#include <vector>

#include "boardmap/message.h"
#include "vision/ink/ink.h"

namespace sleuth {

struct MergedInk {
  Ink ink;
  // Where one photo looks odd and lacks a stretch of line that the other shows, something lay on the sheet.
  std::vector<HiddenRegion> covers_in_first;
  std::vector<HiddenRegion> covers_in_second;
};

// What two photos of one sheet show together: each place is taken from the photo that shows it better.
// Refuses with different_path if they disagree where both can see.
Result<MergedInk> mergedInk(const Ink& first, const Ink& second);

}  // namespace sleuth
