#include "referee/rogues/game.h"

#include <array>
#include <functional>

#include "boardmap/plain_text.h"
#include "referee/report/json_line.h"

namespace sleuth::rogues {
namespace {

Json stored(const KeepLair& step) {
  return {{"event", "lair"},
          {"name", step.name},
          {"riches", step.riches},
          {"traps", step.traps},
          {"extra_roll", step.extra_roll}};
}
Json stored(const LayTraps& step) { return {{"event", "traps"}, {"names", step.names}}; }
Json stored(const Next& /*step*/) { return {{"event", "next"}}; }
Json stored(const Attack& step) {
  return {{"event", "attack"}, {"name", step.defender}, {"hidden", step.hidden}};
}
Json stored(const Reveal& step) { return {{"event", "reveal"}, {"name", step.name}}; }
Json stored(const Give& step) {
  return {
      {"event", "give"}, {"name", step.observer}, {"rogue", step.to_rogue}, {"defender", step.to_defender}};
}
Json stored(const Roll& step) {
  return {{"event", "roll"}, {"rogue", step.rogue}, {"defender", step.defender}};
}
Json stored(const Join& step) { return {{"event", "join"}, {"name", step.onlooker}}; }
Json stored(const Leave& step) { return {{"event", "leave"}, {"name", step.onlooker}}; }

std::string nameIn(const JsonValue& json) { return onOneLine(json.text()); }

// A key that is absent reads as empty, false or 0.
template <typename Read>
auto valueAt(const JsonValue& json, std::string_view key, Read read) {
  const std::optional<JsonValue> value = json.find(key);
  using Value = std::decay_t<std::invoke_result_t<Read, JsonValue>>;
  return value ? Value(std::invoke(read, *value)) : Value();
}

template <typename Read>
auto listAt(const JsonValue& json, std::string_view key, Read read) {
  std::vector<std::decay_t<std::invoke_result_t<Read, JsonValue>>> list;
  for (const JsonValue& item : valueAt(json, key, &JsonValue::items)) list.push_back(std::invoke(read, item));
  return list;
}

Json fateJson(const Fate& fate) {
  Json totals = Json::array();
  for (const Totals& one : fate.totals)
    totals.push_back({{"dice", one.dice}, {"rogue", one.rogue}, {"defender", one.defender}});
  return {{"winner", fate.rogue_wins ? "rogue" : "defender"},
          {"rogue", fate.rogue},
          {"defender", fate.defender},
          {"totals", totals},
          {"explanation", textsJson(explain(fate))}};
}

Json oddsJson(const Pools& pools) {
  const double chance = rogueChance(pools.rogue, pools.defender);
  return {{"rogue_wins", chance},
          {"defender_wins", 1 - chance},
          {"rogue_dice", pools.rogue},
          {"defender_dice", pools.defender}};
}

Json playerJson(const State& state, int player) {
  const auto name_of = [&](std::optional<int> who) { return who ? Json(state.setup.players[*who]) : Json(); };
  const Lair& lair = state.lairs[player];
  Json traps = Json::array();
  for (const Trap& trap : lair.traps) {
    traps.push_back({{"name", trap.name}, {"face_up", trap.face_up}, {"taken_by", name_of(trap.taken_by)}});
  }
  const Json lair_json{{"name", lair.name},
                       {"riches", lair.riches},
                       {"extra_roll", lair.extra_roll},
                       {"traps", traps},
                       {"robbed_by", name_of(lair.robbed_by)}};
  const Haul haul = haulOf(state, player);
  return {{"name", name_of(player)},
          {"traps", haul.traps},
          {"riches", haul.riches},
          {"lair", lair.traps.empty() ? Json() : lair_json}};
}

Json attemptJson(const State& state) {
  const Attempt& attempt = *state.attempt;
  Json observers = Json::array();
  for (const Observer& one : attempt.observers) {
    observers.push_back({{"name", one.name}, {"rogue", one.to_rogue}, {"defender", one.to_defender}});
  }
  return {{"defender", state.setup.players[attempt.defender]},
          {"trap", attempt.trap ? Json(*attempt.trap + 1) : Json()},
          {"observers", observers},
          {"odds", oddsJson(poolsOf(attempt))}};
}

}  // namespace

std::string Rules::writeSetup(const Setup& setup) {
  return lineOf({{"players", setup.players},
                 {"onlookers", setup.onlookers},
                 {"short", setup.short_game},
                 {"press_on", setup.press_on},
                 {"hidden_early", setup.hidden_early},
                 {"seed", setup.seed}});
}

std::string Rules::writeEvent(const Step& step) {
  return lineOf(std::visit([](const auto& one) { return stored(one); }, step));
}

Setup Rules::readSetup(const JsonValue& json) {
  return {.players = listAt(json, "players", nameIn),
          .onlookers = listAt(json, "onlookers", nameIn),
          .short_game = valueAt(json, "short", &JsonValue::boolean),
          .press_on = valueAt(json, "press_on", &JsonValue::boolean),
          .hidden_early = valueAt(json, "hidden_early", &JsonValue::boolean),
          .seed = json.at("seed").integer()};
}

Step Rules::readEvent(const JsonValue& json) {
  const std::string kind = json.at("event").keyword();
  const std::string name = valueAt(json, "name", nameIn);
  if (kind == "lair") {
    return KeepLair{name, valueAt(json, "riches", nameIn), json.at("traps").integer(),
                    valueAt(json, "extra_roll", &JsonValue::boolean)};
  }
  if (kind == "traps") return LayTraps{listAt(json, "names", nameIn)};
  if (kind == "next") return Next{};
  if (kind == "attack") return Attack{name, valueAt(json, "hidden", &JsonValue::boolean)};
  if (kind == "reveal") return Reveal{name};
  if (kind == "give")
    return Give{name, valueAt(json, "rogue", &JsonValue::integer),
                valueAt(json, "defender", &JsonValue::integer)};
  if (kind == "roll")
    return Roll{listAt(json, "rogue", &JsonValue::integer), listAt(json, "defender", &JsonValue::integer)};
  if (kind == "join") return Join{name};
  if (kind == "leave") return Leave{name};
  json.at("event").reject(message("game.a_known_name", "a name that this Sleuth knows"));
}

std::string gameToJson(const LoggedGame<Rules>& game, const std::string& file) {
  constexpr std::array kStages{"lairs",    "draft",        "traps",     "target",   "plan",
                               "rebuttal", "modification", "fate_roll", "press_on", "over"};
  const State& state = game.state();
  Json players = Json::array();
  for (int player = 0; player < playerCount(state); ++player) players.push_back(playerJson(state, player));
  const auto name_of = [&](int player) { return state.setup.players[player]; };
  const bool someones_turn = !isOver(state) && state.stage != Stage::kDraft;
  return lineOf({{"status", isOver(state) ? "over" : "playing"},
                 {"file", file},
                 {"seed", state.setup.seed},
                 {"stage", kStages[static_cast<size_t>(state.stage)]},
                 {"round", state.round},
                 {"turn", someones_turn ? Json(state.setup.players[state.player]) : Json()},
                 {"players", players},
                 {"onlookers", state.setup.onlookers},
                 {"attempt", inAttempt(state) ? attemptJson(state) : Json()},
                 {"fate", state.fate ? fateJson(*state.fate) : Json()},
                 {"winners", isOver(state) ? arrayOf(leadersOf(state), name_of) : Json::array()},
                 {"news", textsJson(state.news)},
                 {"prompt", textOf(promptOf(state))}});
}

std::string fateToJson(const Fate& fate) { return lineOf(fateJson(fate)); }

std::string oddsToJson(const Pools& pools) { return lineOf(oddsJson(pools)); }

}  // namespace sleuth::rogues
