#pragma once

#include <filesystem>

#include "platform/store/files.h"
#include "referee/play/logged_game.h"

namespace sleuth {

// Refuses with unreadable_file.
Result<GameLog> readGameLog(const std::filesystem::path& file);
// Never replaces a file. With an empty `file`, takes a new name in userGamesFolder(). Returns the file.
Result<std::filesystem::path> createGameLog(const std::filesystem::path& file, const GameLog& log);
// Saves `next` atomically, if the file still holds `seen`. Refuses with game_changed if another program has
// taken a step since, and with unwritable_file.
Result<void> replaceGameLog(const std::filesystem::path& file, const GameLog& seen, const GameLog& next);

// A game in its file. Each change is in the file before it shows here; one that is refused or cannot be saved
// changes nothing. After a game_changed refusal, call reload().
template <GameRules Rules>
class SavedGame : public LoggedGame<Rules> {
 public:
  using Logged = LoggedGame<Rules>;

  // `file` is as for createGameLog.
  static Result<SavedGame> create(const typename Rules::Setup& setup,
                                  const std::filesystem::path& file = {}) {
    return Logged::begun(setup)
        .and_then([&](const Logged& game) { return createGameLog(file, game.log()); })
        .and_then(open);
  }

  static Result<SavedGame> open(const std::filesystem::path& file) {
    return readGameLog(file)
        .and_then([&](GameLog log) { return Logged::replayed(std::move(log), utf8Of(file)); })
        .map([&](Logged game) { return SavedGame(std::move(game), file); });
  }

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }

  Result<void> step(const typename Rules::Event& event) { return commit(this->stepped(event)); }
  Result<void> undo() { return commit(this->undone()); }
  Result<void> redo() { return commit(this->redone()); }
  Result<void> reload() {
    return open(file_).map([this](SavedGame&& fresh) { *this = std::move(fresh); });
  }

 private:
  SavedGame(Logged game, std::filesystem::path file) : Logged(std::move(game)), file_(std::move(file)) {}

  Result<void> commit(const Result<Logged>& next) {
    if (!next) return failure(next.error());
    return replaceGameLog(file_, this->log(), next->log()).map([&] { Logged::operator=(*next); });
  }

  std::filesystem::path file_;
};

}  // namespace sleuth
