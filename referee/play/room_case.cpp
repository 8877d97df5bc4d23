#include "referee/play/room_case.h"

#include "boardmap/names.h"
#include "referee/case/case_actions.h"
#include "scoring/complices/game/standing.h"

namespace sleuth {

Terms termsOf(const complices::GameState& state, bool late) {
  Terms terms{.cards = cardsOf(state), .choices = choicesOf(state)};
  terms.cards.late = late;
  return terms;
}

Result<Case> underGameTerms(const Case& room_case, const complices::GameState& state, bool late) {
  if (complices::isAsteroid(room_case.room.map)) {
    return failure("against_rules.asteroid_alone", "{0} is an Asteroid. Score its Room, and add it to that.",
                   named(sheetTitle(room_case.room.map.name), room_case.room.map.id));
  }
  const Terms terms = termsOf(state, late);
  const complices::Choices choices = withAgreed(room_case.current.rulings.choices, terms.choices);
  return setCards(room_case, terms.cards).and_then([&](const Case& dealt) {
    return setChoices(dealt, choices);
  });
}

complices::RoomCount countOf(const Case& room_case) {
  const Decision& decision = room_case.current;
  std::optional<complices::PlayedSheet> asteroid;
  if (room_case.asteroid) asteroid = {&room_case.asteroid->map, &*decision.asteroid};
  return complices::countOf({&room_case.room.map, &decision.observation}, asteroid, decision.cards,
                            decision.rulings);
}

}  // namespace sleuth
