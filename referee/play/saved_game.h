#pragma once

#include <concepts>
#include <filesystem>
#include <string>
#include <utility>

#include "boardmap/json_reader.h"
#include "platform/store/files.h"
#include "referee/play/game_log.h"

namespace sleuth {

// What a game gives the log: a struct of types and static, pure functions.
//
// A game is opened by replaying its events, so it must come out the same in every later release:
// - The set-up and the events hold everything that the rules read, such as tracks, roads, a seed or what a
//   photo counted. They name no map or file that the rules need.
// - Chance is either recorded in an event or drawn with SeededRandom.
// - A correction that could refuse or alter an old step raises kRevision, so that an earlier release refuses
//   the new games. It must apply only to those.
template <typename Rules>
concept GameRules = requires(const typename Rules::Setup& setup, const typename Rules::State& state,
                             const typename Rules::Event& event, const JsonValue& json) {
  { Rules::kName } -> std::convertible_to<std::string_view>;
  { Rules::kRevision } -> std::convertible_to<int>;
  { Rules::start(setup) } -> std::same_as<Result<typename Rules::State>>;
  { Rules::step(state, event) } -> std::same_as<Result<typename Rules::State>>;
  { Rules::finished(state) } -> std::same_as<bool>;
  { Rules::summary(state) } -> std::same_as<Message>;  // One line, for a list of games.
  // Each is stored as a JSON object. The writers give its text on one line; the readers throw JsonFault.
  { Rules::writeSetup(setup) } -> std::same_as<std::string>;
  { Rules::writeEvent(event) } -> std::same_as<std::string>;
  { Rules::readSetup(json) } -> std::same_as<typename Rules::Setup>;
  { Rules::readEvent(json) } -> std::same_as<typename Rules::Event>;
};

// A game in play, with undo and redo. Each change is in the file before it shows here; one that is refused or
// cannot be saved changes nothing. After a game_changed refusal, call reload().
template <GameRules Rules>
class SavedGame {
 public:
  using Setup = typename Rules::Setup;
  using State = typename Rules::State;
  using Event = typename Rules::Event;

  // Never replaces a file. With an empty `file`, the game goes into the user's data folder.
  static Result<SavedGame> create(const Setup& setup, const std::filesystem::path& file = {}) {
    if (const auto begun = Rules::start(setup); !begun) return failure(begun.error());
    GameLog log{
        .game = std::string(Rules::kName), .rules = Rules::kRevision, .setup = Rules::writeSetup(setup)};
    Result<State> state = replay(log, file);
    if (!state) return failure(state.error());
    log.finished = Rules::finished(*state);
    const Result<std::filesystem::path> created = createGameLog(file, log);
    if (!created) return failure(created.error());
    return SavedGame(*created, std::move(log), std::move(*state));
  }

  static Result<SavedGame> open(const std::filesystem::path& file) {
    Result<GameLog> log = readGameLog(file);
    if (!log) return failure(log.error());
    if (log->game != Rules::kName) {
      return failure("unreadable_file.other_game", "{0} is a game of {1}, not of {2}. Choose another file.",
                     utf8Of(file), log->game, Rules::kName);
    }
    if (log->rules > Rules::kRevision) {
      return failure("unreadable_file.newer_rules",
                     "{0} was begun by a newer Sleuth. Update Sleuth to open it.", utf8Of(file));
    }
    Result<State> state = replay(*log, file);
    if (!state) return failure(state.error());
    return SavedGame(file, std::move(*log), std::move(*state));
  }

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] size_t stepCount() const { return log_.events.size(); }
  [[nodiscard]] bool canUndo() const { return !log_.events.empty(); }
  [[nodiscard]] bool canRedo() const { return !log_.undone.empty(); }

  // The steps taken, oldest first.
  [[nodiscard]] std::vector<Event> events() const {
    std::vector<Event> all;
    all.reserve(log_.events.size());
    for (const std::string& text : log_.events) all.push_back(Rules::readEvent(JsonValue(*parseJson(text))));
    return all;
  }

  // Forgets what was undone.
  Result<void> step(const Event& event) {
    if (const Result<State> allowed = Rules::step(state_, event); !allowed) return failure(allowed.error());
    GameLog next = log_;
    next.events.push_back(Rules::writeEvent(event));
    next.undone.clear();
    // The event is applied as it reads back, so that the game shown is the game that will open.
    const Result<State> state = advance(state_, next.events.back(), next.events.size(), file_);
    return commit(std::move(next), state);
  }

  Result<void> undo() {
    if (!canUndo()) return failure("nothing_to_undo", "There is no step to undo.");
    return moveStep(&GameLog::events, &GameLog::undone);
  }

  Result<void> redo() {
    if (!canRedo()) return failure("nothing_to_redo", "There is no step to redo.");
    return moveStep(&GameLog::undone, &GameLog::events);
  }

  Result<void> reload() {
    return open(file_).map([this](SavedGame&& fresh) { *this = std::move(fresh); });
  }

 private:
  using Steps = std::vector<std::string> GameLog::*;

  SavedGame(std::filesystem::path file, GameLog log, State state)
      : file_(std::move(file)), log_(std::move(log)), state_(std::move(state)) {}

  static Result<State> advance(const State& state, const std::string& text, size_t number,
                               const std::filesystem::path& file) {
    try {
      Result<State> next = Rules::step(state, Rules::readEvent(JsonValue(*parseJson(text))));
      if (!next) throw JsonFault(next.error());
      return next;
    } catch (const JsonFault& fault) {
      return failure("unreadable_file.bad_step", "{0}, step {1}: {2}", utf8Of(file), number, fault.why());
    }
  }

  static Result<State> replay(const GameLog& log, const std::filesystem::path& file) {
    const auto begin = [&](const JsonValue& setup) {
      Result<State> begun = Rules::start(Rules::readSetup(setup));
      if (!begun) throw JsonFault(begun.error());
      return std::move(*begun);
    };
    Result<State> state = readJson(log.setup, utf8Of(file), begin);
    for (size_t i = 0; state && i < log.events.size(); ++i)
      state = advance(*state, log.events[i], i + 1, file);
    return state;
  }

  Result<void> moveStep(Steps from, Steps to) {
    GameLog next = log_;
    (next.*to).push_back((next.*from).back());
    (next.*from).pop_back();
    const Result<State> state = replay(next, file_);
    return commit(std::move(next), state);
  }

  Result<void> commit(GameLog next, const Result<State>& state) {
    if (!state) return failure(state.error());
    next.finished = Rules::finished(*state);
    if (Result<void> saved = replaceGameLog(file_, log_, next); !saved) return saved;
    log_ = std::move(next);
    state_ = *state;
    return {};
  }

  std::filesystem::path file_;
  GameLog log_;
  State state_;
};

}  // namespace sleuth
