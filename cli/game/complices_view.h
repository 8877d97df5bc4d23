#pragma once

#include "cli/game/game_call.h"
#include "platform/games/complices_game.h"

namespace sleuth::cli {

// Prints the Hideout, the Rooms so far and what to type next; or all of that as JSON.
void showComplices(const ComplicesGame& game, const GameCall& call);

void showRecords(const Records& records, bool json);

}  // namespace sleuth::cli
