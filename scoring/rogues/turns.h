#pragma once

#include "scoring/rogues/state.h"

// How play moves on, for rules.cpp.
namespace sleuth::rogues {

inline const std::string& rogueOf(const State& state) { return state.setup.players[state.player]; }

std::optional<Message> whyNotAttack(const State& state, int defender, bool hidden);

// Starts the turn of `state.player`, or of the first after them who has a Lair to attack.
void beginTurn(State& state);
void endTurn(State& state);

void beginAttempt(State& state, int defender, std::optional<int> trap);

// Gives the Rogue what the attempt was for.
void reward(State& state);

}  // namespace sleuth::rogues
