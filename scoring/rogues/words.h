#pragma once

#include "scoring/rogues/state.h"

// What the command line and the desktop app both say about a game.
namespace sleuth::rogues {

Message lairWords(const State& state, int owner);

// A Trap, or with none the Riches: "Trap 1", and within a sentence with its name: "Trap 1 (Moat)".
Message slotWords(const Lair& lair, std::optional<int> trap);
Message trapWords(const Lair& lair, std::optional<int> trap);

Message stageWords(Stage stage);

// What the table is to do now, or who has won and why.
Message promptOf(const State& state);

// One line, for a list of games.
Message summaryOf(const State& state);

}  // namespace sleuth::rogues
