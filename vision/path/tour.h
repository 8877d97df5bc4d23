#pragma once

#include <vector>

#include "vision/path/circuit_cost.h"
#include "vision/path/passes.h"

namespace sleuth {

// Searches the ways in which a connected graph can have been drawn (after Kato and Yasuhara 2000).
class TourSearch {
 public:
  TourSearch(const InkGraph& graph, const Passes& passes, const IsTerminal& is_terminal,
             const InkTimes* times = nullptr);
  TourSearch(const TourSearch&) = delete;
  TourSearch& operator=(const TourSearch&) = delete;

  // Starts from the passes as counted, and changes their numbers where that makes for a smoother line.
  Circuit likeliest();
  // The cheapest of the circuits that differ from this one in one decision, cheapest first.
  std::vector<Circuit> rivalsOf(const Circuit& circuit);

  double costOf(const Circuit& circuit) { return costs_.of(circuit); }
  // One for each stroke.
  std::vector<Tour> toursOf(const Circuit& circuit);

 private:
  Darts darts_;
  CircuitCost costs_;
  Circuit start_;
};

}  // namespace sleuth
