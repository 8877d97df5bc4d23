#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "boardmap/message.h"

// The `sleuth-game` file, whatever the game. Play through LoggedGame (logged_game.h).
namespace sleuth {

inline constexpr std::string_view kGameFormat = "sleuth-game";
inline constexpr size_t kMostGameSteps = 10'000;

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

// Also tells which game it is. Refuses with unreadable_file.
Result<GameLog> parseLog(std::string_view text, const std::string& source_name);
std::string logToJson(const GameLog& log);

}  // namespace sleuth
