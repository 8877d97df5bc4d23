#pragma once

#include <vector>

#include "scoring/complices/cards.h"
#include "scoring/complices/choices.h"

// The cards and the players' choices in words.
namespace sleuth {

// "Sharp Sleuth, Cloud Box, out of time", or "none".
Message cardsText(const complices::Cards& cards);

// One line for each choice that differs. Against Choices{}, these are all that the players have chosen.
std::vector<Message> changesOfChoices(const complices::Choices& before, const complices::Choices& after);

Message placeText(const complices::CardPlace& place);

}  // namespace sleuth
