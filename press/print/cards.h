#pragma once

#include <vector>

#include "press/print/pdf.h"
#include "scoring/complices/game/box.h"
#include "scoring/complices/game/level.h"

namespace sleuth::print {

// The Treasure and Police cards at the box's card size, and the Museum's Relics or the Casino's die.
std::vector<Page> cardPages(complices::Level level, const complices::Box& box);

}  // namespace sleuth::print
