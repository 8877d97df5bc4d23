#include "scoring/maquis/odds.h"

#include <bit>
#include <cmath>
#include <unordered_map>

#include "scoring/maquis/rules.h"
#include "scoring/maquis/shots.h"

namespace sleuth::maquis {
namespace {

using CardBits = unsigned;

constexpr CardBits bitOf(int card) { return 1U << static_cast<unsigned>(card - 1); }
constexpr CardBits kAllCards = bitOf(kPatrolCardCount + 1) - 1;

struct Board {
  PlaceSet workers;
  PlaceSet milice;
  PlaceSet patrols;
  PlaceSet taken;  // Places of the plan that a patrol reached first.

  // The workers follow from the other three.
  [[nodiscard]] std::uint64_t key() const {
    return (std::uint64_t{milice.bits()} << (2 * kPlaceCount)) |
           (std::uint64_t{patrols.bits()} << kPlaceCount) | taken.bits();
  }
};

// Deals the rest of the day in every possible way. Thousands of deals end in a few hundred boards, so routes
// are left until those are known.
class Dealer {
 public:
  struct Tally {
    Board board;
    int deals = 0;
  };

  Dealer(const State& state, const std::vector<Place>& plan)
      : state_(&state),
        plan_(&plan),
        patrol_before_plan_(state.patrols_drawn + (state.turn == Turn::kPatrolCard ? 1 : 0)) {}

  void deal(Board board, CardBits deck, int patrol) {
    if (patrol == state_->patrols_today) {
      ++boards_.try_emplace(board.key(), Tally{board}).first->second.deals;
      return;
    }
    if (const int next = patrol - patrol_before_plan_; next >= 0 && next < std::ssize(*plan_)) {
      const Place place = (*plan_)[next];
      (board.patrols.has(place) ? board.taken : board.workers).add(place);
    }
    const bool top_is_known = patrol == state_->patrols_drawn && state_->top_card;
    for (CardBits rest = top_is_known ? bitOf(*state_->top_card) : deck; rest != 0; rest &= rest - 1) {
      const int card = std::countr_zero(rest) + 1;
      const CardBits left = deck & ~bitOf(card);
      deal(withPatrol(board, card, patrol), left == 0 ? kAllCards : left, patrol + 1);
    }
  }

  [[nodiscard]] const std::unordered_map<std::uint64_t, Tally>& boards() const { return boards_; }

 private:
  [[nodiscard]] Board withPatrol(Board board, int card, int patrol) const {
    if (const std::optional<Place> target = patrolTarget(card, board.workers, board.patrols)) {
      board.workers.remove(*target);
      board.patrols.add(*target);
      if (patrolKind(*state_, patrol) == Pawn::kMilice) board.milice.add(*target);
    }
    return board;
  }

  const State* state_;
  const std::vector<Place>* plan_;
  int patrol_before_plan_;  // The plan's first worker goes out just before the patrol with this index.
  std::unordered_map<std::uint64_t, Tally> boards_;
};

std::optional<Message> whyNotPlan(const State& state, const std::vector<Place>& plan) {
  if (isOver(state)) return whyNot(state, Move{Verb::kPlace});
  if (plan.empty()) return std::nullopt;
  if (!inPlacement(state)) {
    return message("illegal_move.plan_late", "Placement is over for today, so there is nothing to plan.");
  }
  if (std::ssize(plan) > state.at_home) {
    return message("illegal_move.plan_long",
                   "The plan has more places ({0}) than there are workers at home ({1}).", plan.size(),
                   state.at_home);
  }
  for (const Place place : plan) {
    if (auto why = whyNotPlace(state, place)) return why;
    if (std::ranges::count(plan, place) > 1) {
      return message("illegal_move.plan_twice", "A location holds one pawn, and the plan names {0} twice.",
                     nameOf(state, place));
    }
  }
  return std::nullopt;
}

// `state` as it would be once the patrols had made this board.
State withBoard(State state, const Board& board) {
  for (const Place place : board.patrols.list())
    state.pawns[place] = board.milice.has(place) ? Pawn::kMilice : Pawn::kSoldier;
  for (const Place place : board.workers.list()) {
    if (!isMissionCard(place) || !leavesCardToday(state, slotOf(place))) state.pawns[place] = Pawn::kWorker;
  }
  return state;
}

bool oneShotSaves(const State& state, const Streets& streets, const Board& board, Place worker) {
  return std::ranges::any_of(board.milice.list(), [&](Place target) {
    return streets.withWayHome(board.patrols - PlaceSet{target}).has(worker) &&
           canShootInTime(withBoard(state, board), worker, target);
  });
}

// Adds a board's deals to each worker's fate on it.
void countFates(const State& state, const Streets& streets, const Board& board, int deals, Odds& odds) {
  const PlaceSet safe = streets.withWayHome(board.patrols);
  bool all_safe = true;
  for (WorkerOdds& worker : odds.workers) {
    all_safe = all_safe && safe.has(worker.place);
    if (board.taken.has(worker.place)) {
      worker.taken += deals;
    } else if (board.patrols.has(worker.place)) {
      worker.arrested += deals;
    } else if (safe.has(worker.place)) {
      worker.safe += deals;
    } else {
      worker.cut_off += deals;
      if (oneShotSaves(state, streets, board, worker.place)) worker.one_shot += deals;
    }
  }
  if (all_safe) odds.all_safe += deals;
  odds.deals += deals;
}

}  // namespace

Result<Odds> oddsOf(const State& state, const std::vector<Place>& plan) {
  if (const auto why = whyNotPlan(state, plan)) return failure(*why);
  Board now{.workers = placesWith(state.pawns, Pawn::kWorker),
            .milice = placesWith(state.pawns, Pawn::kMilice),
            .patrols = patrolledPlaces(state)};
  for (size_t slot = 0; slot < state.missions.size(); ++slot) {
    if (leavesCardToday(state, slot)) now.workers.add(cardOf(slot));
  }
  CardBits deck = 0;
  for (const int card : state.deck) deck |= bitOf(card);
  Dealer dealer(state, plan);
  dealer.deal(now, deck, state.patrols_drawn);

  Odds odds;
  for (const Place place : now.workers.list()) odds.workers.push_back({place});
  for (const Place place : plan) odds.workers.push_back({place});
  const Streets streets(positionOf(state));
  for (const auto& [key, tally] : dealer.boards()) countFates(state, streets, tally.board, tally.deals, odds);
  for (WorkerOdds& worker : odds.workers) {
    for (double* share : {&worker.safe, &worker.cut_off, &worker.arrested, &worker.taken, &worker.one_shot}) {
      *share /= odds.deals;
    }
  }
  odds.all_safe /= odds.deals;
  return odds;
}

std::vector<Odds> oddsOfEachNextPlace(const State& state, const std::vector<Place>& plan) {
  std::vector<Odds> all;
  std::vector<Place> longer = plan;
  longer.emplace_back();
  for (const Place place : kPlaces) {
    longer.back() = place;
    if (Result<Odds> odds = oddsOf(state, longer)) all.push_back(std::move(*odds));
  }
  return all;
}

int percentOf(double share) {
  const auto whole = static_cast<int>(std::lround(share * 100));
  return share <= 0 || share >= 1 ? whole : std::clamp(whole, 1, 99);
}

WorkerOdds inPercents(const WorkerOdds& odds) {
  WorkerOdds whole{.place = odds.place, .safe = 1.0 * percentOf(odds.safe)};
  constexpr std::array kRisks{&WorkerOdds::cut_off, &WorkerOdds::arrested, &WorkerOdds::taken};
  for (int given = percentOf(odds.safe); given < 100; ++given)
    ++(whole.*std::ranges::max(kRisks, {}, [&](auto risk) { return (100 * (odds.*risk)) - whole.*risk; }));
  whole.one_shot = std::min(whole.cut_off, 1.0 * percentOf(odds.one_shot));
  return whole;
}

}  // namespace sleuth::maquis
