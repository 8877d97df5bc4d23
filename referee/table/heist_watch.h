#pragma once

#include <set>

#include "referee/capture/room_film.h"
#include "referee/capture/sheet_watch.h"
#include "referee/table/state.h"

namespace sleuth::table {

// Watches one Room of a game being played, and does what the players would otherwise tap for.
class HeistWatch {
 public:
  struct Sight {
    Glance glance;
    Watch watch;
    std::optional<Action> action;
    std::optional<Delivery> delivery;  // After the action. Nothing follows it.
  };

  explicit HeistWatch(Referee referee) : referee_(std::move(referee)) {}

  // The game must have a Room that is being played. The frame's pixels must not change afterwards.
  Sight look(const Photo& frame, complices::Moment now, const RoomState& state);

 private:
  struct Take {
    RoomFilm film;
    complices::Moment begun{};
    bool is_check = true;  // The timer has not started.
    std::optional<double> whistle_s;
    std::optional<double> over_s;
    std::set<std::string> slot_machines;
    size_t relics = 0;
    double relic_shown_s = 0;
    bool relic_touched = false;
    std::string under_pen;  // The feature that it was on in the last frame.
  };

  bool isTouched(const Feature& feature, double after_s);
  void followChance(const RoomState& state, double seconds, Sight& sight);
  void finishIfOver(const RoomState& state, double seconds, Sight& sight);

  Referee referee_;
  std::optional<Take> take_;
};

}  // namespace sleuth::table
