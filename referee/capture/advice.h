#pragma once

#include <cstdint>

#include "boardmap/message.h"

namespace sleuth {

// What the camera view tells the players.
enum class Advice : std::uint8_t {
  kShowSheet,
  kMoveCloser,
  kCutOff,
  kGlare,
  kCovered,
  kBlurred,
  kNoColor,
  kOtherSheet,
  kNoPath,
  kWipeSheet,
  kHoldStill,
  kUnfinished,    // Captured after a longer wait.
  kUnknownSheet,  // Likewise.
  kCaptured,
  kHeld,
  kWatching,
};

Message wordsOf(Advice advice);

// True if the players must change something before the sheet is captured.
bool isFault(Advice advice);

}  // namespace sleuth
