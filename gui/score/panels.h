#pragma once

#include <functional>

#include "gui/app.h"
#include "referee/case/case.h"

class QWidget;

// The cards of the Score screen's side panel. Each shows the case that it is given, and reports what the user
// wants changed.
namespace sleuth::gui {

using ChangeCards = std::function<void(const complices::Cards&)>;
using ChangeChoices = std::function<void(const complices::Choices&)>;

// How sure the total is: "Settled", "Between 6 and 8", ...
Message standingOf(const complices::Verdict& verdict);
Tone toneOf(const complices::Verdict& verdict);

QWidget* tallyCard(const Case& source);
// Null if there is no foul to put a price on.
QWidget* foulCard(const Case& source, const ChangeChoices& change);
QWidget* cardToggles(const Case& source, const ChangeCards& change);
// Null if the Cloud Box is not held.
QWidget* cloudBoxCard(const Case& source, complices::Sheet shown, const ChangeChoices& change);

}  // namespace sleuth::gui
