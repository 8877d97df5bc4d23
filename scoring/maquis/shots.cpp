#include "scoring/maquis/shots.h"

#include "scoring/maquis/actions.h"
#include "scoring/maquis/rules.h"

namespace sleuth::maquis {
namespace {

// A shot costs 1, and so may a sale that pays for the weapon.
constexpr int kMostMoraleSpent = 2;

bool bringsShotNearer(const State& state, const Action& action, const Goods& wanted) {
  if (action.effect == Action::Effect::kMission) return state.missions[action.slot].mission->forbids_shooting;
  if (action.morale > 0) return state.morale <= kMostMoraleSpent;
  return action.effect != Action::Effect::kAirdrop && !isEmpty(limitedTo(action.gain, wanted));
}

// Works back from the weapon to what pays for it. Trying every action would make the odds take seconds.
std::vector<Move> errandsWorthTrying(const State& state) {
  std::vector<std::pair<Place, Action>> others;
  for (const Place place : placesWith(state.pawns, Pawn::kWorker).list()) {
    for (Action& action : actionsAt(state, place)) others.emplace_back(place, std::move(action));
  }
  std::vector<Move> errands;
  Goods wanted = tokens(1, Resource::kWeapon);
  const auto helps = [&](const auto& other) { return bringsShotNearer(state, other.second, wanted); };
  for (auto next = std::ranges::find_if(others, helps); next != others.end();
       next = std::ranges::find_if(others, helps)) {
    errands.push_back({Verb::kAct, next->first, next->second.id});
    wanted = wanted + next->second.cost;
    others.erase(next);
  }
  return errands;
}

bool leadsToShot(const State& state, Place worker, Place target, const std::vector<Move>& errands) {
  if (state.pawns[worker] != Pawn::kWorker &&
      !(isMissionCard(worker) && state.missions[slotOf(worker)].worker_stays))
    return false;
  const Result<State> shot = play(state, {Verb::kShoot, target});
  if (shot && shot->ending.value_or(Ending::kWon) == Ending::kWon) return true;
  return std::ranges::any_of(errands, [&](const Move& errand) {
    if (state.pawns[errand.place] != Pawn::kWorker) return false;
    const Result<State> next = play(state, errand);
    return next && leadsToShot(*next, worker, target, errands);
  });
}

}  // namespace

bool canShootInTime(const State& state, Place worker, Place target) {
  State acting = state;
  acting.news.clear();
  if (inPlacement(state) || state.turn == Turn::kMeetingCard) acting.turn = Turn::kActions;
  return leadsToShot(acting, worker, target, errandsWorthTrying(acting));
}

std::vector<WayHome> waysHome(const State& state) { return waysHome(positionOf(state), state); }

std::vector<WayHome> waysHome(const Position& position, const std::optional<State>& game) {
  std::optional<State> table = game;
  for (const Place place : kPlaces) {
    if (table && !(isMissionCard(place) && table->missions[slotOf(place)].worker_stays))
      table->pawns[place] = position.pawns[place];
  }
  std::vector<WayHome> ways;
  for (const Place worker : placesWith(position.pawns, Pawn::kWorker).list()) {
    WayHome& way = ways.emplace_back(wayHome(position, worker));
    const auto out_of_reach = [&](Place target) { return table && !canShootInTime(*table, worker, target); };
    way.shot_barred = std::erase_if(way.opening_shots, out_of_reach) > 0 && way.opening_shots.empty();
  }
  return ways;
}

}  // namespace sleuth::maquis
