#pragma once

#include <map>
#include <string>

#include "boardmap/board_map.h"
#include "tests/simulator/pen.h"

namespace sleuth::simulator {

// What a path did by the rules, worked out from its geometry alone. It shares no code with vision/.
struct Truth {
  std::map<std::string, double> gap_mm;  // By id, for every feature but the walls. Zero or less is a touch.
  bool exited = false;                   // On an Asteroid, from one Jet pack to the other.
  bool ends_on_coin = false;             // One end is on Footprints and the other on a coin.
  // Fair readings differ on how sharp a corner may be, and on ink that all but touches.
  int fewest_overlaps = 0;
  int most_overlaps = 0;
  int wall_passes = 0;
  int lifts = 0;
  double width_mm = 0;  // The mean.
};

// Throws if there is no ink.
Truth truthOf(const BoardMap& map, const PenPath& path);

int countTouched(const BoardMap& map, const Truth& truth, const std::string& kind);

}  // namespace sleuth::simulator
