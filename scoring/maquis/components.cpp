#include "scoring/maquis/components.h"

#include "scoring/maquis/town.h"
#include "scoring/maquis/words.h"

namespace sleuth::maquis {
namespace {

using enum Place;
using enum Resource;

constexpr std::array<std::array<Place, 3>, kPatrolCardCount> kPatrolCards{{
    {kGrocer, kPoorDistrict, kDoctor},
    {kRadioB, kGrocer, kBlackMarket},
    {kPontLeveque, kPontDuNord, kDoctor},
    {kRadioB, kRueBaradat, kPontLeveque},
    {kPontLeveque, kBlackMarket, kDoctor},
    {kRadioA, kRueBaradat, kGrocer},
    {kRadioA, kPontLeveque, kBlackMarket},
    {kFence, kRueBaradat, kPoorDistrict},
    {kGrocer, kPontDuNord, kFence},
    {kFence, kPontDuNord, kPontLeveque},
}};

Trade take(int count, Resource resource, const Goods& cost = {}) {
  return {idOf(resource), cost, tokens(count, resource)};
}

Goods drops(int money, int weapons, int food) {
  return tokens(money, kMoney) + tokens(weapons, kWeapon) + tokens(food, kFood);
}

}  // namespace

int leastPatrols(int morale) {
  constexpr std::array<int, kHighestMorale + 1> kByMorale{5, 5, 4, 4, 4, 3, 3, 2};
  return kByMorale.at(morale);
}

const std::array<Place, 3>& patrolCard(int number) { return kPatrolCards.at(number - 1); }

Message describeCard(int number) {
  return message("maquis.card", "card {0} ({1})", number, inTurn(namesOf(patrolCard(number))));
}

std::optional<Place> patrolTarget(int card, PlaceSet workers, PlaceSet patrols) {
  for (const Place place : patrolCard(card)) {
    if (!(workers | patrols).has(place)) return place;
  }
  for (const Place place : patrolCard(card)) {
    if (workers.has(place)) return place;
  }
  return std::nullopt;
}

std::vector<Trade> tradesAt(Place place) {
  switch (place) {
    case kFence:
      return {take(1, kWeapon, tokens(1, kMoney))};
    case kRadioA:
    case kRadioB:
      return {take(1, kIntel)};
    case kDoctor:
      return {take(1, kMedicine)};
    case kGrocer:
      return {take(1, kFood)};
    case kPoorDistrict:
      return {{"morale", tokens(1, kFood) + tokens(1, kMedicine), {}, 1}};
    case kBlackMarket:
      return {{"sell food", tokens(1, kFood), tokens(1, kMoney), -1},
              {"sell medicine", tokens(1, kMedicine), tokens(1, kMoney), -1}};
    default:
      return {};
  }
}

const std::vector<Room>& rooms() {
  static const std::vector<Room> kRooms{
      {"informant", message("maquis.room.informant", "Informant"), {take(1, kIntel)}},
      {"counterfeiter", message("maquis.room.counterfeiter", "Counterfeiter"), {take(1, kMoney)}},
      {"smuggler", message("maquis.room.smuggler", "Smuggler"), {take(3, kFood), take(3, kMedicine)}},
      {.id = "propagandist",
       .name = message("maquis.room.propagandist", "Propagandist"),
       .trades = {{"morale", {}, {}, 1}},
       .shield = true},
      {"chemists_lab",
       message("maquis.room.chemists_lab", "Chemist's Lab"),
       {take(1, kExplosives, tokens(1, kMedicine))}},
      {.id = "safe_house", .name = message("maquis.place.safe_house", "Safe House"), .is_safe_house = true},
  };
  return kRooms;
}

const std::vector<Mode>& modes() {
  const std::vector<int>& orange = town().orange_days;
  const std::vector<int>& triangle = town().triangle_days;
  static const std::vector<Mode> kModes{
      // In doubt: the second pass is taken to begin on Start.
      {"very_easy", message("maquis.mode.very_easy", "Very Easy"), 3, 2, drops(2, 2, 4), 15, orange, 0, 0},
      {"easy", message("maquis.mode.easy", "Easy"), 3, 2, drops(2, 1, 4), 15, orange},
      {"normal", message("maquis.mode.normal", "Normal"), 3, 2, drops(1, 1, 3), 15, orange},
      {"tricky", message("maquis.mode.tricky", "Tricky"), 2, 2, drops(1, 1, 3), 12, orange},
      {"hard", message("maquis.mode.hard", "Hard"), 2, 2, drops(1, 1, 3), 12, triangle},
      {"very_hard", message("maquis.mode.very_hard", "Very Hard"), 2, 2, drops(1, 1, 3), 12, triangle, 1},
  };
  return kModes;
}

}  // namespace sleuth::maquis
