#include "vision/path/matching.h"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

#include <cmath>
#include <cstdint>

namespace sleuth {

std::vector<Pairing> bestPairings(size_t items, const std::vector<Pairing>& offers) {
  using Graph = lemon::SmartGraph;
  constexpr double kWholeUnitsPerGain = 1000;  // The blossom algorithm is exact only on integers.
  Graph graph;
  for (size_t i = 0; i < items; ++i) graph.addNode();
  Graph::EdgeMap<std::int64_t> gains(graph);
  for (const Pairing& offer : offers) {
    const Graph::Edge edge = graph.addEdge(Graph::nodeFromId(static_cast<int>(offer.first)),
                                           Graph::nodeFromId(static_cast<int>(offer.second)));
    gains[edge] = std::llround(offer.gain * kWholeUnitsPerGain);
  }
  lemon::MaxWeightedMatching<Graph, Graph::EdgeMap<std::int64_t>> matching(graph, gains);
  matching.run();
  std::vector<Pairing> chosen;
  for (size_t i = 0; i < offers.size(); ++i) {
    if (matching.matching(Graph::edgeFromId(static_cast<int>(i)))) chosen.push_back(offers[i]);
  }
  return chosen;
}

}  // namespace sleuth
