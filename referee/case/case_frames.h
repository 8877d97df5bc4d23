#pragma once

#include "referee/case/case.h"
#include "scoring/complices/matters.h"
#include "vision/ink/ink_times.h"

namespace sleuth {

// Of all that a film glimpsed, the moments that may be disputed: close calls first, then events, the ends and
// lasers.
std::vector<CaseFrame> framesOf(const Codec& codec, const InkTimes& film, const Decision& decision,
                                complices::Sheet sheet);

// The kept frame that shows the matter's last place, or null.
const CaseFrame* frameOf(const CaseSheet& sheet, const complices::Matter& matter);
Message titleOf(const CaseFrame& frame, const Observation& observation);

}  // namespace sleuth
