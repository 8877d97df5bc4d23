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

// Refuses as readRoom does. For a camera frame, give Exhibit{.photo = frame, .sighting = sighting}.
Result<Case> openCase(const Referee& referee, std::vector<Exhibit> exhibits, const Terms& terms = {});
Result<Case> openCase(const Referee& referee, std::string_view photo_bytes, const Terms& terms = {});
Result<Case> openCase(const Referee& referee, const Photo& frame, const Sighting& sighting,
                      const Terms& terms = {});
// Keeps a reading whose exhibits all had their pictures. Fails with its refusal.
Result<Case> caseOf(const Reading& reading);

// Measures again from all the photos together. The new one may show the Room, the Asteroid or both; the
// case's own maps are used, so no library is needed. A ruling follows its event, or is withdrawn on the
// record.
Result<Case> addPhoto(const Case& before, const Exhibit& exhibit);

// Where the case has its Asteroid already, the photo must be of the same one, and is added to it.
Result<Case> addAsteroid(const Case& before, const Referee& referee, Exhibit exhibit);

// With nothing to change, each gives the case back as it was.
Result<Case> setCards(const Case& before, const complices::Cards& cards);
Result<Case> setChoices(const Case& before, const complices::Choices& choices);

// See complices::mattersOf and rulingOn for what can be ruled on. With an empty id, an event is added.
Result<Case> rule(const Case& before, complices::Ruling ruling);

// Takes back every ruling on the same question as `about`, so that the measurement stands again.
Result<Case> withdraw(const Case& before, const complices::Ruling& about, const std::string& note = {});

}  // namespace sleuth
