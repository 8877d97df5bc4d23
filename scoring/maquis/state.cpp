#include "scoring/maquis/state.h"

#include <numeric>

namespace sleuth::maquis {

std::vector<int> fullDeck() {
  std::vector<int> deck(kPatrolCardCount);
  std::iota(deck.begin(), deck.end(), 1);
  return deck;
}

int workersInPlay(const State& state) {
  const auto staying = std::ranges::count(state.missions, true, &Progress::worker_stays);
  return state.at_home + placesWith(state.pawns, Pawn::kWorker).count() + static_cast<int>(staying);
}

PlaceSet patrolledPlaces(const State& state) {
  return placesWith(state.pawns, Pawn::kMilice) | placesWith(state.pawns, Pawn::kSoldier);
}

Pawn patrolKind(const State& state, int index) {
  return index < state.patrols_today - state.soldiers ? Pawn::kMilice : Pawn::kSoldier;
}

Goods supplyOf(const State& state) {
  Goods supply;
  supply.values.fill(kTokensOfEachResource);
  supply = supply - state.stock - state.dropped[Place::kFieldW] - state.dropped[Place::kFieldE];
  return state.errand ? supply - state.errand->carried : supply;
}

bool isHome(const State& state, Place place) {
  return place == Place::kSafeHouse || (state.built[place] != nullptr && state.built[place]->is_safe_house);
}

bool hasShield(const State& state, Place place) {
  if (state.built[place] != nullptr) return state.built[place]->shield;
  return !isMissionCard(place) && town().locations[static_cast<size_t>(place)].shield;
}

const Mission* closedBy(const State& state, Place place) {
  for (const Progress& progress : state.missions) {
    if (!progress.done && progress.mission->closed_places.has(place)) return progress.mission;
  }
  return nullptr;
}

bool isUnlocked(const Progress& progress, const MissionStep& step) {
  const std::vector<MissionStep>& steps = progress.mission->steps;
  for (size_t i = 0; i < steps.size(); ++i) {
    if (steps[i].order < step.order && progress.marks[i] < steps[i].squares) return false;
  }
  return true;
}

int squaresMarked(const Progress& progress) {
  return std::accumulate(progress.marks.begin(), progress.marks.end(), 0);
}

bool awaitsMeeting(const Progress& progress) {
  return !progress.meeting && std::ranges::any_of(progress.mission->steps, [&](const MissionStep& step) {
    return step.site == MissionStep::Site::kMeeting && isUnlocked(progress, step);
  });
}

bool leavesCardToday(const State& state, size_t slot) {
  return state.missions[slot].worker_stays && state.missions[slot].mission->done_after_day == state.day;
}

Position positionOf(const State& state) {
  Position position{.pawns = state.pawns, .closed_roads = state.fallen_bridges};
  for (const Place room : kSpareRooms.list()) {
    if (isHome(state, room)) position.extra_safe_houses.add(room);
  }
  for (size_t slot = 0; slot < state.missions.size(); ++slot) {
    const Progress& progress = state.missions[slot];
    if (progress.worker_stays) position.pawns[cardOf(slot)] = Pawn::kWorker;
    if (!progress.done && among(progress.mission->closed_road_days, state.day)) {
      position.closed_roads.push_back(*progress.mission->closed_road);
    }
  }
  return position;
}

Message nameOf(const State& state, Place place) {
  if (isMissionCard(place)) return state.missions[slotOf(place)].mission->name;
  if (state.built[place] == nullptr) return nameOf(place);
  return message("maquis.place.built", "{0} ({1})", state.built[place]->name, nameOf(place));
}

}  // namespace sleuth::maquis
