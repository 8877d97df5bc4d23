#pragma once

#include <variant>
#include <vector>

#include "scoring/complices/game/game.h"

// From a counted Room to its result: the checks of each Level, and what they must ask.
namespace sleuth::complices {

// The result, or the first thing that it still depends on.
using Settlement = std::variant<RoomResult, Stage>;

// The room has a count.
Settlement settle(const GameSetup& setup, const GameRoom& room);

// The readings that the players' answers leave.
std::vector<CountReading> openReadings(const GameRoom& room);

// False if a card that was turned up names no Relic of the counted map, or the map has not four.
bool relicsFitMap(const GameRoom& room);

}  // namespace sleuth::complices
