#pragma once

#include <string>
#include <vector>

#include "referee/case/case.h"

// What the actions on a case share.
namespace sleuth {

// Scores `changed.current` anew, and records each of `what` with the new total.
Result<Case> corrected(Case changed, const std::vector<Message>& what, const std::string& note = {});

// Renames the rulings on one sheet's events after it was measured again, since events are numbered along the
// path. Returns a line for each ruling that had to be dropped or renamed.
std::vector<Message> carryRulings(const Observation& before, const Observation& after, complices::Sheet sheet,
                                  std::vector<complices::Ruling>& rulings);

}  // namespace sleuth
