#include "vision/path/fit_line.h"

#include <algorithm>
#include <array>
#include <opencv2/core.hpp>

#include "vision/path/ink_probe.h"
#include "vision/path/polyline.h"
#include "vision/path/stiff_line.h"

namespace sleuth {
namespace {

constexpr double kReachWidths = 1.7;  // An edge further than this from every line is other ink's.

constexpr size_t kTurnPoints = 5;  // To each side of a point, for the turn there.

double bendingCost(std::span<const PointMm> line) {
  double sum = 0;
  for (size_t i = kTurnPoints; i + kTurnPoints < line.size(); ++i) {
    const double turn_rad = angleBetween(line[i] - line[i - kTurnPoints], line[i + kTurnPoints] - line[i]);
    sum += turn_rad * turn_rad / (std::abs(turn_rad) + kGentleRad);
  }
  return sum;
}

// The tip of a corner that lies under other ink leaves no edge, so it may reach further than it was fitted.
bool isBuriedCorner(std::span<const PointMm> line, size_t i, double width_mm, const Ink& ink) {
  constexpr double kCornerRad = 0.9;
  constexpr double kBeyondEdgeMm = 0.3;
  if (i < kTurnPoints || i + kTurnPoints >= line.size()) return false;
  const PointMm in = line[i] - line[i - kTurnPoints];
  const PointMm out = line[i + kTurnPoints] - line[i];
  return std::abs(angleBetween(in, out)) > kCornerRad &&
         coverageAt(ink, line[i] + directionOf(in - out) * (width_mm / 2 + kBeyondEdgeMm)) > 0.75;
}

// A stroke that stops at dark print may go on a little way on it.
bool endsOnPrint(const PathPoint& end, const PathPoint& before, const Ink& ink) {
  const PointMm heading = directionOf(end.at - before.at);
  return std::ranges::any_of(std::array{0.0, 0.5, 1.0}, [&](double beyond_mm) {
    return visibilityAt(ink, end.at + heading * (end.width_mm / 2 + beyond_mm)) < kClearlyVisible;
  });
}

// The further from any ink that was seen, the further the pen may have strayed from the line assumed.
void widenWhereUnseen(Stroke& stroke) {
  constexpr double kStraysPerMm = 0.4;
  std::vector<double> unseen_mm(stroke.size());
  for (size_t i = 1; i < stroke.size(); ++i)
    unseen_mm[i] = stroke[i].inferred ? unseen_mm[i - 1] + kPointsApartMm : 0;
  for (size_t i = stroke.size() - 1; i-- > 0;)
    unseen_mm[i] = std::min(unseen_mm[i], unseen_mm[i + 1] + kPointsApartMm);
  for (size_t i = 0; i < stroke.size(); ++i)
    stroke[i].uncertainty_mm = std::hypot(stroke[i].uncertainty_mm, kStraysPerMm * unseen_mm[i]);
}

}  // namespace

// How an edge point lies to the pen where that comes nearest.
struct LineFit::Miss {
  size_t point = 0;
  PointMm outward;
  double beyond_mm = 0;  // Negative where the pen would have inked bare paper.
};

LineFit::LineFit(std::vector<Polyline> lines, const Nib& nib, const Ink& ink,
                 const std::vector<EdgePoint>& edges)
    : nib_(nib) {
  for (const double outlier_mm : {0.8, 0.5, 0.3}) {
    spread(lines);
    measureWidths(ink);
    for (int round = 0; round < 2; ++round) pull(edges, outlier_mm);
    for (size_t s = 0; s < lines.size(); ++s) {
      lines[s].assign(points_.begin() + static_cast<std::ptrdiff_t>(starts_[s]),
                      points_.begin() + static_cast<std::ptrdiff_t>(starts_[s + 1]));
    }
  }
}

void LineFit::spread(const std::vector<Polyline>& lines) {
  points_.clear();
  starts_ = {0};
  for (const Polyline& line : lines) {
    std::ranges::copy(resampled(line, kPointsApartMm), std::back_inserter(points_));
    starts_.push_back(points_.size());
  }
}

// The pen's width changes slowly with pressure. It is read where a line runs alone, and carried over the
// rest.
void LineFit::measureWidths(const Ink& ink) {
  constexpr size_t kEvery = 2;
  constexpr size_t kClear = 4;
  constexpr double kStraightRad = 0.7;
  constexpr size_t kReach = 10;
  constexpr double kWeightOfUsual = 0.025;
  const double alone_mm = 1.3 * nib_.width_mm + 0.4;
  const PointIndex index(points_, alone_mm);
  const auto usual_mm = [&](size_t i) { return widthMmAlong(nib_, directionAt(points_, i, kClear)); };
  const auto read_at = [&](size_t i) {
    // At the tip of a dead end the way out and the way back would pass for one line.
    bool alone = std::abs(angleBetween(points_[i] - points_[i - kClear], points_[i + kClear] - points_[i])) <
                 kStraightRad;
    index.forPointsNear(points_[i], [&](size_t j) {
      const double along_mm = kPointsApartMm * static_cast<double>(std::max(i, j) - std::min(i, j));
      const double apart_mm = distanceMm(points_[i], points_[j]);
      alone = alone && (apart_mm > alone_mm || along_mm < 1.25 * apart_mm + kPointsApartMm);
    });
    const auto cut = alone ? crossSectionAt(ink, points_[i], directionAt(points_, i, 2)) : std::nullopt;
    const double share = cut ? cut->width_mm / usual_mm(i) : 0;
    return share > 0.6 && share < 1.4 ? share : 0;
  };
  widths_mm_.assign(points_.size(), kWeightOfUsual);
  std::vector<double> weights(points_.size(), kWeightOfUsual);
  for (size_t s = 0; s + 1 < starts_.size(); ++s) {
    for (size_t i = starts_[s] + kClear; i + kClear < starts_[s + 1]; i += kEvery) {
      const double share = read_at(i);
      if (share == 0) continue;
      for (size_t j = i - std::min(i - starts_[s], 4 * kReach); j < std::min(starts_[s + 1], i + 4 * kReach);
           ++j) {
        const double off = (static_cast<double>(i) - static_cast<double>(j)) / kReach;
        const double weight = 1 / (1 + 4 * off * off * off * off);
        widths_mm_[j] += weight * share;
        weights[j] += weight;
      }
    }
  }
  for (size_t i = 0; i < points_.size(); ++i) widths_mm_[i] *= usual_mm(i) / weights[i];
}

template <typename Visit>
void LineFit::forMisses(const std::vector<EdgePoint>& edges, const Visit& visit) const {
  const double reach_mm = kReachWidths * broadestMm(nib_);
  const PointIndex near_index(points_, reach_mm / 2);
  const PointIndex far_index(points_, reach_mm);
  for (const EdgePoint& edge : edges) {
    size_t nearest = 0;
    double least = reach_mm * reach_mm;
    const auto compare = [&](size_t i) {
      const PointMm step = edge.at - points_[i];
      nearest = dot(step, step) < least ? i : nearest;
      least = std::min(least, dot(step, step));
    };
    near_index.forPointsNear(edge.at, compare);
    if (4 * least > reach_mm * reach_mm) far_index.forPointsNear(edge.at, compare);
    if (least >= reach_mm * reach_mm) continue;
    const PointMm step = edge.at - points_[nearest];
    const double half_mm = widths_mm_[nearest] / 2;
    // The edge's own normal is the steadier, unless the pen lies well to one side of it.
    const bool aside = dot(step, edge.outward) > 0 && dot(step, edge.outward) < 0.85 * std::sqrt(least);
    const PointMm outward = aside ? directionOf(step) : edge.outward;
    visit(edge, Miss{nearest, outward, dot(step, outward) - half_mm});
  }
}

void LineFit::pull(const std::vector<EdgePoint>& edges, double outlier_mm) {
  std::vector<Demand> demands(points_.size());
  forMisses(edges, [&](const EdgePoint& edge, const Miss& miss) {
    const double weight = edge.weight / (1 + miss.beyond_mm * miss.beyond_mm / (outlier_mm * outlier_mm));
    const cv::Vec2d normal(miss.outward.x, miss.outward.y);
    demands[miss.point].precision += normal * normal.t() * weight;
    demands[miss.point].pull += normal * ((dot(miss.outward, points_[miss.point]) + miss.beyond_mm) * weight);
  });
  evidence_.clear();
  for (const Demand& demand : demands) evidence_.push_back(cv::trace(demand.precision));
  for (size_t s = 0; s + 1 < starts_.size(); ++s) {
    const size_t count = starts_[s + 1] - starts_[s];
    relax(std::span(points_).subspan(starts_[s], count), std::span(demands).subspan(starts_[s], count));
  }
}

std::vector<Stroke> LineFit::strokes(const Ink& ink) const {
  constexpr size_t kReach = 3;
  constexpr double kWellPlaced = 4;  // The weight of edge points within reach; about 25 on a clean line.
  constexpr double kOffWhenUnplacedMm = 0.5;
  constexpr double kOffWhenBuriedMm = 0.7;
  constexpr double kOffOnPrintMm = 1;
  std::vector<Stroke> strokes(starts_.size() - 1);
  double along_mm = 0;
  for (size_t s = 0; s < strokes.size(); ++s) {
    for (size_t i = starts_[s]; i < starts_[s + 1]; ++i) {
      const PointMm at = points_[i];
      if (i > starts_[s]) along_mm += distanceMm(points_[i - 1], at);
      double evidence = 0;
      for (size_t j = i - std::min(i, kReach); j <= i + kReach && j < evidence_.size(); ++j)
        evidence += evidence_[j];
      double unplaced_mm = kOffWhenUnplacedMm * std::max(0.0, 1 - evidence / kWellPlaced);
      if (isBuriedCorner(points_, i, widths_mm_[i], ink)) unplaced_mm = kOffWhenBuriedMm;
      strokes[s].push_back({at, widths_mm_[i], std::hypot(uncertaintyMmAt(ink, at), unplaced_mm), along_mm,
                            !isInked(ink, at)});
    }
    Stroke& stroke = strokes[s];
    widenWhereUnseen(stroke);
    const size_t back = std::min(kReach, stroke.size() - 1);
    for (const auto& [end, before] :
         {std::pair(size_t{0}, back), {stroke.size() - 1, stroke.size() - 1 - back}}) {
      if (endsOnPrint(stroke[end], stroke[before], ink)) stroke[end].uncertainty_mm += kOffOnPrintMm;
    }
  }
  return strokes;
}

Polyline LineFit::unexplained(const std::vector<EdgePoint>& edges) const {
  Polyline places;
  forMisses(edges, [&](const EdgePoint& edge, const Miss& miss) {
    if (edge.weight > 0.5 && miss.beyond_mm > widths_mm_[miss.point] / 4 + 0.1) places.push_back(edge.at);
  });
  return places;
}

double LineFit::cost(const std::vector<EdgePoint>& edges) const {
  constexpr double kRaggedMm = 0.15;
  constexpr double kPerBend = 0.5;
  constexpr double kPerEdgePoint = 0.15;
  const auto cost_of = [&](double miss_mm) {
    return std::log1p(miss_mm * miss_mm / (kRaggedMm * kRaggedMm));
  };
  const double out_of_reach = cost_of(kReachWidths * broadestMm(nib_));
  double missing = 0;
  for (const EdgePoint& edge : edges) missing += edge.weight * out_of_reach;
  forMisses(edges, [&](const EdgePoint& edge, const Miss& miss) {
    missing += edge.weight * (cost_of(miss.beyond_mm) - out_of_reach);
  });
  double bending = 0;
  for (size_t s = 0; s + 1 < starts_.size(); ++s)
    bending += bendingCost(std::span(points_).subspan(starts_[s], starts_[s + 1] - starts_[s]));
  return kPerEdgePoint * missing + kPerBend * bending;
}

}  // namespace sleuth
