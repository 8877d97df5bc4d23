#pragma once

#include "referee/table/host.h"

// Keeps a game and the cases of its Rooms in agreement.
namespace sleuth::table {

// The Room that is yet to be counted, from 0. None without a game, or while the last count has a question.
std::optional<size_t> playedRoomOf(const RoomState& state);
// The count of the case in this place is in the books.
bool isBooked(const RoomState& state, size_t place);
// Whether the game would take this case as the Room that is played. The refusal says why not.
Result<void> checkFits(const RoomState& state, const Case& source);

Result<void> takeStep(RoomState& state, const complices::GameEvent& event);
// Lays the case down as the Room that is played, and shows it.
void layInGame(RoomState& state, LaidCase laid);
// Ends every change: a ruling reaches the books, and the Room that is played has the game's cards.
Result<RoomState> balanced(const RoomState& before, RoomState after, const Host& host);

// With the game and its cases as their files hold them, for one that is opened or was changed elsewhere.
Result<RoomState> asStored(const RoomState& before, const std::string& game_file, const Host& host);
// Writes what differs between two states of one game.
Result<void> storeChanges(const RoomState& before, const RoomState& after, const GameStore& games);
std::string stampOf(const RoomState& state, const GameStore& games);  // Of all those files.

}  // namespace sleuth::table
