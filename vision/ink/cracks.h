#pragma once

#include "vision/ink/ink.h"

namespace sleuth {

// A printed outline cuts a crack through every line that crosses it. This fills those in the ink's mask.
void fillCracks(Ink& ink);

}  // namespace sleuth
