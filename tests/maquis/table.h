#pragma once

#include <gmock/gmock.h>

#include <sstream>
#include <stdexcept>

#include "scoring/maquis/offers.h"
#include "scoring/maquis/rules.h"

namespace sleuth::maquis {

// A game with a real deck, so that a test chooses the cards. Its state is open, to set a scene.
struct TestGame : State {
  explicit TestGame(const std::string& first = "sabotage", const std::string& second = "aid_the_spy",
                    const std::string& mode_id = "normal")
      : State(startGame({mode_id, {first, second}, {}}).value()) {}

  // Moves in their saved form, with semicolons between.
  TestGame& moves(const std::string& script) {
    std::istringstream lines(script);
    for (std::string line; std::getline(lines, line, ';');) {
      const Result<State> next = play(*this, moveTyped(line).value());
      if (!next) throw std::runtime_error(line + ": " + textOf(next.error()));
      State::operator=(*next);
    }
    return *this;
  }

  // The rule that a move breaks, without "illegal_move.", or "allowed".
  [[nodiscard]] std::string refusal(const std::string& line) const {
    const Result<State> next = play(*this, moveTyped(line).value());
    return next ? "allowed" : next.error().code.substr(std::string_view("illegal_move.").size());
  }

  // Places workers by the rules, but skips the patrols: they stand where the test says.
  TestGame& goOut(PlaceSet workers, PlaceSet milice = {}, PlaceSet soldier_places = {}) {
    for (const Place place : workers.list()) {
      turn = Turn::kPlaceWorker;
      moves("place " + std::string(idOf(place)));
    }
    for (const Place place : milice.list()) pawns[place] = Pawn::kMilice;
    for (const Place place : soldier_places.list()) pawns[place] = Pawn::kSoldier;
    patrols_drawn = patrols_today;
    turn = Turn::kActions;
    return *this;
  }

  // A day on which one worker takes one action, with one Milice out of its way.
  TestGame& errandDay(Place place, const std::string& action) {
    goOut({place}, {Place::kRadioB}).moves("act " + std::string(idOf(place)) + ' ' + action);
    return turn == Turn::kActions ? moves("end") : *this;
  }

  TestGame& waitUntil(int wanted_day) {
    while (day < wanted_day && !isOver(*this)) goOut({}, {Place::kRadioB}).moves("end");
    return *this;
  }

  [[nodiscard]] std::string latest() const {
    std::string text;
    for (const Message& item : news) text += textOf(item) + ' ';
    return text;
  }
};

}  // namespace sleuth::maquis
