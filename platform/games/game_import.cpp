#include "platform/games/game_import.h"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>

#include "platform/games/case_file.h"
#include "platform/games/complices_game.h"
#include "platform/games/games.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

Result<void> checkPlayable(const fs::path& file, const GameLog& log) {
  const auto forget = [](const auto&) {};
  if (log.game == maquis::Rules::kName) return maquis::Game::open(file).map(forget);
  if (log.game == rogues::Rules::kName) return rogues::Game::open(file).map(forget);
  return ComplicesGame::open(file).map(forget);
}

// Gives each old name's new one.
std::map<std::string, std::string> renameCases(GameLog& log, const fs::path& game_file) {
  std::map<std::string, std::string> names;
  for (std::vector<std::string>* steps : {&log.events, &log.undone}) {
    for (std::string& step : *steps) {
      auto event = nlohmann::ordered_json::parse(step);
      if (!event.contains("case") || !event["case"].is_string() || event["case"].get<std::string>().empty())
        continue;
      const std::string fresh = fmt::format("{}-room-{}.sleuth", utf8Of(game_file.stem()), names.size() + 1);
      event["case"] = names.emplace(event["case"].get<std::string>(), fresh).first->second;
      step = event.dump();
    }
  }
  return names;
}

}  // namespace

Result<ImportedGame> importGame(const fs::path& file) {
  Result<GameLog> log = readGameLog(file);
  const Result<fs::path> fresh =
      log.and_then([&](const GameLog& read) { return checkPlayable(file, read); }).and_then([&] {
        return createGameLog({}, {.game = log->game, .rules = log->rules, .setup = log->setup});
      });
  if (!fresh) return failure(fresh.error());
  ImportedGame imported{*fresh};
  for (const auto& [old_name, new_name] : renameCases(*log, *fresh)) {
    const fs::path beside = caseFileBeside(file, old_name);
    const auto copy = [&, name = new_name](const Case& source) {
      return saveCase(caseFileBeside(*fresh, name), source);
    };
    if (loadCase(beside).and_then(copy)) imported.cases_taken.push_back(beside);
  }
  return saveFile(*fresh, logToJson(*log)).map([&] { return imported; });
}

}  // namespace sleuth
