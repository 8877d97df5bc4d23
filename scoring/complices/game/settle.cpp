#include "scoring/complices/game/settle.h"

#include <algorithm>

namespace sleuth::complices {
namespace {

RoomResult resultOf(const CountReading& reading, bool treasure, int extra_coins = 0) {
  const auto floored = [&](int points) { return std::max(0, points + extra_coins); };
  const Points& balance = reading.balance;
  return {.total = {floored(balance.counted), floored(balance.lowest), floored(balance.highest)},
          .treasure = treasure};
}

Settlement settleCasino(const GameRoom& room, const CountReading& reading) {
  auto rolls = static_cast<int>(room.rolls.size());
  if (!room.count->by_hand) {
    if (rolls == 0 && reading.slot_machines > 0) return Stage::kRoll;
    if (rolls > reading.slot_machines) {
      // Stopping the path takes away the later machines, and their rolls with them.
      const bool stopped = reading.fouls == FoulChoice::kStop;
      if (!stopped && !room.answer) return Stage::kExtraRolls;
      if (stopped || !*room.answer) rolls = reading.slot_machines;
    }
  }
  if (rolls == 0) return resultOf(reading, false);
  const DieFace face = room.rolls[rolls - 1];
  RoomResult result = resultOf(reading, face == DieFace::kTreasure, face == DieFace::kCoin ? 1 : 0);
  result.paying_roll = face;
  return result;
}

// Touching another Relic than the one on the face-up card does nothing.
int relicsValidated(const std::vector<std::string>& cards, const std::vector<std::string>& visits) {
  size_t validated = 0;
  for (const std::string& visit : visits) {
    if (validated < cards.size() && visit == cards[validated]) ++validated;
  }
  return static_cast<int>(validated);
}

Settlement settleMuseum(const GameSetup& setup, const GameRoom& room, const CountReading& reading) {
  const RoomCount& count = *room.count;
  if (count.by_hand) return resultOf(reading, reading.treasure);
  const int validated = relicsValidated(room.relics, reading.relics);
  const auto with_relics = [&](int relics) {
    RoomResult result = resultOf(reading, relics == kRelicCount);
    result.relics_validated = relics;
    return result;
  };
  const bool touched_all =
      std::set(reading.relics.begin(), reading.relics.end()).size() >= count.relics.size();
  const bool all_shown = room.relics.size() == kRelicCount;
  if (validated == kRelicCount || !touched_all || (setup.seed && !all_shown)) return with_relics(validated);
  if (relicsFitMap(room)) {
    if (validated == std::ssize(room.relics)) return Stage::kRelic;
    if (!count.order_in_doubt) return with_relics(validated);
  }
  if (!room.answer) return Stage::kRelicsWon;
  return with_relics(*room.answer ? kRelicCount : validated);
}

Settlement settleReading(const GameSetup& setup, const GameRoom& room, const CountReading& reading) {
  if (reading.fouls == FoulChoice::kScoreNothing) return RoomResult{};
  if (setup.level == Level::kCasino) return settleCasino(room, reading);
  if (setup.level == Level::kMuseum) return settleMuseum(setup, room, reading);
  if (reading.jet_pack && room.count->asteroid_id.empty() && !room.answer) return Stage::kNoAsteroid;
  return resultOf(reading, reading.treasure);
}

bool comeToTheSame(const Settlement& one_way, const Settlement& other_way) {
  const auto* one = std::get_if<RoomResult>(&one_way);
  const auto* other = std::get_if<RoomResult>(&other_way);
  if (one == nullptr || other == nullptr) return one_way == other_way;
  return one->total.counted == other->total.counted && one->treasure == other->treasure;
}

}  // namespace

std::vector<CountReading> openReadings(const GameRoom& room) {
  std::vector<CountReading> readings = room.count->readings;
  std::erase_if(readings, [&](const CountReading& reading) {
    return (room.fouls != FoulChoice::kUndecided && reading.fouls != room.fouls) ||
           (!room.start.empty() && reading.start != room.start) ||
           (!room.asteroid_start.empty() && reading.asteroid_start != room.asteroid_start);
  });
  return readings;
}

bool relicsFitMap(const GameRoom& room) {
  const std::vector<std::string>& on_map = room.count->relics;
  const auto is_on_map = [&](const std::string& card) { return std::ranges::count(on_map, card) == 1; };
  return on_map.size() == kRelicCount && std::ranges::all_of(room.relics, is_on_map);
}

Settlement settle(const GameSetup& setup, const GameRoom& room) {
  const std::vector<CountReading> readings = openReadings(room);
  const auto is_price = [&](FoulChoice price) {
    return std::ranges::find(readings, price, &CountReading::fouls) != readings.end();
  };
  if (is_price(FoulChoice::kForgive) && is_price(FoulChoice::kScoreNothing)) return Stage::kFouls;
  std::vector<Settlement> ways;
  ways.reserve(readings.size());
  for (const CountReading& reading : readings) ways.push_back(settleReading(setup, room, reading));
  // The cards come first, so that the question of direction can show what each answer gives.
  if (std::ranges::count(ways, Settlement(Stage::kRelic)) > 0) return Stage::kRelic;

  bool asteroid_matters = false;
  for (size_t i = 0; i < ways.size(); ++i) {
    for (size_t j = 0; j < i; ++j) {
      if (comeToTheSame(ways[i], ways[j])) continue;
      if (readings[i].asteroid_start == readings[j].asteroid_start) return Stage::kStart;
      asteroid_matters = true;
    }
  }
  if (asteroid_matters) return Stage::kAsteroidStart;
  return *std::ranges::max_element(ways, {}, [](const Settlement& way) {
    const auto* result = std::get_if<RoomResult>(&way);
    return result == nullptr ? 0 : result->relics_validated;
  });
}

}  // namespace sleuth::complices
