#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "boardmap/message.h"
#include "scoring/maquis/place.h"
#include "scoring/maquis/town.h"

namespace sleuth::maquis {

enum class Pawn : std::uint8_t { kNone, kWorker, kMilice, kSoldier };

std::string_view idOf(Pawn pawn);  // "worker", "milice", "soldier"; empty for none.
Message nameOf(Pawn pawn);

// All that decides who gets home. The exits to the mission cards are always open.
struct Position {
  std::vector<Road> roads = town().roads;
  PerPlace<Pawn> pawns;  // A worker on a mission card stands on Place::kMissionA or kMissionB.
  PlaceSet extra_safe_houses;
  std::vector<Road> closed_roads;
};

PlaceSet placesWith(const PerPlace<Pawn>& pawns, Pawn pawn);

struct WayHome {
  Place worker = Place::kSafeHouse;
  // A shortest route, from the worker's place to a Safe House. Empty if the worker is cut off.
  std::vector<Place> route;
  // For a worker that is cut off: the nearest patrols that together bar every way. Empty if no road would
  // lead home even without patrols.
  std::vector<Place> blockers;
  // For a worker that is cut off: each Milice whose removal alone would open a way.
  std::vector<Place> opening_shots;
  bool shot_barred = false;  // There is such a Milice, but it cannot be shot in time.

  [[nodiscard]] bool cutOff() const { return route.empty(); }
};

// For a worker at `from`, whether or not one stands there. It knows only the roads: advice on a shot comes
// from waysHome in shots.h.
WayHome wayHome(const Position& position, Place from);

// "home by Doctor, Pont Leveque, Safe House", or who cuts it off and which shot would help.
Message describe(const WayHome& way);

// The open roads of a position, for asking about many sets of patrols quickly.
class Streets {
 public:
  explicit Streets(const Position& position);

  [[nodiscard]] PlaceSet homes() const { return homes_; }
  [[nodiscard]] PlaceSet nextTo(PlaceSet places) const;
  // `start` and all that can be walked to from it without entering `barred`.
  [[nodiscard]] PlaceSet reach(PlaceSet start, PlaceSet barred) const;
  [[nodiscard]] PlaceSet withWayHome(PlaceSet patrols) const { return reach(homes_ - patrols, patrols); }

 private:
  PerPlace<PlaceSet> neighbours_;
  PlaceSet homes_;
};

}  // namespace sleuth::maquis
