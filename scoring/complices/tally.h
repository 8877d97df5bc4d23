#pragma once

#include <vector>

#include "scoring/complices/verdict.h"

namespace sleuth::complices {

// The count line by line, for a verdict whose findings are counted and whose cards are played.
std::vector<TallyLine> tallyOf(const Verdict& verdict, bool stopped_in_room);

}  // namespace sleuth::complices
