#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "boardmap/message.h"
#include "scoring/maquis/place.h"

// The facts of the Maquis board. docs/maquis.md names those on which sources differ.
namespace sleuth::maquis {

struct Location {
  Place place = Place::kSafeHouse;
  std::string_view id;  // As in a map file.
  Message name;         // Tells the three Spare Rooms and the two Fields apart.
  Message label;        // As printed on a board, where they need no telling apart.
  // Its centre on the published board, as fractions of the width and height from the top left.
  double across = 0;
  double down = 0;
  bool shield = false;  // An action here counts even if its worker is then arrested.
};

struct Town {
  double width_over_height = 0;
  double location_diameter_of_width = 0;
  std::vector<Location> locations;  // In the order of Place, without the mission cards.
  std::vector<Road> roads;
  std::array<Road, 2> exits;    // From each mission card into the town.
  std::array<Road, 2> bridges;  // Those that can be blown up, each from the Black Market.
  int last_day_space = 0;       // The day track runs from Start, which is 0, to End.
  std::vector<int> orange_days;
  std::vector<int> triangle_days;
};

const Town& town();

// The mission cards are "mission_a" (above the Fence) and "mission_b" (above Pont du Nord).
std::string_view idOf(Place place);
Message nameOf(Place place);
std::vector<Message> namesOf(std::span<const Place> places);
std::optional<Place> placeWithId(std::string_view id);

// Reads what a person typed: an id in any case, or a beginning of it or of one of its words that fits no
// other place, such as "nord". Refuses with wrong_call.name_
Result<Place> placeNamed(std::string_view typed);

// The roads that a BoardMap's `links` name. Refuses with unreadable_file if one ends at no known place.
Result<std::vector<Road>> roadsOf(const std::vector<std::pair<std::string, std::string>>& links);

}  // namespace sleuth::maquis
