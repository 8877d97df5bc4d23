#pragma once

#include <string>
#include <vector>

#include "cli/game/game_call.h"
#include "platform/games/games.h"

// What the commands of a Maquis game share with its prompt.
namespace sleuth::cli {

inline constexpr const char* kMaquisCommand = "sleuth maquis";

// The game that the call names, or else the last played.
Result<maquis::Game> openMaquis(const GameCall& call);

// Each prints the game and what can be typed next, or its JSON.
void showMaquis(const maquis::Game& game, const GameCall& call);
void showMaquisAtPrompt(const maquis::Game& game, const GameCall& call);

Result<void> makeMove(maquis::Game& game, maquis::Verb verb, const std::vector<std::string>& words);
Result<void> printOdds(const maquis::Game& game, const std::vector<std::string>& words, bool json);

}  // namespace sleuth::cli
