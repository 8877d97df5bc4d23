#include "scoring/maquis/consequences.h"
#include "scoring/maquis/offers.h"

namespace sleuth::maquis {
namespace {

void finish(State& state, Ending ending) {
  if (isOver(state)) return;
  state.turn = Turn::kOver;
  state.ending = ending;
  tell(state, describe(ending));
}

// The slot of the one mission that is left, once the other is done.
std::optional<size_t> lastSlot(const State& state) {
  if (state.missions[0].done == state.missions[1].done) return std::nullopt;
  return state.missions[0].done ? 1 : 0;
}

void sendEveryoneHome(State& state) {
  for (const Place place : placesWith(state.pawns, Pawn::kWorker).list()) {
    if (isOver(state)) return;
    tell(state, message("maquis.news.passed", "The worker at {0} does nothing.", nameOf(state, place)));
    walkHome(state, place);
  }
  for (size_t slot = 0; slot < state.missions.size(); ++slot) {
    if (!leavesCardToday(state, slot)) continue;
    completeMission(state, slot);
    if (isOver(state)) return;
    state.missions[slot].worker_stays = false;
    tell(state, message("maquis.news.released", "The worker on {0} leaves.", nameOf(state, cardOf(slot))));
    walkHome(state, cardOf(slot));
  }
}

void dropBridges(State& state) {
  for (const Road bridge : std::exchange(state.mined_bridges, {})) {
    state.fallen_bridges.push_back(bridge);
    tell(state, message("maquis.news.bridge", "The bridge between {0} and {1} falls.", nameOf(bridge.from),
                        nameOf(bridge.to)));
  }
}

// The end space is not played, so it costs no morale even where it is coloured.
void reachEndOfTrack(State& state) {
  if (const std::optional<size_t> slot = lastSlot(state)) {
    const auto& needs = state.missions[*slot].mission->needs_at_end;
    if (needs && covers(state.stock, needs->goods) && state.morale >= needs->morale) {
      completeMission(state, *slot);
      return;
    }
  }
  if (!state.mode->restart_day || state.second_pass) {
    finish(state, Ending::kOutOfTime);
    return;
  }
  state.second_pass = true;
  state.day = *state.mode->restart_day;
  tell(state, message("maquis.news.second_pass", "The day marker goes back for a second pass of the track."));
}

}  // namespace

void endDay(State& state) {
  sendEveryoneHome(state);
  if (isOver(state)) return;
  dropBridges(state);
  state.pawns = {};
  tell(state, state.day == 0
                  ? message("maquis.news.first_evening", "The first evening comes, and the patrols leave.")
                  : message("maquis.news.evening", "Day {0} ends, and the patrols leave.", state.day));
  if (++state.day == state.mode->end_day) {
    reachEndOfTrack(state);
  } else if (among(state.mode->morale_loss_days, state.day)) {
    changeMorale(state, -1);
  }
  if (!isOver(state)) beginDay(state);
}

void changeMorale(State& state, int change) {
  if (isOver(state)) return;
  const int before = std::exchange(state.morale, std::clamp(state.morale + change, 0, kHighestMorale));
  if (state.morale < before) {
    tell(state, message("maquis.news.morale_falls", "Morale falls to {0}.", state.morale));
  } else if (state.morale > before) {
    tell(state, message("maquis.news.morale_rises", "Morale rises to {0}.", state.morale));
  } else {
    tell(state, message("maquis.news.morale_stays", "Morale can rise no higher than {0}.", state.morale));
  }
  if (state.morale == 0) finish(state, Ending::kNoMorale);
}

void countArrest(State& state) {
  ++state.arrested;
  loseIfNoWorkers(state);
  if (state.mode->morale_per_arrest > 0) changeMorale(state, -state.mode->morale_per_arrest);
}

void loseIfNoWorkers(State& state) {
  if (workersInPlay(state) == 0) finish(state, Ending::kNoWorkers);
}

void completeMission(State& state, size_t slot) {
  if (isOver(state)) return;
  state.missions[slot].done = true;
  tell(state, message("maquis.news.done", "{0} is done.", state.missions[slot].mission->name));
  if (std::ranges::all_of(state.missions, &Progress::done)) finish(state, Ending::kWon);
  completeIfNoMilice(state);
}

void completeIfNoMilice(State& state) {
  const std::optional<size_t> slot = lastSlot(state);
  if (slot && state.missions[*slot].mission->needs_no_milice &&
      placesWith(state.pawns, Pawn::kMilice).empty()) {
    completeMission(state, *slot);
  }
}

}  // namespace sleuth::maquis
