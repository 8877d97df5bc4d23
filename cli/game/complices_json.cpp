#include "cli/game/complices_json.h"

#include <array>

#include "referee/report/json_line.h"

namespace sleuth::cli {
namespace {

using namespace complices;

// In the order of Stage.
constexpr std::array<std::string_view, 14> kStageNames{
    "police", "play",       "fouls",       "start",    "asteroid-start", "roll",    "extra-rolls",
    "relic",  "relics-won", "no-asteroid", "treasure", "police-changed", "recount", "over"};
static_assert(kStageNames.size() == static_cast<size_t>(Stage::kOver) + 1);

template <typename Named>
Json nameOrNull(const std::optional<Named>& value) {
  return value ? Json(nameOf(*value)) : Json();
}

template <typename Values>
Json namesOf(const Values& values) {
  return arrayOf(values, [](auto value) { return nameOf(value); });
}

Json textOrNull(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json challengeJson(Challenge challenge) {
  return {{"level", nameOf(challenge.level)}, {"daring", challenge.daring}};
}

Json roomJson(const ComplicesGame& game, size_t index) {
  const GameState& state = game.state();
  const GameRoom& room = state.rooms[index];
  Json json{{"burglar", textOf(burglarOf(state.setup, index))},
            {"guide", textOf(guideOf(state.setup, index))},
            {"police", nameOrNull(room.police)},
            {"treasures", namesOf(room.treasures)},
            {"rolls", namesOf(room.rolls)},
            {"relics", room.relics},
            {"asteroid_dealt", room.asteroid > 0 ? Json(room.asteroid) : Json()}};
  if (room.count) {
    json.update({{"map", textOrNull(room.count->map_id)},
                 {"asteroid", textOrNull(room.count->asteroid_id)},
                 {"case", textOrNull(utf8Of(caseFileOf(game, index)))}});
  }
  if (room.result) {
    const Points total = room.result->total;
    json.update({{"total", total.counted},
                 {"total_range", {total.lowest, total.highest}},
                 {"treasure", room.result->treasure},
                 {"sold", room.sold},
                 {"kept", nameOrNull(room.kept)}});
  }
  return json;
}

}  // namespace

std::string newGameLine(Challenge challenge) {
  return "sleuth game new --level " + std::string(nameOf(challenge.level)) +
         (challenge.daring ? " --daring" : "");
}

std::vector<NextLine> nextLines(const GameState& state, const GameCall& call) {
  if (state.stage == Stage::kOver) {
    const Challenge next = suggestedAfter(state);
    return {{newGameLine(next), starsOf(state) > 0 ? message("cli.game.go_on", "Go on: {0}", titleOf(next))
                                                   : message("cli.game.try_again", "Try again")}};
  }
  std::vector<NextLine> lines;
  const auto add = [&](const std::string& words, const Message& label) {
    lines.push_back({lineToType(call, "sleuth game " + words), label});
  };
  for (const Option& option : promptOf(state).options) {
    add(option.word.empty() ? option.verb : option.verb + ' ' + quotedForShell(option.word), option.label);
  }
  const bool counts = state.stage == Stage::kPlay || state.stage == Stage::kRecount;
  if (counts) {
    add("score PHOTO", message("cli.game.score_hint", "Count from a photo (add --late if time ran out)"));
  }
  if (state.stage == Stage::kNoAsteroid ||
      (state.stage == Stage::kPlay && state.setup.level == Level::kSpaceStation)) {
    add("score PHOTO --asteroid PHOTO",
        message("cli.game.asteroid_hint", "Count with the Asteroid in a photo of its own"));
  }
  if (counts) add("count --coins N --lasers N", message("cli.game.count_hint", "Type in your own count"));
  return lines;
}

std::string gameJson(const ComplicesGame& game, const GameCall& call) {
  const GameState& state = game.state();
  const char* const outcome = starsOf(state) > 0 ? "won" : "lost";
  Json json{{"status", state.stage == Stage::kOver ? outcome : "playing"},
            {"file", utf8Of(game.file())},
            {"level", nameOf(state.setup.level)},
            {"daring", state.setup.daring},
            {"seed", state.setup.seed ? Json(*state.setup.seed) : Json()},
            {"steps", game.stepCount()},
            {"loot", lootOf(state)},
            {"ticked", tickedOf(state)},
            {"stars", starsOf(state)},
            {"rooms", Json::array()},
            {"stage", kStageNames.at(static_cast<size_t>(state.stage))},
            {"question", textOf(promptOf(state).question)},
            {"next", Json::array()}};
  for (size_t i = 0; i < state.rooms.size(); ++i) json["rooms"].push_back(roomJson(game, i));
  for (const NextLine& line : nextLines(state, call)) {
    json["next"].push_back({{"command", line.command}, {"label", textOf(line.label)}});
  }
  return lineOf(json);
}

std::string recordsJson(const Records& records) {
  Json levels = Json::array();
  for (const LevelRecord& record : records.levels) {
    levels.push_back(challengeJson(record.challenge));
    levels.back().update({{"played", record.played}, {"won", record.won}, {"best_loot", record.best_loot}});
  }
  return lineOf({{"records", levels}, {"suggested", challengeJson(records.suggested)}});
}

}  // namespace sleuth::cli
