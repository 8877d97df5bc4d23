#pragma once

#include <concepts>
#include <string>
#include <utility>

#include "boardmap/json_reader.h"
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

// A game as its log has it. Each change gives a new one.
template <GameRules Rules>
class LoggedGame {
 public:
  using Setup = typename Rules::Setup;
  using State = typename Rules::State;
  using Event = typename Rules::Event;

  static Result<LoggedGame> begun(const Setup& setup) {
    if (const Result<State> allowed = Rules::start(setup); !allowed) return failure(allowed.error());
    return replayed(
        {.game = std::string(Rules::kName), .rules = Rules::kRevision, .setup = Rules::writeSetup(setup)},
        {});
  }

  // A refusal names `source_name`.
  static Result<LoggedGame> replayed(GameLog log, const std::string& source_name) {
    if (log.game != Rules::kName) {
      return failure("unreadable_file.other_game", "{0} is a game of {1}, not of {2}. Choose another file.",
                     source_name, log.game, Rules::kName);
    }
    if (log.rules > Rules::kRevision) {
      return failure("unreadable_file.newer_rules",
                     "{0} was begun by a newer Sleuth. Update Sleuth to open it.", source_name);
    }
    Result<State> state = readJson(log.setup, source_name, [](const JsonValue& setup) {
      Result<State> first = Rules::start(Rules::readSetup(setup));
      if (!first) throw JsonFault(first.error());
      return std::move(*first);
    });
    for (size_t i = 0; state && i < log.events.size(); ++i)
      state = advance(*state, log.events[i], i + 1, source_name);
    return state.map([&](const State& last) { return LoggedGame(std::move(log), last, source_name); });
  }

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const GameLog& log() const { return log_; }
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
  [[nodiscard]] Result<LoggedGame> stepped(const Event& event) const {
    if (const Result<State> allowed = Rules::step(state_, event); !allowed) return failure(allowed.error());
    GameLog next = log_;
    next.events.push_back(Rules::writeEvent(event));
    next.undone.clear();
    // The event is applied as it reads back, so that the game shown is the game that will open.
    return advance(state_, next.events.back(), next.events.size(), source_name_).map([&](const State& state) {
      return LoggedGame(std::move(next), state, source_name_);
    });
  }

  [[nodiscard]] Result<LoggedGame> undone() const {
    if (!canUndo()) return failure("nothing_to_undo", "There is no step to undo.");
    return withStepMoved(&GameLog::events, &GameLog::undone);
  }

  [[nodiscard]] Result<LoggedGame> redone() const {
    if (!canRedo()) return failure("nothing_to_redo", "There is no step to redo.");
    return withStepMoved(&GameLog::undone, &GameLog::events);
  }

  friend bool operator==(const LoggedGame& a, const LoggedGame& b) { return a.log_ == b.log_; }

 private:
  using Steps = std::vector<std::string> GameLog::*;

  LoggedGame(GameLog log, State state, std::string source_name)
      : log_(std::move(log)), state_(std::move(state)), source_name_(std::move(source_name)) {
    log_.finished = Rules::finished(state_);
  }

  static Result<State> advance(const State& state, const std::string& text, size_t number,
                               const std::string& source_name) {
    try {
      Result<State> next = Rules::step(state, Rules::readEvent(JsonValue(*parseJson(text))));
      if (!next) throw JsonFault(next.error());
      return next;
    } catch (const JsonFault& fault) {
      return failure("unreadable_file.bad_step", "{0}, step {1}: {2}", source_name, number, fault.why());
    }
  }

  [[nodiscard]] Result<LoggedGame> withStepMoved(Steps from, Steps to) const {
    GameLog next = log_;
    (next.*to).push_back((next.*from).back());
    (next.*from).pop_back();
    return replayed(std::move(next), source_name_);
  }

  GameLog log_;
  State state_;
  std::string source_name_;
};

}  // namespace sleuth
