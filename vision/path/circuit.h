#pragma once

#include <vector>

#include "vision/path/passes.h"

namespace sleuth {

// An edge taken one way: twice its index, plus one if backwards. Beyond the graph's edges come the pen's
// flights between each end and a node that stands for the air, so that all strokes form one circuit.
using Dart = size_t;
using Circuit = std::vector<Dart>;

inline Dart opposite(Dart dart) { return dart ^ 1U; }
inline size_t edgeOf(Dart dart) { return dart / 2; }
inline bool isForward(Dart dart) { return dart % 2 == 0; }

// One pass along an edge.
struct Step {
  size_t edge = 0;
  bool forward = true;
  bool within_fork = false;  // The edge is only a stub that thinning left inside a crossing.
  // Two passes along one edge lie side by side. Sides are +1 and -1, seen along the edge; 0 is its middle.
  int side_at_from = 0;
  int side_at_to = 0;
};

using Tour = std::vector<Step>;

// The darts of a graph whose strokes begin and end at these nodes.
class Darts {
 public:
  Darts(const InkGraph& graph, const std::vector<size_t>& ends, const IsTerminal& is_terminal)
      : first_flight_(2 * graph.edges.size()), leaving_(graph.nodes.size() + 1) {
    for (const InkEdge& edge : graph.edges) tails_.insert(tails_.end(), {edge.from, edge.to});
    for (const size_t end : ends) {
      tails_.insert(tails_.end(), {air(), end});
      at_terminal_.push_back(is_terminal(graph.nodes[end]));
    }
    for (Dart dart = 0; dart < tails_.size(); ++dart) leaving_[tails_[dart]].push_back(dart);
  }

  [[nodiscard]] size_t air() const { return leaving_.size() - 1; }
  [[nodiscard]] bool isFlight(Dart dart) const { return dart >= first_flight_; }
  [[nodiscard]] bool isAtTerminal(Dart flight) const { return at_terminal_[edgeOf(flight - first_flight_)]; }
  [[nodiscard]] size_t tailOf(Dart dart) const { return tails_[dart]; }
  [[nodiscard]] size_t headOf(Dart dart) const { return tails_[opposite(dart)]; }
  [[nodiscard]] const std::vector<Dart>& leaving(size_t node) const { return leaving_[node]; }

 private:
  Dart first_flight_;
  std::vector<bool> at_terminal_;
  std::vector<size_t> tails_;
  std::vector<std::vector<Dart>> leaving_;
};

}  // namespace sleuth
