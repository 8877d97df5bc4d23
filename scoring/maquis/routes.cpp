#include "scoring/maquis/routes.h"

#include <algorithm>

#include "scoring/maquis/words.h"

namespace sleuth::maquis {
namespace {

// Spreads from the Safe Houses ring by ring, then walks back down the rings.
std::vector<Place> shortestRoute(const Streets& streets, Place from, PlaceSet patrols) {
  std::vector<PlaceSet> rings{streets.homes() - patrols};
  for (PlaceSet seen = rings.back(); !seen.has(from); seen = seen | rings.back()) {
    rings.push_back(streets.nextTo(rings.back()) - seen - patrols);
    if (rings.back().empty()) return {};
  }
  std::vector<Place> route{from};
  for (auto ring = rings.rbegin() + 1; ring != rings.rend(); ++ring) {
    route.push_back((streets.nextTo({route.back()}) & *ring).first());
  }
  return route;
}

}  // namespace

std::string_view idOf(Pawn pawn) {
  constexpr Table<Pawn, std::string_view, 4> kIds{{"", "worker", "milice", "soldier"}};
  return kIds[pawn];
}

Message nameOf(Pawn pawn) {
  if (pawn == Pawn::kWorker) return message("maquis.pawn.worker", "worker");
  if (pawn == Pawn::kMilice) return message("maquis.pawn.milice", "Milice");
  if (pawn == Pawn::kSoldier) return message("maquis.pawn.soldier", "soldier");
  return message("maquis.pawn.none", "nobody");
}

PlaceSet placesWith(const PerPlace<Pawn>& pawns, Pawn pawn) {
  PlaceSet places;
  for (const Place place : kPlaces) {
    if (pawns[place] == pawn) places.add(place);
  }
  return places;
}

Streets::Streets(const Position& position)
    : homes_(position.extra_safe_houses | PlaceSet{Place::kSafeHouse}) {
  const auto open = [this](Road road) {
    neighbours_[road.from].add(road.to);
    neighbours_[road.to].add(road.from);
  };
  for (const Road road : position.roads) {
    if (std::ranges::find(position.closed_roads, road) == position.closed_roads.end()) open(road);
  }
  for (const Road road : town().exits) open(road);
}

PlaceSet Streets::nextTo(PlaceSet places) const {
  PlaceSet next;
  for (; !places.empty(); places.remove(places.first())) next = next | neighbours_[places.first()];
  return next;
}

PlaceSet Streets::reach(PlaceSet start, PlaceSet barred) const {
  PlaceSet reached = start;
  for (PlaceSet ring = start; !ring.empty(); reached = reached | ring) ring = nextTo(ring) - reached - barred;
  return reached;
}

WayHome wayHome(const Position& position, Place from) {
  const Streets streets(position);
  const PlaceSet milice = placesWith(position.pawns, Pawn::kMilice);
  const PlaceSet patrols = (milice | placesWith(position.pawns, Pawn::kSoldier)) - PlaceSet{from};
  WayHome way{.worker = from, .route = shortestRoute(streets, from, patrols)};
  if (!way.cutOff()) return way;

  // Of the patrols round the worker, one that only guards a dead end is not in its way.
  const PlaceSet around = streets.nextTo(streets.reach({from}, patrols)) & patrols;
  way.blockers = (around & (streets.homes() | streets.nextTo(streets.withWayHome(around)))).list();
  for (const Place target : (milice & around).list()) {
    if (streets.withWayHome(patrols - PlaceSet{target}).has(from)) way.opening_shots.push_back(target);
  }
  return way;
}

Message describe(const WayHome& way) {
  if (way.route.size() == 1) return message("maquis.way.at_home", "in a Safe House");
  if (way.route.size() == 2) return message("maquis.way.next_door", "straight home");
  if (!way.cutOff()) {
    return message("maquis.way.open", "home by {0}",
                   inTurn(namesOf({way.route.begin() + 1, way.route.end() - 1})));
  }
  if (way.blockers.empty()) return message("maquis.way.no_road", "cut off: no open road leads home");
  if (way.shot_barred) {
    return message("maquis.way.no_shot", "cut off at {0}; no shot can save it today",
                   allOf(namesOf(way.blockers)));
  }
  if (way.opening_shots.empty()) {
    return message("maquis.way.cut_off", "cut off at {0}; no single shot would open the way",
                   allOf(namesOf(way.blockers)));
  }
  return message("maquis.way.one_shot", "cut off at {0}; a shot at {1} would open the way",
                 allOf(namesOf(way.blockers)), oneOf(namesOf(way.opening_shots)));
}

}  // namespace sleuth::maquis
