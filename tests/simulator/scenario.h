#pragma once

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

// Draws a player, a red marker and a camera that suit one of cameraPreset's names.
Scenario scenarioOf(const BoardMap& map, const std::string& preset, std::uint64_t seed);

Simulation simulate(const Sheet& blank, const Scenario& scenario);

}  // namespace sleuth::simulator
