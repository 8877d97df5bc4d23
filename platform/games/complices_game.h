#pragma once

#include <filesystem>
#include <vector>

#include "platform/games/saved_game.h"
#include "referee/play/room_case.h"
#include "scoring/complices/game/game_rules.h"
#include "scoring/complices/game/standing.h"

namespace sleuth {

using ComplicesGame = SavedGame<complices::Rules>;

// What the finished games of one Level and mode add up to.
struct LevelRecord {
  complices::Challenge challenge;
  int played = 0;
  int won = 0;
  int best_loot = 0;
  complices::GameSetup best_setup;  // Of the first game that reached it.
};

struct Records {
  std::vector<LevelRecord> levels;  // Those that were played, in order.
  complices::Challenge suggested;   // After the game last finished; at first, the Manor.
};

// From the games in the user's data folder, but for `left_out`. Those that cannot be read are passed over.
Records complicesRecords(const std::filesystem::path& left_out = {});

// The game is won, and with more loot than any other finished game of its Level and mode, of which there is
// one.
bool isNewRecord(const std::filesystem::path& file, const complices::GameState& state);

// Counts the Room in hand under the game's terms, and saves its case beside the game, where it can be
// disputed.
Result<void> countRoom(ComplicesGame& game, const Case& room_case);

// Rooms count from 0. A file is empty if there is none that is safe to use, and may since have been deleted.
std::filesystem::path freshCaseFile(const std::filesystem::path& game_file, size_t room);
std::filesystem::path caseFileBeside(const std::filesystem::path& game_file, const std::string& name);
std::filesystem::path caseFileOf(const ComplicesGame& game, size_t room);

}  // namespace sleuth
