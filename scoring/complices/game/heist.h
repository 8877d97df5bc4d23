#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

// One Room at the table, from the first look to the count. The game's log knows nothing of it.
namespace sleuth::complices {

using Moment = std::chrono::milliseconds;  // Since 1970, so that a running timer outlasts the program.

enum class Phase : std::uint8_t {
  kReady,
  kLooking,
  kGlasses,
  kStealing,
  kUntimed,  // The players keep time themselves.
  kTimeUp,   // Nobody tapped before the whistle. Was the burglar out in time?
  kAsking,   // The same question, where no timer ran.
  kCounting,
};

struct Heist {
  Phase phase = Phase::kReady;
  Moment ends_at{};
  std::optional<Moment> paused_at;
  bool late = false;  // Known while counting.

  friend bool operator==(const Heist&, const Heist&) = default;
};

inline bool isTimed(const Heist& heist) {
  return heist.phase >= Phase::kLooking && heist.phase <= Phase::kStealing;
}
inline bool isDrawing(const Heist& heist) {
  return heist.phase == Phase::kStealing || heist.phase == Phase::kUntimed;
}
inline bool asksTime(const Heist& heist) {
  return heist.phase == Phase::kTimeUp || heist.phase == Phase::kAsking;
}

Heist heistIn(Phase phase, Moment now);
Heist pausedOrResumed(Heist heist, Moment now);
// In the next phase, if this one's time is up. That one is whole, however long the program was held up.
Heist advanced(const Heist& heist, Moment now);

Moment timeLeft(const Heist& heist, Moment now);  // Never negative.
int secondsLeft(const Heist& heist, Moment now);  // Rounded up.
Moment lengthOf(Phase phase);

// All that the game's sounds depend on, at one moment.
struct Beat {
  Phase phase = Phase::kReady;
  int seconds_left = 0;
  int loot = 0;
  int chances = 0;  // Rolls and Relic cards of the Room.
};

enum class Cue : std::uint8_t { kLook, kGlasses, kGo, kHalfMinute, kTick, kTimeUp, kOut, kChance, kCoins };

// The sound that is due. After a long gap, only the last.
std::optional<Cue> cueBetween(const Beat& before, const Beat& now);

}  // namespace sleuth::complices
