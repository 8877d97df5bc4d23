#include "platform/games/saved_game.h"

#include <fmt/chrono.h>

#include "platform/games/game_shelf.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kMaxFileBytes = 4 * kMegabyte;

// Never writes a game that could not be opened again.
Result<void> write(const fs::path& file, const GameLog& log) {
  const std::string text = logToJson(log);
  if (text.size() > kMaxFileBytes || log.events.size() > kMostGameSteps ||
      log.undone.size() > kMostGameSteps) {
    return failure("unwritable_file.game_too_long", "{0} has no room for another step. Start a new game.",
                   utf8Of(file));
  }
  if (const Result<GameLog> readable = parseLog(text, utf8Of(file)); !readable)
    return failure(readable.error());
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
    return parseLog(text, utf8Of(file));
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
  const std::string day = fmt::format("{:%F}", fmt::localtime(std::time(nullptr)));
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
    GameLog expected = seen;
    expected.finished = stored->finished;
    if (stored != parseLog(logToJson(expected), utf8Of(file))) {
      return failure("game_changed",
                     "Another program has just played in {0}, so this step was not taken. "
                     "Look at the game as it is now, then try again.",
                     utf8Of(file));
    }
    return write(file, next);
  });
}

}  // namespace sleuth
