#pragma once

#include <optional>
#include <vector>

#include "scoring/maquis/state.h"

namespace sleuth::maquis {

// All that the place offers as the game stands, whether or not it can be afforded.
std::vector<Action> actionsAt(const State& state, Place place);

// The rule that taking the action now would break, if any.
std::optional<Message> whyNot(const State& state, const Action& action);

// "take 1 weapon for 1 money"
Message describe(const State& state, const Action& action);

// What a place is for, in a few words.
Message describeUse(const State& state, Place place);

}  // namespace sleuth::maquis
