#pragma once

#include <array>

#include "vision/ink/ink_times.h"
#include "vision/path/circuit.h"

namespace sleuth {

// How unlikely a circuit is for going back in time, by what a film saw. In the units of CircuitCost.
class OrderCost {
 public:
  // Without a film, every circuit costs nothing.
  OrderCost(const InkGraph& graph, const Darts& darts, const InkTimes* times);

  // Each stroke is read whichever way round suits it. `passes` is by edge.
  [[nodiscard]] double of(const Circuit& circuit, const std::vector<size_t>& passes) const;

 private:
  const Darts& darts_;
  std::vector<std::optional<Span>> outsets_;  // By dart: when the ink a little way along it was laid.
};

}  // namespace sleuth
