#include "boardmap/geometry.h"

#include <algorithm>
#include <limits>

namespace sleuth {
namespace {

constexpr double kFar = std::numeric_limits<double>::infinity();

double distanceToChainMm(const Polyline& points, PointMm point, bool closed) {
  if (points.empty()) return kFar;
  double least_squared = kFar;
  PointMm previous = closed ? points.back() : points.front();
  for (const PointMm next : points) {
    const PointMm step = point - nearestOnSegment(point, previous, next);
    least_squared = std::min(least_squared, dot(step, step));
    previous = next;
  }
  return std::sqrt(least_squared);
}

bool encloses(const Ring& ring, PointMm point) {
  if (ring.empty()) return false;
  bool inside = false;
  PointMm from = ring.back();
  for (const PointMm to : ring) {
    if ((from.y > point.y) != (to.y > point.y) &&
        point.x < from.x + (point.y - from.y) * (to.x - from.x) / (to.y - from.y)) {
      inside = !inside;
    }
    from = to;
  }
  return inside;
}

BoxMm boundsAround(const Polyline& points, double margin_mm) {
  if (points.empty()) return {};
  BoxMm box{points.front(), points.front()};
  for (const PointMm point : points) {
    box.min = {std::min(box.min.x, point.x), std::min(box.min.y, point.y)};
    box.max = {std::max(box.max.x, point.x), std::max(box.max.y, point.y)};
  }
  const PointMm margin{margin_mm, margin_mm};
  return {box.min - margin, box.max + margin};
}

}  // namespace

PointMm nearestOnSegment(PointMm point, PointMm from, PointMm to) {
  const PointMm step = to - from;
  const double squared = dot(step, step);
  return squared > 0 ? from + step * std::clamp(dot(point - from, step) / squared, 0.0, 1.0) : from;
}

double lengthMm(const Polyline& line) {
  double total_mm = 0;
  for (size_t i = 1; i < line.size(); ++i) total_mm += distanceMm(line[i - 1], line[i]);
  return total_mm;
}

double signedDistanceMm(const Shape& shape, PointMm point) {
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    return distanceMm(circle->center, point) - circle->radius_mm;
  }
  if (const auto* line = std::get_if<Line>(&shape)) {
    return distanceToChainMm(line->points, point, false) - line->width_mm / 2;
  }
  const auto& polygon = std::get<Polygon>(shape);
  double distance_mm = distanceToChainMm(polygon.outline, point, true);
  bool inside = encloses(polygon.outline, point);
  for (const Ring& hole : polygon.holes) {
    distance_mm = std::min(distance_mm, distanceToChainMm(hole, point, true));
    inside = inside && !encloses(hole, point);
  }
  return inside ? -distance_mm : distance_mm;
}

double distanceMm(const BoxMm& box, PointMm point) {
  return lengthMm(PointMm{std::max({box.min.x - point.x, 0.0, point.x - box.max.x}),
                          std::max({box.min.y - point.y, 0.0, point.y - box.max.y})});
}

BoxMm boundsOf(const Shape& shape) {
  if (const auto* circle = std::get_if<Circle>(&shape))
    return boundsAround({circle->center}, circle->radius_mm);
  if (const auto* line = std::get_if<Line>(&shape)) return boundsAround(line->points, line->width_mm / 2);
  return boundsAround(std::get<Polygon>(shape).outline, 0);
}

PointMm anchorOf(const Shape& shape) {
  if (const auto* line = std::get_if<Line>(&shape)) {
    double left_mm = lengthMm(line->points) / 2;
    for (size_t i = 1; i < line->points.size(); ++i) {
      const PointMm step = line->points[i] - line->points[i - 1];
      if (lengthMm(step) > left_mm) return line->points[i - 1] + step * (left_mm / lengthMm(step));
      left_mm -= lengthMm(step);
    }
  }
  const BoxMm box = boundsOf(shape);
  return (box.min + box.max) * 0.5;
}

}  // namespace sleuth
