#pragma once

#include "boardmap/board_map.h"
#include "boardmap/observation.h"
#include "scoring/complices/verdict.h"

// The questions about where the pen came down and went up, answered from the photo alone.
namespace sleuth::complices {

Finding measureExited(const BoardMap& map, const Observation& observation);
Finding measureEndedOnCoin(const BoardMap& map, const Observation& observation);
Finding measureCoinToCoin(const BoardMap& map, const Observation& observation, const PathEvent& lift);

// The burglar may stop on a Jet pack while the guide flies. Going on from it is no lift and no overlap.
bool goesOnFromJetPack(const BoardMap& map, const Observation& observation, const PathEvent& event);

}  // namespace sleuth::complices
