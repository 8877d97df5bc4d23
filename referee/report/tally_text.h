#pragma once

#include <string>
#include <vector>

#include "boardmap/board_map.h"
#include "boardmap/observation.h"
#include "referee/case/case.h"
#include "scoring/complices/matters.h"

namespace sleuth {

// The score line by line, in columns for a terminal. It does not end with a line break.
std::string tallyText(const BoardMap& map, const Observation& observation, const complices::Verdict& verdict);

// The verdict as it stands, then the one first given and each correction.
std::string caseText(const Case& source);

// "+8", "-3" or "0"; empty for a line that only informs.
std::string pointsText(const complices::TallyLine& line);

// What to know before trusting the total: that it was raised to zero, is provisional, or may change.
std::vector<Message> notesOnTotal(const complices::Verdict& verdict);

// For each part of the sheet that could not be seen and leaves close calls: where it is, and which they are.
std::vector<Message> notesOnHidden(const Observation& observation, const complices::Verdict& verdict,
                                   complices::Sheet sheet);

// "laser-1: not touched (0.4 mm clear, give or take 0.3)". A ruling is shown with what Sleuth found.
Message standingText(const complices::Matter& matter);

// On one line, so that a note cannot pass for a line of the tally.
std::string quotedNote(std::string note);

}  // namespace sleuth
