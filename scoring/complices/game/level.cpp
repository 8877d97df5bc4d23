#include "scoring/complices/game/level.h"

#include "scoring/complices/kinds.h"

namespace sleuth::complices {

std::string_view nameOf(Level level) {
  constexpr std::array<std::string_view, kLevels.size()> kNames{"manor", "casino", "museum", "space-station"};
  return kNames.at(static_cast<size_t>(level));
}

std::optional<Level> levelNamed(std::string_view name) {
  for (const Level level : kLevels) {
    if (nameOf(level) == name) return level;
  }
  return std::nullopt;
}

Message titleOf(Level level) {
  const std::array titles{message("level.manor", "Manor"), message("level.casino", "Casino"),
                          message("level.museum", "Museum"), message("level.space_station", "Space Station")};
  return titles.at(static_cast<size_t>(level));
}

Message treasureRuleOf(Level level) {
  const std::array rules{
      message("level.manor_rule", "Touch the chest to win the Treasure."),
      message(
          "level.casino_rule",
          "The guide must roll the die at the first slot machine touched, and may roll again at each other "
          "one. Only the last roll pays."),
      message("level.museum_rule",
              "Touch the Relic on the face-up card, then turn up the next. All four win the Treasure."),
      message(
          "level.space_station_rule",
          "When the burglar touches the Jet pack, the guide may draw across the Asteroid, from one Jet pack "
          "to the other, to touch its Treasure. Its lasers count.")};
  return rules.at(static_cast<size_t>(level));
}

Level levelOf(const BoardMap& map) {
  if (hasKind(map, kinds::kSlotMachine)) return Level::kCasino;
  if (hasKind(map, kinds::kRelic)) return Level::kMuseum;
  return hasKind(map, kinds::kJetPack) ? Level::kSpaceStation : Level::kManor;
}

size_t rankOf(const BoardMap& map) {
  if (map.game != "complices") return kLevels.size() + 1;
  return isAsteroid(map) ? kLevels.size() : static_cast<size_t>(levelOf(map));
}

}  // namespace sleuth::complices
