#include "cli/game/complices_view.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/console.h"
#include "cli/game/complices_json.h"
#include "scoring/complices/relics.h"

namespace sleuth::cli {
namespace {

using namespace complices;

template <typename Items, typename Title>
std::string listOf(const Items& items, const Title& title) {
  std::string list;
  for (const auto& item : items) list += (list.empty() ? "" : ", ") + textOf(title(item));
  return list;
}

std::string trackPicture(const GameState& state) {
  constexpr int kGroup = 10;
  const Track& track = trackOf(state.setup);
  std::string picture;
  for (int space = 1; space <= track.spaces; ++space) {
    char mark = std::ranges::binary_search(track.red_coins, space) ? 'o' : '.';
    if (std::ranges::binary_search(track.stars, space)) mark = '*';
    picture += space <= tickedOf(state) ? '#' : mark;
    if (space % kGroup == 0 && space < track.spaces) picture += ' ';
  }
  return picture;
}

void showResult(const ComplicesGame& game, size_t index) {
  const GameRoom& room = game.state().rooms[index];
  const RoomResult& result = *room.result;
  Message line = describe(result);
  if (room.sold) line = message("cli.game.sold", "{0}, sold for {1} more", line, kSoldTreasureSpaces);
  if (room.kept) line = message("cli.game.kept", "{0}, kept: {1}", line, titleOf(*room.kept));
  if (result.paying_roll)
    line = message("cli.game.paid", "{0}. The roll that pays: {1}", line, titleOf(*result.paying_roll));
  if (room.count->level == Level::kMuseum && !room.count->by_hand) {
    line = message("cli.game.validated", "{0}. Relics validated: {1} of 4", line, result.relics_validated);
  }
  const Message name =
      room.count->name.empty() ? message("cli.game.by_hand", "by hand") : asArgument(room.count->name);
  say(message("cli.game.room", "Room {0} ({1}): {2}.", index + 1, name, line), 2);
  if (result.total.lowest != result.total.highest) {
    say(message("cli.game.range", "Close calls could make it {0} to {1}.", result.total.lowest,
                result.total.highest),
        4);
  }
}

void showTable(const GameState& state) {
  const GameRoom& room = roomInHand(state);
  say(treasureRuleOf(state.setup.level), 2);
  if (room.police)
    say(message("cli.game.police", "Police: {0}. {1}", titleOf(*room.police), effectOf(*room.police)), 2);
  for (const TreasureCard card : room.treasures) {
    say(message("cli.game.held", "You hold {0}. {1}", titleOf(card), effectOf(card)), 2);
  }
  if (room.asteroid > 0)
    say(message("cli.game.asteroid", "Lay Asteroid {0} beside the Room.", room.asteroid), 2);
}

void showChance(const GameRoom& room) {
  if (!room.rolls.empty()) {
    say(message("cli.game.rolls", "Rolls so far: {0}.",
                listOf(room.rolls, [](DieFace face) { return titleOf(face); })),
        2);
  }
  if (!room.relics.empty()) {
    say(message("cli.game.relics", "Relic cards so far: {0}. Face up: {1}.",
                listOf(room.relics, relicTitleOf), relicTitleOf(room.relics.back())),
        2);
  }
}

}  // namespace

void showComplices(const ComplicesGame& game, const GameCall& call) {
  if (call.json) {
    printLine(gameJson(game, call));
    return;
  }
  const GameState& state = game.state();
  say(message("cli.game.title", "{0}, with {1} and {2}",
              titleOf(Challenge{state.setup.level, state.setup.daring}), burglarOf(state.setup, 0),
              guideOf(state.setup, 0)));
  if (game.stepCount() == 0) {
    if (state.setup.seed)
      say(message("cli.game.seed", "Sleuth draws the cards and rolls the die (seed {0}).", *state.setup.seed),
          2);
    say(message("cli.game.file", "Saved after each step, in {0}", utf8Of(game.file())), 2);
  }
  for (size_t i = 0; i < state.rooms.size(); ++i) {
    if (state.rooms[i].result) showResult(game, i);
  }
  say(message("cli.game.hideout", "Hideout: {0} ticked, and the first star is on {1}.  (o red coin, * star)",
              tickedOf(state), trackOf(state.setup).stars.front()),
      2);
  printLine("  " + trackPicture(state) + '\n');

  say(promptOf(state).question);
  if (state.stage == Stage::kPlay) showTable(state);
  if (!roomInHand(state).result) showChance(roomInHand(state));
  if (const std::optional<Message> note = noteOnHideout(state)) say(*note);
  if (isNewRecord(game.file(), state)) say(message("cli.game.record", "That is a new record."));

  const std::vector<NextLine> lines = nextLines(state, call);
  size_t width = 0;
  for (const NextLine& line : lines) width = std::max(width, line.command.size());
  printLine('\n' + textOf(message("cli.game.next", "Next:")));
  for (const NextLine& line : lines)
    printLine(fmt::format("  {:{}}   {}", line.command, width, textOf(line.label)));
}

void showRecords(const Records& records, bool json) {
  if (json) {
    printLine(recordsJson(records));
    return;
  }
  if (records.levels.empty()) say(message("cli.game.no_records", "No game is finished yet."));
  for (const LevelRecord& record : records.levels) {
    say(message("cli.game.record_line", "{0}: {1} won of {2}. The best loot is {3}, by {4} and {5}.",
                titleOf(record.challenge), record.won, record.played, record.best_loot,
                burglarOf(record.best_setup, 0), guideOf(record.best_setup, 0)));
  }
  say(message("cli.game.suggested", "Suggested next: {0}. Type: {1}", titleOf(records.suggested),
              newGameLine(records.suggested)));
}

}  // namespace sleuth::cli
