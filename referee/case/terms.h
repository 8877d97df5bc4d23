#pragma once

#include <string_view>

#include "referee/case/reading.h"
#include "referee/judge.h"

// Cards, choices and places as people type them.
namespace sleuth {

// What `options` leave empty stays as in `base`. "none" clears the Police card, the Treasure cards or the
// starts, and "best" frees the Cloud Box.
Result<Terms> termsOf(const ScoreOptions& options, Terms base = {});

Result<complices::CardPlace> cardPlaceFrom(std::string_view text);  // "120,80", "asteroid:120,80,30"
std::string typedFormOf(const complices::CardPlace& place);
Result<PointMm> placeFrom(std::string_view text);  // "120,80.5"

}  // namespace sleuth
