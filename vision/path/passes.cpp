#include "vision/path/passes.h"

#include <algorithm>
#include <limits>
#include <queue>

#include "vision/path/matching.h"

namespace sleuth {
namespace {

// Costs are in millimetres of line retraced so exactly that it shows no wider.
constexpr double kEndCost = 14;
constexpr double kEndAtTipCost = 25;
constexpr double kEndOnLineCost = 45;
constexpr double kMustHaveEnds = 1e5;

double retraceCost(const InkEdge& edge, double pen_width_mm) {
  constexpr double kPlainlySingle = 1.08;  // In pen widths.
  constexpr double kPlainlyDouble = 1.35;
  constexpr double kWhereDouble = 0.08;
  constexpr double kWhereUnknown = 0.5;
  double sum = 0;
  for (const double width_mm : edge.widths_mm) {
    const double single = std::clamp(
        (kPlainlyDouble - width_mm / pen_width_mm) / (kPlainlyDouble - kPlainlySingle), kWhereDouble, 1.0);
    sum += width_mm > 0 ? single : kWhereUnknown;
  }
  return edge.length_mm * sum / static_cast<double>(edge.widths_mm.size());
}

struct CheapestRoutes {
  size_t source = 0;
  std::vector<double> cost;
  std::vector<size_t> arriving_edge;
};

CheapestRoutes routesFrom(size_t source, const InkGraph& graph,
                          const std::vector<std::vector<size_t>>& edges_at,
                          const std::vector<double>& edge_costs) {
  CheapestRoutes routes{source, std::vector(graph.nodes.size(), std::numeric_limits<double>::infinity()),
                        std::vector<size_t>(graph.nodes.size())};
  using Entry = std::pair<double, size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  open.emplace(routes.cost[source] = 0, source);
  while (!open.empty()) {
    const auto [cost, node] = open.top();
    open.pop();
    if (cost > routes.cost[node]) continue;
    for (const size_t edge : edges_at[node]) {
      const size_t next = otherEnd(graph.edges[edge], node);
      if (cost + edge_costs[edge] >= routes.cost[next]) continue;
      routes.arriving_edge[next] = edge;
      open.emplace(routes.cost[next] = cost + edge_costs[edge], next);
    }
  }
  return routes;
}

// A node with an odd number of edges, and the cheapest way for a stroke to end at it or near it.
struct OddNode {
  CheapestRoutes routes;
  size_t end = 0;
  double end_cost = std::numeric_limits<double>::infinity();
};

std::vector<OddNode> oddNodesOf(const InkGraph& graph, const IsTerminal& is_terminal) {
  const auto edges_at = edgesAtNodes(graph);
  std::vector<double> edge_costs;
  edge_costs.reserve(graph.edges.size());
  for (const InkEdge& edge : graph.edges) edge_costs.push_back(retraceCost(edge, graph.pen_width_mm));
  std::vector<double> end_costs;
  for (size_t node = 0; node < graph.nodes.size(); ++node) {
    const double off_tip = edges_at[node].size() == 1 ? 0 : kEndOnLineCost - kEndAtTipCost;
    end_costs.push_back(kEndCost + off_tip + (is_terminal(graph.nodes[node]) ? 0 : kEndAtTipCost));
  }
  std::vector<OddNode> odd;
  for (size_t node = 0; node < graph.nodes.size(); ++node) {
    if (edges_at[node].size() % 2 == 0) continue;
    OddNode entry{routesFrom(node, graph, edges_at, edge_costs)};
    for (size_t end = 0; end < graph.nodes.size(); ++end) {
      // Another tip is an end of its own. Ending there too would only invent a way back.
      if (end != node && edges_at[end].size() == 1) continue;
      const double cost = entry.routes.cost[end] + end_costs[end];
      if (cost < entry.end_cost) entry.end = end;
      entry.end_cost = std::min(entry.end_cost, cost);
    }
    odd.push_back(std::move(entry));
  }
  return odd;
}

}  // namespace

Passes countPasses(const InkGraph& graph, const IsTerminal& is_terminal) {
  const std::vector<OddNode> odd = oddNodesOf(graph, is_terminal);
  Passes passes{std::vector(graph.edges.size(), 1)};
  if (odd.empty()) {
    const auto start = std::ranges::find_if(graph.nodes, is_terminal);
    passes.ends.assign(2, start == graph.nodes.end() ? 0 : static_cast<size_t>(start - graph.nodes.begin()));
    return passes;
  }
  // Two odd nodes that are paired save the cost of two ends. Two extra items take the ends that there must
  // be.
  std::vector<Pairing> offers;
  for (size_t i = 0; i < odd.size(); ++i) {
    offers.push_back({i, odd.size(), kMustHaveEnds});
    offers.push_back({i, odd.size() + 1, kMustHaveEnds});
    for (size_t j = i + 1; j < odd.size(); ++j) {
      const double gain = odd[i].end_cost + odd[j].end_cost - odd[i].routes.cost[odd[j].routes.source];
      if (gain > 0) offers.push_back({i, j, gain});
    }
  }
  const auto retrace = [&](const CheapestRoutes& routes, size_t to) {
    for (; to != routes.source; to = otherEnd(graph.edges[routes.arriving_edge[to]], to)) {
      int& count = passes.counts[routes.arriving_edge[to]];
      count = 3 - count;
    }
  };
  std::vector<bool> paired(odd.size());
  for (const Pairing& pairing : bestPairings(odd.size() + 2, offers)) {
    if (pairing.second >= odd.size()) continue;
    paired[pairing.first] = paired[pairing.second] = true;
    retrace(odd[pairing.first].routes, odd[pairing.second].routes.source);
  }
  for (size_t i = 0; i < odd.size(); ++i) {
    if (paired[i]) continue;
    retrace(odd[i].routes, odd[i].end);
    passes.ends.push_back(odd[i].end);
  }
  return passes;
}

}  // namespace sleuth
