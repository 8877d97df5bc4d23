#pragma once

#include "boardmap/board_map.h"
#include "boardmap/message.h"
#include "boardmap/observation.h"
#include "scoring/complices/cards.h"
#include "scoring/complices/rulings.h"
#include "scoring/complices/verdict.h"

namespace sleuth::complices {

// Applies the rules in docs/rules.md to what a photo showed on `map`. Throws std::invalid_argument for an
// observation that lacks a feature of the map, and for rulings that checkRulings refuses.
Verdict score(const BoardMap& map, const Observation& observation, const Cards& cards = {},
              const Rulings& rulings = {});

// Fails if a ruling is about a feature or an event that is not on this sheet.
Result<void> checkRulings(const BoardMap& map, const Observation& observation, const Rulings& rulings);

}  // namespace sleuth::complices
