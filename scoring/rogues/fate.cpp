#include "scoring/rogues/fate.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "scoring/seeded_random.h"

namespace sleuth::rogues {
namespace {

// Counted from 1. A missing die is 0.
int dieAt(const Dice& dice, int place) { return place <= std::ssize(dice) ? dice[place - 1] : 0; }

Message dieWords(const Dice& dice, int place) {
  const int face = dieAt(dice, place);
  return face > 0 ? asArgument(face) : message("rogues.no_die", "0 (no die left)");
}

}  // namespace

Result<Dice> readDice(std::string_view text) {
  Dice dice;
  int groups = 0;
  bool in_group = false;
  for (const char letter : text) {
    const bool parts = letter == ',' || letter == ' ' || letter == '\t';
    groups += !parts && !in_group ? 1 : 0;
    in_group = !parts;
    if (parts) continue;
    if (letter < '1' || letter > '0' + kFaces) {
      dice.clear();
      break;
    }
    dice.push_back(letter - '0');
  }
  // In "6,11" the 11 is a slip, and not two dice.
  if (dice.empty() || (groups > 1 && groups != std::ssize(dice))) {
    return failure("wrong_call.dice", R"("{0}" is not a roll. Give each die from 1 to 6, such as 6,4,2.)",
                   text);
  }
  if (dice.size() > kMaxDice) return failure("wrong_call.many_dice", "Give at most {0} dice.", kMaxDice);
  return dice;
}

Dice rollDice(int count, int seed, std::string_view side, int roll_number) {
  SeededRandom random(seed, side, roll_number);
  Dice dice(count);
  for (int& die : dice) die = 1 + random.below(kFaces);
  return dice;
}

Fate settleFate(Dice rogue, Dice defender) {
  std::ranges::sort(rogue, std::greater());
  std::ranges::sort(defender, std::greater());
  const auto most = std::max(std::ssize(rogue), std::ssize(defender));
  std::vector<Totals> all;
  Totals totals{1, dieAt(rogue, 1), dieAt(defender, 1)};
  do {
    ++totals.dice;
    totals.rogue += dieAt(rogue, totals.dice);
    totals.defender += dieAt(defender, totals.dice);
    all.push_back(totals);
  } while (totals.rogue == totals.defender && totals.dice < most);
  return {std::move(rogue), std::move(defender), std::move(all), totals.rogue >= totals.defender};
}

std::vector<Message> explain(const Fate& fate) {
  std::vector<Message> lines;
  for (const Totals& totals : fate.totals) {
    const Message score = totals.rogue == totals.defender
                              ? message("rogues.level", "{0} each", totals.rogue)
                              : message("rogues.score", "{0} against {1}", totals.rogue, totals.defender);
    lines.push_back(lines.empty() ? message("rogues.two_highest", "The two highest dice: {0}.", score)
                                  : message("rogues.tie_break",
                                            "Tie-break, die {0}: the Rogue adds {1} and the Defender {2}, "
                                            "making {3}.",
                                            totals.dice, dieWords(fate.rogue, totals.dice),
                                            dieWords(fate.defender, totals.dice), score));
  }
  if (fate.totals.back().rogue == fate.totals.back().defender) {
    lines.push_back(
        message("rogues.tie_to_end", "No dice are left, and a tie to the end goes to the Rogue."));
  }
  return lines;
}

Message verdictOf(const Fate& fate) {
  const Totals& last = fate.totals.back();
  if (last.rogue == last.defender) return message("rogues.rogue_wins_tie", "The Rogue wins the tie.");
  return fate.rogue_wins
             ? message("rogues.rogue_wins", "The Rogue wins, {0} to {1}.", last.rogue, last.defender)
             : message("rogues.defender_wins", "The Defender wins, {0} to {1}.", last.defender, last.rogue);
}

Message percentOf(double chance) {
  constexpr long kWhole = 10'000;
  const long parts = std::lround(chance * kWhole);
  if (parts <= 0) return message("rogues.percent_least", "under 0.01%");
  if (parts >= kWhole) return message("rogues.percent_most", "over 99.99%");
  return message("rogues.percent", "{0}.{1}{2}%", parts / 100, parts / 10 % 10, parts % 10);
}

}  // namespace sleuth::rogues
