#pragma once

#include <cstdint>
#include <vector>

#include "scoring/complices/game/heist.h"

// The game's sounds, which are computed and need no file.
namespace sleuth::complices {

inline constexpr int kSamplesPerSecond = 44'100;

std::vector<std::int16_t> samplesOf(Cue cue);  // One channel.

}  // namespace sleuth::complices
