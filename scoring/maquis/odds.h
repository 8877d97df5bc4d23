#pragma once

#include <vector>

#include "scoring/maquis/state.h"

namespace sleuth::maquis {

// One worker's chances by the time that today's last patrol is out. The first four add up to 1.
struct WorkerOdds {
  Place place = Place::kSafeHouse;
  double safe = 0;      // It stands there with a way home.
  double cut_off = 0;   // It stands there with none.
  double arrested = 0;  // A patrol takes it where it stands.
  double taken = 0;     // A patrol gets to the place before it does, so it must go elsewhere.
  double one_shot = 0;  // The part of `cut_off` in which one shot, fired in time, would open a way.
};

// In whole percents. The four outcomes add up to 100, and only what is certain is 100.
WorkerOdds inPercents(const WorkerOdds& odds);
int percentOf(double share);

struct Odds {
  std::vector<WorkerOdds> workers;  // Those who are out and must get home today, then the plan's in order.
  double all_safe = 0;
  int deals = 0;  // How many equally likely runs of cards were counted.
};

// Counts every order in which today's remaining cards could come, a reshuffle included. It uses only what the
// player knows: the discards, and a top card that has been seen.
//
// `plan` holds the places for the next workers, in order. Workers beyond it, and those whose place is taken,
// are counted as standing where no patrol goes. Refuses with illegal_move if the plan breaks a rule.
Result<Odds> oddsOf(const State& state, const std::vector<Place>& plan = {});

// For each place that could be added to `plan`, the odds with it: its worker is the last of `workers`.
std::vector<Odds> oddsOfEachNextPlace(const State& state, const std::vector<Place>& plan = {});

}  // namespace sleuth::maquis
