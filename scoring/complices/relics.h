#pragma once

#include "boardmap/message.h"

namespace sleuth::complices {

// What a Relic is called on a card: its id on the map in lower case, without a leading "relic-".
std::string relicNameOf(std::string_view id);
// Ours are translated.
Message relicTitleOf(std::string_view name);

}  // namespace sleuth::complices
