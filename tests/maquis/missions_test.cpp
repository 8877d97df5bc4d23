#include <set>

#include "tests/maquis/table.h"

namespace sleuth::maquis {
namespace {

using enum Place;
using enum Resource;
using testing::ElementsAre;
using testing::HasSubstr;

// The mission lies on card A, and is all that is left to do.
TestGame lastMission(const std::string& id, const Goods& stock = {}, const std::string& mode = "normal") {
  TestGame game(id, id == "sabotage" ? "aid_the_spy" : "sabotage", mode);
  game.missions[1].done = true;
  game.stock = stock;
  return game;
}

TEST(MaquisMissions, AreDealtByDifficultyAndNeverTwoThatMustBeLast) {
  std::set<std::string> seen;
  for (int seed = 0; seed < 300; ++seed) {
    const auto any = dealMissions(seed).value();
    seen.insert(any.begin(), any.end());
    const auto hard = dealMissions(seed, {"assassination"}, 2).value();
    EXPECT_EQ(hard[0], "assassination");
    EXPECT_EQ(withId(missions(), hard[1])->stars, 2);
    EXPECT_TRUE(startGame({"normal", hard, seed}));
  }
  EXPECT_EQ(seen.size(), 14U);
  EXPECT_EQ(dealMissions(1, {"liberate", "assassination"}).error().code, "wrong_call.both_last");
  EXPECT_EQ(dealMissions(1, {"spy", "Aid the Spy"}).error().code, "wrong_call.same_mission");
}

TEST(MaquisMissions, MiliceParadeDay) {
  TestGame game("milice_parade_day", "sabotage");
  game.stock = tokens(1, kWeapon);
  EXPECT_EQ(TestGame(game).goOut({kRueBaradat}).refusal("act rue_baradat milice_parade_day"), "day");
  EXPECT_FALSE(wayHome(positionOf(TestGame(game).goOut({}, {kPoorDistrict})), kFence).cutOff());
  game.waitUntil(3).goOut({kRueBaradat, kFence}, {kPoorDistrict});
  EXPECT_TRUE(wayHome(positionOf(game), kFence).cutOff());
  game.moves("act rue_baradat milice_parade_day; pass fence");
  EXPECT_TRUE(game.missions[0].done);
  EXPECT_EQ(std::tuple(game.arrested, game.morale, game.stock[kWeapon]), std::tuple(1, 6, 0));

  TestGame last_worker = lastMission("milice_parade_day", tokens(1, kWeapon));
  last_worker.at_home = 1;
  EXPECT_EQ(last_worker.waitUntil(3).errandDay(kRueBaradat, "milice_parade_day").ending, Ending::kWon);
}

TEST(MaquisMissions, OfficersMansion) {
  TestGame game = lastMission("officers_mansion");
  game.errandDay(kPontDuNord, "officers_mansion").goOut({kRueBaradat, kPontLeveque, kMissionA});
  EXPECT_EQ(game.moves("act rue_baradat officers_mansion").refusal("act mission_a officers_mansion"),
            "order");
  EXPECT_EQ(game.moves("act pont_leveque officers_mansion; act mission_a officers_mansion").ending,
            Ending::kWon);
}

TEST(MaquisMissions, Sabotage) {
  TestGame game;
  game.errandDay(kMissionA, "sabotage").errandDay(kMissionA, "sabotage").goOut({kMissionA});
  EXPECT_EQ(game.refusal("act mission_a sabotage"), "cost");
  game.stock = tokens(1, kExplosives);
  EXPECT_TRUE(game.moves("act mission_a sabotage; end").missions[0].done);
  EXPECT_FALSE(game.ending);
  EXPECT_EQ(game.refusal("place mission_a"), "done");
}

TEST(MaquisMissions, UndergroundNewspaper) {
  TestGame game = lastMission("underground_newspaper");
  for (int issue = 0; issue < 3; ++issue) {
    EXPECT_FALSE(game.ending);
    game.errandDay(kRadioA, "intel")
        .errandDay(kRadioA, "intel")
        .errandDay(kMissionA, "underground_newspaper");
  }
  EXPECT_EQ(game.ending, Ending::kWon);
  EXPECT_EQ(game.stock, Goods{});
}

TEST(MaquisMissions, Infiltration) {
  TestGame game("infiltration", "sabotage");
  game.stock = tokens(2, kIntel) + tokens(1, kWeapon) + tokens(1, kExplosives);
  game.morale = 7;
  EXPECT_EQ(game.refusal("peek 4"), "peek");
  game.goOut({kMissionA}, {kFence}).moves("act mission_a infiltration");
  EXPECT_EQ(game.refusal("pass mission_a"), "stays");
  game.moves("end");
  EXPECT_EQ(std::pair(game.at_home, game.patrols_today), std::pair(2, 3));
  EXPECT_EQ(game.moves("peek 4; place mission_a").refusal("draw 1"), "not_top");
  EXPECT_EQ(game.moves("draw 4").refusal("peek 1"), "peek");

  TestGame failed = game;
  failed.goOut({}, {}, {kFence}).moves("act mission_a infiltration");
  EXPECT_TRUE(failed.arrested == 1 && failed.missions[0].worker_stays && !failed.missions[0].done);
  game.goOut({}).moves("act mission_a infiltration");
  EXPECT_TRUE(game.missions[0].done);
  EXPECT_EQ(std::pair(game.at_home, game.stock), std::pair(3, Goods{}));
}

TEST(MaquisMissions, InfiltrationShowsTheCardThatASeededDeckThenGives) {
  for (int seed = 0; seed < 10; ++seed) {
    TestGame game = lastMission("infiltration", tokens(2, kIntel));
    game.goOut({kMissionA}).seed = seed;
    const int top = game.moves("act mission_a infiltration; end").top_card.value();
    EXPECT_FALSE(among(game.moves("place cafe").deck, top));
  }
}

TEST(MaquisMissions, GermanShepherds) {
  TestGame game("german_shepherds", "sabotage");
  game.stock = tokens(3, kFood) + tokens(3, kMedicine) + tokens(1, kWeapon);
  for (int visit = 0; visit < 3; ++visit) {
    EXPECT_EQ(TestGame(game).goOut({}, {kGrocer}).refusal("shoot grocer"), "no_shooting");
    game.errandDay(kMissionA, "german_shepherds");
  }
  EXPECT_TRUE(game.missions[0].done);
  EXPECT_EQ(game.goOut({}, {kGrocer}).moves("shoot grocer").stock, Goods{});
}

TEST(MaquisMissions, DoubleAgent) {
  TestGame game("double_agent", "sabotage", "very_hard");
  for (const Place place : {kRueBaradat, kPontDuNord, kDoctor, kPoorDistrict, kRadioA, kPontLeveque}) {
    EXPECT_EQ(game.turn, Turn::kPlaceWorker);
    game.errandDay(place, "double_agent");
  }
  EXPECT_EQ(game.refusal("end"), "meeting_due");
  game.moves("draw 8; end");
  EXPECT_THAT(textOf(describeProgress(game, 0)), HasSubstr("next, Fence"));
  EXPECT_FALSE(among(game.deck, 8));
  const int morale = game.morale;
  game.goOut({kFence}).moves("act fence double_agent");
  EXPECT_TRUE(game.missions[0].done);
  EXPECT_EQ(std::tuple(workersInPlay(game), game.arrested, game.morale), std::tuple(1, 0, morale));
}

TEST(MaquisMissions, AidTheSpy) {
  TestGame game = lastMission("aid_the_spy", tokens(2, kWeapon) + tokens(1, kMoney) + tokens(2, kFood));
  EXPECT_EQ(game.errandDay(kMissionA, "aid_the_spy").stock, tokens(1, kMoney) + tokens(2, kFood));
  EXPECT_EQ(game.errandDay(kMissionA, "aid_the_spy").ending, Ending::kWon);
  EXPECT_EQ(game.stock, Goods{});
}

TEST(MaquisMissions, Assassination) {
  TestGame game = lastMission("assassination", tokens(2, kWeapon));
  EXPECT_FALSE(game.goOut({}, {kGrocer, kFence}).moves("shoot grocer; end").ending);
  game.morale = 1;
  EXPECT_EQ(game.goOut({}, {kFence}, {kGrocer}).moves("shoot fence").ending, Ending::kWon);

  TestGame all_soldiers = lastMission("assassination");
  all_soldiers.soldiers = 3;
  all_soldiers.moves("place cafe; draw 1; place spare_room_w; draw 2; place spare_room_se");
  EXPECT_EQ(all_soldiers.moves("draw 3").ending, Ending::kWon);

  TestGame early("assassination", "bomb_for_the_officer");
  early.stock = tokens(2, kWeapon) + tokens(1, kExplosives);
  EXPECT_FALSE(early.goOut({kMissionB}, {kFence}).moves("shoot fence").missions[0].done);
  EXPECT_EQ(early.moves("act mission_b bomb_for_the_officer").ending, Ending::kWon);
}

TEST(MaquisMissions, DestroyTheTrain) {
  for (int day = 5; day <= 10; ++day) {
    TestGame game = lastMission("destroy_the_train", tokens(3, kExplosives));
    game.waitUntil(day);
    if (day == 5 || day == 10) {
      EXPECT_EQ(textOf(describeProgress(game, 0)).starts_with("too late"), day == 10);
      EXPECT_EQ(game.goOut({kMissionA}).refusal("act mission_a destroy_the_train"), "day");
    } else {
      EXPECT_EQ(game.errandDay(kMissionA, "destroy_the_train").ending, Ending::kWon);
      EXPECT_EQ(game.stock, Goods{});
    }
  }
}

TEST(MaquisMissions, LiberateTheTown) {
  const auto ending = [](int weapons, int morale, bool other_done, const std::string& mode) {
    TestGame game = lastMission("liberate_the_town", tokens(weapons, kWeapon), mode);
    game.missions[1].done = other_done;
    game.waitUntil(game.mode->end_day - 1).morale = morale;
    EXPECT_FALSE(game.ending);
    return game.goOut({}).moves("end").ending;
  };
  EXPECT_EQ(ending(3, 4, true, "normal"), Ending::kWon);
  EXPECT_EQ(ending(3, 4, true, "hard"), Ending::kWon);
  EXPECT_EQ(ending(3, 4, true, "very_easy"), Ending::kWon);
  EXPECT_EQ(ending(2, 4, true, "very_easy"), std::nullopt);
  EXPECT_EQ(ending(2, 7, true, "normal"), Ending::kOutOfTime);
  EXPECT_EQ(ending(4, 3, true, "normal"), Ending::kOutOfTime);
  EXPECT_EQ(ending(4, 7, false, "normal"), Ending::kOutOfTime);
}

TEST(MaquisMissions, CodedMessages) {
  TestGame game("coded_messages", "sabotage");
  game.stock = tokens(1, kFood) + tokens(1, kMoney) + tokens(1, kWeapon);
  EXPECT_EQ(TestGame(game).waitUntil(7).goOut({kMissionA}).refusal("act mission_a coded_messages"), "day");
  game.waitUntil(6).errandDay(kMissionA, "coded_messages");
  EXPECT_EQ(game.refusal("place mission_a"), "card_taken");
  game.waitUntil(10);
  EXPECT_FALSE(game.missions[0].done);
  const TestGame caught = TestGame(game).goOut({}, {kFence}).moves("end");
  EXPECT_TRUE(caught.missions[0].done && caught.arrested == 1);
  EXPECT_TRUE(game.waitUntil(11).missions[0].done);
  EXPECT_EQ(std::pair(game.at_home, game.stock), std::pair(3, Goods{}));
}

TEST(MaquisMissions, TakeOutTheBridges) {
  TestGame game = lastMission("take_out_the_bridges", tokens(4, kExplosives));
  game.goOut({kBlackMarket}, {kGrocer, kPontDuNord})
      .moves("act black_market take_out_the_bridges poor_district");
  EXPECT_EQ(game.arrested, 0);
  EXPECT_TRUE(positionOf(game).closed_roads.empty());
  EXPECT_THAT(positionOf(game.moves("end")).closed_roads, ElementsAre(Road{kPoorDistrict, kBlackMarket}));
  EXPECT_EQ(game.goOut({kBlackMarket}).refusal("act black_market take_out_the_bridges poor_district"),
            "bridge_gone");
  EXPECT_EQ(game.moves("act black_market take_out_the_bridges pont_du_nord").ending, Ending::kWon);
}

TEST(MaquisMissions, BombForTheOfficer) {
  TestGame game("bomb_for_the_officer", "sabotage");
  game.stock = tokens(1, kWeapon) + tokens(1, kExplosives);
  EXPECT_EQ(game.refusal("place spare_room_se"), "closed");
  game.goOut({kMissionA, kRadioA}).morale = 4;
  EXPECT_EQ(game.refusal("act radio_a airdrop food field_e"), "closed");
  EXPECT_EQ(game.refusal("act mission_a bomb_for_the_officer"), "morale");
  game.morale = 5;
  game.moves("act mission_a bomb_for_the_officer; act radio_a airdrop food field_e; end");
  EXPECT_TRUE(game.missions[0].done);
  EXPECT_EQ(game.refusal("place spare_room_se"), "allowed");
}

}  // namespace
}  // namespace sleuth::maquis
