#pragma once

#include <string_view>
#include <vector>

#include "boardmap/message.h"

// The Fate roll of Rogues to Riches.
namespace sleuth::rogues {

inline constexpr int kFaces = 6;
inline constexpr int kMaxDice = 200;  // For one side.

using Dice = std::vector<int>;

// Both sides' sums of their `dice` highest dice.
struct Totals {
  int dice = 0;
  int rogue = 0;
  int defender = 0;
};

struct Fate {
  Dice rogue;  // Highest first.
  Dice defender;
  std::vector<Totals> totals;  // Of the two highest dice, and then one for each tie-break.
  bool rogue_wins = false;
};

// Reads "6,4,2,1", "6 4 2 1" or "6421". Refuses with wrong_call.
Result<Dice> readDice(std::string_view text);

// The same seed and number give the same dice. `side` is "rogue" or "defender".
Dice rollDice(int count, int seed, std::string_view side, int roll_number = 0);

Fate settleFate(Dice rogue, Dice defender);

// A line for the two highest dice, one for each tie-break, and one if they never break the tie.
std::vector<Message> explain(const Fate& fate);
Message verdictOf(const Fate& fate);

// Worked out from the rule, not sampled. Each side has from 1 to kMaxDice dice.
double rogueChance(int rogue_dice, int defender_dice);

// Such as "72.42%". A chance that would round to 0 or 100 is not called certain.
Message percentOf(double chance);

}  // namespace sleuth::rogues
