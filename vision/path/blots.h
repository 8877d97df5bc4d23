#pragma once

#include <vector>

#include "boardmap/observation.h"
#include "vision/ink/ink.h"
#include "vision/path/nib.h"

namespace sleuth {

// A place with more ink than the traced line explains: the pen scrubbed there, or backed up along its line.
struct Blot {
  Polyline places;      // On the traced line.
  double evidence = 0;  // In units of how much this pen's flow varies anyway.
};

inline constexpr double kSuspectedBlot = 2.4;
inline constexpr double kLikelyBlot = 2.8;
inline constexpr double kSureBlot = 3.4;

// How far the ink of a blot may reach beyond the traced line.
Shape surroundingsOf(const Blot& blot, double pen_width_mm);

std::vector<Blot> findBlots(const std::vector<Stroke>& strokes, const Nib& nib, const Ink& ink);

}  // namespace sleuth
