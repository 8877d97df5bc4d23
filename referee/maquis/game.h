#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "referee/play/logged_game.h"
#include "scoring/maquis/offers.h"
#include "scoring/maquis/rules.h"

namespace sleuth::maquis {

// Maquis for the event log: a step is a move.
struct Rules {
  using Setup = maquis::Setup;
  using State = maquis::State;
  using Event = Move;

  static constexpr std::string_view kName = "maquis";
  static constexpr int kRevision = 1;

  static Result<State> start(const Setup& setup) { return startGame(setup); }
  static Result<State> step(const State& state, const Move& move) { return play(state, move); }
  static bool finished(const State& state) { return isOver(state); }
  static Message summary(const State& state) { return summaryOf(state); }

  static std::string writeSetup(const Setup& setup);
  static std::string writeEvent(const Move& move);
  static Setup readSetup(const JsonValue& json);
  static Move readEvent(const JsonValue& json);
};

// The news of every step so far, from the first morning.
std::vector<Message> storyOf(const LoggedGame<Rules>& game);

}  // namespace sleuth::maquis
