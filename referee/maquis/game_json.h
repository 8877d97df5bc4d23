#pragma once

#include <string>

#include "referee/maquis/game.h"
#include "scoring/maquis/odds.h"

// The answers of `sleuth maquis --json`, each on one line. docs/developers/formats.md lists the keys.
namespace sleuth::maquis {

std::string gameToJson(const LoggedGame<Rules>& game, const std::string& file);
std::string storyToJson(const LoggedGame<Rules>& game);
// `choices` are the odds with each place that could come next.
std::string oddsToJson(const Odds& odds, const std::vector<Odds>& choices);

}  // namespace sleuth::maquis
