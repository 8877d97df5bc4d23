#pragma once

#include <functional>

#include "scoring/complices/game/sounds.h"

class QObject;

namespace sleuth::gui {

using Sound = complices::Cue;

using Speaker = std::function<void(Sound)>;

// Looks for the system's output only when it has a sound to play, and is silent without one.
Speaker systemSpeaker(QObject* owner);

}  // namespace sleuth::gui
