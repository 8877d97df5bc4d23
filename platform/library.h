#pragma once

#include <filesystem>
#include <vector>

#include "referee/referee.h"

namespace sleuth {

// `maps` is as for loadLibrary, and `more` are map files to add. They load in the background, so decode the
// first photo meanwhile.
Referee refereeFor(const std::filesystem::path& maps = {},
                   const std::vector<std::filesystem::path>& more = {});

}  // namespace sleuth
