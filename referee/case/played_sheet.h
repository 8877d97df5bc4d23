#pragma once

#include <optional>
#include <string>
#include <vector>

#include "referee/referee.h"

// Which of the sheets that lie side by side in a photo is meant.
namespace sleuth {

// The one with a path, or the first if none has. Refuses with several_rooms, unless one of those is `picked`.
Result<Sighting> playedAmong(const std::vector<Sighting>& sheets, const std::string& marker,
                             std::optional<size_t> picked = {});

// Words for each Room that such a refusal names, in the order that `picked` counts. Empty for any other.
std::vector<Message> roomsToPick(const Message& refusal);

}  // namespace sleuth
