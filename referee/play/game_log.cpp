#include "referee/play/game_log.h"

#include <fmt/format.h>

#include <QDateTime>
#include <nlohmann/json.hpp>

#include "boardmap/json_reader.h"
#include "platform/store/files.h"
#include "referee/play/game_shelf.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFormat = "sleuth-game";
constexpr int kVersion = 1;
constexpr std::uintmax_t kMaxFileBytes = 4 * kMegabyte;
constexpr size_t kMaxSteps = 10'000;

std::string objectText(const JsonValue& value) { return value.without({}).dump(); }

std::vector<std::string> stepsIn(const JsonValue& list) {
  const std::vector<JsonValue> items = list.items();
  if (items.size() > kMaxSteps) list.reject(message("play.a_short_list", "at most {0} steps", kMaxSteps));
  std::vector<std::string> steps;
  steps.reserve(items.size());
  for (const JsonValue& item : items) steps.push_back(objectText(item));
  return steps;
}

Result<GameLog> parseLog(std::string_view text, const fs::path& file) {
  return readJson(text, utf8Of(file), [](const JsonValue& root) {
    readHeader(root, kFormat, kVersion);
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

// One step a line, so that a person can read the game.
std::string listText(const std::vector<std::string>& steps) {
  return steps.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(steps, ",\n    "));
}

std::string fileText(const GameLog& log) {
  return fmt::format(R"({{
  "format": "{}", "version": {}, "game": {}, "rules": {}, "finished": {},
  "setup": {},
  "events": {},
  "undone": {}
}}
)",
                     kFormat, kVersion, nlohmann::json(log.game).dump(), log.rules, log.finished, log.setup,
                     listText(log.events), listText(log.undone));
}

// Never writes a game that could not be opened again.
Result<void> write(const fs::path& file, const GameLog& log) {
  const std::string text = fileText(log);
  if (text.size() > kMaxFileBytes || log.events.size() > kMaxSteps || log.undone.size() > kMaxSteps) {
    return failure("unwritable_file.game_too_long", "{0} has no room for another step. Start a new game.",
                   utf8Of(file));
  }
  if (const Result<GameLog> readable = parseLog(text, file); !readable) return failure(readable.error());
  return saveFile(file, text);
}

constexpr std::string_view kTaken = "unwritable_file.exists";

Result<void> createAt(const fs::path& file, const GameLog& log) {
  return whileLocked(file, [&]() -> Result<void> {
    std::error_code ignored;
    if (!fs::exists(fs::symlink_status(file, ignored))) return write(file, log);
    return failure("unwritable_file.exists", "{0} already exists. Choose another name for the new game.",
                   utf8Of(file));
  });
}

}  // namespace

Result<GameLog> readGameLog(const fs::path& file) {
  return readFile(file, kMaxFileBytes).and_then([&](const std::string& text) {
    return parseLog(text, file);
  });
}

Result<fs::path> createGameLog(const fs::path& file, const GameLog& log) {
  if (!file.empty()) return createAt(file, log).map([&] { return fs::path(file); });
  const fs::path folder = userGamesFolder();
  if (folder.empty()) {
    return failure("unwritable_file.no_games_folder",
                   "There is no folder for your games. Name a file, or set SLEUTH_DATA_DIR.");
  }
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  const std::string day = QDate::currentDate().toString(Qt::ISODate).toStdString();
  for (int number = 1;; ++number) {
    fs::path fresh = folder / fmt::format("{}-{}-{}{}", log.game, day, number, kGameExtension);
    if (fs::exists(fresh, ignored)) continue;
    const Result<void> created = createAt(fresh, log);
    if (created) return fresh;
    if (created.error().code != kTaken) return failure(created.error());
  }
}

Result<void> replaceGameLog(const fs::path& file, const GameLog& seen, const GameLog& next) {
  return whileLocked(file, [&]() -> Result<void> {
    // A game whose file was deleted while it was open is written anew, so that it is not lost.
    std::error_code ignored;
    if (!fs::exists(file, ignored)) return write(file, next);
    const Result<GameLog> stored = readGameLog(file);
    if (!stored) return failure(stored.error());
    // Written out and read back, so that only what it says is compared, and not its spacing.
    if (stored != parseLog(fileText(seen), file)) {
      return failure("game_changed",
                     "Another program has just played in {0}, so this step was not taken. "
                     "Look at the game as it is now, then try again.",
                     utf8Of(file));
    }
    return write(file, next);
  });
}

}  // namespace sleuth
