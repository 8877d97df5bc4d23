#pragma once

#include "referee/case/reading.h"
#include "scoring/complices/game/game.h"

// Joins a game to the cases of its Rooms.
namespace sleuth {

// What to open the case of the Room in hand with: the cards in play and the choices agreed beforehand.
Terms termsOf(const complices::GameState& state, bool late);

// The game's Police and Treasure cards apply, whatever the case was opened with, and so do its agreed choices
// where the case has none. Refuses an Asteroid that was scored alone.
Result<Case> underGameTerms(const Case& room_case, const complices::GameState& state, bool late);

complices::RoomCount countOf(const Case& room_case);  // It names no case's file yet.

}  // namespace sleuth
