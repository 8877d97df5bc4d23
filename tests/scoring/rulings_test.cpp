#include <gmock/gmock.h>

#include <random>

#include "tests/scoring/played_room.h"

namespace sleuth::complices {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> aboutOf(const Verdict& verdict) {
  std::vector<std::string> about;
  about.reserve(verdict.close_calls.size());
  for (const CloseCall& call : verdict.close_calls) about.push_back(call.about);
  return about;
}

TEST(CloseCalls, StandAsMeasuredAndThoseThatChangeTheTotalComeFirst) {
  PlayedRoom room;
  room.touch("coin", 8).touch("laser", 1);
  for (const char* id : {"treasure-1", "coin-9", "laser-1", "laser-2", "footprints-1"})
    room.contact(id).doubt = someDoubt();
  room.event("wall-pass-1", EventKind::kWallPass).doubt = someDoubt();
  room.event("lift-1", EventKind::kLift).doubt = someDoubt();
  room.event("overlap-1", EventKind::kBrush).doubt = someDoubt();
  room.seen.events.back().happened = false;

  const Verdict verdict = room.scored({.police = PoliceCard::kSharpSleuth});
  EXPECT_EQ(verdict.overlaps, 0);
  EXPECT_EQ(verdict.total, (Points{7, 5, 9}));
  EXPECT_THAT(aboutOf(verdict),
              ElementsAre("coin-9", "laser-1", "laser-2", "overlaps", "treasure-1", "wall_passes", "lifts"));
}

TEST(CloseCalls, ACoinsEdgeMattersOnlyWithTheCardThatAsksForACoin) {
  PlayedRoom room;
  room.touch("coin", 5).draw({{20, 100}, {100, 70}, {100, 56.1}});
  room.event("lift-1", EventKind::kLift, {40, 55.9}, {60, 50});
  EXPECT_THAT(aboutOf(room.scored()), ElementsAre());
  const Cards cards{.treasures = {TreasureCard::kSkeletonKey, TreasureCard::kSpringShoes}};
  const Verdict verdict = room.scored(cards);
  EXPECT_THAT(aboutOf(verdict), ElementsAre("exited", "lifts"));
  EXPECT_EQ(verdict.total, (Points{2, 2, 5}));
  EXPECT_FALSE(verdict.provisional);
  EXPECT_TRUE(room.scored(cards, {{Question::kCoinToCoin, "lift-1", false}}).provisional);
}

PlayedRoom doubtfulRoom(std::mt19937& random) {
  PlayedRoom room;
  room.touch("coin", static_cast<int>(random() % 9)).touch("laser", static_cast<int>(random() % 3));
  room.draw({{20, 100}, random() % 2 == 0 ? PointMm{280, 100} : PointMm{100, 50}});
  for (const char* id : {"coin-5", "laser-2", "treasure-1"}) {
    if (random() % 2 == 0) room.contact(id).doubt = someDoubt();
  }
  room.event("overlap-1", EventKind::kBrush).doubt = someDoubt();
  room.seen.events.back().happened = random() % 2 == 0;
  if (random() % 2 == 0) room.seen.ends_doubt = someDoubt();
  return room;
}

TEST(CloseCalls, TheRangeAndTheOrderAgreeWithTryingEveryRuling) {
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    SCOPED_TRACE(round);
    const PlayedRoom room = doubtfulRoom(random);
    Cards cards{.police = kPoliceCards.at(random() % 3), .late = random() % 5 == 0};
    if (random() % 2 == 0) cards.treasures.insert(TreasureCard::kSkeletonKey);
    const Verdict verdict = room.scored(cards);
    const std::vector<CloseCall>& calls = verdict.close_calls;

    std::vector<int> totals;  // Bit i of the index is the answer to close call i.
    for (size_t answers = 0; answers < size_t{1} << calls.size(); ++answers) {
      std::vector<Ruling> rulings(calls.size());
      for (size_t i = 0; i < calls.size(); ++i)
        rulings[i] = {calls[i].question, calls[i].id, (answers >> i & 1U) != 0};
      const Verdict settled = room.scored(cards, rulings);
      ASSERT_TRUE(settled.close_calls.empty());
      totals.push_back(settled.total.counted);
    }
    EXPECT_EQ(verdict.total.lowest, std::ranges::min(totals));
    EXPECT_EQ(verdict.total.highest, std::ranges::max(totals));
    for (size_t i = 0; i < calls.size(); ++i) {
      bool changes = false;
      for (size_t answers = 0; answers < totals.size(); ++answers) {
        changes = changes || totals[answers] != totals[answers ^ (size_t{1} << i)];
      }
      EXPECT_EQ(calls[i].changes_total, changes) << calls[i].about;
    }
    EXPECT_TRUE(std::ranges::is_partitioned(calls, &CloseCall::changes_total));
  }
}

TEST(Rulings, OverturnAContactAndLeaveTheMeasurementVisible) {
  PlayedRoom room;
  room.touch("coin", 8).touch("laser", 3).contact("laser-3").doubt = someDoubt();
  const Ruling ruling{Question::kContact, "laser-3", false, "a smudge"};
  const Verdict verdict = room.scored({}, {ruling});
  EXPECT_EQ(verdict.total, (Points{6, 6, 6}));
  EXPECT_EQ(std::ranges::find(verdict.contacts, "laser-3", &JudgedContact::id)->touched,
            (Finding{.answer = false, .measured = true, .doubt = someDoubt(), .ruling = ruling}));
}

TEST(Rulings, OverturnAnOverlapAFoulAndTheExit) {
  PlayedRoom room;
  room.touch("coin", 8).draw({{20, 100}, {200, 100}});
  room.event("overlap-1", EventKind::kCrossing);
  room.event("lift-1", EventKind::kLift);
  const Cards cards{.police = PoliceCard::kSharpSleuth};
  EXPECT_EQ(room.scored(cards).total.counted, 4);
  const Verdict verdict = room.scored(cards, {{Question::kOverlap, "overlap-1", false},
                                              {Question::kLift, "lift-1", false},
                                              {Question::kExited, "", true}});
  EXPECT_EQ(verdict.total.counted, 8);
  EXPECT_FALSE(verdict.provisional);
  EXPECT_FALSE(verdict.exited.measured);
}

TEST(Rulings, AddMissedEventsThatALaterRulingCanTakeBack) {
  const Cards cards{.police = PoliceCard::kSharpSleuth, .treasures = {TreasureCard::kSpringShoes}};
  const Verdict verdict = PlayedRoom().touch("coin", 8).scored(
      cards, {{Question::kOverlap, "", true},
              {Question::kOverlap, "", true},
              {Question::kLift, "", true, "", PointMm{40, 50}, PointMm{60, 50}},
              {Question::kWallPass, "", true},
              {Question::kOverlap, "added-overlap-2", false}});
  EXPECT_EQ(verdict.total.counted, 7);
  EXPECT_TRUE(verdict.provisional);
  ASSERT_EQ(verdict.events.size(), 4U);
  EXPECT_FALSE(verdict.events[0].happened.measured);
  EXPECT_EQ(verdict.events[2].excused_by, TreasureCard::kSpringShoes);
  EXPECT_EQ(verdict.events[3].id, "added-wall-pass-1");
}

TEST(Rulings, AboutWhatIsNotThereAreRefused) {
  PlayedRoom room;
  room.event("overlap-1", EventKind::kCrossing);
  EXPECT_TRUE(checkRulings(room.map, room.seen, {{{Question::kOverlap, "overlap-1"}}}));
  for (const Ruling& ruling :
       {Ruling{Question::kContact, "coin-99"}, Ruling{Question::kContact, "wall-1"},
        Ruling{Question::kOverlap, "overlap-2"}, Ruling{Question::kLift, "overlap-1"}}) {
    const Result<void> checked = checkRulings(room.map, room.seen, {{ruling}});
    ASSERT_FALSE(checked);
    EXPECT_THAT(textOf(checked.error()), HasSubstr(ruling.id));
    EXPECT_THROW(room.scored({}, {ruling}), std::invalid_argument);
  }
}

}  // namespace
}  // namespace sleuth::complices
