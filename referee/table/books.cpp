#include "referee/table/books.h"

#include <algorithm>

#include "referee/case/case_actions.h"
#include "referee/play/room_case.h"

namespace sleuth::table {
namespace {

using namespace complices;

const std::string& caseNameOf(const RoomState& state, size_t room) {
  return state.game->state().rooms.at(room).count->case_file;
}

// Whether the books name a case for this Room, be it at hand or not.
bool namesCase(const RoomState& state, size_t room) {
  if (!state.game || room >= state.game->state().rooms.size()) return false;
  const std::optional<RoomCount>& count = state.game->state().rooms[room].count;
  return count && !count->case_file.empty();
}

// An unchanged case keeps its address, by which it is known to be saved.
Result<void> change(LaidCase& laid, Result<Case> changed) {
  if (!changed) return failure(changed.error());
  if (changed->corrections != laid.source->corrections)
    laid.source = std::make_shared<const Case>(std::move(*changed));
  return {};
}

Result<void> recount(RoomState& state, size_t room) {
  RoomCount count = countOf(*state.cases[room].source);
  count.case_file = caseNameOf(state, room);
  const GameRoom& booked = state.game->state().rooms[room];
  return count == booked.count && !booked.outdated ? Result<void>()
                                                   : takeStep(state, RoomRecounted{room, count});
}

// Rooms whose Police card has changed are counted again from their cases.
Result<void> recountOutdated(RoomState& state) {
  while (state.game->state().stage == Stage::kRecount && isBooked(state, state.game->state().in_hand)) {
    const size_t room = state.game->state().in_hand;
    LaidCase& laid = state.cases[room];
    Cards cards = laid.source->current.cards;
    cards.police = state.game->state().rooms[room].police;
    Result<void> counted =
        change(laid, setCards(*laid.source, cards)).and_then([&] { return recount(state, room); });
    if (!counted) return counted;
  }
  return {};
}

// A later release may count the same case otherwise, so only the stored verdict can say that it has changed.
bool agreesWithBooks(const Case& source, const RoomCount& count) {
  const Verdict& verdict = source.current.verdict;
  return verdict.provisional || std::ranges::any_of(count.readings, [&](const CountReading& reading) {
           const int rolled = verdict.balance.counted - reading.balance.counted;
           return rolled == 0 || rolled == verdict.cards.rolled_coins;
         });
}

// Gives true if the file holds other rulings than the Table knew.
bool readCase(RoomState& state, size_t room, const Host& host) {
  LaidCase& laid = state.cases[room];
  const std::string& map_id = state.game->state().rooms[room].count->map_id;
  if (laid.source && laid.source->room.map.id != map_id) laid = {};
  Result<Case> stored = host.games->readCase(host.games->caseFile(state.game_file, caseNameOf(state, room)));
  if (!stored || stored->room.map.id != map_id) return false;
  if (laid.source && isSameWork(*laid.source, *stored)) return false;
  laid = {std::make_shared<const Case>(std::move(*stored)), host.fresh_number + room};
  return true;
}

}  // namespace

std::optional<size_t> playedRoomOf(const RoomState& state) {
  if (!state.game || state.game->state().rooms.back().count) return std::nullopt;
  return state.game->state().rooms.size() - 1;
}

bool isBooked(const RoomState& state, size_t place) {
  return namesCase(state, place) && state.cases[place].source;
}

Result<void> checkFits(const RoomState& state, const Case& source) {
  const GameState& game = state.game->state();
  return underGameTerms(source, game, false)
      .and_then([&](const Case& dealt) { return stepGame(game, RoomCounted{countOf(dealt)}); })
      .map([](const GameState&) {});
}

Result<void> takeStep(RoomState& state, const GameEvent& event) {
  return state.game->stepped(event).map([&](Game next) { state.game = std::move(next); });
}

void layInGame(RoomState& state, LaidCase laid) {
  state.shown = playedRoomOf(state).value();
  state.cases[state.shown] = std::move(laid);
  if (state.heist.phase < Phase::kTimeUp) state.heist = {Phase::kAsking};
}

Result<RoomState> balanced(const RoomState& before, RoomState after, const Host& host) {
  if (!after.game) return after;
  const bool same_game = before.game_file == after.game_file;
  for (size_t room = 0; same_game && room < kAlone; ++room) {
    const std::shared_ptr<const Case>& source = after.cases[room].source;
    if (!isBooked(before, room) || !isBooked(after, room) || source == before.cases[room].source) continue;
    if (source->current.verdict.provisional) continue;
    if (const Result<void> counted = recount(after, room); !counted) return failure(counted.error());
  }
  if (const Result<void> counted = recountOutdated(after); !counted) return failure(counted.error());

  const GameState& game = after.game->state();
  const std::optional<size_t> played = playedRoomOf(after);
  const std::shared_ptr<const Case> waiting = played ? after.cases[*played].source : nullptr;
  if (!same_game || played != playedRoomOf(before)) {
    after.heist = waiting ? Heist{.phase = Phase::kCounting, .late = waiting->current.cards.late} : Heist();
    after.turned_cards.clear();
  }
  if (waiting && game.stage == Stage::kPlay) {
    const Result<void> dealt = change(after.cases[*played], underGameTerms(*waiting, game, after.heist.late));
    if (!dealt) return failure(dealt.error());
  }
  if (after.shown != kAlone && (after.shown >= game.rooms.size() || !after.cases[after.shown].source))
    after.shown = kAlone;
  if (after.game != before.game)
    after.is_record = game.stage == Stage::kOver && host.games->isRecord(after.game_file, game);
  return after;
}

Result<RoomState> asStored(const RoomState& before, const std::string& game_file, const Host& host) {
  Result<Game> game = host.games->readGame(game_file).and_then(
      [&](GameLog log) { return Game::replayed(std::move(log), game_file); });
  if (!game) return failure(game.error());
  RoomState stored = before;
  stored.game = std::move(*game);
  stored.game_file = game_file;
  RoomState after = stored;
  for (size_t room = 0; room < stored.game->state().rooms.size(); ++room) {
    const std::optional<RoomCount>& count = stored.game->state().rooms[room].count;
    if (count && count->case_file.empty()) stored.cases[room] = after.cases[room] = {};
    if (!namesCase(stored, room)) continue;
    const bool changed = readCase(stored, room, host);
    after.cases[room] = stored.cases[room];
    if (!changed || agreesWithBooks(*after.cases[room].source, *count)) continue;
    if (const Result<void> counted = recount(after, room); !counted) return failure(counted.error());
  }
  RoomState unruled = before;
  unruled.cases = after.cases;
  return balanced(unruled, std::move(after), host).and_then([&](RoomState taken) {
    return storeChanges(stored, taken, *host.games).map([&] { return std::move(taken); });
  });
}

Result<void> storeChanges(const RoomState& before, const RoomState& after, const GameStore& games) {
  if (!after.game || before.game_file != after.game_file) return {};
  // The cases go first, so that a kill in between leaves a spare case and never a step without one.
  for (size_t room = 0; room < kAlone; ++room) {
    if (!isBooked(after, room) || (isBooked(before, room) && before.cases[room] == after.cases[room] &&
                                   caseNameOf(before, room) == caseNameOf(after, room)))
      continue;
    Result<void> written =
        games.writeCase(games.caseFile(after.game_file, caseNameOf(after, room)), *after.cases[room].source);
    if (!written) return written;
  }
  if (before.game == after.game) return {};
  return games.replace(after.game_file, before.game->log(), after.game->log());
}

std::string stampOf(const RoomState& state, const GameStore& games) {
  std::string stamp = state.game ? games.stampOf(state.game_file) : "";
  for (size_t room = 0; room < kAlone; ++room) {
    if (namesCase(state, room))
      stamp += games.stampOf(games.caseFile(state.game_file, caseNameOf(state, room)));
  }
  return stamp;
}

}  // namespace sleuth::table
