#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "vision/path/edge_costs.h"
#include "vision/path/order_cost.h"

namespace sleuth {

// How unlikely a hand is to have drawn the ink in a given order, as minus the logarithm of a probability. It
// weighs the turns at forks, how well each edge's width suits its number of passes, whether passes that
// run together are close enough to change sides, and what a film saw.
class CircuitCost {
 public:
  CircuitCost(const InkGraph& graph, const Darts& darts, const InkTimes* times);

  double of(const Circuit& circuit);
  // With the sides that passes take where they run together. Flights are default steps.
  std::vector<Step> stepsOf(const Circuit& circuit);

 private:
  // A position in the circuit, read forwards or backwards.
  struct Cursor {
    std::ptrdiff_t index = 0;
    std::ptrdiff_t way = 1;
  };

  static double penChangeCost(const Outset& before, const Outset& after);

  void countPasses(const Circuit& circuit);
  [[nodiscard]] bool isWithinFork(Dart dart) const;
  [[nodiscard]] double endsCost(const Circuit& circuit) const;
  double turnCost(Dart from, Dart to);
  [[nodiscard]] double throughCost(Cursor start, std::ptrdiff_t length) const;
  [[nodiscard]] int sideAhead(Cursor one, Cursor other) const;
  template <typename Visit>
  void forBundles(const Visit& visit) const;
  [[nodiscard]] Dart dartAt(Cursor cursor, std::ptrdiff_t ahead = 0) const;

  const Darts& darts_;
  double pen_width_mm_;
  std::vector<Outset> outsets_;
  std::vector<EdgeCosts> edges_;
  OrderCost order_;
  std::unordered_map<size_t, double> turn_costs_;

  // Of the circuit last counted.
  std::vector<size_t> passes_;
  Circuit clear_;                                      // Without the darts that lie within a fork.
  std::vector<size_t> clear_indices_;                  // Where each of those is in the circuit.
  std::vector<std::array<std::ptrdiff_t, 2>> visits_;  // The first and last, as indices into clear_.
};

}  // namespace sleuth
