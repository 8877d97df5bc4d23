#pragma once

#include "referee/case/case.h"

namespace sleuth {

// What Sleuth made of the photo before anybody overruled it or added another, under the cards and choices
// that now hold. Those, and an Asteroid, are no corrections, so there is none if nothing else has changed.
std::optional<complices::Verdict> uncorrectedVerdict(const Case& source);

}  // namespace sleuth
