#include "vision/path/tour.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <opencv2/core.hpp>
#include <set>

namespace sleuth {
namespace {

// Hierholzer's method, from the air and back to it.
Circuit anyCircuit(const Darts& darts, const Passes& passes) {
  std::vector<int> left = passes.counts;
  left.resize(passes.counts.size() + passes.ends.size(), 1);
  Circuit circuit;
  Circuit open;
  while (true) {
    const std::vector<Dart>& choices = darts.leaving(open.empty() ? darts.air() : darts.headOf(open.back()));
    const auto next = std::ranges::find_if(choices, [&](Dart dart) { return left[edgeOf(dart)] > 0; });
    if (next != choices.end()) {
      --left[edgeOf(*next)];
      open.push_back(*next);
    } else if (open.empty()) {
      return circuit;
    } else {
      circuit.push_back(opposite(open.back()));
      open.pop_back();
    }
  }
}

// Random changes to a circuit. Together they lead from any to any other.
class Moves {
 public:
  explicit Moves(const Darts& darts) : darts_(darts) {}

  bool change(Circuit& circuit) {
    const unsigned kind = random_(8);
    if (kind == 0) return reroute(circuit);
    const bool changed = reverseLoop(circuit, kind < 4);
    return changed && (kind % 3 != 0 || reverseLoop(circuit, random_(3) == 0));
  }

  double uniform() { return random_.uniform(0.0, 1.0); }

 private:
  size_t below(size_t count) { return random_(static_cast<unsigned>(count)); }
  static Circuit::iterator at(Circuit& circuit, size_t index) {
    return circuit.begin() + static_cast<std::ptrdiff_t>(index);
  }

  Dart anyDartFrom(size_t node) { return darts_.leaving(node)[below(darts_.leaving(node).size())]; }

  // Takes out a needless step there and back, where darts index - 1 and index are one.
  void straighten(Circuit& circuit, size_t index) {
    if (index == 0 || index >= circuit.size() || circuit[index] != opposite(circuit[index - 1])) return;
    if (!darts_.isFlight(circuit[index]) && darts_.leaving(darts_.tailOf(circuit[index])).size() > 1)
      circuit.erase(at(circuit, index - 1), at(circuit, index + 1));
  }

  // Turns round the part between two visits to one node, or to the two ends of an edge.
  bool reverseLoop(Circuit& circuit, bool across_edge) {
    size_t first = 1 + below(circuit.size() - 1);
    Dart link = anyDartFrom(darts_.tailOf(circuit[first]));
    across_edge = across_edge && !darts_.isFlight(link);
    const size_t node = across_edge ? darts_.headOf(link) : darts_.tailOf(link);
    size_t second = first;
    for (size_t i = 1, visits = 0; i < circuit.size(); ++i) {
      if (i != first && darts_.tailOf(circuit[i]) == node && below(++visits) == 0) second = i;
    }
    if (first == second) return false;
    if (second < first) {
      std::swap(first, second);
      link = opposite(link);
    }
    std::reverse(at(circuit, first), at(circuit, second));
    std::transform(at(circuit, first), at(circuit, second), at(circuit, first), opposite);
    if (across_edge) {
      circuit.insert(at(circuit, second), link);
      circuit.insert(at(circuit, first), link);
      for (const size_t seam : {second + 2, second + 1, first + 1, first}) straighten(circuit, seam);
    } else {
      for (const size_t seam : {second, first}) straighten(circuit, seam);
    }
    return true;
  }

  // Replaces up to three steps by another way between the same nodes.
  bool reroute(Circuit& circuit) {
    constexpr size_t kMostSteps = 3;
    const size_t first = 1 + below(circuit.size() - 1);
    const size_t last = std::min(circuit.size() - 1, first + below(kMostSteps + 1));
    if (std::any_of(at(circuit, first), at(circuit, last), [&](Dart dart) { return darts_.isFlight(dart); }))
      return false;
    Circuit way;
    size_t node = darts_.tailOf(circuit[first]);
    for (size_t steps = below(kMostSteps + 1); way.size() < steps; node = darts_.headOf(way.back())) {
      way.push_back(anyDartFrom(node));
      if (darts_.isFlight(way.back())) return false;
    }
    if (node != darts_.tailOf(circuit[last]) || circuit.size() + way.size() - (last - first) < 3)
      return false;
    circuit.insert(circuit.erase(at(circuit, first), at(circuit, last)), way.begin(), way.end());
    return true;
  }

  const Darts& darts_;
  cv::RNG random_{1};
};

Circuit annealed(Circuit circuit, CircuitCost& costs, Moves& moves) {
  constexpr size_t kMovesPerStep = 400;
  constexpr size_t kMostWork = 3'000'000;  // Moves times steps, so that a scribble cannot take for ever.
  constexpr double kFirstHeat = 4;
  constexpr double kLastHeat = 0.3;
  const size_t count = std::min(kMovesPerStep * circuit.size(), kMostWork / circuit.size());
  Circuit best = circuit;
  Circuit changed;
  double cost = costs.of(circuit);
  double least = cost;
  for (size_t move = 0; move < count; ++move) {
    changed = circuit;
    if (!moves.change(changed)) continue;
    const double heat =
        kFirstHeat * std::pow(kLastHeat / kFirstHeat, static_cast<double>(move) / static_cast<double>(count));
    const double changed_cost = costs.of(changed);
    if (moves.uniform() > std::exp((cost - changed_cost) / heat)) continue;
    std::swap(circuit, changed);
    cost = changed_cost;
    if (cost < least) best = circuit;
    least = std::min(least, cost);
  }
  return best;
}

// The circuit's turns from one edge to the next, sorted: the same whichever way round it is read.
std::vector<std::pair<Dart, Dart>> turnsOf(const Circuit& circuit) {
  std::vector<std::pair<Dart, Dart>> turns;
  for (size_t i = 1; i < circuit.size(); ++i) {
    const Dart back = opposite(circuit[i - 1]);
    turns.emplace_back(std::min(back, circuit[i]), std::max(back, circuit[i]));
  }
  std::ranges::sort(turns);
  return turns;
}

// Turns alone do not say which pass goes on where after two have run together, so the order counts too.
Circuit inStandardDirection(const Circuit& circuit) {
  Circuit backwards(circuit.rbegin(), circuit.rend());
  std::ranges::transform(backwards, backwards.begin(), opposite);
  return std::min(circuit, backwards);
}

}  // namespace

TourSearch::TourSearch(const InkGraph& graph, const Passes& passes, const IsTerminal& is_terminal,
                       const InkTimes* times)
    : darts_(graph, passes.ends, is_terminal),
      costs_(graph, darts_, times),
      start_(anyCircuit(darts_, passes)) {}

Circuit TourSearch::likeliest() {
  Moves moves(darts_);
  return annealed(start_, costs_, moves);
}

std::vector<Circuit> TourSearch::rivalsOf(const Circuit& circuit) {
  constexpr size_t kMovesPerStep = 100;
  constexpr size_t kMostWork = 400'000;
  constexpr double kHopelessBeyond = 8;
  constexpr size_t kMostRivals = 10;
  const double cost = costs_.of(circuit);
  Moves moves(darts_);
  std::set<Circuit> seen{inStandardDirection(circuit)};
  std::multimap<double, Circuit> by_cost;
  for (size_t move = std::min(kMovesPerStep * circuit.size(), kMostWork / circuit.size()); move > 0; --move) {
    Circuit changed = circuit;
    if (!moves.change(changed) || (move % 2 == 0 && !moves.change(changed))) continue;
    const double changed_cost = costs_.of(changed);
    if (changed_cost < cost + kHopelessBeyond && seen.insert(inStandardDirection(changed)).second)
      by_cost.emplace(changed_cost, std::move(changed));
  }

  const auto turns = turnsOf(circuit);
  std::vector<Circuit> rivals;
  std::vector<std::vector<std::pair<Dart, Dart>>> novelties;
  for (auto& [rival_cost, rival] : by_cost) {
    std::vector<std::pair<Dart, Dart>> novel;
    std::ranges::set_difference(turnsOf(rival), turns, std::back_inserter(novel));
    const bool adds_to_another = std::ranges::any_of(
        novelties, [&](const auto& known) { return !known.empty() && std::ranges::includes(novel, known); });
    if (adds_to_another) continue;
    rivals.push_back(std::move(rival));
    novelties.push_back(std::move(novel));
    if (rivals.size() == kMostRivals) break;
  }
  return rivals;
}

std::vector<Tour> TourSearch::toursOf(const Circuit& circuit) {
  const std::vector<Step> steps = costs_.stepsOf(circuit);
  std::vector<Tour> tours;
  for (size_t i = 1; i + 1 < circuit.size(); ++i) {
    if (darts_.isFlight(circuit[i])) continue;
    if (darts_.isFlight(circuit[i - 1])) tours.emplace_back();
    tours.back().push_back(steps[i]);
  }
  return tours;
}

}  // namespace sleuth
