#include "vision/path/passes.h"

#include <algorithm>
#include <limits>
#include <queue>

#include "vision/path/matching.h"

namespace sleuth {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

size_t otherEnd(const Link& link, size_t node) { return link.from == node ? link.to : link.from; }

// A node with an odd number of drawn links, the cheapest ways from it, and the best place to end instead.
struct OddNode {
  size_t node = 0;
  std::vector<double> cost;
  std::vector<size_t> arriving_link;
  size_t end = 0;
  double end_cost = kNever;
};

OddNode routesFrom(size_t source, const Network& network, const std::vector<std::vector<size_t>>& links_at,
                   const std::vector<int>& degrees) {
  OddNode odd{source, std::vector(links_at.size(), kNever), std::vector<size_t>(links_at.size())};
  using Entry = std::pair<double, size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  open.emplace(odd.cost[source] = 0, source);
  while (!open.empty()) {
    const auto [cost, node] = open.top();
    open.pop();
    if (cost > odd.cost[node]) continue;
    // Another tip is an end of its own. Ending there too would only invent a way back.
    if ((node == source || degrees[node] > 1) && cost + network.end_costs[node] < odd.end_cost) {
      odd.end = node;
      odd.end_cost = cost + network.end_costs[node];
    }
    for (const size_t index : links_at[node]) {
      const Link& link = network.links[index];
      const size_t next = otherEnd(link, node);
      if (cost + link.cost >= odd.cost[next]) continue;
      odd.arriving_link[next] = index;
      open.emplace(odd.cost[next] = cost + link.cost, next);
    }
  }
  return odd;
}

std::vector<OddNode> oddNodesOf(const Network& network) {
  std::vector<std::vector<size_t>> links_at(network.end_costs.size());
  std::vector<int> degrees(links_at.size());
  for (size_t i = 0; i < network.links.size(); ++i) {
    for (const size_t node : {network.links[i].from, network.links[i].to}) {
      links_at[node].push_back(i);
      degrees[node] += network.links[i].drawn ? 1 : 0;
    }
  }
  std::vector<OddNode> odd;
  for (size_t node = 0; node < degrees.size(); ++node) {
    if (degrees[node] % 2 == 1) odd.push_back(routesFrom(node, network, links_at, degrees));
  }
  return odd;
}

}  // namespace

double retraceCost(const InkEdge& edge, size_t first, size_t last, double pen_width_mm) {
  constexpr double kWhereDouble = 0.08;
  constexpr double kWhereUnknown = 0.5;
  double sum = 0;
  for (size_t i = first; i <= last; ++i) {
    const double width = edge.widths_mm[i] / pen_width_mm;
    sum += width > 0 ? std::max(kWhereDouble, singleness(width)) : kWhereUnknown;
  }
  return edge.length_mm * sum / static_cast<double>(edge.widths_mm.size());
}

double endCost(bool at_tip, bool at_terminal) {
  constexpr double kAnywhere = 14;
  constexpr double kOnLine = 20;
  constexpr double kOffTerminal = 25;
  return kAnywhere + (at_tip ? 0 : kOnLine) + (at_terminal ? 0 : kOffTerminal);
}

Passes cheapestPasses(const Network& network) {
  constexpr double kMustHaveEnds = 1e5;
  const std::vector<OddNode> odd = oddNodesOf(network);
  // Two odd nodes that are paired save the cost of two ends. Two extra items take the ends that there must
  // be.
  std::vector<Pairing> offers;
  for (size_t i = 0; i < odd.size(); ++i) {
    offers.push_back({i, odd.size(), kMustHaveEnds});
    offers.push_back({i, odd.size() + 1, kMustHaveEnds});
    for (size_t j = i + 1; j < odd.size(); ++j) {
      const double gain = odd[i].end_cost + odd[j].end_cost - odd[i].cost[odd[j].node];
      if (gain > 0) offers.push_back({i, j, gain});
    }
  }
  Passes passes;
  for (const Link& link : network.links) passes.counts.push_back(link.drawn ? 1 : 0);
  const auto go = [&](const OddNode& from, size_t to) {
    passes.cost += from.cost[to];
    for (; to != from.node; to = otherEnd(network.links[from.arriving_link[to]], to))
      ++passes.counts[from.arriving_link[to]];
  };
  std::vector<bool> paired(odd.size());
  for (const Pairing& pairing : bestPairings(odd.size() + 2, offers)) {
    if (pairing.second >= odd.size()) continue;
    paired[pairing.first] = paired[pairing.second] = true;
    go(odd[pairing.first], odd[pairing.second].node);
  }
  for (size_t i = 0; i < odd.size(); ++i) {
    if (paired[i]) continue;
    go(odd[i], odd[i].end);
    passes.ends.push_back(odd[i].end);
    passes.cost += network.end_costs[odd[i].end];
  }
  return passes;
}

Passes countPasses(const InkGraph& graph, const IsTerminal& is_terminal) {
  const auto edges_at = edgesAtNodes(graph);
  Network network;
  for (const InkEdge& edge : graph.edges)
    network.links.push_back(
        {edge.from, edge.to, retraceCost(edge, 0, edge.points.size() - 1, graph.nib.width_mm)});
  for (size_t node = 0; node < graph.nodes.size(); ++node)
    network.end_costs.push_back(endCost(edges_at[node].size() == 1, is_terminal(graph.nodes[node])));
  Passes passes = cheapestPasses(network);
  for (int& count : passes.counts) count = 2 - count % 2;
  if (passes.ends.empty()) {
    const auto start = std::ranges::find_if(graph.nodes, is_terminal);
    passes.ends.assign(2, start == graph.nodes.end() ? 0 : static_cast<size_t>(start - graph.nodes.begin()));
  }
  return passes;
}

}  // namespace sleuth
