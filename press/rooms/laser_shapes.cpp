#include "press/rooms/laser_shapes.h"

#include <algorithm>
#include <numbers>

namespace sleuth::rooms {
namespace {

using std::numbers::pi;
constexpr double kStepMm = 1.2;

PointMm leftOf(PointMm step) { return PointMm{step.y, -step.x} * (1 / lengthMm(step)); }

template <typename Curve>
Polyline sampled(double length_mm, const Curve& curve) {
  const int steps = std::max(2, static_cast<int>(length_mm / kStepMm));
  Polyline points;
  for (int i = 0; i <= steps; ++i) points.push_back(curve(static_cast<double>(i) / steps));
  return points;
}

Polyline circleArc(PointMm center, double radius_mm, double start, double sweep) {
  return sampled(std::abs(radius_mm * sweep), [&](double part) {
    const double angle = start + (sweep * part);
    return center + PointMm{std::cos(angle), std::sin(angle)} * radius_mm;
  });
}

}  // namespace

Polyline arcLaser(PointMm from, PointMm to, double bulge_mm) {
  if (bulge_mm == 0) return {from, to};
  const double half_mm = distanceMm(from, to) / 2;
  const double radius_mm = ((half_mm * half_mm) + (bulge_mm * bulge_mm)) / (2 * bulge_mm);
  const PointMm center = (from + to) * 0.5 + leftOf(to - from) * (bulge_mm - radius_mm);
  return circleArc(center, std::abs(radius_mm), std::atan2(from.y - center.y, from.x - center.x),
                   4 * std::atan(bulge_mm / half_mm));
}

Polyline zigzagLaser(PointMm from, PointMm to, int bends, double swing_mm) {
  Polyline points{from};
  for (int i = 0; i < bends; ++i) {
    points.push_back(from + (to - from) * ((i + 0.5) / bends) +
                     leftOf(to - from) * (i % 2 == 0 ? swing_mm : -swing_mm));
  }
  points.push_back(to);
  return points;
}

Polyline waveLaser(PointMm from, PointMm to, int bends, double swing_mm) {
  return sampled(distanceMm(from, to) + (2 * bends * std::abs(swing_mm)), [&](double part) {
    return from + (to - from) * part + leftOf(to - from) * (swing_mm * std::sin(pi * bends * part));
  });
}

Polyline ringLaser(PointMm center, double radius_mm, double facing_degrees, double gap_degrees) {
  return circleArc(center, radius_mm, (facing_degrees + (gap_degrees / 2)) * pi / 180,
                   (360 - gap_degrees) * pi / 180);
}

Polyline spiralLaser(PointMm center, double inner_mm, double outer_mm, double facing_degrees, double turns) {
  return sampled(pi * (inner_mm + outer_mm) * std::abs(turns), [&](double part) {
    const double angle = (facing_degrees * pi / 180) + (2 * pi * turns * part);
    return center + PointMm{std::cos(angle), std::sin(angle)} * std::lerp(inner_mm, outer_mm, part);
  });
}

}  // namespace sleuth::rooms
