#pragma once

#include <string>
#include <string_view>

#include "boardmap/json_reader.h"
#include "scoring/complices/game/game.h"
#include "scoring/complices/game/prompt.h"

namespace sleuth::complices {

// Complices as the event log wants it. docs/developers/formats.md describes the stored form.
struct Rules {
  using Setup = GameSetup;
  using State = GameState;
  using Event = GameEvent;

  static constexpr std::string_view kName = "complices";
  static constexpr int kRevision = 1;

  static Result<State> start(const Setup& setup) { return startGame(setup); }
  static Result<State> step(const State& state, const Event& event) { return stepGame(state, event); }
  static bool finished(const State& state) { return state.stage == Stage::kOver; }
  static Message summary(const State& state) { return summaryOf(state); }

  static std::string writeSetup(const Setup& setup);
  static std::string writeEvent(const Event& event);
  static Setup readSetup(const JsonValue& json);
  static Event readEvent(const JsonValue& json);
};

}  // namespace sleuth::complices
