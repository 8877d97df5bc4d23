#pragma once

#include "referee/play/logged_game.h"
#include "scoring/rogues/rules.h"
#include "scoring/rogues/words.h"

namespace sleuth::rogues {

// Rogues to Riches for the event log.
struct Rules {
  using Setup = rogues::Setup;
  using State = rogues::State;
  using Event = Step;

  static constexpr std::string_view kName = "rogues";
  static constexpr int kRevision = 1;

  static Result<State> start(const Setup& setup) { return startGame(setup); }
  static Result<State> step(const State& state, const Step& step) { return play(state, step); }
  static bool finished(const State& state) { return isOver(state); }
  static Message summary(const State& state) { return summaryOf(state); }

  static std::string writeSetup(const Setup& setup);
  static std::string writeEvent(const Step& step);
  static Setup readSetup(const JsonValue& json);
  static Step readEvent(const JsonValue& json);
};

// What --json prints, each on one line.
std::string gameToJson(const LoggedGame<Rules>& game, const std::string& file);
std::string fateToJson(const Fate& fate);
std::string oddsToJson(const Pools& pools);

}  // namespace sleuth::rogues
