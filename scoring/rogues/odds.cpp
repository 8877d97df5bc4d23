#include <algorithm>
#include <cmath>
#include <numeric>

#include "scoring/rogues/fate.h"

// The two highest dice can fall in 21 ways. Where two sides' sums are equal, adding the other dice one by one
// comes to asking who has more sixes among them, then more fives, and so on down. So no roll is ever listed.
namespace sleuth::rogues {
namespace {

using Chances = std::vector<double>;  // By a number of dice.

// How many of `dice` show `face`, given that none shows more.
Chances showing(int face, int dice) {
  Chances chances(dice + 1);
  if (face == 1) {
    chances.back() = 1;
    return chances;
  }
  chances[0] = std::pow(1 - 1.0 / face, dice);
  for (int i = 0; i < dice; ++i) chances[i + 1] = chances[i] * (dice - i) / (i + 1) / (face - 1);
  return chances;
}

double sumOf(const Chances& chances) { return std::accumulate(chances.begin(), chances.end(), 0.0); }

// One way for a side's two highest dice to fall.
struct Pair {
  int sum = 0;
  int lower = 0;  // 0 for a side with one die.
  double chance = 0;
  int others = 0;      // The dice that are left for tie-breaks.
  Chances also_lower;  // How many of them equal `lower`.
};

std::vector<Pair> pairsOf(int dice) {
  std::vector<Pair> pairs;
  for (int higher = 1; higher <= kFaces; ++higher) {
    if (dice == 1) pairs.push_back({.sum = higher, .chance = 1.0 / kFaces});
    for (int lower = 1; dice > 1 && lower <= higher; ++lower) {
      const bool twins = lower == higher;
      const int capped = twins ? dice : dice - 1;  // These show no more than `lower`.
      Chances more = showing(lower, capped);
      more.erase(more.begin(), more.begin() + (twins ? 2 : 1));
      const double enough = sumOf(more);
      for (double& chance : more) chance /= enough;
      const double one_higher = twins ? 1.0 : 1.0 * dice / kFaces;
      const double chance = one_higher * std::pow(1.0 * lower / kFaces, capped) * enough;
      pairs.push_back({higher + lower, lower, chance, dice - 2, std::move(more)});
    }
  }
  return pairs;
}

// How many of a side's other dice show `face`, once `spent` of them are known to show more.
Chances othersShowing(const Pair& pair, int face, int spent) {
  if (face > pair.lower || pair.others == 0) return {1.0};
  return face == pair.lower ? pair.also_lower : showing(face, pair.others - spent);
}

double rogueWinsTie(const Pair& rogue, const Pair& defender) {
  double won = 0;
  Chances level{1.0};  // Still tied, by how many other dice each side has spent.
  for (int face = kFaces; face >= 1; --face) {
    Chances next(std::min(rogue.others, defender.others) + 1);
    for (int spent = 0; spent < std::ssize(level); ++spent) {
      if (level[spent] == 0) continue;
      const Chances mine = othersShowing(rogue, face, spent);
      const Chances theirs = othersShowing(defender, face, spent);
      double fewer = 0;
      for (size_t count = 0; count < mine.size(); ++count) {
        won += level[spent] * mine[count] * fewer;
        if (count >= theirs.size()) continue;
        next[spent + count] += level[spent] * mine[count] * theirs[count];
        fewer += theirs[count];
      }
    }
    level = std::move(next);
  }
  return won + sumOf(level);
}

}  // namespace

double rogueChance(int rogue_dice, int defender_dice) {
  const std::vector<Pair> defences = pairsOf(defender_dice);
  double chance = 0;
  for (const Pair& rogue : pairsOf(rogue_dice)) {
    for (const Pair& defender : defences) {
      if (rogue.sum < defender.sum) continue;
      chance +=
          rogue.chance * defender.chance * (rogue.sum > defender.sum ? 1 : rogueWinsTie(rogue, defender));
    }
  }
  return std::min(chance, 1.0);
}

}  // namespace sleuth::rogues
