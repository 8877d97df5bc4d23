#pragma once

#include <string>
#include <vector>

#include "cli/game/game_call.h"
#include "platform/games/complices_game.h"

// The answers of `sleuth game --json`, each on one line, and the lines to type next that they share with the
// text.
namespace sleuth::cli {

struct NextLine {
  std::string command;
  Message label;
};

std::vector<NextLine> nextLines(const complices::GameState& state, const GameCall& call);
std::string newGameLine(complices::Challenge challenge);

std::string gameJson(const ComplicesGame& game, const GameCall& call);
std::string recordsJson(const Records& records);

}  // namespace sleuth::cli
