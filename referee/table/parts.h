#pragma once

#include "referee/maquis/board_photo.h"
#include "referee/table/host.h"

// The rules of each part of the Table. A function gives a new state, and leaves the old one as it was.
namespace sleuth::table {

// Refuses with stale_case an action that was meant for something else than `number`.
Result<void> checkAbout(const Action& action, std::uint64_t number);
tl::unexpected<Message> stale();
tl::unexpected<Message> unknownAction();
std::vector<std::string> linesOf(const std::string& text);
std::optional<int> numberIn(std::string_view text, int most);  // From 0 to `most`.

// A card, a choice or a ruling. A face may try one out, as while the Cloud Box is dragged.
Result<Case> applied(const Case& before, const Action& action);

Result<RoomState> applied(RoomState state, const Action& action, const Host& host);
Result<BoardState> applied(BoardState state, const Action& action);
// `desk` is told of a photo that is now to be read.
Result<SheetState> applied(SheetState state, const Action& action, const Host& host, Desk& desk);

// With the timer moved on to the host's time.
Result<RoomState> onTime(RoomState state, const Host& host);
// What the actions of a game are about.
std::uint64_t turnNumberOf(const RoomState& state);

Result<maquis::BoardReport> reportOf(const BoardState& board, const std::optional<maquis::State>& game);
inline constexpr std::array<std::string_view, 4> kPawnNames{"empty", "worker", "milice", "soldier"};

// Makes the moves of a kUsePosition in the game of Maquis.
Result<void> usePosition(const Action& action, const Host& host, const Desk& desk);

// The photo that was just refused waits with the sheet, to be scored once its Room has a map.
Result<void> keepRefusedPhoto(SheetState& state, const Host& host, Desk& desk);
bool isUnsaved(const SheetState& sheet);
// Refuses with map_changed if the file is no longer as it was opened, unless `replace`.
Result<void> keepSheet(SheetState& sheet, const MapStore& maps, bool replace = false);

}  // namespace sleuth::table
