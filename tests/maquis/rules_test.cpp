#include "tests/maquis/table.h"

namespace sleuth::maquis {
namespace {

using enum Place;
using enum Resource;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(MaquisPlacement, AlternatesWorkersAndPatrolsThatTakeTheFirstEmptyLocation) {
  TestGame game;
  EXPECT_EQ(game.refusal("draw 1"), "placing");
  game.moves("place grocer");
  EXPECT_EQ(game.refusal("place doctor"), "patrol_due");
  game.moves("draw 1");
  EXPECT_EQ(game.pawns[kPoorDistrict], Pawn::kMilice);
  EXPECT_EQ(game.refusal("act grocer food"), "placing");
  game.moves("place doctor");
  EXPECT_EQ(game.refusal("draw 1"), "discarded");
  game.moves("draw 2; place cafe; draw 3");
  EXPECT_THAT(placesWith(game.pawns, Pawn::kMilice).list(),
              ElementsAre(kRadioB, kPoorDistrict, kPontLeveque));
  EXPECT_EQ(game.turn, Turn::kActions);
  EXPECT_EQ(game.refusal("place fence"), "acting");
}

TEST(MaquisPlacement, RefusesTakenPlacesHomeEmptyFieldsAndCardsWithoutAnAction) {
  TestGame game("sabotage", "assassination");
  game.moves("place grocer; draw 1");
  EXPECT_EQ(game.refusal("place grocer"), "taken");
  EXPECT_EQ(game.refusal("place poor_district"), "taken");
  EXPECT_EQ(game.refusal("place safe_house"), "home");
  EXPECT_EQ(game.refusal("place field_w"), "empty_field");
  EXPECT_EQ(game.refusal("place mission_b"), "not_a_location");
  EXPECT_EQ(game.refusal("place mission_a"), "allowed");
}

TEST(MaquisPlacement, ArrestsTheFirstWorkerOnACardWithNoEmptyLocation) {
  TestGame game;
  game.moves("place doctor; draw 9; place poor_district; draw 1");
  EXPECT_THAT(game.latest(), HasSubstr("arrests the worker at Poor District"));
  EXPECT_EQ(game.pawns[kPoorDistrict], Pawn::kMilice);
  EXPECT_EQ(game.pawns[kDoctor], Pawn::kWorker);
  EXPECT_EQ(workersInPlay(game), 2);
  EXPECT_EQ(game.morale, 6);
}

TEST(MaquisPlacement, PlacesNoPatrolWhereAllThreeArePatrolled) {
  TestGame game;
  for (const Place place : patrolCard(1)) game.pawns[place] = Pawn::kMilice;
  game.moves("place cafe; draw 1");
  EXPECT_EQ(patrolledPlaces(game).count(), 3);
  EXPECT_EQ(game.patrols_drawn, 1);
}

TEST(MaquisPlacement, SendsMorePatrolsAtLowMoraleWithTheSoldiersLast) {
  const std::vector<int> by_morale{5, 4, 4, 4, 3, 3, 2};
  for (int morale = 1; morale <= 7; ++morale) {
    TestGame game("sabotage", "aid_the_spy", "tricky");
    game.morale = morale;
    EXPECT_EQ(game.waitUntil(1).patrols_today, by_morale[morale - 1]);
  }
  TestGame game;
  game.morale = 4;
  game.soldiers = 2;
  game.waitUntil(1).moves(
      "place cafe; draw 1; place spare_room_w; draw 2; place spare_room_ne; draw 3; draw 6");
  EXPECT_THAT(placesWith(game.pawns, Pawn::kMilice).list(), ElementsAre(kRadioB, kGrocer));
  EXPECT_THAT(placesWith(game.pawns, Pawn::kSoldier).list(), ElementsAre(kRadioA, kPontLeveque));
}

TEST(MaquisPlacement, ShufflesTheDiscardsWhenTheDeckIsEmpty) {
  TestGame game;
  game.deck = {4};
  EXPECT_EQ(game.moves("place cafe; draw 4").deck, fullDeck());
}

TEST(MaquisActions, TradeAtEachLocation) {
  TestGame game;
  game.errandDay(kGrocer, "food").errandDay(kDoctor, "medicine").errandDay(kRadioA, "intel");
  EXPECT_EQ(game.stock, tokens(1, kFood) + tokens(1, kMedicine) + tokens(1, kIntel));
  EXPECT_EQ(game.morale, 5);  // Day 3 is orange.
  EXPECT_EQ(TestGame(game).errandDay(kPoorDistrict, "morale").morale, 6);
  EXPECT_EQ(TestGame(game).errandDay(kBlackMarket, "sell medicine").stock[kMoney], 1);
  game.errandDay(kBlackMarket, "sell food").errandDay(kFence, "weapon");
  EXPECT_EQ(game.stock, tokens(1, kMedicine) + tokens(1, kIntel) + tokens(1, kWeapon));
  EXPECT_EQ(game.morale, 4);
  game.goOut({kFence, kGrocer, kPontLeveque});
  EXPECT_EQ(game.refusal("act fence weapon"), "cost");
  EXPECT_EQ(game.refusal("act fence food"), "no_such_action");
  EXPECT_EQ(game.refusal("act pont_leveque food"), "no_actions");
  EXPECT_EQ(game.moves("act grocer food").refusal("act grocer food"), "no_worker");
}

TEST(MaquisActions, RecruitTwoWorkersWhoBringMorePatrols) {
  TestGame game;
  game.stock = tokens(3, kFood);
  game.errandDay(kCafe, "recruit").errandDay(kCafe, "recruit");
  EXPECT_EQ(game.at_home, 5);
  EXPECT_EQ(game.patrols_today, 5);
  EXPECT_EQ(game.goOut({kCafe}).refusal("act cafe recruit"), "no_recruit");
}

TEST(MaquisActions, DropGoodsOnAnEmptyFieldForALaterDayWithinTheSupply) {
  TestGame game;
  game.stock = tokens(2, kFood);
  game.goOut({kRadioA, kRadioB, kGrocer}).moves("act radio_a airdrop food field_w");
  EXPECT_EQ(game.dropped[kFieldW], tokens(2, kFood));
  EXPECT_EQ(game.refusal("act radio_b airdrop money field_w"), "field_full");
  EXPECT_EQ(game.refusal("act radio_b airdrop food field_e"), "supply");
  EXPECT_EQ(game.refusal("act grocer food"), "supply");
  game.moves("end").errandDay(kFieldW, "collect");
  EXPECT_EQ(game.stock, tokens(4, kFood));
  EXPECT_EQ(game.refusal("place field_w"), "empty_field");
}

TestGame withRoom(const std::string& room) {
  TestGame game;
  game.stock = tokens(2, kMoney);
  return game.errandDay(kSpareRoomW, "build " + room);
}

TEST(MaquisRooms, GiveTheirActionsAndAreBuiltOnce) {
  EXPECT_EQ(withRoom("informant").errandDay(kSpareRoomW, "intel").stock, tokens(1, kIntel));
  EXPECT_EQ(withRoom("counterfeiter").errandDay(kSpareRoomW, "money").stock, tokens(1, kMoney));
  EXPECT_EQ(withRoom("smuggler").errandDay(kSpareRoomW, "food").stock, tokens(3, kFood));
  EXPECT_EQ(withRoom("smuggler").errandDay(kSpareRoomW, "medicine").stock, tokens(3, kMedicine));
  TestGame lab = withRoom("chemists_lab");
  lab.stock = tokens(1, kMedicine) + tokens(2, kMoney);
  lab.errandDay(kSpareRoomW, "explosives").goOut({kSpareRoomW, kSpareRoomNe});
  EXPECT_EQ(lab.stock, tokens(1, kExplosives) + tokens(2, kMoney));
  EXPECT_EQ(lab.refusal("act spare_room_ne build chemists_lab"), "room_built");
  EXPECT_EQ(lab.refusal("act spare_room_w build smuggler"), "no_such_action");
}

TEST(MaquisRooms, ThePropagandistIsShieldedAndMoraleStopsAtSeven) {
  TestGame game = withRoom("propagandist");
  EXPECT_EQ(game.goOut({kSpareRoomW}, {kDoctor}).moves("act spare_room_w morale").morale, 7);
  EXPECT_EQ(game.arrested, 1);
  EXPECT_EQ(game.moves("end").goOut({kSpareRoomW}).moves("act spare_room_w morale").morale, 7);
  EXPECT_EQ(withRoom("informant").goOut({kSpareRoomW}, {kDoctor}).moves("act spare_room_w intel").stock,
            Goods{});
}

TEST(MaquisRooms, ASecondSafeHouseIsHomeFromTheMomentItIsBuilt) {
  TestGame game;
  game.stock = tokens(2, kMoney);
  game.goOut({kSpareRoomW, kRadioA}, {kDoctor}).moves("act spare_room_w build safe_house; pass radio_a; end");
  EXPECT_EQ(game.arrested, 0);
  EXPECT_EQ(game.refusal("place spare_room_w"), "home");
}

TEST(MaquisGoingHome, AnArrestKeepsTheRewardOnlyUnderAShield) {
  TestGame game;
  game.stock = tokens(2, kFood) + tokens(1, kMedicine);
  game.at_home = 5;
  game.goOut({kPoorDistrict, kRadioA, kBlackMarket, kMissionA}, {kPontLeveque, kGrocer});
  EXPECT_EQ(game.moves("act poor_district morale").morale, 7);
  EXPECT_EQ(game.moves("act radio_a airdrop money field_w").dropped[kFieldW], Goods{});
  EXPECT_EQ(game.moves("act black_market sell food").stock, Goods{});
  EXPECT_EQ(game.morale, 6);
  EXPECT_EQ(squaresMarked(game.moves("act mission_a sabotage").missions[0]), 0);
  EXPECT_EQ(game.arrested, 4);
}

TEST(MaquisShooting, TakesAWeaponOnceADayAndNeverASoldier) {
  TestGame game;
  game.goOut({kCafe}, {kGrocer, kDoctor}, {kFence});
  EXPECT_EQ(game.refusal("shoot grocer"), "no_weapon");
  game.stock = tokens(2, kWeapon);
  EXPECT_EQ(game.refusal("shoot fence"), "soldier");
  EXPECT_EQ(game.refusal("shoot cafe"), "no_milice");
  game.moves("shoot grocer");
  EXPECT_EQ(std::tuple(game.soldiers, game.morale, game.stock[kWeapon]), std::tuple(1, 5, 1));
  EXPECT_EQ(game.refusal("shoot doctor"), "second_shot");
  EXPECT_EQ(game.moves("end").goOut({}, {kDoctor}).refusal("shoot doctor"), "allowed");
}

TEST(MaquisShooting, MayUseAWeaponJustBoughtToOpenTheWayHome) {
  TestGame game;
  game.stock = tokens(1, kMoney);
  game.goOut({kFence, kDoctor}, {kPontLeveque, kGrocer, kRadioB}).moves("act fence weapon");
  EXPECT_EQ(game.refusal("pass doctor"), "cut_off");
  EXPECT_EQ(TestGame(game).moves("shoot grocer; pass doctor").arrested, 0);
  EXPECT_EQ(TestGame(game).moves("shoot radio_b").arrested, 1);
  std::vector<std::string> offers;
  for (const Offer& offer : legalMoves(game)) offers.push_back(textOf(offer.warning.value_or(offer.words)));
  EXPECT_THAT(offers,
              ElementsAre("a worker is arrested", HasSubstr("Pont Leveque, opening the way from Fence"),
                          HasSubstr("Grocer, opening"), "a worker is arrested"));
  EXPECT_EQ(game.moves("surrender").stock, Goods{});
}

TEST(MaquisEnd, ComesWithTheLastWorkerOrMorale) {
  TestGame caught;
  caught.goOut({kFence, kDoctor, kRadioA}, {kPontLeveque, kGrocer}).moves("end");
  EXPECT_EQ(caught.ending, Ending::kNoWorkers);
  EXPECT_EQ(caught.refusal("end"), "over");
  TestGame weary;
  weary.morale = 1;
  EXPECT_EQ(weary.waitUntil(9).ending, Ending::kNoMorale);
  EXPECT_EQ(weary.day, 3);
}

struct ModeFacts {
  std::string id;
  int workers;
  std::array<int, 3> money_weapons_food;
  int days_played;
  std::vector<int> losses;
  int morale_after_arrest;
};

void PrintTo(const ModeFacts& facts, std::ostream* out) { *out << facts.id; }

class MaquisMode : public testing::TestWithParam<ModeFacts> {};

TEST_P(MaquisMode, IsPlayedToItsLastDay) {
  const ModeFacts& facts = GetParam();
  TestGame game("sabotage", "aid_the_spy", facts.id);
  EXPECT_EQ(std::pair(game.at_home, game.recruits), std::pair(facts.workers, 2));
  const std::array dropped{kMoney, kWeapon, kFood};
  for (size_t i = 0; i < dropped.size(); ++i) {
    const std::string action = "airdrop " + std::string(idOf(dropped[i])) + " field_e";
    EXPECT_EQ(TestGame(game).errandDay(kRadioA, action).dropped[kFieldE],
              tokens(facts.money_weapons_food[i], dropped[i]));
  }
  EXPECT_EQ(TestGame(game).goOut({kRadioA}, {kDoctor}).moves("pass radio_a").morale,
            facts.morale_after_arrest);

  int days = 0;
  std::vector<int> losses;
  for (; !isOver(game); ++days) {
    game.morale = 6;
    if (game.goOut({kCafe}).moves("end").morale < 6) losses.push_back(game.day);
  }
  EXPECT_EQ(game.ending, Ending::kOutOfTime);
  EXPECT_EQ(days, facts.days_played);
  EXPECT_EQ(losses, facts.losses);
}

INSTANTIATE_TEST_SUITE_P(
    Each, MaquisMode,
    testing::Values(ModeFacts{"very_easy", 3, {2, 2, 4}, 30, {3, 6, 9, 12, 14, 3, 6, 9, 12, 14}, 6},
                    ModeFacts{"easy", 3, {2, 1, 4}, 15, {3, 6, 9, 12, 14}, 6},
                    ModeFacts{"normal", 3, {1, 1, 3}, 15, {3, 6, 9, 12, 14}, 6},
                    ModeFacts{"tricky", 2, {1, 1, 3}, 12, {3, 6, 9}, 6},
                    ModeFacts{"hard", 2, {1, 1, 3}, 12, {2, 5, 8, 10}, 6},
                    ModeFacts{"very_hard", 2, {1, 1, 3}, 12, {2, 5, 8, 10}, 5}));

std::string understood(const State& state, Verb verb, const std::string& words) {
  const Result<Move> move = understandMove(state, verb, {words});
  return move ? typedFormOf(*move) : textOf(move.error());
}

TEST(MaquisTyping, ForgivesShortNamesAndAsksWhereTheyAreUnclear) {
  TestGame game;
  EXPECT_EQ(understood(game, Verb::kPlace, "Pont du Nord"), "place pont_du_nord");
  EXPECT_EQ(understood(game, Verb::kPlace, "spy"), "place mission_b");
  EXPECT_EQ(understood(game, Verb::kPlace, "west spare room"), "place spare_room_w");
  EXPECT_THAT(understood(game, Verb::kPlace, "radio"), HasSubstr("radio_b or radio_a"));
  EXPECT_THAT(understood(game, Verb::kPlace, "fence cafe"), HasSubstr("one move at a time"));
  EXPECT_EQ(understood(game, Verb::kDraw, "Radio B, baradat"), "draw 4");
  EXPECT_THAT(understood(game, Verb::kDraw, "11"), HasSubstr("no patrol card"));
  game.goOut({kRadioA, kGrocer, kMissionA});
  EXPECT_EQ(understood(game, Verb::kAct, "grocer"), "act grocer food");
  EXPECT_EQ(understood(game, Verb::kAct, "sabotage"), "act mission_a sabotage");
  EXPECT_EQ(understood(game, Verb::kAct, "radio food west"), "act radio_a airdrop food field_w");
  EXPECT_THAT(understood(game, Verb::kAct, "radio money"), HasSubstr("field_w or airdrop money field_e"));
}

}  // namespace
}  // namespace sleuth::maquis
