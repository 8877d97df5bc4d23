#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scoring/complices/cards.h"
#include "scoring/complices/choices.h"
#include "scoring/complices/game/level.h"
#include "scoring/complices/score.h"

namespace sleuth::complices {

// What a Room comes to, for one price of its fouls and one direction of its path.
struct CountReading {
  FoulChoice fouls = FoulChoice::kUndecided;  // Stays so where there is no foul to price.
  // The end where the pen began, as the sheet lies upright: "left", "right", "top" or "bottom". Empty where
  // only one end can be the start.
  std::string start;
  std::string asteroid_start;
  Points balance;                   // Before the Casino's coin and the floor at zero.
  bool treasure = false;            // The chest was touched; or, by hand, the Treasure was won.
  bool jet_pack = false;            // The Room's was touched.
  int slot_machines = 0;            // How many different ones were touched.
  std::vector<std::string> relics;  // Every visit to a Relic, in order, by relicNameOf.
  friend bool operator==(const CountReading&, const CountReading&) = default;
};

// All that a game needs of a played Room. It stands alone: neither the map nor the photo is read again, so
// the game opens the same when they are gone, or when a later release would count otherwise.
struct RoomCount {
  Level level = Level::kManor;
  bool by_hand = false;
  std::string map_id;                  // May be empty by hand.
  std::string name;                    // The Room's, for people. May be empty.
  std::string asteroid_id;             // Empty where none was scored.
  std::string case_file;               // The name of the Room's case, in the game's own folder. May be empty.
  std::vector<std::string> relics;     // Those on the map.
  bool order_in_doubt = false;         // The line meets itself or breaks, so its order may be misread.
  std::vector<CountReading> readings;  // Never empty.
  friend bool operator==(const RoomCount&, const RoomCount&) = default;
};

// A Room that the players counted themselves.
struct HandCount {
  std::string name;
  int coins = 0;   // Without the Casino's, which comes from the last roll.
  int lasers = 0;  // With the Asteroid's, and without those under the Cloud Box.
  int overlaps = 0;
  bool out = true;        // In time.
  bool treasure = false;  // Never in the Casino, where the last roll decides.
};

std::string sideOf(PointMm offset);  // A start as in CountReading, for an end that lies so from the other.

// Scores the sheets for each price of a foul and each direction that `rulings` leave open. Throws as score
// does.
RoomCount countOf(const PlayedSheet& room, const std::optional<PlayedSheet>& asteroid, Cards cards,
                  Rulings rulings);

RoomCount countByHand(const HandCount& hand, Level level, const Cards& cards);

}  // namespace sleuth::complices
