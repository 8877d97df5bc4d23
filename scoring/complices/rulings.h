#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "boardmap/geometry.h"
#include "scoring/complices/choices.h"

namespace sleuth::complices {

// The yes-or-no questions that a score is made of.
enum class Question : std::uint8_t {
  kContact,      // Did the path touch this feature?
  kOverlap,      // Did the pen run into its own line here?
  kWallPass,     // Did it go through a wall or an object here?
  kLift,         // Was it lifted here?
  kExited,       // Does the path run from one Footprints to the other? On an Asteroid, Jet packs.
  kEndedOnCoin,  // Does it run from a Footprints to a coin, as the Skeleton Key allows?
  kCoinToCoin,   // Did this lift go from a coin to a coin, as the Spring Shoes allow?
  kUnderCard,    // Is this laser touched only under the Cloud Box that the players laid?
};

// A person's answer to one question. It replaces the measured answer and settles any doubt about it.
struct Ruling {
  Question question = Question::kContact;
  // The feature's id for a contact, and the event's for an overlap, wall pass or lift. An empty id adds an
  // event that was missed, which the verdict names "added-overlap-1", "added-lift-1", ... The first
  // ruling with such an id adds the event too, and keeps its name whatever is withdrawn before it.
  std::string id;
  bool answer = false;
  std::string note;
  // The place of an added event. For a lift, where the pen went up and where it came down.
  std::optional<PointMm> at;
  std::optional<PointMm> to;
  Sheet sheet = Sheet::kRoom;
  friend bool operator==(const Ruling&, const Ruling&) = default;
};

// What the players decided about one Room and its Asteroid.
struct Rulings {
  std::vector<Ruling> given;  // Oldest first. Of two on the same question, the later holds.
  Choices choices;
  friend bool operator==(const Rulings&, const Rulings&) = default;
};

}  // namespace sleuth::complices
