#include "vision/path/tour.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <opencv2/core.hpp>
#include <unordered_map>

#include "vision/path/polyline.h"

namespace sleuth {
namespace {

// An edge taken one way: twice its index, plus one if backwards. Beyond the graph's edges come the pen's
// flights between each end and a node that stands for the air, so that all strokes form one circuit.
using Dart = size_t;
using Circuit = std::vector<Dart>;

Dart opposite(Dart dart) { return dart ^ 1U; }

// Where a pass is clear of the fork that it leaves, and its heading there.
struct Outset {
  PointMm at;
  PointMm heading;
};

double angleBetween(PointMm a, PointMm b) { return std::abs(std::atan2(cross(a, b), dot(a, b))); }

class TourCosts {
 public:
  TourCosts(const InkGraph& graph, const Passes& passes)
      : graph_(graph), passes_(passes), edges_at_(edgesAtNodes(graph)) {
    const double pen_mm = graph.pen_width_mm;
    for (size_t i = 0; i < graph.edges.size(); ++i) {
      const InkEdge& edge = graph.edges[i];
      const bool dead_end = edges_at_[edge.from].size() == 1 || edges_at_[edge.to].size() == 1;
      is_within_fork_.push_back(!dead_end && edge.length_mm < (passes.counts[i] == 2 ? 2.5 : 0.8) * pen_mm);
      const double clear_mm = std::min(0.7 * pen_mm, 0.25 * edge.length_mm);
      const double further_mm =
          std::min(clear_mm + 1.5 * pen_mm + 1, (edge.from == edge.to ? 0.4 : 0.8) * edge.length_mm);
      for (const Polyline& points : {edge.points, reversed(edge.points)}) {
        const PointMm clear = pointAlong(points, clear_mm);
        outsets_.push_back({clear, directionOf(pointAlong(points, further_mm) - clear)});
      }
      const double least_mm = edge.widths_mm[narrowestPoint(edge)];
      constexpr double kCrossingBelowWidths = 1.3;
      crossing_costs_.push_back(
          least_mm > 0 ? std::clamp(2.5 * (least_mm / pen_mm - kCrossingBelowWidths), -0.4, 1.2) : 0);
    }
  }

  [[nodiscard]] size_t air() const { return graph_.nodes.size(); }
  [[nodiscard]] bool isFlight(Dart dart) const { return dart / 2 >= graph_.edges.size(); }

  [[nodiscard]] size_t tailOf(Dart dart) const {
    if (isFlight(dart)) return dart % 2 == 0 ? air() : passes_.ends[dart / 2 - graph_.edges.size()];
    return dart % 2 == 0 ? graph_.edges[dart / 2].from : graph_.edges[dart / 2].to;
  }

  // On which side of `dart` the pass `branch` comes in, when both leave the same fork.
  [[nodiscard]] int sideOf(Dart dart, Dart branch) const {
    const std::vector<size_t>& around = edges_at_[tailOf(dart)];
    if (isFlight(branch) || around.size() != 3 || branch / 2 == dart / 2) return 0;
    for (const size_t edge : around) {
      for (const Dart rival : {2 * edge, 2 * edge + 1}) {
        if (rival == dart || rival == branch || tailOf(rival) != tailOf(dart)) continue;
        const bool positive = cross(outsets_[dart].heading, outsets_[branch].at - outsets_[rival].at) > 0;
        return positive == (dart % 2 == 0) ? 1 : -1;
      }
    }
    return 0;
  }

  [[nodiscard]] Step stepAt(const Circuit& circuit, size_t i) const {
    const Dart dart = circuit[i];
    if (passes_.counts[dart / 2] == 1) return {dart / 2, dart % 2 == 0};
    return {dart / 2, dart % 2 == 0, sideOf(dart, opposite(circuit[i - 1])),
            sideOf(opposite(dart), circuit[i + 1])};
  }

  double costOf(const Circuit& circuit) {
    constexpr double kTurnBackCost = 8;
    double total = 0;
    Dart last_clear = circuit.front();
    for (size_t i = 1; i + 1 < circuit.size(); ++i) {
      const Dart dart = circuit[i];
      if (!isFlight(dart) && dart == opposite(circuit[i - 1]) && edges_at_[tailOf(dart)].size() > 1)
        total += kTurnBackCost;
      if (!isFlight(dart) && is_within_fork_[dart / 2]) continue;
      if (!isFlight(dart)) {
        if (!isFlight(last_clear)) total += turnCost(last_clear, dart);
        const Step step = stepAt(circuit, i);
        if (step.entry_side * step.exit_side < 0) total += crossing_costs_[dart / 2];
      }
      last_clear = dart;
    }
    return total;
  }

 private:
  double turnCost(Dart from, Dart to) {
    const auto [known, is_new] = turn_costs_.try_emplace(from * outsets_.size() + to);
    if (!is_new) return known->second;
    const Outset& leaving = outsets_[opposite(from)];
    const Outset& entering = outsets_[to];
    const PointMm heading = leaving.heading * -1;
    const PointMm chord =
        directionOf(entering.at - leaving.at + (heading + entering.heading) * (graph_.pen_width_mm / 2));
    const double turn_rad = angleBetween(heading, chord) + angleBetween(chord, entering.heading);
    return known->second = std::pow(turn_rad, 1.5);
  }

  const InkGraph& graph_;
  const Passes& passes_;
  std::vector<std::vector<size_t>> edges_at_;
  std::vector<Outset> outsets_;
  std::vector<bool> is_within_fork_;  // Thinning splits one crossing into two forks and a stub between.
  std::vector<double> crossing_costs_;
  std::unordered_map<size_t, double> turn_costs_;
};

// Hierholzer's method, from the air and back to it.
Circuit anyCircuit(const InkGraph& graph, const Passes& passes, const TourCosts& costs) {
  std::vector<int> left = passes.counts;
  left.resize(graph.edges.size() + passes.ends.size(), 1);
  std::vector<std::vector<Dart>> leaving(graph.nodes.size() + 1);
  for (Dart dart = 0; dart < 2 * left.size(); ++dart) leaving[costs.tailOf(dart)].push_back(dart);
  Circuit circuit;
  Circuit open;
  while (true) {
    const std::vector<Dart>& choices =
        leaving[open.empty() ? costs.air() : costs.tailOf(opposite(open.back()))];
    const auto next = std::ranges::find_if(choices, [&](Dart dart) { return left[dart / 2] > 0; });
    if (next != choices.end()) {
      --left[*next / 2];
      open.push_back(*next);
    } else if (open.empty()) {
      return circuit;
    } else {
      circuit.push_back(opposite(open.back()));
      open.pop_back();
    }
  }
}

// Turns round the part between two visits to one node. Such moves lead from any circuit to any other.
bool reverseSomeLoop(Circuit& circuit, const TourCosts& costs, cv::RNG& random) {
  const size_t first = 1 + random(static_cast<unsigned>(circuit.size() - 1));
  size_t second = first;
  for (unsigned i = 1, visits = 0; i < circuit.size(); ++i) {
    if (i != first && costs.tailOf(circuit[i]) == costs.tailOf(circuit[first]) && random(++visits) == 0)
      second = i;
  }
  const auto begin = circuit.begin() + static_cast<std::ptrdiff_t>(std::min(first, second));
  const auto end = circuit.begin() + static_cast<std::ptrdiff_t>(std::max(first, second));
  std::reverse(begin, end);
  std::transform(begin, end, begin, opposite);
  return first != second;
}

Circuit annealed(Circuit circuit, TourCosts& costs) {
  constexpr size_t kMovesPerStep = 120;
  constexpr size_t kMostWork = 3'000'000;  // Moves times steps, so that a scribble cannot take for ever.
  constexpr double kFirstHeat = 2.5;
  constexpr double kLastHeat = 0.03;
  const size_t moves = std::min(kMovesPerStep * circuit.size(), kMostWork / circuit.size());
  cv::RNG random(1);
  Circuit best = circuit;
  double cost = costs.costOf(circuit);
  double least = cost;
  for (size_t move = 0; move < moves; ++move) {
    Circuit changed = circuit;
    if (!reverseSomeLoop(changed, costs, random)) continue;
    if (move % 3 == 0) reverseSomeLoop(changed, costs, random);
    const double heat =
        kFirstHeat * std::pow(kLastHeat / kFirstHeat, static_cast<double>(move) / static_cast<double>(moves));
    const double changed_cost = costs.costOf(changed);
    if (random.uniform(0.0, 1.0) > std::exp((cost - changed_cost) / heat)) continue;
    circuit = std::move(changed);
    cost = changed_cost;
    if (cost < least) best = circuit;
    least = std::min(least, cost);
  }
  return best;
}

}  // namespace

size_t narrowestPoint(const InkEdge& edge) {
  size_t narrowest = edge.points.size() / 2;
  double least_mm = std::numeric_limits<double>::infinity();
  for (size_t i = 1; i + 1 < edge.widths_mm.size(); ++i) {
    const auto [one, two, three] =
        std::array{edge.widths_mm[i - 1], edge.widths_mm[i], edge.widths_mm[i + 1]};
    if (std::min({one, two, three}) == 0 || one + two + three >= least_mm) continue;
    least_mm = one + two + three;
    narrowest = i;
  }
  return narrowest;
}

std::vector<Tour> smoothestTours(const InkGraph& graph, const Passes& passes) {
  TourCosts costs(graph, passes);
  const Circuit circuit = annealed(anyCircuit(graph, passes, costs), costs);
  std::vector<Tour> tours;
  for (size_t i = 1; i + 1 < circuit.size(); ++i) {
    if (costs.isFlight(circuit[i])) continue;
    if (costs.isFlight(circuit[i - 1])) tours.emplace_back();
    tours.back().push_back(costs.stepAt(circuit, i));
  }
  return tours;
}

}  // namespace sleuth
