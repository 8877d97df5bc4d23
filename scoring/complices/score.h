#pragma once

#include <optional>

#include "boardmap/board_map.h"
#include "boardmap/message.h"
#include "boardmap/observation.h"
#include "scoring/complices/cards.h"
#include "scoring/complices/rulings.h"
#include "scoring/complices/verdict.h"

namespace sleuth::complices {

// A map and what a photo showed on it. It owns neither.
struct PlayedSheet {
  const BoardMap* map = nullptr;
  const Observation* observation = nullptr;
};

// Applies the rules in docs/rules.md to what a photo showed on `map`, and on its Asteroid if it has one.
// Throws std::invalid_argument for an observation that lacks a feature of the map, and for what checkRulings
// refuses.
Verdict score(const BoardMap& map, const Observation& observation, const Cards& cards = {},
              const Rulings& rulings = {}, const std::optional<PlayedSheet>& asteroid = {});

// Fails if a ruling or a choice is about something that is not on these sheets.
Result<void> checkRulings(const BoardMap& map, const Observation& observation, const Rulings& rulings,
                          const std::optional<PlayedSheet>& asteroid = {});

}  // namespace sleuth::complices
