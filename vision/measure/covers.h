#pragma once

#include <vector>

#include "vision/ink/ink.h"
#include "vision/path/loose_ends.h"

namespace sleuth {

// A line that stops where the sheet looks odd has probably run under something. Gives the regions in which it
// may have gone on.
std::vector<HiddenRegion> coversAhead(std::vector<LooseEnd> ends, const Ink& ink);

// Their outlines are guesses, so the ink that was found in them is kept.
Ink withCovers(Ink ink, const std::vector<HiddenRegion>& covers);

}  // namespace sleuth
