#pragma once

#include "scoring/complices/score.h"

namespace sleuth::complices {

// Fails as checkRulings does, and for a path that would take minutes to score. The searches for the range of
// a total and for the Cloud Box's place are exact, and grow fast with what they are given.
Result<void> checkScorable(const PlayedSheet& room, const Cards& cards, const Rulings& rulings,
                           const std::optional<PlayedSheet>& asteroid = {});

}  // namespace sleuth::complices
