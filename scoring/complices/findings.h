#pragma once

#include <string>
#include <vector>

#include "scoring/complices/score.h"

namespace sleuth::complices {

// The Room, then its Asteroid if there is one.
using PlayedSheets = std::vector<PlayedSheet>;

// Answers every Question, from the photos and then from the rulings. Of the verdict it fills only the
// sheets' names, the contacts, the events, `exited` and `ended_on_coin`.
Result<Verdict> findFacts(const PlayedSheets& sheets, const Rulings& rulings);

// The question whether an event of this kind happened.
Question questionAbout(EventKind kind);

// A touch this near to the edge of a Cloud Box may be on either side of it.
double cardEdgeDoubtMm(const JudgedContact& laser);

bool isAboutEvent(Question question);
bool isAddedEvent(std::string_view id);

// The name that the next event added by a ruling on this question gets: "added-overlap-2".
std::string nextAddedId(const Verdict& verdict, Question question, Sheet sheet);

}  // namespace sleuth::complices
