#include "scoring/rogues/state.h"

#include <utility>

namespace sleuth::rogues {

std::optional<int> nextFaceUpTrap(const Lair& lair) {
  for (int trap = 0; trap < hiddenTrapOf(lair); ++trap) {
    if (!lair.traps[trap].taken_by) return trap;
  }
  return std::nullopt;
}

Pools poolsOf(const Attempt& attempt) {
  Pools pools;
  for (const Observer& observer : attempt.observers) {
    pools.rogue += observer.to_rogue;
    pools.defender += observer.to_defender;
  }
  return pools;
}

Haul haulOf(const State& state, int player) {
  Haul haul;
  for (const Lair& lair : state.lairs) {
    for (const Trap& trap : lair.traps) haul.traps += trap.taken_by == player ? 1 : 0;
    haul.riches += lair.robbed_by == player ? 1 : 0;
  }
  return haul;
}

std::vector<int> leadersOf(const State& state) {
  std::vector<int> leaders;
  std::pair best(0, 0);
  for (int player = 0; player < playerCount(state); ++player) {
    const Haul haul = haulOf(state, player);
    const std::pair rank(haul.traps + haul.riches, haul.riches);
    if (rank < best) continue;
    if (rank > best) leaders.clear();
    best = rank;
    leaders.push_back(player);
  }
  return leaders;
}

}  // namespace sleuth::rogues
