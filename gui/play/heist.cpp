#include "gui/play/heist.h"

#include <algorithm>
#include <utility>

#include "scoring/complices/game/game.h"

namespace sleuth::gui {
namespace {

using std::chrono::milliseconds;
using std::chrono::seconds;
using Phase = Heist::Phase;

constexpr int kGlassesSeconds = 5;
constexpr int kMarkEverySeconds = 30;
constexpr int kCountdownSeconds = 5;

seconds lengthOf(Phase phase) {
  if (phase == Phase::kLooking) return seconds(complices::kPreparationSeconds);
  return seconds(phase == Phase::kGlasses ? kGlassesSeconds : complices::kStealingSeconds);
}

}  // namespace

Heist::Heist()
    : clock_([] {
        return std::chrono::duration_cast<milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
      }) {}

milliseconds Heist::left() const { return ends_at_ - paused_at_.value_or(clock_()); }

int Heist::secondsLeft() const {
  return std::max(0, static_cast<int>(std::chrono::ceil<seconds>(left()).count()));
}

double Heist::shareLeft() const {
  return std::clamp(std::chrono::duration<double>(left()) / lengthOf(phase_), 0.0, 1.0);
}

void Heist::enter(Phase phase) {
  phase_ = phase;
  paused_at_.reset();
  ends_at_ = clock_() + lengthOf(phase);
  announced_seconds_ = secondsLeft();
}

void Heist::settle(bool late) {
  late_ = late;
  enter(Phase::kCounting);
}

void Heist::togglePause() {
  if (paused_at_) ends_at_ += clock_() - *paused_at_;
  paused_at_ = paused_at_ ? std::nullopt : std::optional(clock_());
}

std::optional<Sound> Heist::advance() {
  if (!timed()) return std::nullopt;
  // The next phase begins with its sound, so the players lose no time if the program was held up.
  if (secondsLeft() == 0) {
    enter(phase_ == Phase::kLooking   ? Phase::kGlasses
          : phase_ == Phase::kGlasses ? Phase::kStealing
                                      : Phase::kAsking);
    return phase_ == Phase::kGlasses    ? Sound::kGlasses
           : phase_ == Phase::kStealing ? Sound::kGo
                                        : Sound::kTimeUp;
  }
  const int now = secondsLeft();
  const int before = std::exchange(announced_seconds_, now);
  if (now == before || phase_ != Phase::kStealing) return std::nullopt;
  if (now <= kCountdownSeconds) return Sound::kTick;
  if ((now - 1) / kMarkEverySeconds != (before - 1) / kMarkEverySeconds) return Sound::kHalfMinute;
  return std::nullopt;
}

}  // namespace sleuth::gui
