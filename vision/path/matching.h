#pragma once

#include <cstddef>
#include <vector>

namespace sleuth {

struct Pairing {
  size_t first = 0;
  size_t second = 0;
  double gain = 0;
};

// The offers, no two of which share an item, with the greatest gain in all.
std::vector<Pairing> bestPairings(size_t items, const std::vector<Pairing>& offers);

}  // namespace sleuth
