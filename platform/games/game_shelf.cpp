#include "platform/games/game_shelf.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <functional>
#include <random>

#include "platform/games/saved_game.h"
#include "platform/store/files.h"
#include "platform/store/folders.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;

constexpr int kSeedLimit = 1'000'000'000;

ShelvedGame shelved(const fs::path& file) {
  ShelvedGame entry{.file = file, .saved_at = savedAt(file)};
  if (const Result<GameLog> log = readGameLog(file)) {
    entry.game = log->game;
    entry.finished = log->finished;
  } else {
    const std::string name = utf8Of(file.stem());
    entry.game = name.substr(0, name.find('-'));
    entry.problem = log.error();
  }
  return entry;
}

}  // namespace

fs::path userGamesFolder() {
  const fs::path data = userDataFolder();
  return data.empty() ? data : data / "games";
}

std::vector<ShelvedGame> savedGames(std::string_view game) {
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  std::error_code error;
  for (fs::directory_iterator entry(userGamesFolder(), error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code ignored;
    if (entry->path().extension() == kGameExtension && entry->is_regular_file(ignored)) {
      files.emplace_back(entry->last_write_time(ignored), entry->path());
    }
  }
  std::ranges::sort(files, std::greater());
  std::vector<ShelvedGame> games;
  for (const auto& [time, file] : files) {
    if (ShelvedGame entry = shelved(file); game.empty() || entry.game == game)
      games.push_back(std::move(entry));
  }
  return games;
}

std::vector<ShelvedGame> unfinishedGames(std::string_view game) {
  std::vector<ShelvedGame> games = savedGames(game);
  std::erase_if(games, [](const ShelvedGame& entry) { return entry.finished || entry.problem; });
  return games;
}

std::string savedAt(const fs::path& file) {
  using std::chrono::system_clock;
  std::error_code ignored;
  const auto written = std::chrono::file_clock::to_sys(fs::last_write_time(file, ignored));
  return fmt::format(
      "{:%F %R}",
      fmt::localtime(system_clock::to_time_t(std::chrono::time_point_cast<system_clock::duration>(written))));
}

int freshSeed() {
  std::random_device source;
  return std::uniform_int_distribution(1, kSeedLimit - 1)(source);
}

}  // namespace sleuth
