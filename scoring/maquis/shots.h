#pragma once

#include <optional>
#include <vector>

#include "scoring/maquis/state.h"

// Advice on shooting. It is found by trying moves with play(), so it knows no rule of its own.
namespace sleuth::maquis {

// Whether the Milice at `target` can be shot today without losing the game, before the worker at `worker`
// leaves the board. Workers may act first: to get a weapon, raise morale or finish a mission.
bool canShootInTime(const State& state, Place worker, Place target);

// The way home of every worker, in the order of Place, with only the shots that can be fired in time.
std::vector<WayHome> waysHome(const State& state);

// The same for a board whose pawns may differ from the game's. Without a game, nothing forbids a shot.
std::vector<WayHome> waysHome(const Position& position, const std::optional<State>& game);

}  // namespace sleuth::maquis
