#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "boardmap/message.h"
#include "scoring/maquis/goods.h"

// What is in the box, besides the board (town.h) and the missions (missions.h). Saved games are replayed over
// these values: a correction needs a new revision of the rules (referee/maquis/game.h).
namespace sleuth::maquis {

inline constexpr int kTokensOfEachResource = 4;
inline constexpr int kPatrolPawnsOfEachKind = 5;
inline constexpr int kStartingMorale = 6;
inline constexpr int kHighestMorale = 7;
inline constexpr int kRoomPrice = 2;  // In money.
inline constexpr int kPatrolCardCount = 10;

// The fewest patrols on a day that begins with this morale.
int leastPatrols(int morale);

// The cards' numbers, 1 to kPatrolCardCount, are ours.
const std::array<Place, 3>& patrolCard(int number);
Message describeCard(int number);  // "card 1 (Grocer, Poor District, Doctor)"

// Where the card's patrol goes: to its first empty location, or else to the first with a worker.
std::optional<Place> patrolTarget(int card, PlaceSet workers, PlaceSet patrols);

// An action that exchanges goods and morale, and does nothing else.
struct Trade {
  std::string_view id;
  Goods cost;
  Goods gain;
  int morale = 0;
};

std::vector<Trade> tradesAt(Place place);

inline constexpr PlaceSet kRadios{Place::kRadioA, Place::kRadioB};
inline constexpr PlaceSet kFields{Place::kFieldW, Place::kFieldE};
inline constexpr PlaceSet kSpareRooms{Place::kSpareRoomNe, Place::kSpareRoomW, Place::kSpareRoomSe};

// A tile for a Spare Room.
struct Room {
  std::string_view id;
  Message name;
  std::vector<Trade> trades;
  bool shield = false;
  bool is_safe_house = false;
};

const std::vector<Room>& rooms();

struct Mode {
  std::string_view id;
  Message name;
  int workers = 0;
  int recruits = 0;
  Goods airdrop;    // How much a drop of each resource brings.
  int end_day = 0;  // The game ends when the day marker reaches it.
  std::vector<int> morale_loss_days;
  int morale_per_arrest = 0;
  std::optional<int> restart_day;  // Where the marker goes, the first time that it reaches the end.
};

const std::vector<Mode>& modes();  // From the easiest.

// Finds a room, mode or mission by its id. Null if there is none.
template <typename Item>
const Item* withId(const std::vector<Item>& items, std::string_view id) {
  const auto found = std::ranges::find(items, id, &Item::id);
  return found == items.end() ? nullptr : &*found;
}

template <typename Item>
std::vector<std::string_view> idsOf(const std::vector<Item>& items) {
  std::vector<std::string_view> ids;
  ids.reserve(items.size());
  for (const Item& item : items) ids.push_back(item.id);
  return ids;
}

template <typename Item>
bool among(const std::vector<Item>& items, const Item& item) {
  return std::ranges::find(items, item) != items.end();
}

}  // namespace sleuth::maquis
