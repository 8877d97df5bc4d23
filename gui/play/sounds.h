#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "scoring/complices/game/heist.h"

class QObject;

// The game's sounds, which are computed and need no file.
namespace sleuth::gui {

using Sound = complices::Cue;

inline constexpr int kSamplesPerSecond = 44'100;

std::vector<std::int16_t> samplesOf(Sound sound);  // One channel.

using Speaker = std::function<void(Sound)>;

// Looks for the system's output only when it has a sound to play, and is silent without one.
Speaker systemSpeaker(QObject* owner);

}  // namespace sleuth::gui
