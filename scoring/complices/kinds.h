#pragma once

#include <string_view>

// The kinds of feature on a Complices map.
namespace sleuth::complices::kinds {

inline constexpr std::string_view kCoin = "coin";
inline constexpr std::string_view kLaser = "laser";
inline constexpr std::string_view kWall = "wall";
inline constexpr std::string_view kFootprints = "footprints";
inline constexpr std::string_view kTreasure = "treasure";
inline constexpr std::string_view kJetPack = "jet_pack";

}  // namespace sleuth::complices::kinds
