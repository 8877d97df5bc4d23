#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "boardmap/message.h"

// The `sleuth-game` file, whatever the game. Play through SavedGame (saved_game.h).
namespace sleuth {

struct GameLog {
  std::string game;  // "complices", "maquis" or "rogues".
  int rules = 1;     // The revision of the game's rules that it was begun under.
  bool finished = false;
  // Each is the text of a JSON object that only the game understands.
  std::string setup;
  std::vector<std::string> events;
  std::vector<std::string> undone;  // The last is the first to be redone.

  friend bool operator==(const GameLog&, const GameLog&) = default;
};

// Also tells which game a file holds. Refuses with unreadable_file.
Result<GameLog> readGameLog(const std::filesystem::path& file);

// Never replaces a file. With an empty `file`, takes a new name in userGamesFolder(). Returns the file.
Result<std::filesystem::path> createGameLog(const std::filesystem::path& file, const GameLog& log);

// Saves `next` atomically, if the file still holds `seen`. Refuses with game_changed if another program has
// taken a step since, and with unwritable_file.
Result<void> replaceGameLog(const std::filesystem::path& file, const GameLog& seen, const GameLog& next);

}  // namespace sleuth
