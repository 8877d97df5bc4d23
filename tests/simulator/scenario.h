#pragma once

#include <array>

#include "tests/simulator/camera.h"
#include "tests/simulator/marker.h"
#include "tests/simulator/player.h"
#include "tests/simulator/truth.h"

// The simulator's front door: simulate(sheet, scenarioOf(sheet.map, "everyday", seed)).
namespace sleuth::simulator {

struct Scenario {
  PlayOptions play;
  MarkerOptions marker;
  CameraOptions camera;
};

struct Simulation {
  PenPath path;
  Truth truth;
  Shot shot;
};

struct AsteroidSimulation {
  Simulation room;  // Its shot shows both sheets.
  PenPath asteroid_path;
  Truth asteroid_truth;
};

// Draws a player, a red marker and a camera that suit one of cameraPreset's names.
Scenario scenarioOf(const BoardMap& map, const std::string& preset, std::uint64_t seed);

// The kinds of photo that accuracy is measured on. docs/accuracy.md says what each is.
inline constexpr std::array kSuites{"everyday",  "rough",   "scan",       "markers",    "scribbles",
                                    "fidgets",   "spoiled", "branches",   "home-print", "sleeve",
                                    "dry-erase", "evening", "scanner-app"};
Scenario scenarioOfSuite(const BoardMap& map, const std::string& suite, std::uint64_t seed);

// Hides a short stretch of the path with litter, a fingertip or a spot of glare. If the path goes through a
// wall, that is the stretch.
Scenario partlyHidden(const BoardMap& map, Scenario scenario);

Simulation simulate(const Sheet& blank, const Scenario& scenario);
// The burglar goes by way of the Jet pack and rests there, while the guide plays the Asteroid for its
// Treasure.
AsteroidSimulation simulateWithAsteroid(const Sheet& room, const Sheet& asteroid, const Scenario& scenario);

}  // namespace sleuth::simulator
