#pragma once

#include <string_view>

#include "scoring/complices/cards.h"
#include "scoring/complices/kinds.h"

// What each thing is worth, from the rulebook.
namespace sleuth::complices {

inline constexpr int kNotOutPoints = -3;

inline int pointsForTouching(std::string_view kind, const Cards& cards) {
  if (kind == kinds::kCoin) return 1;
  if (kind == kinds::kLaser) return cards.police == PoliceCard::kDangerousLaser ? -3 : -1;
  return 0;
}

inline int pointsForOverlap(const Cards& cards) { return cards.police == PoliceCard::kSharpSleuth ? -1 : 0; }

inline bool isOut(bool exited, bool ended_on_coin, const Cards& cards) {
  return !cards.late && (exited || (ended_on_coin && cards.treasures.contains(TreasureCard::kSkeletonKey)));
}

}  // namespace sleuth::complices
