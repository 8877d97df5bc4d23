#include "tests/simulator/scenario.h"

#include <algorithm>

#include "tests/simulator/random.h"

namespace sleuth::simulator {

Scenario scenarioOf(const BoardMap& map, const std::string& preset, std::uint64_t seed) {
  Random random(seed, 9);
  Scenario scenario{.play = {.pen = {.width_mm = random.between(1.2, 2.7),
                                     .width_variation = random.between(0.05, 0.2),
                                     .wobble_mm = random.between(0.4, 1),
                                     .seed = seed},
                             .prize_share = random.between(0.35, 0.7),
                             .laser_detour_mm = random.between(15, 90),
                             .loops = random.chance(0.3) ? 1 + random.below(2) : 0,
                             .dead_ends = random.chance(0.2) ? 1 : 0,
                             .lifts = random.chance(0.12) ? 1 : 0,
                             .wall_passes = random.chance(0.12) ? 1 : 0,
                             .stop_short = random.chance(0.15)},
                    .marker = {.strength = random.between(0.65, 1.15),
                               .streaks = random.between(0.1, 0.3),
                               .stray_dots = random.below(3),
                               .seed = seed},
                    .camera = cameraPreset(preset, seed)};
  if (preset == "rough") {
    scenario.marker.strength = random.between(0.45, 1);
    scenario.marker.streaks = random.between(0.25, 0.45);
    scenario.marker.dry_patches = random.below(6);
    if (random.chance(0.5))
      scenario.marker.ghost = playRoom(map, {.pen = {.width_mm = 2.4, .seed = random.bits()}});
  }
  return scenario;
}

Scenario scenarioOfSuite(const BoardMap& map, const std::string& suite, std::uint64_t seed) {
  Random random(seed);
  std::string preset = random.chance(0.1) ? "scan" : "everyday";
  if (suite == "rough" || suite == "scan") preset = suite;
  Scenario scenario = scenarioOf(map, preset, seed);
  auto& [play, marker, camera] = scenario;
  play.abandons_branch = suite == "branches";
  camera.document_app = suite == "scanner-app";
  if (suite == "markers") {
    constexpr std::array kColors = {"black", "green", "blue", "purple"};
    marker.color = inkColor(kColors.at(random.below(kColors.size())));
  } else if (suite == "scribbles") {
    play.loops = 2 + random.below(5);
    play.dead_ends = random.below(3);
  } else if (suite == "fidgets") {
    play.fidgets = 3 + random.below(4);
  } else if (suite == "home-print") {
    camera.print_shift = random.between(0.7, 1.2);
    camera.banding = random.between(0.1, 0.35);
    camera.creases = random.below(3);
  } else if (suite == "sleeve") {
    camera.haze = random.between(0.06, 0.18);
    marker.shadow_mm = random.between(0.3, 1);
  } else if (suite == "dry-erase") {
    marker.beading = random.between(0.1, 0.3);
    play.pen.flatness = random.chance(0.4) ? random.between(0.4, 0.6) : 0;
    play.pen.width_mm *= 1 + play.pen.flatness;
  } else if (suite == "evening") {
    camera.exposure = random.between(0.4, 0.7);
    camera.second_lamp = random.between(0.1, 0.35);
    camera.flicker = random.between(0, 0.2);
    camera.noise_levels = random.between(4, 8);
    camera.night_mode = random.chance(0.5);
  } else if (suite == "spoiled") {
    if (random.chance(0.3)) play.wall_passes = 1;
    return partlyHidden(map, scenario);
  }
  return scenario;
}

Scenario partlyHidden(const BoardMap& map, Scenario scenario) {
  Random random(scenario.camera.seed, 11);
  Polyline drawn;
  Polyline in_walls;
  const auto walls = featuresOfKind(map, "wall");
  for (const PenStroke& stroke : playRoom(map, scenario.play)) {
    for (const PenPoint& point : stroke) {
      drawn.push_back(point.at);
      if (std::ranges::any_of(
              walls, [&](const Feature* wall) { return signedDistanceMm(wall->shape, point.at) < 0; }))
        in_walls.push_back(point.at);
    }
  }
  const Polyline& places = in_walls.empty() ? drawn : in_walls;
  PointMm place = places[random.below(places.size())];
  place = place + random.direction() * 3;
  constexpr int kKindsOfLitter = 5;
  const int cause = random.below(kKindsOfLitter + 3);
  if (cause < kKindsOfLitter) {
    scenario.camera.litter = static_cast<Litter>(cause);
    scenario.camera.litter_at = place;
  } else if (cause == kKindsOfLitter) {
    scenario.camera.finger_at = place;
  } else {
    scenario.camera.glare = random.between(0.9, 2.2);
    scenario.camera.glare_radius_mm = random.between(6, 14);
    scenario.camera.glare_at = place;
  }
  return scenario;
}

Simulation simulate(const Sheet& blank, const Scenario& scenario) {
  const PenPath path = playRoom(blank.map, scenario.play);
  return {path, truthOf(blank.map, path), photograph(drawOn(blank, path, scenario.marker), scenario.camera)};
}

AsteroidSimulation simulateWithAsteroid(const Sheet& room, const Sheet& asteroid, const Scenario& scenario) {
  PlayOptions burglar = scenario.play;
  burglar.rests_at_jet_pack = true;
  const PenPath path = playRoom(room.map, burglar);
  const PenPath asteroid_path = playRoom(
      asteroid.map,
      {.pen = burglar.pen, .prize_share = 1, .laser_detour_mm = burglar.laser_detour_mm, .grazes = 1});
  MarkerOptions guides_marker = scenario.marker;
  guides_marker.ghost.clear();
  return {{path, truthOf(room.map, path),
           photographTogether(drawOn(room, path, scenario.marker),
                              drawOn(asteroid, asteroid_path, guides_marker), scenario.camera)},
          asteroid_path,
          truthOf(asteroid.map, asteroid_path)};
}

}  // namespace sleuth::simulator
