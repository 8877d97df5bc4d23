#pragma once

#include <filesystem>

#include "referee/case/case.h"
#include "referee/case/reading.h"
#include "referee/play/complices/complices_game.h"

// Joins a game to the cases of its Rooms.
namespace sleuth {

// What to open the current Room's case with: the cards in play and the choices agreed beforehand.
Terms termsOf(const complices::GameState& state, bool late);

// Saves the case under a new name beside the game, where it can be disputed, and takes the step. The game's
// Police and Treasure cards apply, whatever the case was opened with, and so do its agreed choices where the
// case has none. Refuses an Asteroid that was scored alone.
Result<void> countRoom(ComplicesGame& game, const Case& room_case);

// `room` counts from 0. Empty if it has no case; the file may since have been deleted.
std::filesystem::path caseFileOf(const ComplicesGame& game, size_t room);

}  // namespace sleuth
