#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

#include "gui/play/sounds.h"

namespace sleuth::gui {

using Clock = std::function<std::chrono::milliseconds()>;  // Since any fixed moment.

// One Room at the table, from the first look to the count. The saved game knows nothing of it.
class Heist {
 public:
  enum class Phase : std::uint8_t {
    kReady,
    kLooking,
    kGlasses,
    kStealing,
    kUntimed,  // The players keep time themselves.
    kAsking,   // Nobody tapped: was the burglar out in time?
    kCounting,
  };

  Heist();
  void setClock(Clock clock) { clock_ = std::move(clock); }

  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] bool timed() const { return phase_ >= Phase::kLooking && phase_ <= Phase::kStealing; }
  [[nodiscard]] bool paused() const { return paused_at_.has_value(); }
  [[nodiscard]] bool late() const { return late_; }  // Known while counting.
  [[nodiscard]] int secondsLeft() const;             // Rounded up.
  [[nodiscard]] double shareLeft() const;

  void enter(Phase phase);
  void settle(bool late);  // Begins the count.
  void togglePause();
  // Follows the clock. Gives the sound that is due; after a long gap, only the last.
  std::optional<Sound> advance();

 private:
  [[nodiscard]] std::chrono::milliseconds left() const;

  Clock clock_;
  Phase phase_ = Phase::kReady;
  std::chrono::milliseconds ends_at_{};
  std::optional<std::chrono::milliseconds> paused_at_;
  int announced_seconds_ = 0;
  bool late_ = false;
};

}  // namespace sleuth::gui
