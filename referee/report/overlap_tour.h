#pragma once

#include "boardmap/observation.h"
#include "scoring/complices/matters.h"

// The evidence for Sharp Sleuth: each overlap as the two passes of the pen that make it.
namespace sleuth {

struct TourStop {
  size_t matter = 0;  // Its index.
  Message title;      // "Overlap 3 of 9"
};

// In the order drawn, the Room's before the Asteroid's, and then those that the players added.
std::vector<TourStop> overlapTourOf(const std::vector<complices::Matter>& matters);

struct TwoPasses {
  Stroke earlier;  // Each with a little of the way there and on.
  Stroke later;
  Stroke meeting;  // The part of `later` that runs in earlier ink.
};

// All are empty if the path does not come by the overlap, as may be for one that was added.
TwoPasses passesOf(const Observation& observation, const complices::Matter& overlap);

// The barbs and tips of arrows along a pass, three points each.
std::vector<Polyline> arrowsOn(const Stroke& pass, double size_mm);

}  // namespace sleuth
