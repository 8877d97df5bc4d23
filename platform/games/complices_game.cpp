#include "platform/games/complices_game.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "platform/games/case_file.h"
#include "platform/games/game_shelf.h"

namespace sleuth {

namespace fs = std::filesystem;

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

bool isNewRecord(const fs::path& file, const complices::GameState& state) {
  if (!complices::Rules::finished(state) || starsOf(state) == 0) return false;
  return std::ranges::any_of(complicesRecords(file).levels, [&](const LevelRecord& record) {
    return record.challenge == complices::Challenge{state.setup.level, state.setup.daring} &&
           lootOf(state) > record.best_loot;
  });
}

// An earlier case stays, because an undone step that names it can be redone.
fs::path freshCaseFile(const fs::path& game_file, size_t room) {
  std::string stem = fmt::format("{}-room-{}", utf8Of(game_file.stem()), room + 1);
  std::ranges::replace_if(
      stem, [](char letter) { return letter == ':' || letter == '\\'; }, '-');
  for (int attempt = 1;; ++attempt) {
    const std::string name = attempt == 1 ? stem : fmt::format("{}-{}", stem, attempt);
    fs::path file = game_file.parent_path() / pathFromUtf8(name + ".sleuth");
    if (std::error_code ignored; !fs::exists(fs::symlink_status(file, ignored))) return file;
  }
}

Result<void> countRoom(ComplicesGame& game, const Case& room_case) {
  const Result<Case> kept = underGameTerms(room_case, game.state(), room_case.current.cards.late);
  if (!kept) return failure(kept.error());
  complices::RoomCounted event{countOf(*kept)};
  if (const auto allowed = stepGame(game.state(), event); !allowed) return failure(allowed.error());
  // The case goes first, so that a kill in between leaves a spare case and never a step without one.
  const fs::path file = freshCaseFile(game.file(), game.state().in_hand);
  if (Result<void> saved = saveCase(file, *kept); !saved) return saved;
  event.count.case_file = utf8Of(file.filename());
  return game.step(event);
}

fs::path caseFileBeside(const fs::path& game_file, const std::string& name) {
  const fs::path file = game_file.parent_path() / pathFromUtf8(name);
  // A game from someone else must not lead to one of the user's own cases, to be shown or changed.
  std::error_code ignored;
  return name.empty() || fs::is_symlink(file, ignored) || fs::is_other(file, ignored) ? fs::path() : file;
}

fs::path caseFileOf(const ComplicesGame& game, size_t room) {
  const std::optional<complices::RoomCount>& count = game.state().rooms.at(room).count;
  return count ? caseFileBeside(game.file(), count->case_file) : fs::path();
}

}  // namespace sleuth
