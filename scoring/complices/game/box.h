#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "boardmap/json_reader.h"
#include "scoring/complices/choices.h"

namespace sleuth::complices {

// One face of the Hideout. Spaces are numbered from 1, and both lists rise.
struct Track {
  int spaces = 0;
  std::vector<int> red_coins;  // Ending a Room on one brings the Police.
  std::vector<int> stars;      // Reaching the first wins the game.
  friend bool operator==(const Track&, const Track&) = default;
};

enum class DieFace : std::uint8_t { kNothing, kCoin, kTreasure };

// The name in flags and files: "nothing", "coin", "treasure".
std::string_view nameOf(DieFace face);
std::optional<DieFace> dieFaceNamed(std::string_view name);
Message titleOf(DieFace face);

inline constexpr int kRelicCount = 4;

// What the rulebook leaves to the things in the box. The defaults are ours; an owner enters the real ones.
struct Box {
  Track normal{48, {4, 9, 13, 18, 22, 27, 31, 37}, {28, 36, 44}};
  Track daring{60, {3, 5, 8, 10, 13, 15, 18, 21, 23, 26, 29, 31, 34, 37, 39, 42, 47}, {44, 56}};
  // In the order of an ordinary die's pips.
  std::vector<DieFace> die{DieFace::kNothing, DieFace::kNothing,  DieFace::kCoin,
                           DieFace::kCoin,    DieFace::kTreasure, DieFace::kTreasure};
  SizeMm card_size = kDefaultCardSize;
  std::vector<std::string> relics{"vase", "mask", "crown", "scarab"};  // Each as relicNameOf gives it.
  friend bool operator==(const Box&, const Box&) = default;
};

// A `sleuth-box` document, with every value written out.
std::string boxToJson(const Box& box);
// A key that is left out keeps our value. Throws JsonFault.
Box readBox(const JsonValue& json);

// Fails if the box could not be read back, naming the value.
Result<void> checkBox(const Box& box);

}  // namespace sleuth::complices
