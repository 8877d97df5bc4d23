#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "boardmap/board_map.h"
#include "boardmap/message.h"

namespace sleuth::complices {

enum class Level : std::uint8_t { kManor, kCasino, kMuseum, kSpaceStation };

inline constexpr std::array kLevels{Level::kManor, Level::kCasino, Level::kMuseum, Level::kSpaceStation};
inline constexpr int kRoomsPerLevel = 4;

// The name in flags, files and the bundled maps' ids, such as "space-station".
std::string_view nameOf(Level level);
std::optional<Level> levelNamed(std::string_view name);
Message titleOf(Level level);

// How the Level's Treasure is won, in one sentence.
Message treasureRuleOf(Level level);

// Told from the map's features, since an owner's map has any id.
Level levelOf(const BoardMap& map);
// For lists: Rooms by their Level, then Asteroids, then the maps of other games.
size_t rankOf(const BoardMap& map);

}  // namespace sleuth::complices
