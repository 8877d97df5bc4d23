#pragma once

#include <string>
#include <vector>

#include "cli/game/game_face.h"
#include "platform/games/games.h"

// What the commands of a Maquis game share with its prompt.
namespace sleuth::cli {

// Each prints the game and what can be typed next, or its JSON.
void showMaquis(const maquis::Game& game, const GameCall& call);
void showMaquisAtPrompt(const maquis::Game& game, const GameCall& call);

inline constexpr GameFace<maquis::Rules> kMaquisFace{"sleuth maquis", showMaquis};

Result<void> makeMove(maquis::Game& game, maquis::Verb verb, const std::vector<std::string>& words);
Result<void> printOdds(const maquis::Game& game, const std::vector<std::string>& words, bool json);

}  // namespace sleuth::cli
