#pragma once

#include <string_view>

#include "boardmap/board_map.h"

// The kinds of feature on a Complices map.
namespace sleuth::complices::kinds {

inline constexpr std::string_view kCoin = "coin";
inline constexpr std::string_view kLaser = "laser";
inline constexpr std::string_view kWall = "wall";
inline constexpr std::string_view kFootprints = "footprints";
inline constexpr std::string_view kTreasure = "treasure";
inline constexpr std::string_view kJetPack = "jet_pack";
inline constexpr std::string_view kSlotMachine = "slot_machine";
inline constexpr std::string_view kRelic = "relic";

}  // namespace sleuth::complices::kinds

namespace sleuth::complices {

inline bool hasKind(const BoardMap& map, std::string_view kind) {
  return std::ranges::find(map.features, kind, &Feature::kind) != map.features.end();
}

inline bool isAsteroid(const BoardMap& map) {
  return hasKind(map, kinds::kJetPack) && !hasKind(map, kinds::kFootprints);
}

// A Room of the Space Station.
inline bool leadsToAsteroid(const BoardMap& map) {
  return hasKind(map, kinds::kJetPack) && hasKind(map, kinds::kFootprints);
}

// What a path on this sheet begins and ends on.
inline std::string_view endKindOf(const BoardMap& map) {
  return isAsteroid(map) ? kinds::kJetPack : kinds::kFootprints;
}

}  // namespace sleuth::complices
