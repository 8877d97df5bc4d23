#include "vision/path/fit_line.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "vision/path/ink_probe.h"
#include "vision/path/polyline.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr double kStepMm = 0.4;

struct EdgePoint {
  PointMm at;
  PointMm outward;
  double weight = 0;
};

// All strokes' points in one list.
struct Chain {
  Polyline points;
  std::vector<size_t> starts;  // Of each stroke, and one past the last.
  std::vector<double> widths_mm;
};

// What the edges nearby ask of one point: the normal equations of its place.
struct Demand {
  cv::Matx22d precision;
  cv::Vec2d pull;
};

std::vector<EdgePoint> edgePointsOf(const Ink& ink, const cv::Mat1b& mask) {
  const double pixel_mm = 1 / ink.grid.pxPerMm();
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(mask, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_NONE);
  std::vector<EdgePoint> points;
  for (const auto& outline : outlines) {
    for (const cv::Point pixel : outline) {
      const PointMm at = ink.grid.sheetFromPixel(pixel);
      const auto fall = [&](PointMm step) { return coverageAt(ink, at - step) - coverageAt(ink, at + step); };
      const PointMm outward = directionOf({fall({1.5 * pixel_mm, 0}), fall({0, 1.5 * pixel_mm})});
      const double inside = coverageAt(ink, at - outward * (pixel_mm / 2));
      const double outside = coverageAt(ink, at + outward * (1.2 * pixel_mm));
      if (inside <= 0.5 || outside >= 0.5) continue;
      const PointMm edge = at + outward * (pixel_mm * (1.7 * (inside - 0.5) / (inside - outside) - 0.5));
      const double visibility =
          std::min(visibilityAt(ink, edge + outward * 0.35), visibilityAt(ink, edge - outward * 0.35));
      constexpr double kBlindBelow = 0.25;
      const double weight = std::clamp((visibility - kBlindBelow) / 0.5, 0.0, 1.0);
      if (weight > 0) points.push_back({edge, outward, weight * weight});
    }
  }
  return points;
}

// The pen's width changes slowly with pressure. It is read where a line runs alone, and carried over the
// rest.
void measureWidths(Chain& chain, double pen_width_mm, const Ink& ink) {
  constexpr size_t kReach = 10;
  const double alone_mm = 1.7 * pen_width_mm + 0.4;
  const PointIndex index(chain.points, alone_mm);
  std::vector<double> read_mm(chain.points.size());
  for (size_t i = 0; i < chain.points.size(); ++i) {
    bool alone = true;
    index.forPointsNear(chain.points[i], [&](size_t j) {
      const double apart_mm = distanceMm(chain.points[i], chain.points[j]);
      const double along_mm = kStepMm * static_cast<double>(std::max(i, j) - std::min(i, j));
      alone = alone && (apart_mm > alone_mm || along_mm < 1.25 * apart_mm + kStepMm);
    });
    const auto cut =
        alone ? crossSectionAt(ink, chain.points[i], directionAt(chain.points, i, 2)) : std::nullopt;
    if (cut && cut->width_mm > 0.6 * pen_width_mm && cut->width_mm < 1.4 * pen_width_mm)
      read_mm[i] = cut->width_mm;
  }
  chain.widths_mm.resize(chain.points.size());
  for (size_t i = 0; i < chain.points.size(); ++i) {
    constexpr double kWeightOfUsual = 0.05;
    double sum = kWeightOfUsual * pen_width_mm;
    double weights = kWeightOfUsual;
    for (size_t j = i - std::min(i, 4 * kReach); j < std::min(chain.points.size(), i + 4 * kReach); ++j) {
      const double off = (static_cast<double>(i) - static_cast<double>(j)) / kReach;
      const double weight = read_mm[j] > 0 ? 1 / (1 + 4 * off * off * off * off) : 0;
      sum += weight * read_mm[j];
      weights += weight;
    }
    chain.widths_mm[i] = sum / weights;
  }
}

std::optional<size_t> nearestPoint(const Chain& chain, const PointIndex& index, PointMm place,
                                   double reach_mm) {
  std::optional<size_t> nearest;
  double least = reach_mm * reach_mm;
  index.forPointsNear(place, [&](size_t i) {
    const PointMm step = chain.points[i] - place;
    if (dot(step, step) >= least) return;
    least = dot(step, step);
    nearest = i;
  });
  return nearest;
}

std::vector<Demand> demandsOn(const Chain& chain, const std::vector<EdgePoint>& edges, double pen_width_mm,
                              double outlier_mm) {
  const double reach_mm = 0.9 * pen_width_mm;
  const PointIndex index(chain.points, reach_mm);
  std::vector<Demand> demands(chain.points.size());
  for (const EdgePoint& edge : edges) {
    const auto nearest = nearestPoint(chain, index, edge.at - edge.outward * (pen_width_mm / 2), reach_mm);
    if (!nearest) continue;
    const double wanted = dot(edge.outward, edge.at) - chain.widths_mm[*nearest] / 2;
    const double miss_mm = wanted - dot(edge.outward, chain.points[*nearest]);
    const double weight = edge.weight / (1 + miss_mm * miss_mm / (outlier_mm * outlier_mm));
    const cv::Vec2d normal(edge.outward.x, edge.outward.y);
    demands[*nearest].precision += normal * normal.t() * weight;
    demands[*nearest].pull += normal * (wanted * weight);
  }
  return demands;
}

// Gauss-Seidel on the demands plus a price on bending, which gives way where the pen plainly turned a corner.
void relax(Chain& chain, const std::vector<Demand>& demands, size_t first, size_t end) {
  constexpr double kStiffness = 12;
  constexpr double kCornerMm = 0.12;
  constexpr double kInertia = 0.15;
  constexpr int kSweeps = 14;
  Polyline& points = chain.points;
  const auto bendAt = [&](size_t i) { return points[i - 1] - points[i] * 2 + points[i + 1]; };
  std::vector<double> stiffness(end - first +
                                2);  // Of the bend at each point, shifted by one; none at the ends.
  for (size_t i = first + 1; i + 1 < end; ++i) {
    stiffness[i - first + 1] = kStiffness / (1 + dot(bendAt(i), bendAt(i)) / (kCornerMm * kCornerMm));
  }
  const Polyline before(points.begin() + static_cast<std::ptrdiff_t>(first),
                        points.begin() + static_cast<std::ptrdiff_t>(end));
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    for (size_t k = first; k < end; ++k) {
      const size_t i = sweep % 2 == 0 ? k : first + end - 1 - k;
      PointMm force = (before[i - first] - points[i]) * kInertia;
      double resistance = kInertia;
      for (size_t side = 0; side < 3; ++side) {
        const double price = stiffness[i - first + side];
        const double share = side == 1 ? -2 : 1;
        if (price > 0) force = force - bendAt(i + side - 1) * (price * share);
        resistance += price * share * share;
      }
      const cv::Matx22d& a = demands[i].precision;
      const cv::Vec2d b =
          demands[i].pull - a * cv::Vec2d(points[i].x, points[i].y) + cv::Vec2d(force.x, force.y);
      const double xx = a(0, 0) + resistance;
      const double yy = a(1, 1) + resistance;
      points[i] = points[i] + PointMm{yy * b[0] - a(0, 1) * b[1], xx * b[1] - a(0, 1) * b[0]} *
                                  (1 / (xx * yy - a(0, 1) * a(0, 1)));
    }
  }
}

Chain chainOf(const std::vector<Polyline>& lines, double pen_width_mm, const Ink& ink) {
  Chain chain{.starts = {0}};
  for (const Polyline& line : lines) {
    std::ranges::copy(resampled(line, kStepMm), std::back_inserter(chain.points));
    chain.starts.push_back(chain.points.size());
  }
  measureWidths(chain, pen_width_mm, ink);
  return chain;
}

std::vector<Stroke> strokesOf(const Chain& chain, const std::vector<Demand>& demands, const Ink& ink) {
  constexpr size_t kReach = 3;
  constexpr double kWellPlaced = 4;  // The weight of edge points within reach; about 25 on a clean line.
  constexpr double kOffWhenUnplacedMm = 0.5;
  std::vector<Stroke> strokes(chain.starts.size() - 1);
  double along_mm = 0;
  for (size_t s = 0; s < strokes.size(); ++s) {
    for (size_t i = chain.starts[s]; i < chain.starts[s + 1]; ++i) {
      const PointMm at = chain.points[i];
      if (i > chain.starts[s]) along_mm += distanceMm(chain.points[i - 1], at);
      double evidence = 0;
      for (size_t j = i - std::min(i, kReach); j <= i + kReach && j < demands.size(); ++j)
        evidence += cv::trace(demands[j].precision);
      const double unplaced_mm = kOffWhenUnplacedMm * std::max(0.0, 1 - evidence / kWellPlaced);
      strokes[s].push_back({at, chain.widths_mm[i], std::hypot(uncertaintyMmAt(ink, at), unplaced_mm),
                            along_mm, !isInked(ink, at)});
    }
  }
  return strokes;
}

Polyline unexplainedOf(const Chain& chain, const std::vector<EdgePoint>& edges, double pen_width_mm) {
  const double reach_mm = 2 * pen_width_mm;
  const PointIndex index(chain.points, reach_mm);
  Polyline places;
  for (const EdgePoint& edge : edges) {
    const auto nearest = edge.weight > 0.5 ? nearestPoint(chain, index, edge.at, reach_mm) : std::nullopt;
    if (nearest && distanceMm(chain.points[*nearest], edge.at) > 0.75 * chain.widths_mm[*nearest] + 0.1)
      places.push_back(edge.at);
  }
  return places;
}

}  // namespace

FittedPath fitToInk(std::vector<Polyline> lines, double pen_width_mm, const Ink& ink,
                    const cv::Mat1b& mended_mask) {
  const std::vector<EdgePoint> edges = edgePointsOf(ink, mended_mask);
  for (Polyline& line : lines) line = smoothed(resampled(line, kStepMm), 2);
  Chain chain;
  std::vector<Demand> demands;
  for (const double outlier_mm : {0.6, 0.3}) {
    chain = chainOf(lines, pen_width_mm, ink);
    for (int round = 0; round < 3; ++round) {
      demands = demandsOn(chain, edges, pen_width_mm, outlier_mm);
      for (size_t s = 0; s < lines.size(); ++s) relax(chain, demands, chain.starts[s], chain.starts[s + 1]);
    }
    for (size_t s = 0; s < lines.size(); ++s) {
      lines[s].assign(chain.points.begin() + static_cast<std::ptrdiff_t>(chain.starts[s]),
                      chain.points.begin() + static_cast<std::ptrdiff_t>(chain.starts[s + 1]));
    }
  }
  return {strokesOf(chain, demands, ink), unexplainedOf(chain, edges, pen_width_mm)};
}

}  // namespace sleuth
