#include "scoring/maquis/rules.h"

#include "scoring/maquis/actions.h"
#include "scoring/maquis/consequences.h"
#include "scoring/maquis/words.h"

namespace sleuth::maquis {
namespace {

using enum Verb;

bool suitsTurn(Verb verb, Turn turn) {
  switch (turn) {
    case Turn::kPlaceWorker:
      return verb == kPlace || verb == kPeek;
    case Turn::kPatrolCard:
    case Turn::kMeetingCard:
      return verb == kDraw;
    case Turn::kActions:
      return verb == kAct || verb == kPass || verb == kShoot || verb == kEnd;
    case Turn::kWayHome:
      return verb == kShoot || verb == kSurrender;
    case Turn::kOver:
      break;
  }
  return false;
}

Message outOfTurn(const State& state, Verb verb) {
  if (isOver(state))
    return message("illegal_move.over", "The game is over. Undo a step, or start a new game.");
  switch (state.turn) {
    case Turn::kPlaceWorker:
      return message("illegal_move.placing",
                     "A worker is to be placed now. Every worker at home must go out before any acts.");
    case Turn::kPatrolCard:
      return message("illegal_move.patrol_due", "A patrol is to be placed now. Draw a card and enter it.");
    case Turn::kMeetingCard:
      return message("illegal_move.meeting_due", "A patrol card must name the meeting place now. Enter it.");
    case Turn::kWayHome:
      return message("illegal_move.cut_off",
                     "The worker at {0} has acted and must get home first. Shoot, or surrender it.",
                     nameOf(state, state.errand->place));
    default:
      break;
  }
  if (verb == kSurrender)
    return message("illegal_move.nobody_cut_off", "No worker is cut off on its way home.");
  return message("illegal_move.acting",
                 "Placement is over for today. Let the workers act, then end the day.");
}

std::optional<Message> whyNotCard(const State& state, int card) {
  if (card < 1 || card > kPatrolCardCount) {
    return message("illegal_move.no_card", "The patrol cards are numbered 1 to {0}.", kPatrolCardCount);
  }
  if (!among(state.deck, card)) {
    return message("illegal_move.discarded",
                   "The discards hold {0}, and are shuffled only when the deck is empty.",
                   describeCard(card));
  }
  if (state.top_card && card != *state.top_card) {
    return message("illegal_move.not_top", "The top of the deck was seen to be {0}.",
                   describeCard(*state.top_card));
  }
  return std::nullopt;
}

std::optional<Message> whyNotPeek(const State& state, int card) {
  if (!topCardMayBeSeen(state) || state.patrols_drawn > 0 || state.top_card) {
    return message("illegal_move.peek",
                   "The top card may be seen once a day, before placement, while a worker stays on "
                   "Infiltration.");
  }
  return whyNotCard(state, card);
}

std::optional<Message> whyNotWorker(const State& state, Place place) {
  if (state.pawns[place] == Pawn::kWorker) return std::nullopt;
  if (isMissionCard(place) && state.missions[slotOf(place)].worker_stays) {
    return message("illegal_move.stays", "The worker on {0} must stay there until that mission is done.",
                   nameOf(state, place));
  }
  return message("illegal_move.no_worker", "No worker is waiting to act at {0}. Each acts once a day.",
                 nameOf(state, place));
}

std::optional<Message> whyNotAct(const State& state, const Move& move) {
  if (auto why = whyNotWorker(state, move.place)) return why;
  const std::vector<Action> actions = actionsAt(state, move.place);
  if (const Action* action = withId(actions, move.action)) return whyNot(state, *action);
  if (actions.empty()) {
    return message("illegal_move.no_actions", "{0} has no action. Pass, to send its worker home.",
                   nameOf(state, move.place));
  }
  return message("illegal_move.no_such_action", R"({0} has no action "{1}". It offers {2}.)",
                 nameOf(state, move.place), move.action,
                 allOf(each(actions, [](const Action& action) { return action.id; })));
}

std::optional<Message> whyNotShoot(const State& state, Place place) {
  if (state.pawns[place] == Pawn::kSoldier) {
    return message("illegal_move.soldier", "A soldier stands at {0}, and only Milice can be shot.",
                   nameOf(place));
  }
  if (state.pawns[place] != Pawn::kMilice) {
    return message("illegal_move.no_milice", "There is no Milice at {0} to shoot.", nameOf(state, place));
  }
  return whyNoShot(state);
}

std::optional<Message> whyNotCardPlace(const State& state, Place card) {
  const Progress& progress = state.missions[slotOf(card)];
  const Mission& mission = *progress.mission;
  if (progress.done) return message("illegal_move.done", "{0} is already done.", mission.name);
  if (!mission.isLocation()) {
    return message("illegal_move.not_a_location", "The card of {0} has no action, so it is no location. {1}",
                   mission.name, mission.goal);
  }
  if (progress.worker_stays && !mission.admits_second_worker) {
    return message("illegal_move.card_taken", "A location holds one pawn, and a worker stays on {0}.",
                   mission.name);
  }
  return std::nullopt;
}

}  // namespace

Result<State> startGame(const Setup& setup) {
  const Result<size_t> mode = pickId(setup.mode, idsOf(modes()));
  if (!mode) return failure(mode.error());
  State state{.mode = &modes()[*mode], .seed = setup.seed, .deck = fullDeck()};
  for (size_t slot = 0; slot < setup.missions.size(); ++slot) {
    const Result<size_t> index = pickId(setup.missions[slot], idsOf(missions()));
    if (!index) return failure(index.error());
    const Mission& mission = missions()[*index];
    state.missions[slot] = {.mission = &mission, .marks = std::vector<int>(mission.steps.size())};
  }
  if (auto why = whyNotTogether(*state.missions[0].mission, *state.missions[1].mission)) return failure(*why);
  state.at_home = state.mode->workers;
  state.recruits = state.mode->recruits;
  beginDay(state);
  return state;
}

std::optional<Message> whyNotPlace(const State& state, Place place) {
  if (state.pawns[place] != Pawn::kNone) {
    return message("illegal_move.taken", "A location holds one pawn, and {0} has a {1}.",
                   nameOf(state, place), nameOf(state.pawns[place]));
  }
  if (isMissionCard(place)) return whyNotCardPlace(state, place);
  if (isHome(state, place)) {
    return message("illegal_move.home", "Every worker must go out, and a Safe House is home.");
  }
  if (const Mission* mission = closedBy(state, place)) {
    return message("illegal_move.closed", "{0} is closed until {1} is done.", nameOf(place), mission->name);
  }
  if (isField(place) && isEmpty(state.dropped[place])) {
    return message("illegal_move.empty_field",
                   "A worker may go to a Field only if it held goods when the day began, and {0} is empty.",
                   nameOf(place));
  }
  return std::nullopt;
}

std::optional<Message> whyNot(const State& state, const Move& move) {
  if (state.seed && (move.verb == kDraw || move.verb == kPeek)) {
    return message("illegal_move.seeded", "This game draws its own patrol cards, so none is entered.");
  }
  if (!suitsTurn(move.verb, state.turn)) return outOfTurn(state, move.verb);
  switch (move.verb) {
    case kPlace:
      return whyNotPlace(state, move.place);
    case kDraw:
      return whyNotCard(state, move.card);
    case kPeek:
      return whyNotPeek(state, move.card);
    case kAct:
      return whyNotAct(state, move);
    case kPass:
      return whyNotWorker(state, move.place);
    case kShoot:
      return whyNotShoot(state, move.place);
    default:
      return std::nullopt;
  }
}

Result<State> play(const State& state, const Move& move) {
  if (const auto why = whyNot(state, move)) return failure(*why);
  State next = state;
  next.news.clear();
  switch (move.verb) {
    case kPlace:
      placeWorker(next, move.place);
      break;
    case kDraw:
      playCard(next, move.card);
      break;
    case kPeek:
      seeTopCard(next, move.card);
      break;
    case kAct:
      act(next, move.place, *withId(actionsAt(state, move.place), move.action));
      break;
    case kPass:
      pass(next, move.place);
      break;
    case kShoot:
      shoot(next, move.place);
      break;
    case kSurrender:
      surrender(next);
      break;
    case kEnd:
      endDay(next);
      break;
  }
  while (const std::optional<int> card = seededCardDue(next)) playCard(next, *card);
  return next;
}

std::vector<Move> allowedMoves(const State& state) {
  std::vector<Move> moves;
  const auto consider = [&](Move move) {
    if (suitsTurn(move.verb, state.turn) && !whyNot(state, move)) moves.push_back(std::move(move));
  };
  for (const Place place : kPlaces) consider({kPlace, place});
  if (!state.seed) {
    for (const int card : state.deck) consider({.verb = kDraw, .card = card});
    for (const int card : state.deck) consider({.verb = kPeek, .card = card});
  }
  if (state.turn == Turn::kActions) {
    for (const Place place : placesWith(state.pawns, Pawn::kWorker).list()) {
      for (Action& action : actionsAt(state, place)) {
        if (!whyNot(state, action)) moves.push_back({kAct, place, std::move(action.id)});
      }
      consider({kPass, place});
    }
  }
  for (const Place place : placesWith(state.pawns, Pawn::kMilice).list()) consider({kShoot, place});
  consider({kSurrender});
  consider({kEnd});
  return moves;
}

}  // namespace sleuth::maquis
