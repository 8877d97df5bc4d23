#include "tests/simulator/player.h"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "tests/simulator/quirks.h"
#include "tests/simulator/route_finder.h"
#include "tests/simulator/sheet.h"

namespace sleuth::simulator {
namespace {

// The pen finds its way to `arrive`, then goes straight to `leave`, whatever lies between.
struct Stop {
  PointMm arrive;
  PointMm leave;
};

Stop stopAt(const Feature& feature, Random& random) {
  constexpr double kAimMm = 2.5;
  const PointMm way = random.direction();
  const PointMm point = anchorOf(feature.shape) + way * random.between(0, kAimMm);
  return {point, point};
}

std::optional<Stop> stopThroughWall(const BoardMap& map, const RouteFinder& finder, PointMm start,
                                    Random& random) {
  constexpr int kTries = 2000;
  constexpr double kDeepMm = 1.2;
  constexpr double kClearMm = 6;
  constexpr int kLongestHalfMm = 16;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    const PointMm inside{random.between(0, map.size.width), random.between(0, map.size.height)};
    if (finder.wallDistanceMm(inside) > -kDeepMm) continue;
    const auto way_out = [&](PointMm way) -> std::optional<PointMm> {
      for (int mm = 0; mm <= kLongestHalfMm; ++mm) {
        if (finder.wallDistanceMm(inside + way * mm) >= kClearMm) return inside + way * mm;
      }
      return std::nullopt;
    };
    const PointMm way = random.direction();
    const auto before = way_out(way);
    const auto after = way_out(way * -1);
    if (before && after && !finder.route(start, *before).empty() && !finder.route(start, *after).empty()) {
      return Stop{*before, *after};
    }
  }
  return std::nullopt;
}

// Reverses stretches of the tour for as long as that shortens it. The first and last stops stay.
void untangle(std::vector<Stop>& stops) {
  const auto apart = [&](std::size_t a, std::size_t b) {
    return distanceMm(stops[a].arrive, stops[b].arrive);
  };
  for (bool shortened = true; shortened;) {
    shortened = false;
    for (std::size_t i = 1; i + 2 < stops.size(); ++i) {
      for (std::size_t j = i + 1; j + 1 < stops.size(); ++j) {
        if (apart(i - 1, j) + apart(i, j + 1) + 1e-6 >= apart(i - 1, i) + apart(j, j + 1)) continue;
        std::reverse(stops.begin() + i, stops.begin() + j + 1);
        shortened = true;
      }
    }
  }
}

std::vector<Stop> chooseStops(const BoardMap& map, const PlayOptions& options, const RouteFinder& finder,
                              Random& random) {
  const std::string door_kind = doorKind(map);
  std::vector<Stop> doors;
  for (const Feature& feature : map.features) {
    if (feature.kind == door_kind) doors.push_back(stopAt(feature, random));
  }
  if (doors.size() != 2) throw std::invalid_argument(map.id + " has not exactly two Footprints");
  if (random.chance(0.5)) std::swap(doors[0], doors[1]);

  std::vector<Stop> stops{doors[0]};
  for (const std::string& id : options.targets) {
    const Feature* target = findFeature(map, id);
    if (target == nullptr) throw std::invalid_argument(map.id + " has no feature " + id);
    stops.push_back(stopAt(*target, random));
  }
  for (const Feature& feature : map.features) {
    const bool prize = feature.kind != "wall" && feature.kind != "laser" && feature.kind != door_kind;
    const bool needed = options.rests_at_jet_pack && feature.kind == "jet_pack";
    if (prize && options.targets.empty() && (needed || random.chance(options.prize_share)))
      stops.push_back(stopAt(feature, random));
  }
  for (int i = 0; i < options.wall_passes; ++i) {
    if (const auto stop = stopThroughWall(map, finder, doors[0].leave, random)) stops.push_back(*stop);
  }
  stops.push_back(doors[1]);
  if (options.targets.empty()) untangle(stops);
  return stops;
}

Polyline smoothed(Polyline line) {
  constexpr int kRounds = 24;  // On points half a millimetre apart this rounds corners over about 2 mm.
  for (int round = 0; round < kRounds; ++round) {
    const Polyline before = line;
    for (std::size_t i = 1; i + 1 < line.size(); ++i)
      line[i] = (before[i - 1] + before[i] + before[i + 1]) * (1.0 / 3);
  }
  return line;
}

Polyline routeThrough(const std::vector<Stop>& stops, RouteFinder& finder) {
  Polyline line{stops.front().leave};
  for (std::size_t i = 1; i < stops.size(); ++i) {
    Polyline leg = finder.route(line.back(), stops[i].arrive);
    if (leg.empty() && i + 1 == stops.size()) throw std::invalid_argument("walls part the two Footprints");
    if (leg.empty()) continue;
    leg.push_back(stops[i].leave);
    finder.avoid(subdivided(leg, 1));
    line.insert(line.end(), leg.begin(), leg.end());
  }
  return smoothed(subdivided(line, 0.5));
}

}  // namespace

PenPath playRoom(const BoardMap& map, const PlayOptions& options) {
  Random random(options.pen.seed, 2);
  RouteFinder finder(map, options.laser_detour_mm, random);
  Polyline line = routeThrough(chooseStops(map, options, finder, random), finder);
  if (options.stop_short) stopShort(line, map, random);
  addGrazes(line, map, options.grazes, options.pen.width_mm, finder, random);
  for (int i = 0; i < options.loops; ++i) addLoop(line, finder, random);
  for (int i = 0; i < options.dead_ends; ++i) addDeadEnd(line, finder, random);
  for (int i = 0; i < options.fidgets; ++i) addFidget(line, map, finder, random);
  std::vector<Polyline> strokes = withLifts(line, options.lifts, finder, random);
  if (options.abandons_branch) abandonBranch(strokes, finder, random);
  if (options.rests_at_jet_pack && doorKind(map) != "jet_pack") restAtJetPack(strokes, map);
  return penThrough(strokes, options.pen);
}

}  // namespace sleuth::simulator
