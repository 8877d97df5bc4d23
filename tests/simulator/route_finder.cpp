#include "tests/simulator/route_finder.h"

#include <algorithm>
#include <limits>
#include <opencv2/imgproc.hpp>
#include <queue>
#include <tuple>
#include <utility>

namespace sleuth::simulator {
namespace {

constexpr float kNarrowestMm = 2;    // From the pen's centre to a wall.
constexpr float kComfortableMm = 6;  // Nearer than this to a wall or laser, a player is uneasy.
constexpr float kOnLaserMm = 2;
constexpr float kLaserCrossingMm = 6;  // The length of a route that is that near, where it crosses one.
constexpr int kInkBerthMm = 4;
constexpr float kInkCost = 5;

PointMm pointOf(cv::Point cell) { return {static_cast<double>(cell.x), static_cast<double>(cell.y)}; }

cv::Mat1f distanceField(const BoardMap& map, const std::string& kind) {
  cv::Mat1f field(cvCeil(map.size.height) + 1, cvCeil(map.size.width) + 1, RouteFinder::kReachMm);
  for (const Feature& feature : map.features) {
    if (feature.kind != kind) continue;
    const BoxMm bounds = boundsOf(feature.shape);
    for (int y = 0; y < field.rows; ++y) {
      for (int x = 0; x < field.cols; ++x) {
        if (distanceMm(bounds, pointOf({x, y})) >= RouteFinder::kReachMm) continue;
        field(y, x) =
            std::min(field(y, x), static_cast<float>(signedDistanceMm(feature.shape, pointOf({x, y}))));
      }
    }
  }
  return field;
}

float unease(float distance_mm) {
  const float nearness = std::max(0.0F, 1 - (distance_mm / kComfortableMm));
  return 8 * nearness * nearness;
}

}  // namespace

RouteFinder::RouteFinder(const BoardMap& map, double laser_detour_mm, Random& random)
    : wall_mm_(distanceField(map, "wall")), cost_(wall_mm_.size()), inked_(wall_mm_.size(), 0) {
  constexpr double kWhimMm = 22;
  const cv::Mat1f laser_mm = distanceField(map, "laser");
  const SmoothNoise whim(random);
  for (int y = 0; y < cost_.rows; ++y) {
    for (int x = 0; x < cost_.cols; ++x) {
      const int edge_mm = std::min({x, y, cost_.cols - 1 - x, cost_.rows - 1 - y});
      wall_mm_(y, x) = std::min(wall_mm_(y, x), static_cast<float>(edge_mm));
      const double toll = laser_mm(y, x) < kOnLaserMm ? laser_detour_mm / kLaserCrossingMm : 0;
      cost_(y, x) = static_cast<float>(1.5 + (0.5 * whim(x / kWhimMm, y / kWhimMm)) + toll) +
                    unease(wall_mm_(y, x)) + unease(std::max(kOnLaserMm, laser_mm(y, x)));
    }
  }
}

cv::Point RouteFinder::cellOf(PointMm point) const {
  return {std::clamp(cvRound(point.x), 0, cost_.cols - 1), std::clamp(cvRound(point.y), 0, cost_.rows - 1)};
}

double RouteFinder::wallDistanceMm(PointMm point) const { return wall_mm_(cellOf(point)); }

void RouteFinder::avoid(const Polyline& ink) {
  for (const PointMm point : ink) cv::circle(inked_, cellOf(point), kInkBerthMm, 1, cv::FILLED);
}

Polyline RouteFinder::route(PointMm from, PointMm to) const {
  // Knight's moves too, or every route would run along the eight compass points.
  static const std::vector<cv::Point> kMoves = {{1, 0},   {0, 1},   {-1, 0}, {0, -1}, {1, 1},  {1, -1},
                                                {-1, 1},  {-1, -1}, {2, 1},  {1, 2},  {-1, 2}, {-2, 1},
                                                {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
  const cv::Point start = cellOf(from);
  const cv::Point goal = cellOf(to);
  const cv::Rect grid({}, cost_.size());
  cv::Mat1f spent(cost_.size(), std::numeric_limits<float>::infinity());
  cv::Mat_<cv::Point> came_from(cost_.size());
  cv::Mat1b settled(cost_.size(), 0);
  std::priority_queue<std::tuple<double, int, int>> open;
  spent(start) = 0;
  open.emplace(0, start.x, start.y);
  while (!open.empty() && settled(goal) == 0) {
    const cv::Point cell(std::get<1>(open.top()), std::get<2>(open.top()));
    open.pop();
    if (std::exchange(settled(cell), 1) == 1) continue;
    for (const cv::Point move : kMoves) {
      const cv::Point next = cell + move;
      if (!grid.contains(next) || wall_mm_(next) < kNarrowestMm) continue;
      const auto total =
          static_cast<float>(spent(cell) + (cv::norm(move) * (cost_(next) + (kInkCost * inked_(next)))));
      if (total >= spent(next)) continue;
      spent(next) = total;
      came_from(next) = cell;
      open.emplace(-total - cv::norm(goal - next), next.x, next.y);
    }
  }
  if (settled(goal) == 0) return {};
  Polyline points{pointOf(goal)};
  for (cv::Point cell = goal; cell != start; cell = came_from(cell))
    points.push_back(pointOf(came_from(cell)));
  std::ranges::reverse(points);
  return points;
}

}  // namespace sleuth::simulator
