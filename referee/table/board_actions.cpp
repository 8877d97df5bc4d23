#include "referee/maquis/game.h"
#include "referee/table/parts.h"
#include "scoring/maquis/town.h"

// What the players say about a photo of the Maquis board.
namespace sleuth::table {
namespace {

using maquis::PlaceSet;
using maquis::Road;
using MaquisGame = LoggedGame<maquis::Rules>;

bool rulePawn(BoardState& state, maquis::Place place, const std::string& name) {
  const auto index = std::ranges::find(kPawnNames, name) - kPawnNames.begin();
  state.rulings.pawns.erase(place);
  if (index < std::ssize(kPawnNames)) state.rulings.pawns[place] = static_cast<maquis::Pawn>(index);
  return !isMissionCard(place) && (name.empty() || index < std::ssize(kPawnNames));
}

bool toggleRoad(BoardState& state, maquis::Place from, std::optional<maquis::Place> to) {
  if (!to || !maquis::among(maquis::town().roads, Road{from, *to})) return false;
  std::vector<Road>& closed = state.circumstances.closed_roads;
  if (std::erase(closed, Road{from, *to}) == 0) closed.push_back({from, *to});
  return true;
}

bool change(BoardState& state, const Action& action) {
  const std::optional<maquis::Place> place = maquis::placeWithId(action.name);
  switch (action.verb) {
    case Verb::kPawn:
      return place && rulePawn(state, *place, action.value);
    case Verb::kDay:
      state.rulings.day = numberIn(action.value, maquis::town().last_day_space);
      return state.rulings.day || action.value.empty();
    case Verb::kHome:
      state.circumstances.extra_safe_houses = place ? PlaceSet{*place} : PlaceSet();
      return !place || maquis::kSpareRooms.has(*place);
    case Verb::kRoad:
      return place && toggleRoad(state, *place, maquis::placeWithId(action.value));
    case Verb::kMission: {
      if (!place || !isMissionCard(*place)) return false;
      PlaceSet& workers = state.circumstances.workers_on_missions;
      workers = workers.has(*place) ? workers - PlaceSet{*place} : workers | PlaceSet{*place};
      return true;
    }
    case Verb::kCompare:
      state.compared = action.value == switched(true);
      return true;
    default:
      state = {};
      return true;
  }
}

}  // namespace

Result<BoardState> applied(BoardState state, const Action& action) {
  if (const Result<void> meant = checkAbout(action, state.number); !meant) return failure(meant.error());
  if (!state.seen || !change(state, action)) return unknownAction();
  return state;
}

Result<void> usePosition(const Action& action, const Host& host, const Desk& desk) {
  if (!desk.maquis) return stale();
  return host.games->readGame(desk.maquis_file).and_then([&](const GameLog& seen) -> Result<void> {
    Result<MaquisGame> game = MaquisGame::replayed(seen, desk.maquis_file);
    for (const std::string& line : linesOf(action.value)) {
      const std::optional<maquis::Move> move = maquis::moveTyped(line);
      if (!move) return unknownAction();
      if (game) game = game->stepped(*move);
    }
    return game.and_then(
        [&](const MaquisGame& moved) { return host.games->replace(desk.maquis_file, seen, moved.log()); });
  });
}

Result<maquis::BoardReport> reportOf(const BoardState& board, const std::optional<maquis::State>& game) {
  return maquis::reportOn({.map = board.seen->map, .observation = board.seen->observation},
                          {board.compared ? game : std::nullopt, board.circumstances, board.rulings});
}

}  // namespace sleuth::table
