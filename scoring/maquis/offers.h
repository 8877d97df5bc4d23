#pragma once

#include <optional>
#include <vector>

#include "scoring/maquis/move.h"
#include "scoring/maquis/state.h"

// The game in words, so that a face need know no rule.
namespace sleuth::maquis {

struct Offer {
  Move move;
  Message words;  // "Fence: take 1 weapon for 1 money"
  // Where the move would cost a worker or the game. It gives away no card.
  std::optional<Message> warning;
};

// Every move that may be made now.
std::vector<Offer> legalMoves(const State& state);

// Names the workers whose action the move would throw away, if it ends the day before they have acted.
std::optional<Message> actionsWastedBy(const State& state, const Move& move);

// What the player is to do now, or how the game ended.
Message promptOf(const State& state);

// One line: the mode, the missions and how far the game has come.
Message summaryOf(const State& state);

// How far a mission has come, and what it needs next.
Message describeProgress(const State& state, size_t slot);

Message describe(Ending ending);

}  // namespace sleuth::maquis
