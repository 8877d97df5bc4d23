#pragma once

#include "vision/ink/ink.h"

namespace sleuth {

// Sets the ink's coverage and mask from its strength.
void findLines(const InkOptions& options, Ink& ink);

}  // namespace sleuth
