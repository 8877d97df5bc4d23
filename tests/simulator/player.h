#pragma once

#include <string>

#include "boardmap/board_map.h"
#include "tests/simulator/pen.h"

namespace sleuth::simulator {

// The quirks are wishes, granted where the Room has space. truthOf says what was really drawn.
struct PlayOptions {
  PenOptions pen{.width_variation = 0.12, .wobble_mm = 0.7};  // Its seed decides the route too.
  double prize_share = 0.55;         // The chance of going for each coin and other prize.
  std::vector<std::string> targets;  // If given, the ids of the features to visit instead, in order.
  double laser_detour_mm = 50;       // How much further the player would go to avoid a laser.
  int grazes = 3;                    // Lasers to pass within about a millimetre of touching, either way.
  int loops = 0;
  int dead_ends = 0;
  int lifts = 0;
  int wall_passes = 0;
  bool stop_short = false;
  bool abandons_branch = false;    // Lifts the marker in a dead end, and goes on from the fork.
  bool rests_at_jet_pack = false;  // Goes to a Room's Jet pack, lifts the marker and goes on.
  int fidgets = 0;                 // Coins to circle, scrub or back up over.
};

// Goes from one Footprints to the other, or between an Asteroid's Jet packs, as a person would. Throws if the
// map has not two with a way between.
PenPath playRoom(const BoardMap& map, const PlayOptions& options = {});

}  // namespace sleuth::simulator
