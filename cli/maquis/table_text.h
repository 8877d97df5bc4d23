#pragma once

#include <string>
#include <vector>

#include "scoring/maquis/odds.h"
#include "scoring/maquis/state.h"

// A game of Maquis as text for a terminal. None ends in a line break.
namespace sleuth::cli {

std::string townText(const maquis::Position& position);

// The tracks, the missions, the town and the ways home.
std::string tableText(const maquis::State& state);

// Each legal move as it is typed, with what it does.
std::string movesText(const maquis::State& state);

// `choices` are the odds with each place that could come next.
std::string oddsText(const maquis::State& state, const maquis::Odds& odds, std::vector<maquis::Odds> choices);

// Breaks lines at spaces to fit a terminal, and indents each.
std::string wrapped(const Message& words, size_t indent);

}  // namespace sleuth::cli
