#include "vision/path/bridges.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "vision/path/ink_probe.h"
#include "vision/path/polyline.h"

namespace sleuth {
namespace {

constexpr double kTurnBackCost = 10;
constexpr double kNearlyAsCheap = 10;

// One choice of gaps, and what comes of it.
struct Choice {
  Network network;
  std::set<size_t> gaps;
  std::vector<size_t> piece_of;  // For each node.
  double cost = 0;
};

// The ink and its gaps as one network. Beyond each tip is a further node, so that turning back there has a
// price that going on over a gap has not.
class Crossings {
 public:
  Crossings(const InkGraph& graph, const std::vector<Gap>& gaps, const Ink& ink,
            const IsTerminal& is_terminal)
      : graph_(graph), stops_(graph.edges.size()) {
    for (const PointMm node : graph.nodes) network_.end_costs.push_back(endCost(false, is_terminal(node)));
    for (size_t i = 0; i < graph.edges.size(); ++i)
      stops_[i] = {{0, graph.edges[i].from}, {graph.edges[i].points.size() - 1, graph.edges[i].to}};
    for (const Gap& gap : gaps) network_.links.push_back({nodeAt(gap.from), nodeAt(gap.to), gap.cost, false});
    const auto edges_at = edgesAtNodes(graph);
    std::map<size_t, size_t> beyond;
    for (size_t node = 0; node < edges_at.size(); ++node) {
      if (edges_at[node].size() == 1) beyond[node] = addNode(endCost(true, is_terminal(graph.nodes[node])));
    }
    for (size_t i = 0; i < gaps.size(); ++i) {
      Link link = network_.links[i];
      for (size_t* node : {&link.from, &link.to}) *node = beyond.contains(*node) ? beyond[*node] : *node;
      network_.links.push_back(link);
    }
    gap_count_ = gaps.size();
    ink_mm_.resize(network_.end_costs.size());
    for (size_t i = 0; i < graph.edges.size(); ++i) addEdge(i, ink, beyond);
  }

  [[nodiscard]] Choice cheapest() const { return choiceIn(network_); }

  [[nodiscard]] bool joinsPieces(const Choice& choice, size_t gap) const {
    return choice.piece_of[network_.links[gap].from] != choice.piece_of[network_.links[gap].to];
  }

  [[nodiscard]] Choice with(const Choice& choice, size_t gap) const {
    Network network = choice.network;
    network.links[gap_count_ + gap].drawn = true;
    return choiceIn(std::move(network));
  }

  [[nodiscard]] Choice without(const Choice& choice, size_t gap) const {
    Network network = choice.network;
    for (const size_t link : {gap, gap_count_ + gap}) network.links[link] = {.drawn = false};
    return choiceIn(std::move(network));
  }

 private:
  size_t addNode(double end_cost) {
    network_.end_costs.push_back(end_cost);
    return network_.end_costs.size() - 1;
  }

  size_t nodeAt(Landing landing) {
    const auto [stop, is_new] = stops_[landing.edge].try_emplace(landing.point);
    if (is_new) stop->second = addNode(endCost(false, false));
    return stop->second;
  }

  // Faint ink may be a ghost or the rim of a shadow, so little is lost by leaving it out.
  void addEdge(size_t index, const Ink& ink, const std::map<size_t, size_t>& beyond) {
    const InkEdge& edge = graph_.edges[index];
    double firm_mm = 0;
    for (const PointMm point : edge.points)
      firm_mm += std::clamp(2 * strengthAt(ink, point) * visibilityAt(ink, point) - 0.6, 0.1, 1.0) *
                 edge.length_mm / static_cast<double>(edge.points.size());
    ink_mm_[edge.from] += firm_mm + graph_.nib.width_mm;
    for (auto from = stops_[index].begin(), to = std::next(from); to != stops_[index].end(); from = to++) {
      network_.links.push_back(
          {from->second, to->second, retraceCost(edge, from->first, to->first, graph_.nib.width_mm)});
    }
    for (const size_t node : {edge.from, edge.to}) {
      if (beyond.contains(node))
        network_.links.push_back({node, beyond.at(node), std::min(kTurnBackCost, firm_mm)});
    }
  }

  [[nodiscard]] Choice choiceIn(Network network) const {
    const Passes passes = cheapestPasses(network);
    Choice choice{.piece_of = std::vector<size_t>(ink_mm_.size()), .cost = passes.cost};
    std::vector<size_t>& piece_of = choice.piece_of;
    std::iota(piece_of.begin(), piece_of.end(), 0);
    const auto root_of = [&](size_t node) {
      while (piece_of[node] != node) node = piece_of[node] = piece_of[piece_of[node]];
      return node;
    };
    for (size_t i = 0; i < network.links.size(); ++i) {
      const Link& link = network.links[i];
      if (passes.counts[i] == 0) continue;
      piece_of[root_of(link.from)] = root_of(link.to);
      if (i >= 2 * gap_count_) continue;
      choice.gaps.insert(i % gap_count_);
      if (link.drawn) choice.cost += link.cost;
    }
    // A matching is content with pieces that no stroke reaches.
    std::vector<double> unreached_mm(piece_of.size());
    for (size_t node = 0; node < piece_of.size(); ++node)
      unreached_mm[piece_of[node] = root_of(node)] += ink_mm_[node];
    for (const size_t end : passes.ends) unreached_mm[piece_of[end]] = 0;
    for (const double piece_mm : unreached_mm) choice.cost += std::min(piece_mm, 2 * endCost(true, false));
    choice.network = std::move(network);
    return choice;
  }

  const InkGraph& graph_;
  Network network_;  // First each gap from its tips, then each from beyond them, then the ink.
  size_t gap_count_ = 0;
  std::vector<std::map<size_t, size_t>> stops_;  // On each edge, the nodes by their points.
  std::vector<double> ink_mm_;                   // Each edge's firm length, at one of its nodes.
};

}  // namespace

std::vector<std::vector<Bridge>> findBridges(const InkGraph& graph, const Ink& ink,
                                             const IsTerminal& is_terminal) {
  // Each trial is a whole matching, so a speckled sheet gets few.
  const size_t most_trials = 4000 / (100 + graph.edges.size());
  constexpr size_t kMostChoices = 2;
  const std::vector<Gap> gaps = gapsOf(graph, ink);
  const Crossings crossings(graph, gaps, ink, is_terminal);
  std::vector<Choice> choices{crossings.cheapest()};
  const auto consider = [&](Choice choice) {
    choices.insert(std::ranges::upper_bound(choices, choice.cost, {}, &Choice::cost), std::move(choice));
  };
  for (size_t gap = 0; gap < gaps.size() && choices.size() < most_trials; ++gap) {
    if (crossings.joinsPieces(choices.front(), gap)) consider(crossings.with(choices.front(), gap));
  }
  // A short gap changes too little to be worth another reading.
  const auto is_long = [&](size_t gap) { return lengthMm(gaps[gap].bridge.points) > 3 * graph.nib.width_mm; };
  for (const size_t gap : std::set(choices.front().gaps)) {
    if (is_long(gap) && choices.size() < 2 * most_trials) consider(crossings.without(choices.front(), gap));
  }
  std::vector<std::vector<Bridge>> bridges;
  std::set<std::set<std::pair<size_t, size_t>>> seen;
  for (const Choice& choice : choices) {
    if (choice.cost > choices.front().cost + kNearlyAsCheap || bridges.size() == kMostChoices) break;
    std::set<std::pair<size_t, size_t>> joined_edges;
    for (const size_t gap : choice.gaps) {
      if (is_long(gap)) joined_edges.insert(std::minmax(gaps[gap].from.edge, gaps[gap].to.edge));
    }
    if (!seen.insert(joined_edges).second) continue;
    bridges.emplace_back();
    for (const size_t gap : choice.gaps) bridges.back().push_back(gaps[gap].bridge);
  }
  return bridges;
}

}  // namespace sleuth
