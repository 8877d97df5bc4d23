#include "cli/game/game_call.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <memory>

#include "cli/commands.h"
#include "cli/console.h"
#include "platform/store/files.h"
#include "referee/report/json_line.h"
#include "referee/report/result_json.h"

namespace sleuth::cli {

namespace fs = std::filesystem;

std::string quotedForShell(std::string_view word) {
  const auto plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::string_view("._-/:+").find(letter) != std::string_view::npos;
  };
  if (std::ranges::all_of(word, plain)) return std::string(word);
#if defined(_WIN32)
  return '"' + std::string(word) + '"';
#else
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return quoted + '\'';
#endif
}

std::vector<Argument> withGameArguments(std::vector<Argument> own, GameCall& call) {
  own.push_back({"--game", &call.file,
                 "The game's file (default: the last played in your data folder,\nwhere new games go)",
                 "FILE"});
  own.push_back(jsonArgument(call.json));
  return own;
}

Result<fs::path> chooseGameFile(const GameCall& call, std::string_view game, std::string_view command) {
  if (!call.file.empty()) return fs::path(call.file);
  // A damaged file is chosen too, and then refused: a step must not fall on an older game instead.
  const std::vector<ShelvedGame> games = savedGames(game);
  if (!games.empty()) return games.front().file;
  return failure("wrong_call.no_game",
                 "No game is saved yet. Start one with '{0} new', or name one with --game.", command);
}

std::string lineToType(const GameCall& call, std::string_view words) {
  return std::string(words) + (call.file.empty() ? "" : " --game " + quotedForShell(call.file));
}

ExitCode refuse(const GameCall& call, const Message& why) {
  if (call.json) printLine(refusalJson(why, ""));
  const ExitCode code = fail(why);
  return reasonOf(why) == "wrong_call" ? ExitCode::kBadCall : code;
}

Result<int> wholeNumber(std::string_view text, std::string_view name, int least, int most) {
  int number = 0;
  const auto [end, error] =
      std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number);
  if (error == std::errc() && end == std::to_address(text.end()) && number >= least && number <= most)
    return number;
  return failure("wrong_call.number", R"({0} must be a whole number from {1} to {2}, but is "{3}".)", name,
                 least, most, text);
}

Result<int> seedFrom(std::string_view text) {
  return text.empty() ? freshSeed() : wholeNumber(text, "--seed", 0, std::numeric_limits<int>::max());
}

Command listGamesCommand(std::string_view game, Result<Message> (*summarise)(const fs::path&)) {
  const auto json = std::make_shared<bool>(false);
  const auto run = [json, game = std::string(game), summarise] {
    const std::vector<ShelvedGame> games = savedGames(game);
    if (games.empty() && !*json) say(message("cli.no_games", "No game is saved yet."));
    for (const ShelvedGame& entry : games) {
      const Result<Message> summary = summarise(entry.file);
      const std::string text = textOf(summary ? *summary : summary.error());
      const char* const progress = entry.finished ? "finished" : "unfinished";
      if (*json) {
        printLine(lineOf({{"file", utf8Of(entry.file)},
                          {"status", summary ? progress : "unreadable"},
                          {"saved_at", entry.saved_at},
                          {"summary", text}}));
      } else {
        printLine(fmt::format("{}  {}\n    {}", entry.saved_at, text, utf8Of(entry.file)));
      }
    }
    return ExitCode::kDone;
  };
  return {.name = "list",
          .summary = "List the saved games, the last played first",
          .arguments = {{"--json", json.get(), "Print one line of JSON for each game"}},
          .run = run};
}

}  // namespace sleuth::cli
