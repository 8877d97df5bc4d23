#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "referee/case/case.h"
#include "referee/case/reading.h"

// Each action gives a new Case and leaves the old one as it was, so a list of cases is an undo stack:
// pictures are shared. Each change is scored anew and recorded as a Correction. Only those that take a photo
// are slow.
namespace sleuth {

// Refuses as readRoom does.
Result<Case> openCase(const Codec& codec, const Referee& referee, std::vector<Exhibit> exhibits,
                      const Terms& terms = {});
// Keeps a reading that has its pictures. Fails with its refusal.
Result<Case> caseOf(const Reading& reading);

// Measures again from all the photos together. The new one may show the Room, the Asteroid or both; the
// case's own maps are used, so no library is needed. A ruling follows its event, or is withdrawn on the
// record.
Result<Case> addPhoto(const Codec& codec, const Case& before, const Exhibit& exhibit);

// Where the case has its Asteroid already, the photo must be of the same one, and is added to it.
Result<Case> addAsteroid(const Codec& codec, const Case& before, const Referee& referee, Exhibit exhibit);

// A new photo of the same path takes the place of the old ones, and keeps the cards, the choices, the
// Asteroid and each ruling that still has its subject.
Result<Case> retaken(const Case& before, Case fresh);

// With what was agreed beforehand, wherever `chosen` leaves it open.
complices::Choices withAgreed(complices::Choices chosen, const complices::Choices& agreed);

// With nothing to change, each gives the case back as it was.
Result<Case> setCards(const Case& before, const complices::Cards& cards);
Result<Case> setChoices(const Case& before, const complices::Choices& choices);

// See complices::mattersOf and rulingOn for what can be ruled on. With an empty id, an event is added.
Result<Case> rule(const Case& before, complices::Ruling ruling);

// Changes the note of the ruling that stands on the same question as `about`.
Result<Case> annotate(const Case& before, const complices::Ruling& about, const std::string& note);
// Takes back every ruling on the same question as `about`, so that the measurement stands again.
Result<Case> withdraw(const Case& before, const complices::Ruling& about, const std::string& note = {});

}  // namespace sleuth
