#include "scoring/maquis/offers.h"

#include "scoring/maquis/actions.h"
#include "scoring/maquis/rules.h"
#include "scoring/maquis/shots.h"
#include "scoring/maquis/words.h"

namespace sleuth::maquis {
namespace {

Message describeEnd(const State& state) {
  const std::vector<Place> waiting = placesWith(state.pawns, Pawn::kWorker).list();
  if (waiting.empty()) return message("maquis.offer.end", "End the day");
  return message("maquis.offer.end_early", "End the day, doing nothing at {0}",
                 allOf(each(waiting, [&](Place place) { return nameOf(state, place); })));
}

Message describeShot(const State& state, Place target) {
  std::vector<Message> freed;
  for (const WayHome& way : waysHome(state)) {
    if (among(way.opening_shots, target)) freed.push_back(nameOf(state, way.worker));
  }
  if (freed.empty()) return message("maquis.offer.shoot", "Shoot the Milice at {0}", nameOf(target));
  return message("maquis.offer.shoot_open", "Shoot the Milice at {0}, opening the way from {1}",
                 nameOf(target), allOf(freed));
}

Message wordsFor(const State& state, const Move& move) {
  const auto at_place = [&](const Message& what) {
    return message("maquis.offer.at", "{0}: {1}", nameOf(state, move.place), what);
  };
  switch (move.verb) {
    case Verb::kPlace:
      return at_place(describeUse(state, move.place));
    case Verb::kDraw:
      return inTurn(namesOf(patrolCard(move.card)));
    case Verb::kPeek:
      return message("maquis.offer.peek", "The top card is {0}", inTurn(namesOf(patrolCard(move.card))));
    case Verb::kAct:
      return at_place(describe(state, *withId(actionsAt(state, move.place), move.action)));
    case Verb::kPass:
      return at_place(message("maquis.offer.pass", "do nothing"));
    case Verb::kShoot:
      return describeShot(state, move.place);
    case Verb::kSurrender:
      return message("maquis.offer.surrender", "Hold your fire");
    case Verb::kEnd:
      break;
  }
  return describeEnd(state);
}

std::optional<Message> warningFor(const State& state, const Move& move) {
  // What follows a placement depends on cards that the player has not seen.
  if (inPlacement(state)) return std::nullopt;
  const State next = play(state, move).value();
  if (isOver(next) && next.ending != Ending::kWon) return message("maquis.warning.loses", "loses the game");
  if (const int arrests = next.arrested - state.arrested; arrests > 0) {
    return arrests == 1 ? message("maquis.warning.arrest", "a worker is arrested")
                        : message("maquis.warning.arrests", "{0} workers are arrested", arrests);
  }
  if (next.turn == Turn::kWayHome) return message("maquis.warning.cut_off", "the worker is cut off");
  return std::nullopt;
}

bool daysHavePassed(const State& state, const MissionStep& step) {
  const bool another_pass = state.mode->restart_day && !state.second_pass;
  return !step.days.empty() && !another_pass && std::ranges::none_of(step.days, [&](int day) {
    return day >= state.day && day < state.mode->end_day;
  });
}

Message describeNeed(const Progress& progress, const MissionStep& step) {
  Message site = message("maquis.need.card", "the card");
  if (step.site == MissionStep::Site::kLocation) site = nameOf(step.location);
  if (step.site == MissionStep::Site::kMeeting) {
    site = progress.meeting ? nameOf(*progress.meeting) : message("maquis.need.meeting", "the meeting place");
  }
  if (isEmpty(step.cost)) return site;
  return message("maquis.need.goods", "{0} with {1}", site, describe(step.cost));
}

}  // namespace

std::vector<Offer> legalMoves(const State& state) {
  std::vector<Offer> offers;
  for (const Move& move : allowedMoves(state)) {
    offers.push_back({move, wordsFor(state, move), warningFor(state, move)});
  }
  return offers;
}

std::optional<Message> actionsWastedBy(const State& state, const Move& move) {
  if (move.verb != Verb::kEnd) return std::nullopt;
  PlaceSet able;
  for (const Move& other : allowedMoves(state)) {
    if (other.verb == Verb::kAct) able.add(other.place);
  }
  if (able.empty()) return std::nullopt;
  return message("maquis.wasted", "No action was taken at {0}.",
                 allOf(each(able.list(), [&](Place place) { return nameOf(state, place); })));
}

Message promptOf(const State& state) {
  switch (state.turn) {
    case Turn::kPlaceWorker:
      return message("maquis.prompt.place", "Place a worker ({0} at home).", state.at_home);
    case Turn::kPatrolCard:
      return message("maquis.prompt.patrol", "Draw a card for patrol {0} of {1}, a {2}, and enter it.",
                     state.patrols_drawn + 1, state.patrols_today,
                     nameOf(patrolKind(state, state.patrols_drawn)));
    case Turn::kMeetingCard:
      return message("maquis.prompt.meeting", "Draw a patrol card for the meeting place, and enter it.");
    case Turn::kActions:
      return placesWith(state.pawns, Pawn::kWorker).empty()
                 ? message("maquis.prompt.end", "No worker is left to act.")
                 : message("maquis.prompt.act", "Let the workers act, in any order.");
    case Turn::kWayHome:
      return message("maquis.prompt.way_home", "The worker at {0} is cut off. Shoot, or surrender it.",
                     nameOf(state, state.errand->place));
    case Turn::kOver:
      break;
  }
  return describe(*state.ending);
}

Message summaryOf(const State& state) {
  Message stage = nameOfDay(state.day);
  if (state.ending) {
    stage = state.ending == Ending::kWon ? message("maquis.summary.won", "won on day {0}", state.day)
                                         : message("maquis.summary.lost", "lost on day {0}", state.day);
  }
  return message("maquis.summary", "{0} and {1} ({2}), {3}", state.missions[0].mission->name,
                 state.missions[1].mission->name, state.mode->name, stage);
}

Message describeProgress(const State& state, size_t slot) {
  const Progress& progress = state.missions[slot];
  const Mission& mission = *progress.mission;
  if (progress.done) return message("maquis.progress.done", "done");
  if (mission.mustBeLast()) return message("maquis.progress.last", "to be finished last");
  if (progress.worker_stays && mission.done_after_day) {
    return message("maquis.progress.stays", "a worker stays until day {0} ends", *mission.done_after_day);
  }
  std::vector<Message> needs;
  for (size_t i = 0; i < mission.steps.size(); ++i) {
    const MissionStep& step = mission.steps[i];
    if (progress.marks[i] == step.squares || !isUnlocked(progress, step)) continue;
    if (daysHavePassed(state, step))
      return message("maquis.progress.too_late", "too late: its days have passed");
    needs.push_back(describeNeed(progress, step));
  }
  return message("maquis.progress.next", "{0} of {1} marked; next, {2}", squaresMarked(progress),
                 squaresOf(mission), oneOf(needs));
}

Message describe(Ending ending) {
  const Table<Ending, Message, 4> words{{
      message("maquis.ending.won", "Both missions are done. You have won!"),
      message("maquis.ending.no_workers", "The last worker is gone. You have lost."),
      message("maquis.ending.no_morale", "The town has lost heart. You have lost."),
      message("maquis.ending.out_of_time", "Time has run out. You have lost."),
  }};
  return words[ending];
}

}  // namespace sleuth::maquis
