#pragma once

#include <optional>
#include <vector>

#include "scoring/maquis/move.h"
#include "scoring/maquis/state.h"

// The game of Maquis: start it, ask what may be done, and do it.
namespace sleuth::maquis {

Result<State> startGame(const Setup& setup);

// The rule that the move would break, if any. Its reason is illegal_move.
std::optional<Message> whyNot(const State& state, const Move& move);

// The same for a worker's place alone, whoever's turn it is.
std::optional<Message> whyNotPlace(const State& state, Place place);

// Makes the move, and all that follows without a choice: seeded patrols, ways home, upkeep. The new state's
// `news` tell what happened.
Result<State> play(const State& state, const Move& move);

// Every move that play() accepts. Empty only when the game is over. offers.h adds words to them.
std::vector<Move> allowedMoves(const State& state);

}  // namespace sleuth::maquis
