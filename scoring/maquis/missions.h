#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "boardmap/message.h"
#include "scoring/maquis/goods.h"

namespace sleuth::maquis {

// An action that marks a mission's squares.
struct MissionStep {
  enum class Site : std::uint8_t {
    kCard,
    kLocation,
    kMeeting,  // The first location of a patrol card, drawn once the earlier steps are marked.
  };
  enum class Fate : std::uint8_t { kGoesHome, kStays, kArrested, kLeaves };

  Site site = Site::kCard;
  Place location = Place::kSafeHouse;  // For Site::kLocation.
  Goods cost;
  int squares = 1;
  int order = 1;          // Every square of a lower order is marked first.
  std::vector<int> days;  // Empty where any day will do.
  int least_morale = 0;
  int morale = 0;               // Gained by it.
  Fate fate = Fate::kGoesHome;  // Of the worker who takes it.
  bool mines_bridge = false;
};

struct Mission {
  std::string_view id;
  Message name;
  int stars = 0;  // Its difficulty, from 0 to 2.
  Message goal;   // All that it asks and changes, in a sentence or two.
  std::vector<MissionStep> steps;

  // Until it is done:
  std::optional<Road> closed_road;
  std::vector<int> closed_road_days;
  PlaceSet closed_places;
  bool forbids_shooting = false;

  // While a worker stays on its card:
  bool admits_second_worker = false;
  bool shows_top_card = false;
  std::optional<int> done_after_day;

  // Goals without steps, which count only once the other mission is done:
  bool needs_no_milice = false;
  struct Holdings {
    Goods goods;
    int morale = 0;
  };
  std::optional<Holdings> needs_at_end;

  [[nodiscard]] bool isLocation() const;  // Workers can be placed on its card.
  [[nodiscard]] bool mustBeLast() const { return steps.empty(); }
};

const std::vector<Mission>& missions();
int squaresOf(const Mission& mission);

// The ids of two missions: those `chosen`, then others drawn at random, from those with `stars` if given.
Result<std::array<std::string, 2>> dealMissions(int seed, const std::vector<std::string>& chosen = {},
                                                std::optional<int> stars = {});

// Why the two cannot be played together, if so.
std::optional<Message> whyNotTogether(const Mission& first, const Mission& second);

}  // namespace sleuth::maquis
