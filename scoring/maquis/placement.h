#pragma once

#include "scoring/maquis/move.h"

namespace sleuth::maquis {

// Moves that lead to a placement, and the real deck's cards among them.
struct Placement {
  std::vector<int> cards;  // Rising.
  std::vector<Move> moves;
};

// The ways in which today's placement can go on to put the pawns as they stand: one for each set of cards
// that might have been drawn, since pawns do not show that. Empty if they stand so already, or no moves lead
// there.
std::vector<Placement> placementsTo(const State& state, const PerPlace<Pawn>& pawns);

}  // namespace sleuth::maquis
