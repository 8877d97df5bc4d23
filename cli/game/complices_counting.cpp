#include "cli/commands.h"
#include "cli/console.h"
#include "cli/game/complices_commands.h"
#include "platform/codec.h"
#include "platform/games/case_file.h"
#include "platform/games/complices_game.h"
#include "platform/library.h"
#include "referee/case/case_actions.h"
#include "referee/report/tally_text.h"

namespace sleuth::cli {
namespace {

using namespace complices;

constexpr int kMostOfAKind = 999;

struct ScoreCall : GameCall {
  std::vector<std::string> photos;
  std::string asteroid;
  std::string map;
  std::string maps;
  std::string marker;
  bool late = false;
};

Result<Case> caseFromPhotos(const ScoreCall& call, const GameState& state) {
  const Referee referee = refereeFor(call.map.empty() ? call.maps : call.map);
  std::vector<std::string> files = call.photos;
  if (!call.asteroid.empty()) files.push_back(call.asteroid);
  std::vector<Exhibit> exhibits;
  for (const std::string& file : files) {
    Result<Exhibit> exhibit = exhibitFromFile(file);
    if (!exhibit) return failure(exhibit.error());
    exhibit->shows_asteroid = exhibits.size() == call.photos.size();
    exhibits.push_back(std::move(*exhibit));
  }
  Terms terms = termsOf(state, call.late);
  terms.marker = call.marker;
  return openCase(systemCodec(), referee, std::move(exhibits), terms);
}

Result<Case> caseFor(const ScoreCall& call, const GameState& state) {
  if (!looksLikeCase(call.photos.front())) return caseFromPhotos(call, state);
  if (call.photos.size() > 1 || !call.asteroid.empty()) {
    return failure("wrong_call.case_and_photos", "Name either one case or photos, but not both.");
  }
  return loadCase(call.photos.front()).and_then([&](const Case& saved) {
    return setCards(saved, termsOf(state, call.late || saved.current.cards.late).cards);
  });
}

// A Room's own case, as it has been ruled on since.
Result<void> recount(ComplicesGame& game, size_t room) {
  return loadCase(caseFileOf(game, room)).and_then([&](const Case& ruled) {
    RoomCount count = countOf(ruled);
    count.case_file = game.state().rooms[room].count->case_file;
    return game.step(RoomRecounted{room, count});
  });
}

Result<void> scoreRoom(const ScoreCall& call, ComplicesGame& game) {
  const GameState& state = game.state();
  for (size_t room = 0; room < state.rooms.size() && state.stage != Stage::kRecount; ++room) {
    if (std::error_code ignored;
        std::filesystem::equivalent(caseFileOf(game, room), call.photos.front(), ignored))
      return recount(game, room);
  }
  // Said before the photo is read, whose own faults would hide this one.
  if (!takesCount(state)) return game.step(RoomCounted{});
  const size_t room = state.in_hand;
  const Result<Case> room_case = caseFor(call, state);
  if (!room_case) return failure(room_case.error());
  if (Result<void> counted = countRoom(game, *room_case); !counted || call.json) return counted;
  const std::string file = quotedForShell(utf8Of(caseFileOf(game, room)));
  printLine(tallyText(room_case->room.map, room_case->current.observation, room_case->current.verdict) +
            '\n');
  printLine(textOf(message("cli.game.case",
                           "The evidence is kept in {0}\nTo dispute it, rule on it with 'sleuth case', and "
                           "then give that file to 'sleuth game score'.",
                           file)) +
            '\n');
  return {};
}

struct CountCall : GameCall {
  std::string coins;
  std::string lasers;
  std::string overlaps;
  std::string name;
  bool late = false;
  bool treasure = false;
};

Result<GameEvent> handEvent(const CountCall& call, const GameState& state) {
  if (call.overlaps.empty() && (state.stage == Stage::kPlay || state.stage == Stage::kRecount) &&
      roomInHand(state).police == PoliceCard::kSharpSleuth) {
    return failure("wrong_call.overlaps", "Sharp Sleuth is in play. Add --overlaps N, even if it is 0.");
  }
  const Result<int> coins = wholeNumber(call.coins, "--coins", 0, kMostOfAKind);
  const Result<int> lasers = wholeNumber(call.lasers, "--lasers", 0, kMostOfAKind);
  const Result<int> overlaps =
      call.overlaps.empty() ? 0 : wholeNumber(call.overlaps, "--overlaps", 0, kMostOfAKind);
  for (const Result<int>* number : {&coins, &lasers, &overlaps}) {
    if (!*number) return failure(number->error());
  }
  return RoomCounted{countByHand({call.name, *coins, *lasers, *overlaps, !call.late, call.treasure},
                                 state.setup.level, cardsOf(state))};
}

}  // namespace

Command gameScoreCommand() {
  const auto call = std::make_shared<ScoreCall>();
  return {.name = "score",
          .summary = "Count the Room from a photo, with the cards in play",
          .details = "The photo tells which Room it is, so play them in any order.",
          .arguments = withGameArguments(
              {required({"PHOTO", &call->photos, "One or more photos of the Room, or its saved case"}),
               {"--asteroid", &call->asteroid, "The Asteroid, if it is not in the Room's photo", "PHOTO"},
               {"--late", &call->late, "The hourglass ran out before they left"},
               mapArgument(call->map),
               mapsArgument(call->maps),
               markerArgument(call->marker)},
              *call),
          .run = [call] {
            return kComplicesFace.change(*call, [&](ComplicesGame& game) { return scoreRoom(*call, game); });
          }};
}

Command gameCountCommand() {
  const auto call = std::make_shared<CountCall>();
  return {.name = "count",
          .summary = "Type in a Room that you counted by hand",
          .details = "Sleuth applies the Police card, and adds the Casino's coin from the last roll.",
          .arguments = withGameArguments(
              {required({"--coins", &call->coins, "Coins touched", "N"}),
               required({"--lasers", &call->lasers,
                         "Lasers touched, with the Asteroid's, and without\nthose under the Cloud Box", "N"}),
               {"--overlaps", &call->overlaps, "Times that the line met itself, for Sharp Sleuth", "N"},
               {"--late", &call->late, "They were not out in time"},
               {"--treasure", &call->treasure, "They won the Treasure"},
               {"--name", &call->name, "What to call the Room", "NAME"}},
              *call),
          .run = [call] {
            return kComplicesFace.step(*call,
                                       [&](const GameState& state) { return handEvent(*call, state); });
          }};
}

}  // namespace sleuth::cli
