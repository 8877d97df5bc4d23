#pragma once

#include "tests/simulator/pen.h"
#include "tests/simulator/sheet.h"

namespace sleuth::simulator {

// The share of blue, green and red light that one layer of ink lets through.
using InkColor = cv::Vec3d;

// Knows red, black, green, blue, purple, orange and brown, and throws for others.
InkColor inkColor(const std::string& name);

struct MarkerOptions {
  InkColor color = inkColor("red");
  double strength = 1;    // Layers of ink. A tired marker lays about 0.5.
  double streaks = 0.25;  // How much the strength varies along and across the line.
  int dry_patches = 0;    // Skips of up to 2.5 mm, which are no lifts.
  int stray_dots = 0;     // At least 7 mm from the path.
  PenPath ghost;          // An erased game.
  double ghost_strength = 0.07;
  std::uint64_t seed = 1;
  double beading = 0;    // The share of the line from which ink draws back on plastic, up to about 0.3.
  double shadow_mm = 0;  // How far from a line on a sleeve its shadow falls on the print.
};

// Ink multiplies what lies under it, so it vanishes on black and darkens where it crosses itself.
Sheet drawOn(const Sheet& blank, const PenPath& path, const MarkerOptions& options = {});

}  // namespace sleuth::simulator
