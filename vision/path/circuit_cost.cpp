#include "vision/path/circuit_cost.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "vision/path/polyline.h"

namespace sleuth {
namespace {

// A corner just at a fork is a coincidence, and hardly more of one for being sharp.
double cornerCost(double turn_rad) {
  return std::log1p(turn_rad * turn_rad / (kGentleRad * kGentleRad)) + 0.3 * std::abs(turn_rad);
}

// A pen's width and strength change slowly.
double changeCost(double before, double after, double usual_share) {
  constexpr double kWhereUnknown = 0.6;
  if (before <= 0 || after <= 0) return kWhereUnknown;
  return std::log1p(std::pow(std::log(after / before) / usual_share, 2));
}

}  // namespace

CircuitCost::CircuitCost(const InkGraph& graph, const Darts& darts, const InkTimes* times)
    : darts_(darts),
      pen_width_mm_(graph.nib.width_mm),
      outsets_(outsetsOf(graph)),
      edges_(edgeCostsOf(graph, darts, outsets_)),
      order_(graph, darts, times) {}

// Thinning splits one crossing into two forks and a stub between.
bool CircuitCost::isWithinFork(Dart dart) const {
  constexpr double kLongestStub = 1.3;  // In pen widths.
  constexpr double kLongestSharedStub = 2.5;
  if (darts_.isFlight(dart)) return false;
  const EdgeCosts& edge = edges_[edgeOf(dart)];
  return edge.joins_forks &&
         edge.length_widths < (passes_[edgeOf(dart)] > 1 ? kLongestSharedStub : kLongestStub);
}

void CircuitCost::countPasses(const Circuit& circuit) {
  passes_.assign(edges_.size(), 0);
  for (const Dart dart : circuit) {
    if (!darts_.isFlight(dart)) ++passes_[edgeOf(dart)];
  }
  clear_.clear();
  clear_indices_.clear();
  visits_.assign(edges_.size(), {-1, -1});
  for (size_t i = 0; i < circuit.size(); ++i) {
    if (isWithinFork(circuit[i])) continue;
    if (!darts_.isFlight(circuit[i])) {
      auto& [first, last] = visits_[edgeOf(circuit[i])];
      (first < 0 ? first : last) = std::ssize(clear_);
    }
    clear_.push_back(circuit[i]);
    clear_indices_.push_back(i);
  }
}

Dart CircuitCost::dartAt(Cursor cursor, std::ptrdiff_t ahead) const {
  const Dart dart = clear_[cursor.index + cursor.way * ahead];
  return cursor.way > 0 ? dart : opposite(dart);
}

// On which side of the other one pass lies when the two part after this dart; 0 if that cannot be told.
int CircuitCost::sideAhead(Cursor one, Cursor other) const {
  const Dart shared = dartAt(one);
  const Dart mine = dartAt(one, 1);
  const Dart theirs = dartAt(other, 1);
  if (darts_.isFlight(mine) || darts_.isFlight(theirs) || mine == opposite(shared) ||
      theirs == opposite(shared))
    return 0;
  const Outset& from = outsets_[opposite(shared)];
  const auto bearing = [&](Dart dart) {
    return angleBetween(from.heading * -1,
                        outsets_[dart].at + outsets_[dart].heading * (pen_width_mm_ / 2) - from.at);
  };
  return bearing(mine) > bearing(theirs) ? 1 : -1;
}

// Calls visit(one, other, darts) for each stretch along which just two passes run together.
template <typename Visit>
void CircuitCost::forBundles(const Visit& visit) const {
  const auto together = [&](Cursor one, Cursor other, std::ptrdiff_t ahead) {
    const Dart dart = dartAt(one, ahead);
    return dart == dartAt(other, ahead) && !darts_.isFlight(dart) &&
           one.index + ahead < other.index + other.way * ahead;
  };
  for (size_t edge = 0; edge < edges_.size(); ++edge) {
    const auto [first, last] = visits_[edge];
    if (passes_[edge] != 2 || last < 0) continue;
    Cursor one{first, 1};
    Cursor other{last, clear_[first] == clear_[last] ? 1 : -1};
    std::ptrdiff_t back = 1;
    while (together(one, other, -back) && passes_[edgeOf(dartAt(one, -back))] != 2) ++back;
    if (together(one, other, -back)) continue;  // An earlier edge stands for this stretch.
    one.index -= back - 1;
    other.index -= other.way * (back - 1);
    std::ptrdiff_t length = back;
    while (together(one, other, length)) ++length;
    visit(one, other, length);
  }
}

double CircuitCost::penChangeCost(const Outset& before, const Outset& after) {
  constexpr double kUsualWidthChange = 0.06;
  constexpr double kUsualStrengthChange = 0.08;
  return 0.7 * changeCost(before.width_mm, after.width_mm, kUsualWidthChange) +
         0.5 * changeCost(before.strength, after.strength, kUsualStrengthChange);
}

double CircuitCost::turnCost(Dart from, Dart to) {
  constexpr double kTurnBackCost = 8;
  if (to == opposite(from)) return darts_.leaving(darts_.tailOf(to)).size() > 1 ? kTurnBackCost : 0;
  const auto [known, is_new] = turn_costs_.try_emplace(from * outsets_.size() + to);
  if (!is_new) return known->second;
  const Outset& leaving = outsets_[opposite(from)];
  const Outset& entering = outsets_[to];
  const PointMm heading = leaving.heading * -1;
  const double turn_rad = angleBetween(heading, entering.heading);
  // A line that goes on in the same direction, but off to one side, has to swerve.
  const PointMm step = entering.at - leaving.at;
  const PointMm mean = (heading + entering.heading) * 0.5;
  const double aside_mm = std::max(0.0, std::abs(cross(mean, step)) - leaving.slack_mm - entering.slack_mm);
  const double swerve_rad = 2 * std::atan2(aside_mm, lengthMm(step) + 0.5 * pen_width_mm_);
  return known->second = cornerCost(turn_rad) + cornerCost(swerve_rad) + penChangeCost(leaving, entering);
}

// Over a short stretch shared with another pass, a line tends to keep its direction, and for longer its
// width and darkness. Less the usual cost, so that sharing a stretch is in itself free.
double CircuitCost::throughCost(Cursor start, std::ptrdiff_t length) const {
  constexpr double kForgottenAfterWidths = 8;
  const Dart from = dartAt(start, -1);
  const Dart to = dartAt(start, length);
  if (darts_.isFlight(from) || darts_.isFlight(to)) return 0;
  double widths = 0;
  for (std::ptrdiff_t i = 0; i < length; ++i) widths += edges_[edgeOf(dartAt(start, i))].length_widths;
  const double turn_rad = angleBetween(outsets_[opposite(from)].heading * -1, outsets_[to].heading);
  return share(widths, kForgottenAfterWidths, 0) * (cornerCost(turn_rad) - 1) +
         share(widths, 4 * kForgottenAfterWidths, 0) *
             (penChangeCost(outsets_[opposite(from)], outsets_[to]) - 1);
}

// A pen that has gone from one terminal to the other is done, and draws no further stroke in between.
double CircuitCost::endsCost(const Circuit& circuit) const {
  constexpr double kStrokeApartCost = 10;
  std::array<int, 3> strokes_by_terminals{};
  Dart down = circuit.front();
  for (const Dart dart : circuit) {
    if (!darts_.isFlight(dart)) continue;
    if (isForward(dart)) {
      down = dart;
    } else {
      ++strokes_by_terminals.at((darts_.isAtTerminal(down) ? 1 : 0) + (darts_.isAtTerminal(dart) ? 1 : 0));
    }
  }
  return strokes_by_terminals[2] > 0 ? kStrokeApartCost * strokes_by_terminals[0] : 0;
}

double CircuitCost::of(const Circuit& circuit) {
  constexpr double kTurnBackInForkCost = 3;
  countPasses(circuit);
  double total = endsCost(circuit) + order_.of(circuit, passes_);
  for (size_t edge = 0; edge < edges_.size(); ++edge)
    total += passes_[edge] > kMostPasses ? kImpossible : edges_[edge].by_passes[passes_[edge]];
  for (size_t i = 1; i < clear_.size(); ++i) {
    if (!darts_.isFlight(clear_[i - 1]) && !darts_.isFlight(clear_[i]))
      total += turnCost(clear_[i - 1], clear_[i]);
  }
  for (size_t i = 1; i < circuit.size(); ++i) {
    if (circuit[i] == opposite(circuit[i - 1]) && isWithinFork(circuit[i])) total += kTurnBackInForkCost;
  }
  forBundles([&](Cursor one, Cursor other, std::ptrdiff_t length) {
    total += throughCost(one, length) + throughCost(other, length);
    const int entry_side = -sideAhead({one.index, -1}, {other.index, -other.way});
    const int exit_side =
        sideAhead({one.index + length - 1, 1}, {other.index + other.way * (length - 1), other.way});
    if (entry_side * exit_side >= 0) return;
    double least = std::numeric_limits<double>::infinity();
    for (std::ptrdiff_t i = 0; i < length; ++i)
      least = std::min(least, edges_[edgeOf(dartAt(one, i))].crossing);
    total += least;
  });
  return total;
}

std::vector<Step> CircuitCost::stepsOf(const Circuit& circuit) {
  countPasses(circuit);
  std::vector<Step> steps(circuit.size());
  for (size_t i = 0; i < circuit.size(); ++i) {
    if (!darts_.isFlight(circuit[i]))
      steps[i] = {.edge = edgeOf(circuit[i]),
                  .forward = isForward(circuit[i]),
                  .within_fork = isWithinFork(circuit[i])};
  }
  for (size_t i = 1; i < circuit.size(); ++i) {
    if (circuit[i] == opposite(circuit[i - 1])) steps[i].within_fork = steps[i - 1].within_fork = false;
  }
  forBundles([&](Cursor one, Cursor other, std::ptrdiff_t length) {
    int side = -sideAhead({one.index, -1}, {other.index, -other.way});
    int exit_side =
        sideAhead({one.index + length - 1, 1}, {other.index + other.way * (length - 1), other.way});
    if (side == 0) side = exit_side != 0 ? exit_side : 1;
    if (exit_side == 0) exit_side = side;
    std::ptrdiff_t narrowest = 0;
    for (std::ptrdiff_t i = 0; i < length; ++i) {
      if (edges_[edgeOf(dartAt(one, i))].crossing < edges_[edgeOf(dartAt(one, narrowest))].crossing)
        narrowest = i;
    }
    for (std::ptrdiff_t i = 0; i < length; ++i) {
      const int before = i <= narrowest ? side : exit_side;
      const int after = i < narrowest ? side : exit_side;
      Step& mine = steps[clear_indices_[one.index + i]];
      Step& theirs = steps[clear_indices_[other.index + other.way * i]];
      mine.side_at_from = mine.forward ? before : -after;
      mine.side_at_to = mine.forward ? after : -before;
      theirs.side_at_from = -mine.side_at_from;
      theirs.side_at_to = -mine.side_at_to;
    }
  });
  return steps;
}

}  // namespace sleuth
