#pragma once

#include "boardmap/board_map.h"
#include "boardmap/message.h"
#include "boardmap/observation.h"
#include "scoring/complices/rulings.h"
#include "scoring/complices/verdict.h"

namespace sleuth::complices {

// Answers every Question, from the photo and then from the rulings. Of the verdict it fills only the
// contacts, the events, `exited` and `ended_on_coin`.
Result<Verdict> findFacts(const BoardMap& map, const Observation& observation, const Rulings& rulings);

// The question whether an event of this kind happened.
Question questionAbout(EventKind kind);

}  // namespace sleuth::complices
