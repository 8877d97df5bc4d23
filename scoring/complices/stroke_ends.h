#pragma once

#include <limits>

#include "boardmap/board_map.h"
#include "boardmap/observation.h"
#include "scoring/complices/verdict.h"

// The questions about where the pen came down and went up, answered from the photo alone.
namespace sleuth::complices {

inline constexpr double kNeverMm = std::numeric_limits<double>::infinity();

struct PathEnd {
  PointMm at;
  std::string nearest_id;     // Of the Footprints; on an Asteroid, of the Jet packs.
  bool may_be_start = false;  // It lies on one of them, or the photo allows that it does.
  double gap_mm = kNeverMm;   // From the ink to the nearest.
};

PathEnd endOfPath(const BoardMap& map, const Observation& observation, bool last);
bool isOnCoin(const BoardMap& map, const Observation& observation, PointMm place);

Finding measureExited(const BoardMap& map, const Observation& observation);
Finding measureEndedOnCoin(const BoardMap& map, const Observation& observation);
Finding measureCoinToCoin(const BoardMap& map, const Observation& observation, const PathEvent& lift);

// The burglar may stop on a Jet pack while the guide flies. Going on from it is no lift and no overlap.
bool goesOnFromJetPack(const BoardMap& map, const Observation& observation, const PathEvent& event);

}  // namespace sleuth::complices
