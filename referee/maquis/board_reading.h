#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "boardmap/board_map.h"
#include "boardmap/message.h"
#include "boardmap/pieces.h"
#include "scoring/maquis/routes.h"
#include "scoring/maquis/state.h"

// What the pieces on a board mean in Maquis.
namespace sleuth::maquis {

// What changes the routes and cannot be read from the board.
struct Circumstances {
  PlaceSet extra_safe_houses;
  std::vector<Road> closed_roads;
  PlaceSet workers_on_missions;

  friend bool operator==(const Circumstances&, const Circumstances&) = default;
};

Circumstances circumstancesOf(const State& state);

// A person's answers. Each replaces what was seen, and settles any doubt about it.
struct BoardRulings {
  std::map<Place, Pawn> pawns;  // Pawn::kNone rules a location empty.
  std::optional<int> day;

  friend bool operator==(const BoardRulings&, const BoardRulings&) = default;
};

// A question that the photo does not settle and nobody has ruled on.
struct BoardCloseCall {
  std::optional<Place> place;  // Empty for the day.
  Message why;
};

struct BoardReading {
  Position position;                      // Without the pawns in the Safe House or beside the Cafe.
  PerPlace<std::optional<PointMm>> feet;  // Where each pawn that was seen stands.
  std::optional<int> day;                 // Start is 0.
  std::vector<WayHome> ways;
  std::vector<BoardCloseCall> close_calls;
  Circumstances assumed;
  BoardRulings rulings;
};

// Refuses with unreadable_file if the map lacks a location, and with cut_off, covered or burnt_out if most
// of the town is hidden. `game` says which shots can be fired.
Result<BoardReading> readBoard(const BoardMap& map, const PieceObservation& observation,
                               const Circumstances& circumstances = {}, const BoardRulings& rulings = {},
                               const std::optional<State>& game = {});

struct Difference {
  std::optional<Place> place;  // Empty for the day.
  Message what;
  bool close_call = false;  // The photo may be what is wrong.
};

// Where the table is not as the game has it.
std::vector<Difference> differencesFrom(const State& state, const BoardReading& reading);

}  // namespace sleuth::maquis
