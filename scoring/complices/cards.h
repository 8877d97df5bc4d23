#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string_view>

#include "boardmap/message.h"

namespace sleuth::complices {

enum class PoliceCard : std::uint8_t { kShh, kDangerousLaser, kSharpSleuth };
enum class TreasureCard : std::uint8_t { kSpikedGloves, kSkeletonKey, kSpringShoes, kCloudBox };

inline constexpr std::array kPoliceCards{PoliceCard::kShh, PoliceCard::kDangerousLaser,
                                         PoliceCard::kSharpSleuth};
inline constexpr std::array kTreasureCards{TreasureCard::kSpikedGloves, TreasureCard::kSkeletonKey,
                                           TreasureCard::kSpringShoes, TreasureCard::kCloudBox};

// What was on the table while the Room was played, which no photo of the sheet shows.
struct Cards {
  std::optional<PoliceCard> police;
  std::set<TreasureCard> treasures;  // Those that the players hold. Each works once.
  bool late = false;                 // The hourglass ran out before they left.
  int rolled_coins = 0;              // What the Casino's last roll paid. Counted with the coins.
  friend bool operator==(const Cards&, const Cards&) = default;
};

// The name in flags and files, such as "sharp-sleuth".
std::string_view nameOf(PoliceCard card);
std::string_view nameOf(TreasureCard card);

// The inverse of nameOf. A failure lists the names.
Result<PoliceCard> policeCardNamed(std::string_view name);
Result<TreasureCard> treasureCardNamed(std::string_view name);

// The name for people, such as "Sharp Sleuth".
Message titleOf(PoliceCard card);
Message titleOf(TreasureCard card);

}  // namespace sleuth::complices
