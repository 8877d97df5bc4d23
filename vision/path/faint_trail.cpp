#include "vision/path/faint_trail.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "vision/path/ink_probe.h"

namespace sleuth {
namespace {

PointMm turned(PointMm heading, double angle_rad) {
  return heading * std::cos(angle_rad) + quarterTurned(heading) * std::sin(angle_rad);
}

// The mean strength on a strip half a pen wide that starts here.
double strengthAhead(PointMm from, PointMm heading, double pen_width_mm, const Ink& ink) {
  constexpr int kSteps = 7;
  double sum = 0;
  for (int step = 1; step <= kSteps; ++step) {
    for (const double aside : {-0.25, 0.0, 0.25})
      sum += strengthAt(
          ink, from + heading * (step * kProbeStepMm) + quarterTurned(heading) * (aside * pen_width_mm));
  }
  return sum / (3 * kSteps);
}

PointMm strongestHeading(PointMm from, PointMm heading, double pen_width_mm, const Ink& ink) {
  constexpr std::array kTurnsRad{0.0, -0.25, 0.25, -0.5, 0.5, -0.8, 0.8};
  constexpr double kLostPerRad = 0.25;
  constexpr double kShareTaken = 0.4;  // Of the turn, in one step.
  const double turn_rad = std::ranges::max(kTurnsRad, {}, [&](double angle_rad) {
    return strengthAhead(from, turned(heading, angle_rad), pen_width_mm, ink) *
           (1 - kLostPerRad * std::abs(angle_rad));
  });
  return turned(heading, kShareTaken * turn_rad);
}

// Noise and shadows are as strong beside the line as on it. Real ink may lie on one side.
bool isRidge(PointMm place, PointMm heading, double pen_width_mm, const Ink& ink) {
  constexpr double kLeastRise = 0.06;
  const PointMm start = place - heading * (4 * kProbeStepMm);
  const PointMm aside = quarterTurned(heading) * (1.1 * pen_width_mm);
  const double beside = std::min(strengthAhead(start + aside, heading, pen_width_mm, ink),
                                 strengthAhead(start - aside, heading, pen_width_mm, ink));
  return strengthAhead(start, heading, pen_width_mm, ink) > 1.5 * beside + kLeastRise;
}

}  // namespace

std::optional<Polyline> faintTrailFrom(PointMm tip, PointMm heading, double pen_width_mm, const Ink& ink) {
  constexpr double kLongestMm = 45;
  constexpr double kMostLostMm = 1.5;
  Polyline points{tip};
  double lost_mm = 0;
  bool left_own_ink = false;
  while (static_cast<double>(points.size()) * kProbeStepMm < kLongestMm) {
    if (left_own_ink) heading = strongestHeading(points.back(), heading, pen_width_mm, ink);
    const PointMm place = points.back() + heading * kProbeStepMm;
    points.push_back(place);
    if (isInked(ink, place)) {
      if (!left_own_ink) continue;
      points.push_back(place + heading * (pen_width_mm / 3));
      return points;
    }
    left_own_ink = true;
    lost_mm = isRidge(place, heading, pen_width_mm, ink) ? std::max(0.0, lost_mm - kProbeStepMm / 4)
                                                         : lost_mm + kProbeStepMm;
    if (lost_mm > kMostLostMm) break;
  }
  return std::nullopt;
}

}  // namespace sleuth
