#pragma once

#include <optional>
#include <vector>

#include "mapping/propose/artwork.h"

namespace sleuth {

struct DiscFit {
  Circle circle;
  double coverage = 0;  // The share of the circle along which an edge runs.
};

// The outermost round edge about a place that is within a millimetre of its centre.
DiscFit fitDisc(const Artwork& art, PointMm center, double least_radius_mm, double most_radius_mm);

// One of the many like discs that look most like coins: vivid, unlike the floor, and best of all gold.
std::optional<Circle> findExampleCoin(const Artwork& art);

}  // namespace sleuth
