#include "referee/play/room_case.h"
#include "referee/table/books.h"
#include "referee/table/forms.h"
#include "referee/table/parts.h"
#include "scoring/complices/game/standing.h"

// The actions on a game of Complices, its timer and its Rooms.
namespace sleuth::table {
namespace {

using namespace complices;

Result<void> changeCase(RoomState& state, const Action& action) {
  LaidCase& laid = state.cases[state.shown];
  if (!laid.source) return failure("no_case", "Nothing has been scored yet. Start with a photo.");
  if (Result<void> meant = checkAbout(action, laid.number); !meant) return meant;
  if (action.verb == Verb::kCard && state.shown != kAlone)
    return failure("stale_case.cards", "The game knows the cards.");
  return applied(*laid.source, action).map([&](Case changed) {
    if (changed.corrections != laid.source->corrections)
      laid.source = std::make_shared<const Case>(std::move(changed));
  });
}

// A Room that was not yet counted stays on the table.
RoomState withoutGame(const RoomState& state) {
  const std::optional<size_t> played = playedRoomOf(state);
  RoomState left;
  left.cases[kAlone] = state.cases[played && state.cases[*played].source ? *played : kAlone];
  return left;
}

Result<void> begin(RoomState& state, const GameSetup& setup, const Host& host) {
  const Result<Game> game = Game::begun(setup);
  if (!game) return failure(game.error());
  return host.games->create(game->log()).map([&](const std::string& file) {
    state = withoutGame(state);
    state.game = *game;
    state.game_file = file;
  });
}

Result<void> enter(RoomState& state, Phase phase, const Host& host) {
  state.heist = heistIn(phase, host.now);
  const GameState& game = state.game->state();
  // The first Relic card is face up from the start.
  const bool shows_relic = isDrawing(state.heist) && game.setup.level == Level::kMuseum &&
                           quickEventOf(game) && game.rooms.back().relics.empty();
  return shows_relic ? takeStep(state, RelicShown{}) : Result<void>();
}

Result<void> moveOn(RoomState& state, const Host& host) {
  switch (state.heist.phase) {
    case Phase::kReady:
      return enter(state, Phase::kLooking, host);
    case Phase::kLooking:
      return enter(state, Phase::kGlasses, host);
    case Phase::kStealing:
      return enter(state, Phase::kCounting, host);
    case Phase::kUntimed:
      return enter(state, Phase::kAsking, host);
    default:
      return {};
  }
}

Result<void> startOver(RoomState& state, size_t room) {
  const auto is_chance = [](const GameEvent& event) {
    return std::holds_alternative<DieRolled>(event) || std::holds_alternative<RelicShown>(event);
  };
  const GameRoom played = state.game->state().rooms[room];
  for (size_t left = played.rolls.size() + played.relics.size(); left > 0; --left) {
    if (!is_chance(state.game->events().back())) break;
    const Result<Game> undone = state.game->undone();
    if (!undone) return failure(undone.error());
    state.game = *undone;
  }
  state.cases[room] = {};
  state.heist = {};
  return {};
}

Result<void> tick(RoomState& state, size_t room, const Host& host) {
  const std::shared_ptr<const Case> source = state.cases[room].source;
  if (!source || source->current.verdict.provisional || state.heist.phase != Phase::kCounting)
    return unknownAction();
  RoomCount count = countOf(*source);
  count.case_file = host.games->freshCaseName(state.game_file, room);
  return takeStep(state, RoomCounted{count});
}

Result<GameEvent> eventOf(const Action& action, const GameState& game) {
  if (action.name == kFromForm)
    return handCountFrom(action.value, game).map([](const RoomCount& count) {
      return GameEvent(RoomCounted{count});
    });
  const Result<GameEvent> event = readJson(action.value, "action", Rules::readEvent);
  return event && !std::holds_alternative<RoomRecounted>(*event) ? event : unknownAction();
}

Result<void> step(RoomState& state, const Action& action) {
  const Result<GameEvent> event = eventOf(action, state.game->state());
  if (!event) return failure(event.error());
  if (const auto* counted = std::get_if<RoomCounted>(&*event)) {
    // Only the Table counts a photo, and names its case.
    if (!counted->count.by_hand || !counted->count.case_file.empty()) return unknownAction();
    state.cases[state.game->state().in_hand] = {};
  }
  return takeStep(state, *event);
}

Result<void> playRoom(RoomState& state, size_t room, const Action& action, const Host& host) {
  switch (action.verb) {
    case Verb::kMoveOn:
      return moveOn(state, host);
    case Verb::kTurnCard:
      if (!policeCardNamed(action.name) && !treasureCardNamed(action.name)) return unknownAction();
      state.turned_cards.insert(action.name);
      return {};
    case Verb::kUntimed:
      return enter(state, Phase::kUntimed, host);
    case Verb::kPause:
      state.heist = pausedOrResumed(state.heist, host.now);
      return {};
    case Verb::kStartOver:
      return startOver(state, room);
    case Verb::kLate:
      state.heist = {.phase = Phase::kCounting, .late = action.value == switched(true)};
      return {};
    case Verb::kJoin:
      if (!state.cases[kAlone].source) return unknownAction();
      return checkFits(state, *state.cases[kAlone].source).map([&] {
        layInGame(state, std::exchange(state.cases[kAlone], {}));
      });
    default:
      return tick(state, room, host);
  }
}

Result<void> play(RoomState& state, const Action& action, const Host& host) {
  if (Result<void> meant = checkAbout(action, turnNumberOf(state)); !meant) return meant;
  if (!state.game) return unknownAction();
  if (action.verb == Verb::kStep) return step(state, action);
  if (action.verb == Verb::kPutAway) {
    state = withoutGame(state);
    return {};
  }
  if (action.verb == Verb::kPlayAgain) {
    GameSetup setup = host.games->renewed(state.game->state().setup);
    const Challenge next = suggestedAfter(state.game->state());
    setup.level = next.level;
    setup.daring = next.daring;
    return begin(state, setup, host);
  }
  if (action.verb == Verb::kShow) {
    const std::optional<int> room = numberIn(action.name, kAlone - 1);
    if (!room || !state.cases[*room].source) return unknownAction();
    state.shown = *room;
    return {};
  }
  const std::optional<size_t> room = playedRoomOf(state);
  return room ? playRoom(state, *room, action, host) : unknownAction();
}

Result<void> openCase(RoomState& state, const std::string& file, const Host& host) {
  for (size_t room = 0; room < kAlone; ++room) {
    if (!isBooked(state, room)) continue;
    const std::string& name = state.game->state().rooms[room].count->case_file;
    if (host.games->stampOf(host.games->caseFile(state.game_file, name)) != host.games->stampOf(file))
      continue;
    state.shown = room;
    return {};
  }
  return host.games->readCase(file).map([&](Case opened) {
    state.shown = kAlone;
    state.cases[kAlone] = {std::make_shared<const Case>(std::move(opened)), host.fresh_number};
  });
}

Result<void> change(RoomState& state, const Action& action, const Host& host) {
  if (action.verb == Verb::kOpenCase) return openCase(state, action.name, host);
  if (action.verb < Verb::kBegin) return changeCase(state, action);
  if (action.verb != Verb::kBegin) return play(state, action, host);
  const Result<GameSetup> setup = action.name == kFromForm
                                      ? setupFrom(action.value, *host.games)
                                      : readJson(action.value, "action", Rules::readSetup);
  return setup.and_then([&](const GameSetup& agreed) { return begin(state, agreed, host); });
}

}  // namespace

std::uint64_t turnNumberOf(const RoomState& state) {
  constexpr std::uint64_t kPhases = static_cast<std::uint64_t>(Phase::kCounting) + 1;
  return state.game ? (state.game->stepCount() * kPhases) + static_cast<std::uint64_t>(state.heist.phase) : 0;
}

Result<RoomState> applied(RoomState state, const Action& action, const Host& host) {
  if (action.verb == Verb::kOpenGame) {
    const bool is_open =
        state.game && host.games->stampOf(state.game_file) == host.games->stampOf(action.name);
    return is_open ? state : asStored(withoutGame(state), action.name, host);
  }
  const RoomState before = state;
  return change(state, action, host).and_then([&] { return balanced(before, std::move(state), host); });
}

Result<RoomState> onTime(RoomState state, const Host& host) {
  const Phase phase = advanced(state.heist, host.now).phase;
  if (phase == state.heist.phase) return state;
  return enter(state, phase, host).map([&] { return std::move(state); });
}

}  // namespace sleuth::table
