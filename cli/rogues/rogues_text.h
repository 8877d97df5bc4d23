#pragma once

#include "cli/game/game_call.h"
#include "platform/games/games.h"

// Rogues to Riches as text for a terminal.
namespace sleuth::cli {

void printFate(const rogues::Fate& fate, bool json = false);
void printOdds(const rogues::Pools& pools, bool json = false);

// The Lairs, the last roll, what to do now and the lines that do it. Or its JSON.
void showRogues(const rogues::Game& game, const GameCall& call);

}  // namespace sleuth::cli
