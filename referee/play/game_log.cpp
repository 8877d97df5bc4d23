#include "referee/play/game_log.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "boardmap/json_reader.h"

namespace sleuth {
namespace {

constexpr int kVersion = 1;

std::string objectText(const JsonValue& value) { return value.without({}).dump(); }

std::vector<std::string> stepsIn(const JsonValue& list) {
  const std::vector<JsonValue> items = list.items();
  if (items.size() > kMostGameSteps)
    list.reject(message("play.a_short_list", "at most {0} steps", kMostGameSteps));
  std::vector<std::string> steps;
  steps.reserve(items.size());
  for (const JsonValue& item : items) steps.push_back(objectText(item));
  return steps;
}

// One step a line, so that a person can read the game.
std::string listText(const std::vector<std::string>& steps) {
  return steps.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(steps, ",\n    "));
}

}  // namespace

Result<GameLog> parseLog(std::string_view text, const std::string& source_name) {
  return readJson(text, source_name, [](const JsonValue& root) {
    readHeader(root, kGameFormat, kVersion);
    GameLog log;
    log.game = root.at("game").keyword();
    log.rules = root.at("rules").integer();
    if (log.rules < 1) root.at("rules").reject(message("json.a_version", "1 or more"));
    if (const auto finished = root.find("finished")) log.finished = finished->boolean();
    log.setup = objectText(root.at("setup"));
    log.events = stepsIn(root.at("events"));
    if (const auto undone = root.find("undone")) log.undone = stepsIn(*undone);
    return log;
  });
}

std::string logToJson(const GameLog& log) {
  return fmt::format(R"({{
  "format": "{}", "version": {}, "game": {}, "rules": {}, "finished": {},
  "setup": {},
  "events": {},
  "undone": {}
}}
)",
                     kGameFormat, kVersion, nlohmann::json(log.game).dump(), log.rules, log.finished,
                     log.setup, listText(log.events), listText(log.undone));
}

}  // namespace sleuth
