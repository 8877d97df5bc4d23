#include "scoring/complices/game/heist.h"

#include <algorithm>

#include "scoring/complices/game/game.h"

namespace sleuth::complices {
namespace {

// These three are ours.
constexpr int kGlassesSeconds = 5;
constexpr int kMarkEverySeconds = 30;
constexpr int kCountdownSeconds = 5;

std::optional<Cue> cueOnEntering(Phase phase, Phase before) {
  if (phase < before) return std::nullopt;
  if (phase == Phase::kLooking) return Cue::kLook;
  if (phase == Phase::kGlasses) return Cue::kGlasses;
  if (phase == Phase::kStealing) return Cue::kGo;
  if (before != Phase::kStealing) return std::nullopt;
  return phase == Phase::kTimeUp ? Cue::kTimeUp : Cue::kOut;
}

}  // namespace

Moment lengthOf(Phase phase) {
  if (phase == Phase::kLooking) return std::chrono::seconds(kPreparationSeconds);
  return std::chrono::seconds(phase == Phase::kGlasses ? kGlassesSeconds : kStealingSeconds);
}

Heist heistIn(Phase phase, Moment now) { return {phase, now + lengthOf(phase)}; }

Heist pausedOrResumed(Heist heist, Moment now) {
  if (heist.paused_at) heist.ends_at += now - *heist.paused_at;
  heist.paused_at = heist.paused_at ? std::nullopt : std::optional(now);
  return heist;
}

Heist advanced(const Heist& heist, Moment now) {
  if (!isTimed(heist) || timeLeft(heist, now) > Moment(0)) return heist;
  if (heist.phase == Phase::kStealing) return {Phase::kTimeUp};
  return heistIn(heist.phase == Phase::kLooking ? Phase::kGlasses : Phase::kStealing, now);
}

Moment timeLeft(const Heist& heist, Moment now) {
  return std::clamp(heist.ends_at - heist.paused_at.value_or(now), Moment(0), lengthOf(heist.phase));
}

int secondsLeft(const Heist& heist, Moment now) {
  return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(timeLeft(heist, now)).count());
}

std::optional<Cue> cueBetween(const Beat& before, const Beat& now) {
  if (now.loot > before.loot) return Cue::kCoins;
  if (now.phase != before.phase) return cueOnEntering(now.phase, before.phase);
  if (now.chances > before.chances) return Cue::kChance;
  if (now.phase != Phase::kStealing || now.seconds_left >= before.seconds_left || now.seconds_left == 0)
    return std::nullopt;
  if (now.seconds_left <= kCountdownSeconds) return Cue::kTick;
  if ((now.seconds_left - 1) / kMarkEverySeconds != (before.seconds_left - 1) / kMarkEverySeconds)
    return Cue::kHalfMinute;
  return std::nullopt;
}

}  // namespace sleuth::complices
