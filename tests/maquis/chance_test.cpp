#include <cmath>
#include <map>

#include "scoring/maquis/odds.h"
#include "scoring/maquis/shots.h"
#include "scoring/seeded_random.h"
#include "tests/maquis/table.h"

namespace sleuth::maquis {
namespace {

using enum Place;

// The first count that is wrong, or nothing.
std::string faultIn(const State& state) {
  const int workers = workersInPlay(state) + state.recruits + state.arrested + state.departed;
  if (workers != state.mode->workers + state.mode->recruits) return "workers";
  if (state.at_home < 0 || state.recruits < 0 || (workersInPlay(state) == 0 && !isOver(state))) return "home";
  const int milice = placesWith(state.pawns, Pawn::kMilice).count();
  if (milice + state.soldiers > kPatrolPawnsOfEachKind) return "Milice";
  if (placesWith(state.pawns, Pawn::kSoldier).count() > state.soldiers) return "soldiers";
  if (patrolledPlaces(state).count() > state.patrols_drawn) return "patrols";
  if (state.patrols_drawn > state.patrols_today) return "patrols drawn";
  if (std::ssize(state.deck) != kPatrolCardCount - state.cards_drawn % kPatrolCardCount) return "deck";
  if (state.morale < (isOver(state) ? 0 : 1) || state.morale > kHighestMorale) return "morale";
  for (const Goods& pile : {state.stock, supplyOf(state), state.dropped[kFieldW], state.dropped[kFieldE]}) {
    if (std::ranges::min(pile.values) < 0) return "tokens";
  }
  for (const Room& room : rooms()) {
    if (std::ranges::count(state.built.values, &room) > 1) return "rooms";
  }
  const bool won = state.missions[0].done && state.missions[1].done;
  return won == (state.ending == Ending::kWon) && isOver(state) == state.ending.has_value() ? "" : "ending";
}

// Any move can come, but acting is likelier than passing, so that games get somewhere.
Move randomMove(const std::vector<Move>& moves, SeededRandom& random) {
  const Move* move = nullptr;
  for (int attempt = 0; attempt < 4; ++attempt) {
    move = &moves[random.below(static_cast<int>(moves.size()))];
    if (move->verb != Verb::kPass && move->verb != Verb::kEnd) break;
  }
  return *move;
}

State randomStart(int seed) {
  const std::optional<int> deck = seed % 5 == 0 ? std::nullopt : std::optional(seed);
  State state = startGame({std::string(modes()[seed % 6].id), dealMissions(seed).value(), deck}).value();
  // Chance alone seldom pays for a room, a shot or a mission.
  if (seed / 6 % 2 == 0) state.stock.values.fill(2 + seed / 12 % 3);
  return state;
}

class MaquisRandomGames : public testing::TestWithParam<int> {};

TEST_P(MaquisRandomGames, KeepEveryCountAndEnd) {
  constexpr int kGames = 1000;
  constexpr int kMostSteps = 30 * 25;
  std::map<Ending, int> endings;
  std::map<Verb, int> verbs;
  for (int seed = GetParam() * kGames; seed < (GetParam() + 1) * kGames; ++seed) {
    SeededRandom random(seed, "player");
    State state = randomStart(seed);
    for (int step = 0; !isOver(state); ++step) {
      const std::vector<Move> moves = allowedMoves(state);
      ASSERT_TRUE(!moves.empty() && step < kMostSteps) << "seed " << seed;
      const Move move = randomMove(moves, random);
      ++verbs[move.verb];
      state = play(state, move).value();
      ASSERT_EQ(faultIn(state), "") << "seed " << seed << " after " << typedFormOf(move);
    }
    EXPECT_TRUE(allowedMoves(state).empty());
    ++endings[*state.ending];
  }
  EXPECT_GE(endings.size(), 3U);
  EXPECT_GE(verbs.size(), kVerbCount - 1);  // A peek is rare.
}

INSTANTIATE_TEST_SUITE_P(Thousand, MaquisRandomGames, testing::Range(0, 4));

TEST(MaquisOffers, HaveWordsAndCanBeTypedAndSaved) {
  for (int seed = 0; seed < 40; ++seed) {
    SeededRandom random(seed, "player");
    for (State state = randomStart(seed); !isOver(state);
         state = play(state, randomMove(allowedMoves(state), random)).value()) {
      const std::vector<Offer> offers = legalMoves(state);
      const Offer& offer = offers[random.below(static_cast<int>(offers.size()))];
      const std::string typed = typedFormOf(offer.move);
      const std::string words = typed.substr(idOf(offer.move.verb).size());
      ASSERT_EQ(moveTyped(typed), offer.move);
      ASSERT_EQ(understandMove(state, offer.move.verb, {words}), offer.move) << typed;
      ASSERT_THAT(textOf(offer.words), testing::Not(testing::HasSubstr("{")));
      ASSERT_FALSE(play(state, offer.move)->news.empty()) << typed;
    }
  }
}

// Tries every order of every action but building, which can open a way without a shot.
bool shotBringsHome(const State& state, Place worker, Place target) {
  if (state.pawns[worker] != Pawn::kWorker) return false;
  return std::ranges::any_of(allowedMoves(state), [&](const Move& move) {
    if (move == Move{Verb::kShoot, target}) {
      const State after = play(state, move).value();
      return isOver(after) ? after.ending == Ending::kWon : !wayHome(positionOf(after), worker).cutOff();
    }
    return move.verb == Verb::kAct && !move.action.starts_with("build") &&
           shotBringsHome(play(state, move).value(), worker, target);
  });
}

TEST(MaquisAdvice, NamesAShotExactlyWhenTheRulesAcceptIt) {
  std::map<std::string, int> seen;
  for (int seed = 0; seed < 1500; ++seed) {
    SeededRandom random(seed, "player");
    State state = randomStart(seed);
    if (seed % 3 > 0) state.stock[Resource::kWeapon] = 0;
    for (; !isOver(state); state = play(state, randomMove(allowedMoves(state), random)).value()) {
      if (state.turn != Turn::kActions && state.turn != Turn::kWayHome) continue;
      for (const WayHome& way : waysHome(state)) {
        if (state.pawns[way.worker] != Pawn::kWorker) continue;
        for (const Place target : wayHome(positionOf(state), way.worker).opening_shots) {
          const bool advised = among(way.opening_shots, target);
          ASSERT_EQ(advised, shotBringsHome(state, way.worker, target)) << "seed " << seed;
          const auto why = whyNot(state, Move{Verb::kShoot, target});
          ++seen[(advised ? "advised, " : "barred, ") + (why ? why->code : "allowed now")];
        }
      }
    }
  }
  for (const char* kind : {"advised, allowed now", "advised, illegal_move.no_weapon", "barred, allowed now",
                           "barred, illegal_move.no_weapon", "barred, illegal_move.no_shooting",
                           "barred, illegal_move.second_shot"})
    EXPECT_GT(seen[kind], 0) << kind;
}

TEST(MaquisAdvice, CountsOnTheLastSquareOfGermanShepherds) {
  TestGame game("german_shepherds");
  game.stock.values.fill(1);
  game.goOut({kMissionA, kRadioB}, {kBlackMarket});
  EXPECT_EQ(textOf(describe(waysHome(game).front())), "cut off at Black Market; no shot can save it today");
  game.missions[0].marks = {2};
  EXPECT_THAT(waysHome(game).front().opening_shots, testing::ElementsAre(kBlackMarket));
}

// Plays the plan with the real rules and seeded cards, many times over.
Odds simulated(State start, const std::vector<Place>& plan, Odds shape, int runs) {
  for (WorkerOdds& worker : shape.workers) worker = {worker.place};
  shape.all_safe = 0;
  for (int seed = 0; seed < runs; ++seed) {
    start.seed = seed;
    State state = start;
    PlaceSet taken;
    PlaceSet aside = kSpareRooms | PlaceSet{kCafe};
    for (size_t i = 0; state.turn == Turn::kPlaceWorker; ++i) {
      if (i < plan.size() && state.pawns[plan[i]] != Pawn::kNone) taken.add(plan[i]);
      aside = aside - placesWith(state.pawns, Pawn::kWorker);
      const bool as_planned = i < plan.size() && !taken.has(plan[i]);
      state = play(state, {Verb::kPlace, as_planned ? plan[i] : aside.first()}).value();
    }
    bool all_safe = true;
    for (WorkerOdds& worker : shape.workers) {
      const WayHome way = wayHome(positionOf(state), worker.place);
      const bool stands = state.pawns[worker.place] == Pawn::kWorker;
      double& fate = taken.has(worker.place) ? worker.taken
                     : !stands               ? worker.arrested
                     : way.cutOff()          ? worker.cut_off
                                             : worker.safe;
      fate += 1.0 / runs;
      const auto can_be_shot = [&](Place target) { return canShootInTime(state, worker.place, target); };
      if (stands && std::ranges::any_of(way.opening_shots, can_be_shot)) worker.one_shot += 1.0 / runs;
      all_safe = all_safe && &fate == &worker.safe;
    }
    if (all_safe) shape.all_safe += 1.0 / runs;
  }
  return shape;
}

void expectAsSimulated(const State& state, const std::vector<Place>& plan) {
  constexpr int kRuns = 6000;
  const Odds exact = oddsOf(state, plan).value();
  const Odds found = simulated(state, plan, exact, kRuns);
  const auto expect_near = [](double chance, double share) {
    EXPECT_NEAR(share, chance, 4 * std::sqrt(chance * (1 - chance) / kRuns) + 1e-9);
  };
  expect_near(exact.all_safe, found.all_safe);
  for (size_t i = 0; i < exact.workers.size(); ++i) {
    for (const auto fate : {&WorkerOdds::safe, &WorkerOdds::cut_off, &WorkerOdds::arrested,
                            &WorkerOdds::taken, &WorkerOdds::one_shot}) {
      expect_near(exact.workers[i].*fate, found.workers[i].*fate);
    }
  }
}

TEST(MaquisOdds, MatchSimulationOnTheFirstDay) {
  expectAsSimulated(TestGame(), {kPontLeveque, kDoctor, kRadioA});
  expectAsSimulated(TestGame(), {kMissionA});
}

TEST(MaquisOdds, MatchSimulationWithFiveWorkersSoldiersAndAReshuffle) {
  TestGame game;
  game.at_home = game.patrols_today = 5;
  game.soldiers = 2;
  game.deck = {1, 5, 9};
  game.stock[Resource::kWeapon] = 1;
  game.fallen_bridges = {town().bridges[1]};
  game.moves("place grocer; draw 9");
  const std::vector plan{kDoctor, kPoorDistrict, kBlackMarket, kMissionA};
  EXPECT_EQ(oddsOf(game, plan)->deals, 2 * 1 * 10 * 9);
  EXPECT_GT(oddsOf(game, plan)->workers[0].arrested, 0.1);
  expectAsSimulated(game, plan);
}

TEST(MaquisOdds, CountAShotOnlyWhereItCanBeFired) {
  const auto saved_by_shot = [](TestGame game, const Goods& stock, Place first) {
    game.stock = stock;
    return oddsOf(game, {first, kRadioA})->workers[1].one_shot;
  };
  const Goods weapon = tokens(1, Resource::kWeapon);
  const Goods money = tokens(1, Resource::kMoney);
  EXPECT_GT(saved_by_shot(TestGame(), weapon, kCafe), 0);
  EXPECT_EQ(saved_by_shot(TestGame("german_shepherds"), weapon, kCafe), 0);
  EXPECT_EQ(saved_by_shot(TestGame(), money, kCafe), 0);
  EXPECT_EQ(saved_by_shot(TestGame(), {}, kFence), 0);
  EXPECT_GT(saved_by_shot(TestGame(), money, kFence), 0);
  TestGame buyer;
  buyer.stock = money;
  expectAsSimulated(buyer, {kFence, kRadioA});
}

TEST(MaquisOdds, AreExactForACaseWorkedByHand) {
  TestGame game;
  game.deck = {1, 6, 8};
  game.moves("place doctor; draw 6; place poor_district");
  // Card 1 takes the empty Grocer and card 8 the Fence, whichever comes first.
  EXPECT_EQ(oddsOf(game)->all_safe, 1);
  // The third worker finds the Grocer taken, or else stands on the first location of a full card.
  const WorkerOdds third = oddsOf(game, {kGrocer})->workers.back();
  EXPECT_EQ(std::pair(third.taken, third.arrested), std::pair(0.5, 0.5));
}

TEST(MaquisOdds, UseASeenTopCardButNeverTheSeed) {
  TestGame game;
  const auto taken = [&] { return oddsOf(game, {kCafe, kGrocer})->workers[1].taken; };
  for (const int seed : {1, 2, 3}) {
    game.seed = seed;
    EXPECT_EQ(taken(), 0.2);
  }
  game.top_card = 9;
  EXPECT_EQ(taken(), 1);
}

TEST(MaquisOdds, RefuseAPlanThatBreaksARule) {
  const TestGame game;
  EXPECT_EQ(oddsOf(game, {kCafe, kCafe}).error().code, "illegal_move.plan_twice");
  EXPECT_EQ(oddsOf(game, {kFieldW}).error().code, "illegal_move.empty_field");
  EXPECT_EQ(oddsOf(game, {kCafe, kFence, kDoctor, kGrocer}).error().code, "illegal_move.plan_long");
  EXPECT_EQ(oddsOfEachNextPlace(game, {kCafe}).size(), allowedMoves(game).size() - 1);
}

TEST(Percents, AddUpToAHundred) {
  constexpr int kDeals = 24;
  for (int safe = 0; safe <= kDeals; ++safe) {
    for (int arrested = 0; safe + arrested <= kDeals; ++arrested) {
      const double rest = (kDeals - safe - arrested) / 2.0 / kDeals;
      const WorkerOdds whole = inPercents(
          {.safe = 1.0 * safe / kDeals, .cut_off = rest, .arrested = 1.0 * arrested / kDeals, .taken = rest});
      EXPECT_EQ(whole.safe + whole.cut_off + whole.arrested + whole.taken, 100);
      EXPECT_NEAR(whole.arrested, 100.0 * arrested / kDeals, 1);
    }
  }
}

}  // namespace
}  // namespace sleuth::maquis
