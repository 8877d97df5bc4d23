#pragma once

#include "scoring/rogues/state.h"

// The names that players type.
namespace sleuth::rogues {

// Without the spaces around it. Refuses with wrong_call one that is too long or not on one line.
Result<std::string> cardName(std::string_view typed);

// As cardName, but it may be neither empty nor anyone's at the table.
Result<std::string> newcomerName(const Setup& table, std::string_view typed);

bool sameName(std::string_view one, std::string_view other);
std::optional<int> placeAmong(const std::vector<std::string>& names, std::string_view name);

// "Ada, Bo and Cy".
Message listOf(const std::vector<std::string>& names);

// The Tenements and the Wrestling Gym.
bool needsExtraRoll(std::string_view lair_name);
// The Warlord's Castle and the Clockwork Factory, whose cards say how many Traps they take.
bool hasOwnTrapCount(std::string_view lair_name);

}  // namespace sleuth::rogues
