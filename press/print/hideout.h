#pragma once

#include "press/print/pdf.h"
#include "scoring/complices/game/box.h"

namespace sleuth::print {

// One face of the Hideout, for a track of any length.
Page hideoutPage(const complices::Track& track, bool daring);

}  // namespace sleuth::print
