#include <gmock/gmock.h>

#include "scoring/complices/game/game_rules.h"
#include "scoring/complices/game/standing.h"

namespace sleuth::complices {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using enum DieFace;

// Every event goes through its stored form, as it does in a saved game.
class Table {
 public:
  explicit Table(const GameSetup& setup)
      : state(startGame(Rules::readSetup(JsonValue(*parseJson(Rules::writeSetup(setup))))).value()) {}

  Table& play(const GameEvent& event) {
    const Result<GameState> next =
        stepGame(state, Rules::readEvent(JsonValue(*parseJson(Rules::writeEvent(event)))));
    if (!next) throw std::runtime_error(textOf(next.error()));
    state = *next;
    return *this;
  }
  Table& byHand(const HandCount& hand) {
    return play(RoomCounted{countByHand(hand, state.setup.level, cardsOf(state))});
  }
  Table& photo(std::vector<CountReading> readings, RoomCount count = {}) {
    count.level = state.setup.level;
    count.readings = std::move(readings);
    if (count.level == Level::kMuseum && count.relics.empty()) count.relics = Box{}.relics;
    return play(RoomCounted{count});
  }
  [[nodiscard]] std::string refusal(const GameEvent& event) const {
    const Result<GameState> next = stepGame(state, event);
    return next ? "" : next.error().code;
  }
  [[nodiscard]] std::vector<std::string> labels() const {
    std::vector<std::string> all;
    for (const Option& option : promptOf(state).options) all.push_back(textOf(option.label));
    return all;
  }

  GameState state;
};

constexpr Points exactly(int points) { return {points, points, points}; }

const Box kShortBox{.normal = {20, {5, 8}, {12, 18}}};

TEST(ComplicesGameTest, PlaysAWholeGameWithRealCards) {
  Table table({.players = {"Ada", "Bo"}, .box = kShortBox});
  table.byHand({.coins = 8, .lasers = 3});
  EXPECT_EQ(tickedOf(table.state), 5);
  EXPECT_EQ(table.state.stage, Stage::kPolice);
  table.play(PoliceDrawn{PoliceCard::kDangerousLaser});
  EXPECT_THAT(textOf(promptOf(table.state).question), HasSubstr("Bo draws"));

  // A loss takes no tick away, so the red coin is still the last, and brings the Police again.
  table.byHand({.coins = 4, .lasers = 2, .treasure = true}).play(TreasureKept{TreasureCard::kCloudBox});
  EXPECT_EQ(tickedOf(table.state), 5);
  EXPECT_EQ(table.refusal(PoliceDrawn{PoliceCard::kDangerousLaser}), "against_rules.police_gone");
  table.play(PoliceDrawn{PoliceCard::kSharpSleuth});
  EXPECT_THAT(cardsOf(table.state).treasures, ElementsAre(TreasureCard::kCloudBox));

  // The Police look at the last tick after the sale: 8 is red, and 11 is not.
  table.byHand({.coins = 8, .overlaps = 2, .out = false, .treasure = true});
  EXPECT_EQ(table.refusal(TreasureKept{TreasureCard::kCloudBox}), "against_rules.treasure_held");
  table.play(TreasureSold{});
  EXPECT_EQ(tickedOf(table.state), 11);
  EXPECT_EQ(cardsOf(table.state), (Cards{.treasures = {TreasureCard::kCloudBox}}));

  Table lost = table;
  EXPECT_EQ(starsOf(lost.byHand({}).state), 0);
  EXPECT_EQ(suggestedAfter(lost.state), Challenge{Level::kManor});
  EXPECT_EQ(starsOf(Table(table).byHand({.coins = 1}).state), 1);
  table.byHand({.coins = 15});
  EXPECT_EQ(table.state.stage, Stage::kOver);
  EXPECT_EQ(std::tuple(lootOf(table.state), tickedOf(table.state), starsOf(table.state)),
            std::tuple(26, 20, 2));
  EXPECT_EQ(suggestedAfter(table.state), Challenge{Level::kCasino});
  EXPECT_EQ(table.refusal(RoomCounted{}), "against_rules.not_now");
}

RoomCount manorRoom(const std::string& id, int points, bool treasure = false) {
  return {.map_id = id, .readings = {{.balance = exactly(points), .treasure = treasure}}};
}

TEST(ComplicesGameTest, ARecountReachesTheBooksAndAsksAboutAPoliceCardThatWasPlayed) {
  Table table({.box = kShortBox});
  table.play(RoomCounted{manorRoom("a", 5)}).play(PoliceDrawn{PoliceCard::kDangerousLaser});
  table.byHand({.coins = 7, .lasers = 1}).play(RoomRecounted{0, manorRoom("a", 6)});
  EXPECT_EQ(lootOf(table.state), 10);
  EXPECT_THAT(textOf(promptOf(table.state).question), HasSubstr("before Room 2 was no red coin"));
  EXPECT_EQ(table.refusal(RoomCounted{manorRoom("c", 1)}), "against_rules.not_now");

  Table stayed = table;
  stayed.play(Answered{false});
  EXPECT_EQ(std::tuple(stayed.state.stage, stayed.state.in_hand, lootOf(stayed.state)),
            std::tuple(Stage::kPlay, 2, 10));
  // With the ruling withdrawn, the card that stayed is the right one again.
  EXPECT_EQ(stayed.play(RoomRecounted{0, manorRoom("a", 5)}).state.stage, Stage::kPlay);

  table.play(Answered{true});
  EXPECT_EQ(textOf(promptOf(table.state).question),
            "Back to Room 2. Its Police card has changed. Count it again.");
  table.byHand({.coins = 7, .lasers = 1});
  EXPECT_EQ(std::tuple(table.state.stage, table.state.in_hand, lootOf(table.state)),
            std::tuple(Stage::kPlay, 2, 12));
  EXPECT_EQ(table.refusal(RoomRecounted{0, manorRoom("b", 6)}), "against_rules.not_now");
  EXPECT_EQ(table.refusal(RoomRecounted{2, manorRoom("a", 6)}), "against_rules.not_now");
}

TEST(ComplicesGameTest, ARecountCanBringThePoliceAndWinOrLoseTheTreasure) {
  Table table({.seed = 1, .box = kShortBox});
  table.play(RoomCounted{manorRoom("a", 4)}).play(RoomRecounted{0, manorRoom("a", 5, true)});
  EXPECT_THAT(textOf(promptOf(table.state).question), HasSubstr("Back to Room 1. You won the Treasure"));
  table.play(TreasureKept{});
  EXPECT_EQ(table.state.stage, Stage::kPoliceChanged);
  table.play(Answered{true});
  EXPECT_TRUE(cardsOf(table.state).police);
  EXPECT_EQ(cardsOf(table.state).treasures.size(), 1);

  table.play(RoomCounted{manorRoom("b", 1, true)}).play(TreasureKept{});
  table.play(RoomRecounted{0, manorRoom("a", 5)});
  EXPECT_THAT(cardsOf(table.state).treasures, ElementsAre(*table.state.rooms[1].kept));
  table.play(RoomRecounted{0, manorRoom("a", 5, true)}).play(TreasureKept{});
  EXPECT_EQ(cardsOf(table.state).treasures.size(), 2);
}

TEST(ComplicesGameTest, ASeedDealsEachCardOnceAndEveryCardSometimes) {
  std::set<TreasureCard> first_cards;
  for (int seed = 0; seed < 30; ++seed) {
    Table table({.level = Level::kSpaceStation, .seed = seed, .box = kShortBox});
    for (const int coins : {5, 0, 0, 0})
      table.byHand({.coins = coins, .treasure = true}).play(TreasureKept{});
    EXPECT_TRUE(unseenPolice(table.state).empty());
    EXPECT_TRUE(unseenTreasures(table.state).empty());
    std::set<int> asteroids;
    for (const GameRoom& room : table.state.rooms) asteroids.insert(room.asteroid);
    EXPECT_THAT(asteroids, ElementsAre(1, 2, 3, 4));
    first_cards.insert(*table.state.rooms[0].kept);
  }
  EXPECT_EQ(first_cards.size(), 4);
}

TEST(ComplicesGameTest, AFoulTicksNothingUntilItIsPriced) {
  Table table({});
  table.photo({{.fouls = FoulChoice::kForgive, .start = "left", .balance = exactly(7), .treasure = true},
               {.fouls = FoulChoice::kForgive, .start = "right", .balance = exactly(7), .treasure = true},
               {.fouls = FoulChoice::kStop, .start = "left", .balance = exactly(1)},
               {.fouls = FoulChoice::kStop, .start = "right", .balance = exactly(2)},
               {.fouls = FoulChoice::kScoreNothing, .start = "left"},
               {.fouls = FoulChoice::kScoreNothing, .start = "right"}},
              {.map_id = "a"});
  EXPECT_EQ(tickedOf(table.state), 0);
  EXPECT_THAT(table.labels(), ElementsAre("Forgive it: 7 spaces and the Treasure", "Stop the path there",
                                          "Score nothing: 0 spaces"));
  EXPECT_EQ(table.refusal(RoomCounted{{.map_id = "b", .readings = {{}}}}), "against_rules.not_now");
  table.play(FoulsPriced{FoulChoice::kStop});
  EXPECT_THAT(table.labels(), ElementsAre("At its left end: 1 space", "At its right end: 2 spaces"));
  EXPECT_EQ(table.refusal(StartNamed{"top"}), "against_rules.not_offered");
  EXPECT_EQ(tickedOf(table.play(StartNamed{"right"}).state), 2);
  EXPECT_EQ(table.refusal(RoomCounted{{.map_id = "a", .readings = {{}}}}), "against_rules.room_again");
  EXPECT_EQ(table.refusal(RoomCounted{{.level = Level::kCasino, .readings = {{}}}}),
            "against_rules.other_level");
}

TEST(ComplicesGameTest, OnlyTheLastRollPaysAndItsCoinComesBeforeTheFloor) {
  const auto result = [](const std::vector<DieFace>& rolls, int balance) {
    Table table({.level = Level::kCasino});
    for (const DieFace face : rolls) table.play(DieRolled{face});
    return textOf(
        describe(*table.photo({{.balance = exactly(balance), .slot_machines = 3}}).state.rooms[0].result));
  };
  EXPECT_EQ(result({kTreasure, kCoin}, 5), "6 spaces");
  EXPECT_EQ(result({kCoin, kTreasure}, 5), "5 spaces and the Treasure");
  EXPECT_EQ(result({kCoin}, -1), "0 spaces");
}

TEST(ComplicesGameTest, RollsAreCheckedAgainstTheSlotMachines) {
  Table forgot({.level = Level::kCasino});
  EXPECT_EQ(forgot.photo({{.balance = exactly(2), .slot_machines = 1}}).state.stage, Stage::kRoll);
  EXPECT_EQ(tickedOf(forgot.play(DieRolled{kCoin}).state), 3);

  Table greedy({.level = Level::kCasino});
  greedy.play(DieRolled{kCoin}).play(DieRolled{kTreasure});
  Table stopped = greedy;
  greedy.photo({{.balance = exactly(2), .slot_machines = 1}});
  EXPECT_THAT(greedy.labels(),
              ElementsAre("No, drop them: 3 spaces", "Yes, they stand: 2 spaces and the Treasure"));
  stopped.photo({{.fouls = FoulChoice::kStop, .balance = exactly(2), .slot_machines = 1}});
  EXPECT_EQ(tickedOf(stopped.state), 3);
}

TEST(ComplicesGameTest, RelicsAreCheckedAgainstThePathInBothDirections) {
  Table table({.level = Level::kMuseum});
  for (const char* card : {"Relic-Mask", "vase", "crown"}) table.play(RelicShown{card});
  EXPECT_EQ(table.refusal(RelicShown{"mask"}), "against_rules.relic_again");
  const std::vector<std::string> visits{"vase", "mask", "scarab", "vase", "crown", "scarab"};
  Table one_way = table;
  table.photo(
      {{.start = "top", .relics = visits}, {.start = "bottom", .relics = {visits.rbegin(), visits.rend()}}});
  EXPECT_THAT(table.labels(), ElementsAre("Scarab"));
  EXPECT_THAT(table.play(RelicShown{"scarab"}).labels(),
              ElementsAre("At its upper end: 0 spaces and the Treasure", "At its lower end: 0 spaces"));

  const CountReading wrong_order{.relics = Box{}.relics};
  EXPECT_EQ(Table(one_way).photo({wrong_order}).state.rooms[0].result.value().relics_validated, 1);
  EXPECT_EQ(Table(one_way).photo({wrong_order}, {.order_in_doubt = true}).state.stage, Stage::kRelicsWon);
  const std::vector<std::string> others{"1", "2", "3", "4"};
  EXPECT_EQ(one_way.photo({{.relics = others}}, {.relics = others}).state.stage, Stage::kRelicsWon);
}

TEST(ComplicesGameTest, ARelicThatWasNeverTurnedUpIsNotValidated) {
  Table table({.level = Level::kMuseum, .seed = 3});
  for (int i = 0; i < 3; ++i) table.play(quickEventOf(table.state).value());
  Table all = table;
  all.play(quickEventOf(all.state).value());
  EXPECT_FALSE(quickEventOf(all.state));
  const CountReading path{.relics = all.state.rooms[0].relics};
  EXPECT_TRUE(all.photo({path}).state.rooms[0].result.value().treasure);
  EXPECT_FALSE(table.photo({path}).state.rooms[0].result.value().treasure);
}

TEST(ComplicesGameTest, AnAsteroidIsAskedForAndUsedOnce) {
  Table table({.level = Level::kSpaceStation});
  table.photo({{.balance = exactly(6), .jet_pack = true}}, {.map_id = "a"});
  EXPECT_EQ(table.state.stage, Stage::kNoAsteroid);
  table.photo(
      {{.fouls = FoulChoice::kStop, .start = "left", .asteroid_start = "top", .balance = exactly(5)},
       {.fouls = FoulChoice::kStop, .start = "left", .asteroid_start = "bottom", .balance = exactly(3)},
       {.fouls = FoulChoice::kStop, .start = "right", .asteroid_start = "top", .balance = exactly(5)},
       {.fouls = FoulChoice::kStop, .start = "right", .asteroid_start = "bottom", .balance = exactly(3)}},
      {.map_id = "a", .asteroid_id = "rock"});
  EXPECT_EQ(table.state.stage, Stage::kAsteroidStart);
  EXPECT_EQ(tickedOf(table.play(StartNamed{"bottom"}).state), 3);
  EXPECT_EQ(
      table.refusal(RoomCounted{{.level = Level::kSpaceStation, .asteroid_id = "rock", .readings = {{}}}}),
      "against_rules.asteroid_again");
}

TEST(ComplicesGameTest, ABoxNamesItsFaults) {
  const auto fault = [](const std::string& keys) {
    const auto box = readJson(R"({"format": "sleuth-box", "version": 1, )" + keys + "}", "box", readBox);
    return box ? "" : textOf(box.error());
  };
  EXPECT_EQ(fault(R"("die": [" Coin"])"), "");
  EXPECT_THAT(fault(R"("Die": ["coin"])"), HasSubstr(R"("Die" is not known)"));
  EXPECT_THAT(fault(R"("die": [])"), HasSubstr("1 to 20 faces"));
  EXPECT_THAT(fault(R"("normal": {"spaces": 9, "red_coins": [], "stars": [10]})"), HasSubstr("from 1 to 9"));
  EXPECT_THAT(fault(R"("normal": {"spaces": 9, "red_coins": [], "stars": []})"), HasSubstr("at least one"));
  EXPECT_THAT(fault(R"("relics": ["a", "b", "c", "relic-a"])"), HasSubstr("four different"));
  EXPECT_FALSE(startGame({.box = {.die = {}}}));
}

}  // namespace
}  // namespace sleuth::complices
