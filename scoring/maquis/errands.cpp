#include "scoring/maquis/actions.h"
#include "scoring/maquis/consequences.h"
#include "scoring/maquis/words.h"

namespace sleuth::maquis {
namespace {

using enum Action::Effect;
using Fate = MissionStep::Fate;

Fate fateOf(const State& state, const Action& action) {
  return action.effect == kMission ? state.missions[action.slot].mission->steps[action.step].fate
                                   : Fate::kGoesHome;
}

void markSquare(State& state, const Action& action) {
  Progress& progress = state.missions[action.slot];
  const Mission& mission = *progress.mission;
  ++progress.marks[action.step];
  if (action.target) state.mined_bridges.push_back({mission.steps[action.step].location, *action.target});
  tell(state, message("maquis.news.marked", "{0}: {1} of {2} squares marked.", mission.name,
                      squaresMarked(progress), squaresOf(mission)));
  if (squaresMarked(progress) < squaresOf(mission) || mission.done_after_day) return;
  // The rescuer has just found a way home from this card, so the worker who stayed has one too.
  if (std::exchange(progress.worker_stays, false)) {
    ++state.at_home;
    tell(state, message("maquis.news.rescued", "The worker who stayed comes home too."));
  }
  completeMission(state, action.slot);
}

void grantReward(State& state, Errand& errand) {
  if (!errand.at_stake) return;
  const Action action = *std::exchange(errand.at_stake, std::nullopt);
  state.stock = state.stock + std::exchange(errand.carried, {});
  if (action.morale > 0) changeMorale(state, action.morale);
  if (action.effect == kAirdrop) state.dropped[*action.target] = limitedTo(action.gain, supplyOf(state));
  if (action.effect == kBuild) state.built[errand.place] = action.room;
  if (action.effect == kMission) markSquare(state, action);
  if (action.effect == kRecruit) {
    --state.recruits;
    ++state.at_home;
  }
}

// Takes the errand's worker off the board, by `way` or under arrest.
void finishErrand(State& state, const WayHome& way) {
  Errand errand = *std::exchange(state.errand, std::nullopt);
  state.pawns[errand.place] = Pawn::kNone;
  if (!way.cutOff()) {
    ++state.at_home;
    tell(state, way.route.size() > 2 ? message("maquis.news.home_by", "It goes {0}.", describe(way))
                                     : message("maquis.news.home", "It goes home."));
    grantReward(state, errand);
    return;
  }
  tell(state, message("maquis.news.caught", "The worker at {0} has no way home, and is arrested.",
                      nameOf(state, errand.place)));
  if (errand.at_stake) {
    tell(state, message("maquis.news.reward_lost", "Without a shield there, what it gained is lost."));
  }
  countArrest(state);
}

void resumeActions(State& state) {
  if (isOver(state)) return;
  state.turn = std::ranges::any_of(state.missions, awaitsMeeting) ? Turn::kMeetingCard : Turn::kActions;
}

// A worker who is cut off waits while a shot can be fired, even one that would help only others.
void headHome(State& state) {
  if (isOver(state)) return;
  const WayHome way = wayHome(positionOf(state), state.errand->place);
  if (way.cutOff() && !whyNoShot(state) && !placesWith(state.pawns, Pawn::kMilice).empty()) {
    state.turn = Turn::kWayHome;
    tell(state, message("maquis.news.cut_off", "It is cut off."));
    return;
  }
  finishErrand(state, way);
  resumeActions(state);
}

// A worker whom its mission keeps needs no way home, so its step counts at once.
void giveToMission(State& state, Fate fate) {
  Errand errand = *std::exchange(state.errand, std::nullopt);
  const size_t slot = errand.at_stake->slot;
  grantReward(state, errand);
  if (isOver(state)) return;
  state.pawns[errand.place] = Pawn::kNone;
  if (fate == Fate::kStays) state.missions[slot].worker_stays = true;
  if (fate == Fate::kArrested) countArrest(state);
  if (fate == Fate::kLeaves) {
    ++state.departed;
    loseIfNoWorkers(state);
  }
}

}  // namespace

void act(State& state, Place place, const Action& action) {
  tell(state, message("maquis.news.acted", "The worker at {0} acts: {1}.", nameOf(state, place),
                      describe(state, action)));
  state.stock = state.stock - action.cost;
  Goods carried;
  if (action.effect == kTrade) carried = limitedTo(action.gain, supplyOf(state));
  if (action.effect == kCollect) carried = std::exchange(state.dropped[place], {});
  state.errand = Errand{place, action, carried};
  if (action.morale < 0) changeMorale(state, action.morale);
  if (const Fate fate = fateOf(state, action); fate != Fate::kGoesHome) {
    giveToMission(state, fate);
    return;
  }
  if (hasShield(state, place)) grantReward(state, *state.errand);
  headHome(state);
}

void pass(State& state, Place place) {
  tell(state, message("maquis.news.passed", "The worker at {0} does nothing.", nameOf(state, place)));
  state.errand = Errand{.place = place};
  headHome(state);
}

void walkHome(State& state, Place place) {
  state.errand = Errand{.place = place};
  finishErrand(state, wayHome(positionOf(state), place));
}

std::optional<Message> whyNoShot(const State& state) {
  for (const Progress& progress : state.missions) {
    if (!progress.done && progress.mission->forbids_shooting) {
      return message("illegal_move.no_shooting", "Nobody may shoot until {0} is done.",
                     progress.mission->name);
    }
  }
  if (state.shot_today) return message("illegal_move.second_shot", "Only one Milice may be shot each day.");
  if (state.stock[Resource::kWeapon] == 0 &&
      (!state.errand || state.errand->carried[Resource::kWeapon] == 0)) {
    return message("illegal_move.no_weapon", "A shot uses up a weapon, and you have none.");
  }
  return std::nullopt;
}

void shoot(State& state, Place target) {
  // A weapon that could yet be lost with its worker is the one to use.
  const bool just_gained = state.errand && state.errand->carried[Resource::kWeapon] > 0;
  --(just_gained ? state.errand->carried : state.stock)[Resource::kWeapon];
  state.pawns[target] = Pawn::kNone;
  state.shot_today = true;
  ++state.soldiers;
  tell(state, message("maquis.news.shot", "The Milice at {0} is shot. The soldier track rises to {1}.",
                      nameOf(target), state.soldiers));
  completeIfNoMilice(state);
  changeMorale(state, -1);
  if (state.errand) headHome(state);
}

void surrender(State& state) {
  finishErrand(state, wayHome(positionOf(state), state.errand->place));
  resumeActions(state);
}

}  // namespace sleuth::maquis
