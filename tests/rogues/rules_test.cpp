#include "scoring/rogues/rules.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "scoring/rogues/words.h"

namespace sleuth::rogues {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string explained(const Dice& rogue, const Dice& defender) {
  const Fate fate = settleFate(rogue, defender);
  std::string text;
  for (const Message& line : explain(fate)) text += textOf(line) + ' ';
  return text + textOf(verdictOf(fate));
}

TEST(Fate, SettlesTheRulebooksExamples) {
  EXPECT_EQ(explained({6, 4, 2, 1}, {6, 3, 3}),
            "The two highest dice: 10 against 9. The Rogue wins, 10 to 9.");
  EXPECT_EQ(explained({2, 5, 2, 3, 2}, {3, 5, 3}),
            "The two highest dice: 8 each. Tie-break, die 3: the Rogue adds 2 and the Defender 3, making 10 "
            "against 11. The Defender wins, 11 to 10.");
}

TEST(Fate, CountsAMissingDieAsNothingAndGivesALastTieToTheRogue) {
  EXPECT_FALSE(settleFate({6, 2}, {4, 4, 1}).rogue_wins);
  EXPECT_THAT(explained({6, 2}, {4, 4, 1}), HasSubstr("the Rogue adds 0 (no die left)"));
  EXPECT_TRUE(settleFate({4, 4, 1}, {6, 2, 1}).rogue_wins);
  EXPECT_THAT(explained({4, 4, 1}, {6, 2, 1}), HasSubstr("a tie to the end goes to the Rogue"));
}

TEST(Odds, AreThoseInTheRules) {
  EXPECT_EQ(textOf(percentOf(rogueChance(2, 2))), "55.63%");
  EXPECT_EQ(textOf(percentOf(rogueChance(3, 2))), "72.42%");
  EXPECT_EQ(textOf(percentOf(rogueChance(2, 3))), "27.58%");
  EXPECT_EQ(textOf(percentOf(rogueChance(4, 4))), "50.87%");
}

// Each sorted roll with its chance.
std::map<Dice, double> everyRoll(int dice) {
  if (dice == 0) return {{{}, 1.0}};
  std::map<Dice, double> rolls;
  for (const auto& [fewer, chance] : everyRoll(dice - 1)) {
    for (int face = 1; face <= kFaces; ++face) {
      Dice roll = fewer;
      roll.insert(std::ranges::lower_bound(roll, face), face);
      rolls[roll] += chance / kFaces;
    }
  }
  return rolls;
}

TEST(Odds, AgreeWithSettlingEveryRoll) {
  for (const auto& [rogue, defender] : {std::pair(1, 1), {1, 3}, {4, 1}, {2, 9}, {7, 3}, {4, 6}, {5, 5}}) {
    double chance = 0;
    const auto defences = everyRoll(defender);
    for (const auto& [attack, one] : everyRoll(rogue)) {
      for (const auto& [defence, other] : defences)
        chance += settleFate(attack, defence).rogue_wins ? one * other : 0;
    }
    EXPECT_NEAR(rogueChance(rogue, defender), chance, 1e-11) << rogue << " against " << defender;
  }
}

TEST(Odds, HoldForTheLargestTables) {
  // Unequal numbers of dice cannot tie to the end, so the two sides' chances make 1.
  for (const auto& [more, fewer] : {std::pair(21, 19), {38, 2}, {kMaxDice, kMaxDice - 1}, {kMaxDice, 1}}) {
    EXPECT_NEAR(rogueChance(more, fewer) + rogueChance(fewer, more), 1, 1e-11);
    EXPECT_GT(rogueChance(more, fewer), 0.5);
  }
  EXPECT_EQ(textOf(percentOf(rogueChance(kMaxDice, 2))), "over 99.99%");
}

class Table : public testing::Test {
 protected:
  void setUpGame(rogues::Setup setup = {}, bool extra_roll = false) {
    if (setup.players.empty()) setup.players = {"Ada", "Bo", "Cy"};
    state_ = startGame(setup).value();
    while (state_.stage == Stage::kLairs)
      take(KeepLair{.traps = usualTraps(setup), .extra_roll = extra_roll});
    while (state_.stage == Stage::kDraft) take(Next{});
    while (state_.stage == Stage::kTraps) take(LayTraps{});
  }

  void take(const Step& step) {
    const Result<State> next = play(state_, step);
    if (!next) throw std::runtime_error(textOf(next.error()));
    state_ = *next;
  }

  void talk() {
    while (state_.stage != Stage::kDice) take(Next{});
  }

  void roll(bool wins) {
    talk();
    take(wins ? Roll{{6, 6}, {1, 1}} : Roll{{1, 1}, {6, 6}});
  }

  void attack(const char* defender, bool wins, bool hidden = false) {
    take(Attack{defender, hidden});
    roll(wins);
  }

  std::string refusal(const Step& step) {
    const Result<State> next = play(state_, step);
    return next ? "allowed" : textOf(next.error());
  }

  State state_;
};

TEST_F(Table, PlaysAWholeGameToASharedWin) {
  setUpGame();
  for (const char* defender : {"Cy", "Cy", "Ada", "Cy", "Ada"}) attack(defender, true);
  EXPECT_EQ(state_.lairs[2].robbed_by, 0);
  attack("Ada", false);
  EXPECT_THAT(refusal(Attack{"Cy"}), HasSubstr("turned over"));
  attack("Bo", true);
  attack("Ada", true);
  EXPECT_FALSE(isOver(state_));
  attack("Bo", true);
  EXPECT_THAT(leadersOf(state_), ElementsAre(0, 1));
  EXPECT_EQ(textOf(promptOf(state_)),
            "Ada and Bo share the win, level on Traps and Riches together (4) and on Riches (1).");
  EXPECT_THAT(refusal(Next{}), HasSubstr("over"));
}

TEST_F(Table, BreaksATieByRiches) {
  setUpGame({.short_game = true});
  attack("Cy", true);
  attack("Cy", true);
  attack("Ada", false);
  attack("Bo", true);
  for (const char* defender : {"Ada", "Ada", "Bo", "Ada", "Ada"}) attack(defender, false);
  EXPECT_THAT(textOf(promptOf(state_)), HasSubstr("Bo wins: level on Traps and Riches together (2)"));
}

TEST_F(Table, KeepsTheStagesAndTrapsInOrder) {
  setUpGame();
  EXPECT_THAT(refusal(Attack{"ada"}), HasSubstr("another player's Lair"));
  EXPECT_THAT(refusal(Attack{"Bo", true}), HasSubstr("Hidden Trap comes last"));
  EXPECT_THAT(refusal(Next{}), HasSubstr("cannot be skipped"));
  take(Attack{"Bo"});
  EXPECT_THAT(refusal(Reveal{"Pit"}), HasSubstr("when it is attacked"));
  for (const Stage stage : {Stage::kPlan, Stage::kRebuttal, Stage::kModification}) {
    EXPECT_EQ(state_.stage, stage);
    EXPECT_THAT(refusal(Roll{}), HasSubstr("comes after"));
    EXPECT_THAT(refusal(Give{"Cy", 1}), HasSubstr("given after"));
    take(Next{});
  }
  roll(true);
  EXPECT_EQ(state_.player, 1);
  EXPECT_EQ(nextFaceUpTrap(state_.lairs[1]), 1);
  EXPECT_FALSE(state_.lairs[1].traps[2].face_up);
}

TEST_F(Table, LetsObserversAndOnlookersGiveTwoDiceForOneRoll) {
  setUpGame({.onlookers = {"Di"}});
  take(Attack{"Bo"});
  talk();
  EXPECT_THAT(refusal(Give{"Bo", 0, 1}), HasSubstr("Only Observers"));
  EXPECT_THAT(refusal(Give{"Cy", 2, 1}), HasSubstr("has two dice"));
  EXPECT_THAT(refusal(Give{"Cy", -1, 1}), HasSubstr("has two dice"));
  EXPECT_THAT(refusal(Join{" cy "}), HasSubstr("already"));
  for (const Step& step : std::vector<Step>{Give{"Cy", 0, 2}, Give{"Cy", 1, 1}, Give{"Di", 2}, Join{"Ed"},
                                            Give{"Ed", 0, 2}, Leave{"ed"}})
    take(step);
  EXPECT_THAT(refusal(Roll{{6, 6}, {1, 1, 1}}), HasSubstr("Ada rolls 5, not 2"));
  take(Roll{.defender = {1, 1, 1}});
  EXPECT_EQ(state_.fate->rogue.size(), 5U);
  take(Attack{"Cy"});
  EXPECT_EQ(poolsOf(*state_.attempt).rogue, 2);
}

TEST_F(Table, AsksOneMoreRollForSomeRiches) {
  setUpGame({.short_game = true}, true);
  attack("Cy", true);
  attack("Cy", true);
  EXPECT_EQ(textOf(promptOf(state_)), "Bo, play Gear and tell your Plan for the Riches in Cy's Lair.");
  roll(false);
  EXPECT_EQ(haulOf(state_, 1).traps, 1);
  EXPECT_EQ(state_.lairs[2].robbed_by, std::nullopt);
  attack("Ada", false);
  attack("Cy", true);
  EXPECT_EQ(state_.lairs[2].robbed_by, 0);
  EXPECT_EQ(haulOf(state_, 0).traps, 1);
}

TEST_F(Table, MayPressOnInTheSameLair) {
  setUpGame({.press_on = true});
  attack("Bo", true);
  EXPECT_THAT(refusal(Attack{"Cy"}), HasSubstr("same Lair"));
  attack("Bo", true);
  attack("Bo", true);
  EXPECT_EQ(state_.player, 1);
  attack("Cy", true);
  take(Next{});
  EXPECT_EQ(state_.player, 2);
}

TEST_F(Table, MayAttackTheHiddenTrapEarlyAndPassesWithNoLairLeft) {
  setUpGame({.players = {"Ada", "Bo"}, .hidden_early = true});
  attack("Bo", true, true);
  attack("Ada", false, true);
  EXPECT_TRUE(state_.lairs[0].traps[2].face_up);
  EXPECT_THAT(textOf(state_.news.back()), HasSubstr("Ada has no Lair left"));
  attack("Ada", true);
  attack("Ada", false);
  EXPECT_EQ(textOf(promptOf(state_)), "Ada wins, with the most Traps and Riches together (2).");
}

}  // namespace
}  // namespace sleuth::rogues
