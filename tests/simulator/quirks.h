#pragma once

#include "tests/simulator/route_finder.h"

// What people do besides going from coin to coin. Each leaves the line alone if there is no space for it.
namespace sleuth::simulator {

void stopShort(Polyline& line, const BoardMap& map, Random& random);
void addGrazes(Polyline& line, const BoardMap& map, int count, double width_mm, const RouteFinder& finder,
               Random& random);
void addLoop(Polyline& line, const RouteFinder& finder, Random& random);
void addDeadEnd(Polyline& line, const RouteFinder& finder, Random& random);
// Makes sure of a coin that the line touches: circles it, scrubs it, or backs up over it. It may scrape a
// wall.
void addFidget(Polyline& line, const BoardMap& map, const RouteFinder& finder, Random& random);
std::vector<Polyline> withLifts(const Polyline& line, int count, const RouteFinder& finder, Random& random);
// Runs into a dead end, lifts the marker there, and goes on from the fork.
void abandonBranch(std::vector<Polyline>& strokes, const RouteFinder& finder, Random& random);
// Breaks the line where it first crosses a Jet pack.
void restAtJetPack(std::vector<Polyline>& strokes, const BoardMap& map);

}  // namespace sleuth::simulator
