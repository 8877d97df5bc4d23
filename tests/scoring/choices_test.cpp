#include <gmock/gmock.h>

#include <numbers>
#include <random>

#include "scoring/complices/cloud_box.h"
#include "scoring/complices/matters.h"
#include "tests/scoring/played_room.h"

namespace sleuth::complices {
namespace {

using testing::ElementsAre;
using testing::Field;

// The line runs along y = 100 from x = 20, so each place on it is told by its x.
void touchAt(PlayedRoom& room, const std::string& id, double x) {
  Contact& contact = room.contact(id);
  contact.gap.value_mm = -1;
  contact.at = {x, 100};
  contact.touches.push_back({x - 21, x - 19, -1, {{x - 1, 99}, {x + 1, 101}}});
}

PathEvent& eventAt(PlayedRoom& room, const std::string& id, EventKind kind, double x) {
  PathEvent& event = room.event(id, kind, {x, 100}, {x + 3, 100});
  event.along_mm = x - 20;
  return event;
}

// Six coins before a wall pass, and after it two more, a laser and the Treasure.
PlayedRoom fouledRoom() {
  PlayedRoom room;
  for (int n = 1; n <= 8; ++n)
    touchAt(room, "coin-" + std::to_string(n), n <= 6 ? 30 + 10 * n : 130 + 10 * n);
  touchAt(room, "laser-1", 230);
  touchAt(room, "treasure-1", 240);
  eventAt(room, "wall-pass-1", EventKind::kWallPass, 150);
  return room;
}

PlayedRoom asteroid() {
  PlayedRoom sheet;
  sheet.map.id = "asteroid";
  for (const int end : {0, 1}) sheet.map.features[end].kind = "jet_pack";
  return sheet;
}

Verdict scored(const PlayedRoom& room, const Choices& choices, const Cards& cards = {}) {
  return score(room.map, room.seen, cards, {.choices = choices});
}

Verdict scored(const PlayedRoom& room, const PlayedRoom& second, const Cards& cards,
               const Rulings& rulings = {}) {
  return score(room.map, room.seen, cards, rulings, PlayedSheet{&second.map, &second.seen});
}

TEST(Fouls, AreForgivenOrScoreNothing) {
  const Verdict undecided = fouledRoom().scored();
  EXPECT_TRUE(needsFoulChoice(undecided));
  EXPECT_EQ(undecided.stops_if_chosen.size(), 2);
  const Verdict forgiven = scored(fouledRoom(), {.fouls = FoulChoice::kForgive});
  EXPECT_EQ(forgiven.total, (Points{7, 7, 7}));
  EXPECT_TRUE(forgiven.treasure_touched && !forgiven.provisional);
  const Verdict nothing = scored(fouledRoom(), {.fouls = FoulChoice::kScoreNothing});
  EXPECT_EQ(nothing.total, (Points{0, 0, 0}));
  EXPECT_FALSE(nothing.treasure_touched || nothing.provisional);
  EXPECT_EQ(
      scored(fouledRoom(), {.fouls = FoulChoice::kScoreNothing}, {.treasures = {TreasureCard::kSpikedGloves}})
          .total.counted,
      7);
}

TEST(Fouls, AStopIsReadBothWaysUntilThePlayersSayWhereTheyBegan) {
  const Verdict open = scored(fouledRoom(), {.fouls = FoulChoice::kStop});
  EXPECT_TRUE(needsStart(open));
  EXPECT_EQ(open.total, (Points{3, 0, 3}));
  EXPECT_THAT(open.stops, ElementsAre(StopReading{"footprints-1", "wall-pass-1", 6 - 3, false},
                                      StopReading{"footprints-2", "wall-pass-1", 0, true}));
  const Verdict said = scored(fouledRoom(), {.fouls = FoulChoice::kStop, .started_at = "footprints-2"});
  EXPECT_FALSE(said.provisional);
  EXPECT_EQ(said.balance, (Points{2 - 1 - 3, -2, -2}));
  EXPECT_FALSE(checkRulings(fouledRoom().map, fouledRoom().seen, {.choices = {.started_at = "coin-1"}}));
}

TEST(Fouls, APathWithOneEndAtTheFootprintsBeganThere) {
  const Verdict verdict = scored(fouledRoom().draw({{20, 100}, {250, 100}}), {.fouls = FoulChoice::kStop});
  EXPECT_FALSE(verdict.provisional);
  EXPECT_THAT(verdict.stops, ElementsAre(Field(&StopReading::started_at, "footprints-1")));
}

TEST(Fouls, AStopAtALiftKeepsTheCoinThatItLeftAndNotTheOneThatItReached) {
  PlayedRoom room;
  room.draw({{20, 100}, {20, 50}}).drawOn({{60, 50}, {60, 100}, {280, 100}}).touch("coin", 3);
  const double lift_mm = room.seen.strokes[0].back().along_mm;
  room.contact("coin-2").gap.value_mm = 9;
  room.contact("coin-1").touches = {{lift_mm - 6, lift_mm, -2, {{20, 50}}}};
  room.contact("coin-3").touches = {{lift_mm, lift_mm + 6, -2, {{60, 50}}}};
  room.event("lift-1", EventKind::kLift, {20, 50}, {60, 50}).along_mm = lift_mm;
  for (const char* start : {"footprints-1", "footprints-2"}) {
    const Choices choices{.fouls = FoulChoice::kStop, .started_at = start};
    EXPECT_EQ(scored(room, choices).balance.counted, 1 - 3);
    EXPECT_EQ(scored(room, choices, {.treasures = {TreasureCard::kSkeletonKey}}).balance.counted, 1);
  }
}

TEST(Asteroid, IsSummedWithItsRoomBeforeTheFloorIfTheJetPackWasTouched) {
  PlayedRoom room;
  room.add("jet-pack", "jet_pack", Circle{{100, 30}, 5});
  room.add("slot-1", "slot_machine", Circle{{200, 30}, 5});
  room.touch("laser", 2).touch("slot", 1);
  PlayedRoom second =
      asteroid().draw({{20, 100}, {90, 100}}).touch("coin", 9).touch("laser", 1).touch("treasure", 1);
  EXPECT_EQ(scored(room, second, {}).balance.counted, -2);
  EXPECT_FALSE(scored(room, second, {}).treasure_touched);
  touchAt(room, "jet-pack", 100);
  EXPECT_EQ(scored(room, second, {}).total.counted, 9 - 3);
  EXPECT_TRUE(scored(room, second, {}).treasure_touched);
  EXPECT_EQ(scored(room, second, {.police = PoliceCard::kDangerousLaser, .rolled_coins = 1}).total.counted,
            9 - 9 + 1);

  const Matter laser = matterNamed(scored(room, second, {}), "Asteroid:laser-1").value();
  const Verdict ruled = scored(room, second, {}, {{rulingOn(laser, false)}});
  EXPECT_EQ(ruled.total.counted, 9 - 2);
  EXPECT_EQ(ruled.lasers, 2);
  EXPECT_EQ(second.scored().total.counted, 9 - 1);  // Alone, it has no exit to miss.
}

PlayedRoom roomWithJetPackTouched() {
  PlayedRoom room;
  room.add("jet-pack", "jet_pack", Circle{{100, 30}, 5});
  touchAt(room, "jet-pack", 100);
  return room.touch("coin", 4);
}

TEST(Asteroid, ALineThatMissesTheOtherJetPackIsAFoulWithNoExitPenalty) {
  const PlayedRoom room = roomWithJetPackTouched();
  EXPECT_FALSE(scored(room, asteroid(), {}).provisional);
  EXPECT_TRUE(scored(room, asteroid().draw({{20, 100}, {90, 100}, {20, 102}}), {}).provisional);
  PlayedRoom second = asteroid().draw({{20, 100}, {90, 100}});
  touchAt(second, "treasure-1", 90);
  const Verdict open = scored(room, second, {.treasures = {TreasureCard::kSpringShoes}});
  EXPECT_TRUE(needsFoulChoice(open));
  EXPECT_EQ(open.total.counted, 4);
  EXPECT_EQ(textOf(open.tally.back().text),
            "Asteroid - Line ends away from the other Jet pack at (90, 100) mm: a foul");
  for (const FoulChoice price : {FoulChoice::kForgive, FoulChoice::kStop, FoulChoice::kScoreNothing}) {
    const Verdict priced = scored(room, second, {}, {.choices = {.fouls = price}});
    EXPECT_FALSE(priced.provisional);
    EXPECT_EQ(priced.total.counted, price == FoulChoice::kScoreNothing ? 0 : 4);
    EXPECT_EQ(priced.treasure_touched, price != FoulChoice::kScoreNothing);
  }
  EXPECT_TRUE(second.scored().provisional);
  EXPECT_EQ(second.scored().lifts, 0);
  EXPECT_FALSE(scored(PlayedRoom(), second, {}).provisional) << "The Asteroid was never reached.";
}

TEST(Asteroid, ItsExitIsRuledOnEitherWayAndANearMissIsACloseCall) {
  const PlayedRoom room = roomWithJetPackTouched();
  const PlayedRoom near = asteroid().draw({{270.5, 100}, {20, 100}});
  const Verdict doubted = scored(room, near, {}, {.choices = {.fouls = FoulChoice::kScoreNothing}});
  EXPECT_EQ(doubted.total, (Points{4, 0, 4}));
  const Matter exit = mattersOf(doubted).front();
  EXPECT_EQ(exit.name, "asteroid:exit");
  EXPECT_TRUE(exit.changes_total && exit.finding.answer);
  EXPECT_EQ(exit.places.back(), (PointMm{270.5, 100}));
  const Verdict against = scored(room, near, {}, {{rulingOn(exit, false)}});
  EXPECT_TRUE(against.provisional && against.out && against.close_calls.empty());
  EXPECT_EQ(matterNamed(against, "asteroid:exit")->finding.ruling, rulingOn(exit, false));

  const PlayedRoom unfinished = asteroid().draw({{20, 100}, {90, 100}});
  EXPECT_FALSE(scored(room, unfinished, {}, {{rulingOn(exit, true)}}).provisional);
  EXPECT_FALSE(
      unfinished.scored({}, {rulingOn(matterNamed(unfinished.scored(), "exit").value(), true)}).provisional);
  EXPECT_THAT(near.scored().close_calls, ElementsAre(Field(&CloseCall::about, "exited")));
}

TEST(Asteroid, ATreasureCardWorksOnceAcrossBothSheets) {
  PlayedRoom room = fouledRoom();
  room.add("jet-pack", "jet_pack", Circle{{100, 30}, 5});
  touchAt(room, "jet-pack", 100);
  PlayedRoom second = asteroid();
  touchAt(second, "laser-1", 50);
  touchAt(second, "laser-2", 70);
  const Cards cards{.treasures = {TreasureCard::kSpikedGloves, TreasureCard::kCloudBox}};
  const Verdict verdict = scored(room, second, cards);
  EXPECT_FALSE(verdict.provisional);
  EXPECT_EQ(verdict.cloud_box->place.sheet, Sheet::kAsteroid);
  EXPECT_EQ(verdict.total.counted, 8 - 1);
  eventAt(second, "wall-pass-1", EventKind::kWallPass, 150);
  EXPECT_TRUE(scored(room, second, cards).provisional);
}

TEST(Casino, TheRolledCoinPaysOnlyWhereASlotMachineCounts) {
  PlayedRoom room = fouledRoom();
  room.add("slot-1", "slot_machine", Circle{{200, 30}, 5});
  const Cards rolled{.rolled_coins = 1};
  EXPECT_FALSE(dieWasRolled(room.scored(rolled)));
  EXPECT_EQ(room.scored(rolled).total, (Points{7, 7, 7}));
  touchAt(room, "slot-1", 200);
  EXPECT_TRUE(dieWasRolled(room.scored()));
  EXPECT_EQ(room.scored(rolled).total, (Points{8, 8, 8}));
  EXPECT_EQ(scored(room, {.fouls = FoulChoice::kStop, .started_at = "footprints-1"}, rolled).total.counted,
            6 - 3);
  room.contact("slot-1").doubt = someDoubt();
  EXPECT_EQ(room.scored(rolled).total, (Points{8, 7, 8}));
  EXPECT_TRUE(room.scored(rolled).close_calls.at(0).changes_total);
  EXPECT_FALSE(room.scored().close_calls.at(0).changes_total);
}

TEST(CloudBox, ForgivesALaserOnlyIfEveryTouchIsUnderIt) {
  PlayedRoom room;
  room.touch("coin", 8);
  touchAt(room, "laser-1", 100);
  touchAt(room, "laser-2", 130);
  touchAt(room, "laser-2", 180);
  const Cards cards{.police = PoliceCard::kDangerousLaser, .treasures = {TreasureCard::kCloudBox}};
  EXPECT_EQ(scored(room, {.cloud_box = CardPlace{{115, 100}}}, cards).total.counted, 8 - 3);
  EXPECT_EQ(scored(room, {.cloud_box = CardPlace{{140, 100}}}, cards).total.counted, 8 - 6);
  EXPECT_EQ(scored(room, {.cloud_box = CardPlace{{140, 100}, 90}}, cards).total.counted, 8);
  const Verdict best = room.scored(cards);
  EXPECT_EQ(best.total.counted, 8);
  EXPECT_GT(spareMm(best.cloud_box->place, kDefaultCardSize, {{99, 99}, {181, 101}}), 7.9);
  EXPECT_EQ(room.scored({.police = PoliceCard::kDangerousLaser}).total.counted, 8 - 6);
}

TEST(CloudBox, ATouchAtTheEdgeOfACardLaidByHandIsACloseCall) {
  PlayedRoom room;
  room.touch("coin", 8);
  touchAt(room, "laser-1", 100);
  room.contact("laser-1").touches.front().area = {{99, 100}, {101, 100}};
  const Cards cards{.treasures = {TreasureCard::kCloudBox}};
  const auto sparing = [](double spare_mm) {
    return Choices{.cloud_box = CardPlace{{101 + spare_mm - 31.5, 100}}};
  };
  EXPECT_EQ(scored(room, sparing(1), cards).total, (Points{8, 8, 8}));
  EXPECT_EQ(scored(room, sparing(-1), cards).total, (Points{7, 7, 7}));
  EXPECT_TRUE(scored(room, sparing(1), cards).close_calls.empty());
  EXPECT_TRUE(scored(room, sparing(0.1), {}).close_calls.empty());
  for (const double spare_mm : {0.1, -0.1}) {
    Choices choices = sparing(spare_mm);
    const Verdict verdict = scored(room, choices, cards);
    EXPECT_EQ(verdict.total, (Points{spare_mm > 0 ? 8 : 7, 7, 8}));
    ASSERT_EQ(verdict.close_calls.size(), 1);
    EXPECT_EQ(verdict.close_calls[0].about, "laser-1");
    EXPECT_TRUE(verdict.close_calls[0].changes_total);
    for (const bool under : {true, false}) {
      const Verdict ruled =
          score(room.map, room.seen, cards, {{{Question::kUnderCard, "laser-1", under}}, choices});
      EXPECT_EQ(ruled.total.counted, under ? 8 : 7);
      EXPECT_EQ(ruled.lasers, 1);
      EXPECT_TRUE(ruled.close_calls.empty());
      choices.close_calls = under ? CloseCallChoice::kFor : CloseCallChoice::kAgainst;
      EXPECT_EQ(scored(room, choices, cards).total.counted, under ? 8 : 7);
    }
  }
}

int coveredBy(const CardPlace& place, const std::vector<Patch>& patches) {
  return static_cast<int>(std::ranges::count_if(
      patches, [&](const Patch& patch) { return spareMm(place, kDefaultCardSize, patch) >= 0; }));
}

// Tries every subset at every half degree.
int mostByBruteForce(const std::vector<Patch>& patches, SizeMm card) {
  int most = 0;
  for (int step = 0; step < 360; ++step) {
    const PointMm axis{std::cos(step * std::numbers::pi / 360), std::sin(step * std::numbers::pi / 360)};
    for (unsigned subset = 1; subset < 1U << patches.size(); ++subset) {
      if (std::popcount(subset) != most + 1) continue;
      BoxMm box{{1e9, 1e9}, {-1e9, -1e9}};
      for (size_t i = 0; i < patches.size(); ++i) {
        if ((subset >> i & 1U) == 0) continue;
        for (const PointMm point : patches[i]) {
          box.min = {std::min(box.min.x, dot(point, axis)), std::min(box.min.y, cross(axis, point))};
          box.max = {std::max(box.max.x, dot(point, axis)), std::max(box.max.y, cross(axis, point))};
        }
      }
      if (box.max.x - box.min.x <= card.width && box.max.y - box.min.y <= card.height) ++most;
    }
  }
  return most;
}

TEST(CloudBox, TheSearchIsNeverBeatenByBruteForceAndItsPlacingIsReal) {
  std::mt19937 random(3);
  int beats_square = 0;
  for (int round = 0; round < 120; ++round) {
    SCOPED_TRACE(round);
    std::vector<Patch> patches(2 + random() % 6);
    for (Patch& patch : patches) {
      patch = {{random() % 14000 / 100.0, random() % 12000 / 100.0}};
      for (auto more = random() % 4; more > 0; --more)
        patch.push_back(patch.front() + PointMm{random() % 100 / 50.0 - 1, random() % 100 / 50.0 - 1} *
                                            (round % 2 == 0 ? 3 : 45));
    }
    const Placing best = placeWithRoomToSpare(patches, kDefaultCardSize);
    EXPECT_EQ(coveredBy(best.place, patches), best.covered);
    EXPECT_GE(best.covered, mostByBruteForce(patches, kDefaultCardSize));
    if (best.covered > 0 && best.spare_mm < 8) {
      const double more_mm = 2 * (best.spare_mm + 0.05);
      EXPECT_LT(mostByBruteForce(patches, {63 - more_mm, 88 - more_mm}), best.covered);
    }
    beats_square += std::fmod(best.place.angle_degrees, 90) != 0 ? 1 : 0;
  }
  EXPECT_GT(beats_square, 20);
}

PlayedRoom doubtfulSheet(PlayedRoom sheet, int doubts, std::mt19937& random) {
  const auto anywhere = [&] { return 30.0 + static_cast<double>(random() % 240); };
  std::vector<std::function<void()>> ways;
  for (const std::string id :
       {"coin-1", "coin-2", "coin-3", "coin-4", "coin-5", "coin-6", "laser-1", "laser-2", "laser-3"}) {
    touchAt(sheet, id, anywhere());
    if (id < "coin-3" || id > "laser") ways.emplace_back([&, id] { sheet.contact(id).doubt = someDoubt(); });
  }
  for (const EventKind kind :
       {EventKind::kBrush, EventKind::kWallPass, EventKind::kWallPass, EventKind::kLift}) {
    const size_t index = sheet.seen.events.size();
    eventAt(sheet, "event-" + std::to_string(index), kind, anywhere()).happened = random() % 3 == 0;
    ways.emplace_back([&, index] { sheet.seen.events[index].doubt = someDoubt(); });
  }
  std::ranges::shuffle(ways, random);
  for (int i = 0; i < doubts; ++i) ways[i]();
  return sheet;
}

TEST(Choices, TheRangeAgreesWithTryingEveryRulingAndEveryStart) {
  std::mt19937 random(5);
  for (int round = 0; round < 80; ++round) {
    SCOPED_TRACE(round);
    PlayedRoom room = doubtfulSheet({}, 3, random);
    room.add("jet-pack", "jet_pack", Circle{{100, 30}, 5});
    touchAt(room, "jet-pack", 30.0 + static_cast<double>(random() % 240));
    if (random() % 2 == 0) room.contact("jet-pack").doubt = someDoubt();
    PlayedRoom second = doubtfulSheet(asteroid(), 2, random);
    if (round % 5 == 0) second.seen.ends_doubt = someDoubt();
    Cards cards{.police = kPoliceCards.at(random() % 3)};
    std::ranges::copy_if(kTreasureCards, std::inserter(cards.treasures, cards.treasures.end()),
                         [&](TreasureCard) { return random() % 2 == 0; });
    Choices choices{.fouls = round % 2 == 0 ? FoulChoice::kStop : static_cast<FoulChoice>(random() % 4)};
    const Verdict verdict = scored(room, second, cards, {.choices = choices});
    const std::vector<CloseCall>& calls = verdict.close_calls;

    std::vector<int> all;
    for (int starts = 0; starts < (choices.fouls == FoulChoice::kStop ? 4 : 1); ++starts) {
      choices.started_at = starts % 2 == 0 ? "footprints-1" : "footprints-2";
      choices.asteroid_started_at = starts / 2 == 0 ? "footprints-1" : "footprints-2";
      std::vector<int> totals;  // Bit i of the index is the answer to close call i.
      for (size_t answers = 0; answers < size_t{1} << calls.size(); ++answers) {
        Rulings rulings{.choices = choices};
        for (size_t i = 0; i < calls.size(); ++i)
          rulings.given.push_back({.question = calls[i].question,
                                   .id = calls[i].id,
                                   .answer = (answers >> i & 1U) != 0,
                                   .sheet = calls[i].sheet});
        totals.push_back(scored(room, second, cards, rulings).total.counted);
      }
      for (size_t answers = 0; answers < totals.size(); ++answers) {
        for (size_t i = 0; i < calls.size(); ++i)
          ASSERT_TRUE(calls[i].changes_total || totals[answers] == totals[answers ^ (size_t{1} << i)])
              << calls[i].id;
      }
      Choices agreed = choices;
      agreed.close_calls = CloseCallChoice::kFor;
      EXPECT_EQ(scored(room, second, cards, {.choices = agreed}).total.counted, std::ranges::max(totals));
      agreed.close_calls = CloseCallChoice::kAgainst;
      EXPECT_EQ(scored(room, second, cards, {.choices = agreed}).total.counted, std::ranges::min(totals));
      all.insert(all.end(), totals.begin(), totals.end());
    }
    EXPECT_EQ(verdict.total.lowest, std::ranges::min(all));
    EXPECT_EQ(verdict.total.highest, std::ranges::max(all));
  }
}

TEST(Matters, WhatMayHaveHappenedOutOfSightHasNoMeasurement) {
  PlayedRoom room;
  room.event("lift-1", EventKind::kLift).gap = {4, 0.5};
  PathEvent& supposed = room.event("lift-2", EventKind::kLift);
  supposed.gap = {0, 0.5};
  supposed.happened = false;
  supposed.doubt = message("close.covered", "something covers the line here");
  EXPECT_TRUE(matterNamed(room.scored(), "lift-1").value().measurement);
  EXPECT_FALSE(matterNamed(room.scored(), "lift-2").value().measurement);
}

}  // namespace
}  // namespace sleuth::complices
