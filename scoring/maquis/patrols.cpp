#include "scoring/maquis/consequences.h"
#include "scoring/seeded_random.h"

namespace sleuth::maquis {
namespace {

// Each card is picked when it is needed, so a state holds no order that could be looked at.
int nextSeededCard(const State& state) {
  SeededRandom random(*state.seed, "maquis patrol", state.cards_drawn);
  return state.deck[random.below(static_cast<int>(state.deck.size()))];
}

void discard(State& state, int card) {
  std::erase(state.deck, card);
  state.top_card.reset();
  ++state.cards_drawn;
  if (!state.deck.empty()) return;
  state.deck = fullDeck();
  if (!isOver(state))
    tell(state, message("maquis.news.shuffle", "The deck is empty: the discards are shuffled."));
}

void placePatrol(State& state, int card) {
  const Pawn kind = patrolKind(state, state.patrols_drawn++);
  const std::optional<Place> target =
      patrolTarget(card, placesWith(state.pawns, Pawn::kWorker), patrolledPlaces(state));
  if (!target) {
    tell(state, message("maquis.news.no_patrol", "Patrol {0}: all three are patrolled, so none is placed.",
                        describeCard(card)));
  } else if (std::exchange(state.pawns[*target], kind) == Pawn::kWorker) {
    tell(state, message("maquis.news.raid", "Patrol {0}: none is empty, so a {1} arrests the worker at {2}.",
                        describeCard(card), nameOf(kind), nameOf(*target)));
    countArrest(state);
  } else {
    tell(state, message("maquis.news.patrol", "Patrol {0}: a {1} goes to {2}.", describeCard(card),
                        nameOf(kind), nameOf(*target)));
  }
}

void passTurnAfterPatrol(State& state) {
  if (isOver(state)) return;
  if (state.at_home > 0) {
    state.turn = Turn::kPlaceWorker;
  } else if (state.patrols_drawn == state.patrols_today) {
    state.turn = Turn::kActions;
    completeIfNoMilice(state);
  }
}

void nameMeeting(State& state, int card) {
  const Place meeting = patrolCard(card).front();
  for (Progress& progress : state.missions) {
    if (awaitsMeeting(progress)) progress.meeting = meeting;
  }
  tell(state, message("maquis.news.meeting", "Patrol {0} names the meeting place: {1}.", describeCard(card),
                      nameOf(meeting)));
  state.turn = Turn::kActions;
}

}  // namespace

void beginDay(State& state) {
  state.shot_today = false;
  state.patrols_drawn = 0;
  state.patrols_today = std::max(workersInPlay(state), leastPatrols(state.morale));
  state.turn = state.at_home > 0 ? Turn::kPlaceWorker : Turn::kPatrolCard;
  tell(state, state.day == 0
                  ? message("maquis.news.start", "The game begins on Start, with {0} patrols to come.",
                            state.patrols_today)
                  : message("maquis.news.day", "Day {0} begins, with {1} patrols to come.", state.day,
                            state.patrols_today));
  if (state.seed && topCardMayBeSeen(state)) seeTopCard(state, nextSeededCard(state));
}

void placeWorker(State& state, Place place) {
  --state.at_home;
  state.pawns[place] = Pawn::kWorker;
  state.turn = Turn::kPatrolCard;  // There are never fewer patrols than workers.
  tell(state, message("maquis.news.placed", "A worker goes to {0}.", nameOf(state, place)));
}

void playCard(State& state, int card) {
  if (state.turn == Turn::kMeetingCard) {
    nameMeeting(state, card);
  } else {
    placePatrol(state, card);
    passTurnAfterPatrol(state);
  }
  discard(state, card);
}

void seeTopCard(State& state, int card) {
  state.top_card = card;
  tell(state,
       message("maquis.news.peek", "Your infiltrator sees the top of the deck: {0}.", describeCard(card)));
}

bool topCardMayBeSeen(const State& state) {
  return std::ranges::any_of(state.missions, [](const Progress& progress) {
    return progress.worker_stays && progress.mission->shows_top_card;
  });
}

std::optional<int> seededCardDue(const State& state) {
  if (!state.seed || (state.turn != Turn::kPatrolCard && state.turn != Turn::kMeetingCard))
    return std::nullopt;
  return nextSeededCard(state);
}

}  // namespace sleuth::maquis
