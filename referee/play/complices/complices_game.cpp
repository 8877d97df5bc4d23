#include "referee/play/complices/complices_game.h"

#include <algorithm>
#include <map>

#include "referee/play/game_shelf.h"

namespace sleuth {

Records complicesRecords(const std::filesystem::path& left_out) {
  Records records;
  std::map<complices::Challenge, LevelRecord> by_challenge;
  std::vector<ShelvedGame> oldest_first = savedGames(complices::Rules::kName);
  std::ranges::reverse(oldest_first);
  for (const ShelvedGame& entry : oldest_first) {
    std::error_code ignored;
    if (!entry.finished || std::filesystem::equivalent(entry.file, left_out, ignored)) continue;
    const Result<ComplicesGame> game = ComplicesGame::open(entry.file);
    if (!game || !complices::Rules::finished(game->state())) continue;
    const complices::GameState& state = game->state();
    const complices::Challenge challenge{state.setup.level, state.setup.daring};
    LevelRecord& record = by_challenge.try_emplace(challenge, LevelRecord{challenge}).first->second;
    if (record.played == 0 || lootOf(state) > record.best_loot) {
      record.best_loot = lootOf(state);
      record.best_setup = state.setup;
    }
    ++record.played;
    if (starsOf(state) > 0) ++record.won;
    records.suggested = suggestedAfter(state);
  }
  for (const auto& [challenge, record] : by_challenge) records.levels.push_back(record);
  return records;
}

bool isNewRecord(const ComplicesGame& game) {
  const complices::GameState& state = game.state();
  if (!complices::Rules::finished(state) || starsOf(state) == 0) return false;
  return std::ranges::any_of(complicesRecords(game.file()).levels, [&](const LevelRecord& record) {
    return record.challenge == complices::Challenge{state.setup.level, state.setup.daring} &&
           lootOf(state) > record.best_loot;
  });
}

}  // namespace sleuth
