#pragma once

#include "boardmap/message.h"
#include "vision/ink/ink.h"

namespace sleuth {

// What two photos of one sheet show together: each place is taken from the photo that shows it better.
// Refuses with different_path if they disagree where both can see.
Result<Ink> mergedInk(const Ink& first, const Ink& second);

}  // namespace sleuth
