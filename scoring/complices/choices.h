#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "boardmap/geometry.h"
#include "boardmap/message.h"

namespace sleuth::complices {

// The Space Station's Rooms are scored together with a second sheet. Ids are unique only within a sheet.
enum class Sheet : std::uint8_t { kRoom, kAsteroid };

// The price of a foul that no card excuses.
enum class FoulChoice : std::uint8_t { kUndecided, kForgive, kStop, kScoreNothing };

// Which way a close call goes until a person rules on it.
enum class CloseCallChoice : std::uint8_t { kAsMeasured, kFor, kAgainst };

// Where a card lies. At an angle of zero its width runs along the sheet's; the angle turns it clockwise.
struct CardPlace {
  PointMm center;
  double angle_degrees = 0;
  Sheet sheet = Sheet::kRoom;
  friend bool operator==(const CardPlace&, const CardPlace&) = default;
};

// Our value: the rulebook gives none.
inline constexpr SizeMm kDefaultCardSize{63, 88};

// What the rules leave to the players, agreed before or after a Room.
struct Choices {
  FoulChoice fouls = FoulChoice::kUndecided;
  CloseCallChoice close_calls = CloseCallChoice::kAsMeasured;
  std::string started_at;              // The id of the Footprints where the pen began; empty if not known.
  std::optional<CardPlace> cloud_box;  // Without it, the card is laid where it forgives the most.
  SizeMm card_size = kDefaultCardSize;
  std::string asteroid_started_at;  // As `started_at`, with the id of one of the Asteroid's Jet packs.
  friend bool operator==(const Choices&, const Choices&) = default;
};

// The name in flags and files: "undecided", "forgive", "stop", "score-nothing"; "measured", "for", "against".
std::string_view nameOf(FoulChoice choice);
std::string_view nameOf(CloseCallChoice choice);

// The inverse of nameOf. A failure lists the names.
Result<FoulChoice> foulChoiceNamed(std::string_view name);
Result<CloseCallChoice> closeCallChoiceNamed(std::string_view name);

}  // namespace sleuth::complices
