#pragma once

#include <string>
#include <vector>

#include "boardmap/board_map.h"
#include "boardmap/observation.h"
#include "scoring/complices/verdict.h"

namespace sleuth {

// The score line by line, in columns for a terminal. It does not end with a line break.
std::string tallyText(const BoardMap& map, const Observation& observation, const complices::Verdict& verdict);

// "+8", "-3" or "0"; empty for a line that only informs.
std::string pointsText(const complices::TallyLine& line);

// What to know before trusting the total: that it was raised to zero, is provisional, or may change.
std::vector<Message> notesOnTotal(const complices::Verdict& verdict);

}  // namespace sleuth
