#include <gmock/gmock.h>

#include "tests/scoring/played_room.h"

namespace sleuth::complices {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

const Cards kGloves{.treasures = {TreasureCard::kSpikedGloves}};
const Cards kShoes{.treasures = {TreasureCard::kSpringShoes}};
const Cards kKey{.treasures = {TreasureCard::kSkeletonKey}};

// The rulebook's example: out in time, 8 coins and 3 lasers.
PlayedRoom example() { return PlayedRoom().touch("coin", 8).touch("laser", 3); }

std::vector<std::pair<std::string, std::optional<int>>> linesOf(const Verdict& verdict) {
  std::vector<std::pair<std::string, std::optional<int>>> lines;
  lines.reserve(verdict.tally.size());
  for (const TallyLine& line : verdict.tally) lines.emplace_back(textOf(line.text), line.points);
  return lines;
}

TEST(Rules, TheRulebooksExampleTicksFiveSpaces) {
  const Verdict verdict = example().scored();
  EXPECT_EQ(verdict.total, (Points{5, 5, 5}));
  EXPECT_FALSE(verdict.provisional);
  EXPECT_TRUE(verdict.close_calls.empty());
  EXPECT_THAT(linesOf(verdict),
              ElementsAre(Pair("Coins: 8 of 10 touched", 8), Pair("Lasers: 3 of 5 touched", -3),
                          Pair("Treasure: not touched", std::nullopt), Pair("Exit: out in time", 0)));
}

TEST(Rules, TheVerdictListsWhatCanBeTouchedAndThePath) {
  const Verdict verdict = example().scored();
  EXPECT_EQ(verdict.map_id, "room");
  EXPECT_EQ(verdict.contacts.size(), 16U);
  ASSERT_EQ(verdict.path.size(), 1U);
  EXPECT_EQ(verdict.path[0].back(), (PointMm{280, 100}));
}

TEST(Rules, AGapOfZeroIsATouch) {
  PlayedRoom room;
  room.contact("coin-1").gap.value_mm = 0;
  room.contact("coin-2").gap.value_mm = 0.01;
  EXPECT_EQ(room.scored().coins, 1);
}

TEST(Rules, ALaserCostsOnceHoweverOftenItIsTouched) {
  PlayedRoom room = example();
  room.contact("laser-1").touches.resize(3);
  EXPECT_EQ(room.scored().total.counted, 5);
}

TEST(Rules, TheTreasureIsWonButIsNoCoin) {
  const Verdict verdict = example().touch("treasure", 1).scored();
  EXPECT_TRUE(verdict.treasure_touched);
  EXPECT_EQ(verdict.total.counted, 5);
}

TEST(Rules, NotBeingOutInTimeCostsThreeOnce) {
  const Verdict late = example().scored({.late = true});
  EXPECT_TRUE(late.exited.answer);
  EXPECT_EQ(late.total.counted, 2);
  const PlayedRoom stuck = example().draw({{20, 100}, {200, 100}});
  EXPECT_EQ(stuck.scored().total.counted, 2);
  EXPECT_EQ(stuck.scored({.late = true}).total.counted, 2);
}

TEST(Rules, UnderDangerousLaserALaserCostsThreeAndTheTotalStopsAtZero) {
  const Cards cards{.police = PoliceCard::kDangerousLaser};
  EXPECT_EQ(PlayedRoom().touch("coin", 8).touch("laser", 2).scored(cards).total.counted, 2);
  EXPECT_EQ(example().scored(cards).balance.counted, -1);
  EXPECT_EQ(example().scored(cards).total, (Points{0, 0, 0}));
}

TEST(Rules, OverlapsCostOneEachOnlyUnderSharpSleuth) {
  PlayedRoom room = example();
  room.event("overlap-1", EventKind::kCrossing);
  room.event("overlap-2", EventKind::kBrush);
  room.event("overlap-3", EventKind::kRetrace);
  EXPECT_EQ(room.scored().overlaps, 3);
  EXPECT_EQ(room.scored().total.counted, 5);
  EXPECT_EQ(room.scored({.police = PoliceCard::kShh}).total.counted, 5);
  EXPECT_EQ(room.scored({.police = PoliceCard::kSharpSleuth}).total.counted, 2);
  EXPECT_FALSE(room.scored().provisional);
}

TEST(Rules, TheSkeletonKeyLetsThePathEndOnACoinInTime) {
  const PlayedRoom room = example().draw({{20, 100}, {100, 50}});
  EXPECT_EQ(room.scored().total.counted, 2);
  const Verdict verdict = room.scored(kKey);
  EXPECT_EQ(verdict.total.counted, 5);
  EXPECT_FALSE(verdict.exited.answer);
  EXPECT_EQ(verdict.cards_used, kKey.treasures);
  EXPECT_EQ(room.scored({.treasures = kKey.treasures, .late = true}).total.counted, 2);
  EXPECT_TRUE(example().scored(kKey).cards_used.empty());
}

TEST(Rules, TheSkeletonKeyNeedsAFootprintsAtOneEndAndACoinAtTheOther) {
  EXPECT_TRUE(example().draw({{100, 50}, {280, 100}}).scored(kKey).out);
  EXPECT_FALSE(example().draw({{100, 50}, {140, 50}}).scored(kKey).out);
  EXPECT_FALSE(example().draw({{20, 100}, {150, 20}}).scored(kKey).out);
  EXPECT_FALSE(example().draw({{20, 100}, {100, 50}, {20, 100}}).scored(kKey).out);
}

TEST(Rules, AFoulLeavesTheTotalButMakesItProvisional) {
  PlayedRoom room = example();
  room.event("wall-pass-1", EventKind::kWallPass);
  const Verdict verdict = room.scored(kShoes);
  EXPECT_EQ(verdict.total.counted, 5);
  EXPECT_TRUE(verdict.provisional);
  EXPECT_EQ(textOf(verdict.tally.back().text), "Through a wall or object at (150, 100) mm: a foul");
}

TEST(Rules, SpikedGlovesAllowOnePass) {
  PlayedRoom room = example();
  room.event("wall-pass-1", EventKind::kWallPass);
  const Verdict one = room.scored(kGloves);
  EXPECT_FALSE(one.provisional);
  EXPECT_EQ(one.wall_passes, 1);
  EXPECT_EQ(one.events[0].excused_by, TreasureCard::kSpikedGloves);
  room.event("wall-pass-2", EventKind::kWallPass);
  EXPECT_TRUE(room.scored(kGloves).provisional);
}

TEST(Rules, SpringShoesAllowOneLiftFromACoinToACoin) {
  PlayedRoom room = example();
  room.event("lift-1", EventKind::kLift, {40, 50}, {100, 50});
  EXPECT_TRUE(room.scored(kGloves).provisional);
  EXPECT_FALSE(room.scored(kShoes).provisional);
  EXPECT_EQ(room.scored(kShoes).lifts, 1);
  room.event("lift-2", EventKind::kLift, {120, 50}, {140, 50});
  EXPECT_TRUE(room.scored(kShoes).provisional);
}

TEST(Rules, ForSpringShoesTheTreasureAndTheFootprintsAreNoCoins) {
  for (const PointMm place : {PointMm{150, 20}, PointMm{280, 100}, PointMm{150, 100}}) {
    PlayedRoom from = example();
    from.event("lift-1", EventKind::kLift, place, {40, 50});
    EXPECT_TRUE(from.scored(kShoes).provisional);
    PlayedRoom onto = example();
    onto.event("lift-1", EventKind::kLift, {40, 50}, place);
    EXPECT_TRUE(onto.scored(kShoes).provisional);
  }
}

TEST(Rules, GoingOnFromTheJetPackIsNoLiftAndNoOverlap) {
  PlayedRoom room = example();
  room.add("jet-pack-1", "jet_pack", Circle{{152, 100}, 8});
  room.event("lift-1", EventKind::kLift);
  room.event("overlap-1", EventKind::kBrush);
  EXPECT_EQ(room.scored().lifts, 0);
  EXPECT_EQ(room.scored().overlaps, 0);
  room.event("lift-2", EventKind::kLift, {152, 100}, {200, 100});
  EXPECT_EQ(room.scored().lifts, 1);
}

TEST(Rules, AnObservationOfAnotherMapIsMisuse) {
  PlayedRoom room;
  room.seen.contacts.pop_back();
  EXPECT_THROW(room.scored(), std::invalid_argument);
}

TEST(CardNames, AreReadBackAndAWrongOneListsTheRightOnes) {
  for (const PoliceCard card : kPoliceCards) EXPECT_EQ(policeCardNamed(nameOf(card)).value(), card);
  for (const TreasureCard card : kTreasureCards) EXPECT_EQ(treasureCardNamed(nameOf(card)).value(), card);
  EXPECT_THAT(textOf(policeCardNamed("cloud-box").error()), HasSubstr("shh, dangerous-laser, sharp-sleuth"));
  EXPECT_THAT(textOf(treasureCardNamed("").error()),
              HasSubstr("spiked-gloves, skeleton-key, spring-shoes, cloud-box"));
}

}  // namespace
}  // namespace sleuth::complices
