#pragma once

#include <string>
#include <vector>

#include "scoring/maquis/odds.h"
#include "scoring/maquis/state.h"

// A game of Maquis as text for a terminal.
namespace sleuth::cli {

std::string townText(const maquis::Position& position);

// The tracks, the missions, the town and the ways home.
void printTable(const maquis::State& state);

// Each legal move as it is typed, with what it does.
void printMoves(const maquis::State& state);

// `choices` are the odds with each place that could come next.
void printOddsTable(const maquis::State& state, const maquis::Odds& odds,
                    const std::vector<maquis::Odds>& choices);

// Breaks lines at spaces to fit a terminal, and indents each.
void sayWrapped(const Message& words, size_t indent = 0);

}  // namespace sleuth::cli
