#include "vision/path/route.h"

#include <algorithm>
#include <array>
#include <map>

#include "vision/path/fit_line.h"
#include "vision/path/lanes.h"
#include "vision/path/polyline.h"
#include "vision/path/tour.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

using Lines = std::vector<Polyline>;
using Segment = std::array<double, 4>;

// Sorted, and the same whichever way the lines run.
std::vector<Segment> segmentsOf(const Lines& lines) {
  std::vector<Segment> segments;
  for (const Polyline& line : lines) {
    for (size_t i = 1; i < line.size(); ++i) {
      const PointMm a = line[i - 1];
      const PointMm b = line[i];
      segments.push_back(std::min(Segment{a.x, a.y, b.x, b.y}, Segment{b.x, b.y, a.x, a.y}));
    }
  }
  std::ranges::sort(segments);
  return segments;
}

// The surroundings of the places where two routes differ.
class Neighbourhood {
 public:
  Neighbourhood(const std::vector<Segment>& differing, double reach_mm)
      : places_(placesOf(differing, reach_mm)), index_(places_, reach_mm), reach_mm_(reach_mm) {}

  [[nodiscard]] bool holds(PointMm point, double margin_mm = 0) const {
    bool near = false;
    index_.forPointsNear(
        point, [&](size_t i) { near = near || distanceMm(point, places_[i]) < reach_mm_ - margin_mm; });
    return near;
  }

  [[nodiscard]] Lines partsOf(const Lines& lines) const {
    Lines parts(1);
    for (const Polyline& line : lines) {
      for (const PointMm point : line) {
        if (holds(point)) {
          parts.back().push_back(point);
        } else if (!parts.back().empty()) {
          parts.emplace_back();
        }
      }
      parts.emplace_back();
    }
    std::erase_if(parts, [](const Polyline& part) { return part.size() < 2; });
    return parts;
  }

  [[nodiscard]] std::vector<EdgePoint> partOf(const std::vector<EdgePoint>& edges, double margin_mm) const {
    std::vector<EdgePoint> part;
    std::ranges::copy_if(edges, std::back_inserter(part),
                         [&](const EdgePoint& edge) { return holds(edge.at, margin_mm); });
    return part;
  }

 private:
  static Polyline placesOf(const std::vector<Segment>& segments, double reach_mm) {
    Polyline places;
    for (const Segment& segment : segments) {
      for (const PointMm end : {PointMm{segment[0], segment[1]}, PointMm{segment[2], segment[3]}}) {
        if (std::ranges::none_of(places,
                                 [&](PointMm place) { return distanceMm(place, end) < reach_mm / 4; }))
          places.push_back(end);
      }
    }
    return places;
  }

  Polyline places_;
  PointIndex index_;
  double reach_mm_;
};

struct Candidate {
  Circuit circuit;
  Lines lines;
  std::vector<Segment> differing;
  double extra_cost = 0;  // Over the route in hand.
};

}  // namespace

Route chooseRoute(const InkGraph& piece, const Passes& passes, const IsTerminal& is_terminal, const Ink& ink,
                  const std::vector<EdgePoint>& edges) {
  constexpr int kMostRounds = 4;
  constexpr size_t kMostEdges = 150;  // Beyond this, no one decision would make the order right.
  constexpr double kWeightOfGraph = 0.7;
  constexpr double kRivalWithin = 4;
  constexpr size_t kMostRivals = 3;
  constexpr double kComparedWithinWidths = 3;
  const double pen_mm = piece.nib.width_mm;
  const double reach_mm = kComparedWithinWidths * pen_mm + 2;
  TourSearch search(piece, passes, is_terminal, ink.times.get());
  Circuit circuit = search.likeliest();
  Route route{linesOf(piece, ink, search.toursOf(circuit))};
  if (piece.edges.size() > kMostEdges) return route;

  const auto extra_misfit = [&](const Candidate& rival) {
    const Neighbourhood around(rival.differing, reach_mm);
    const std::vector<EdgePoint> near = around.partOf(edges, 0.3 * pen_mm);
    if (around.partsOf(rival.lines).empty() || around.partsOf(route.lines).empty()) return 0.0;
    const auto cost_of = [&](const Lines& lines) {
      return LineFit(around.partsOf(lines), piece.nib, ink, near).cost(near);
    };
    return cost_of(rival.lines) - cost_of(route.lines);
  };
  std::map<std::vector<Segment>, double> known_misfits;
  std::vector<Candidate> candidates;
  for (int round = 0; round < kMostRounds; ++round) {
    candidates.clear();
    const std::vector<Segment> segments = segmentsOf(route.lines);
    for (Circuit& rival : search.rivalsOf(circuit)) {
      Candidate candidate{.lines = linesOf(piece, ink, search.toursOf(rival)),
                          .extra_cost = kWeightOfGraph * (search.costOf(rival) - search.costOf(circuit))};
      std::ranges::set_symmetric_difference(segments, segmentsOf(candidate.lines),
                                            std::back_inserter(candidate.differing));
      candidate.circuit = std::move(rival);
      if (!candidate.differing.empty()) candidates.push_back(std::move(candidate));
    }
    std::vector<double> misfits(candidates.size());
    inParallel(candidates.size(), [&](int i) {
      const auto known = known_misfits.find(candidates[i].differing);
      misfits[i] = known != known_misfits.end() ? known->second : extra_misfit(candidates[i]);
    });
    for (size_t i = 0; i < candidates.size(); ++i) {
      candidates[i].extra_cost += misfits[i];
      known_misfits[candidates[i].differing] = misfits[i];
    }
    std::ranges::sort(candidates, {}, &Candidate::extra_cost);
    if (candidates.empty() || candidates.front().extra_cost >= 0) break;
    Candidate& better = candidates.front();
    const Neighbourhood changed(better.differing, 2 * reach_mm);
    std::erase_if(known_misfits, [&](const auto& known) {
      return std::ranges::any_of(known.first, [&](const Segment& part) {
        return changed.holds({part[0], part[1]});
      });
    });
    circuit = better.circuit;
    std::swap(route.lines, better.lines);
  }
  for (Candidate& candidate : candidates) {
    if (candidate.extra_cost < kRivalWithin && route.rivals.size() < kMostRivals)
      route.rivals.push_back(std::move(candidate.lines));
  }
  return route;
}

}  // namespace sleuth
