#include "vision/path/nib.h"

#include <algorithm>
#include <cmath>

#include "vision/pixels.h"

namespace sleuth {
namespace {

PointMm doubled(PointMm heading) {
  return {heading.x * heading.x - heading.y * heading.y, 2 * heading.x * heading.y};
}

double missOf(const Nib& nib, const WidthReading& reading) {
  return std::abs(std::log(reading.width_mm / widthMmAlong(nib, reading.heading)));
}

double usualMiss(const Nib& nib, const std::vector<WidthReading>& readings) {
  std::vector<double> misses;
  misses.reserve(readings.size());
  for (const WidthReading& reading : readings) misses.push_back(missOf(nib, reading));
  return quantileOf(misses, 0.75);
}

}  // namespace

Nib nibOf(const std::vector<WidthReading>& readings) {
  constexpr double kUsualPenMm = 2;
  constexpr double kThinnestPenMm = 0.6;
  constexpr double kOutlierMiss = 0.2;
  std::vector<double> widths_mm;
  widths_mm.reserve(readings.size());
  for (const WidthReading& reading : readings) widths_mm.push_back(reading.width_mm);
  const Nib round{std::max(kThinnestPenMm, quantileOf(widths_mm, 0.45, kUsualPenMm))};
  Nib chisel = round;
  for (int round_of_fit = 0; round_of_fit < 6; ++round_of_fit) {
    cv::Matx33d normal = cv::Matx33d::eye();
    cv::Vec3d moments(1, 0, 0);
    for (const WidthReading& reading : readings) {
      const cv::Vec3d terms(1, doubled(reading.heading).x, doubled(reading.heading).y);
      const double weight = std::pow(round.width_mm / widthMmAlong(chisel, reading.heading), 4) /
                            (1 + std::pow(missOf(chisel, reading) / kOutlierMiss, 2));
      normal += terms * terms.t() * weight;
      moments += terms * (weight * std::pow(reading.width_mm / round.width_mm, 2));
    }
    const cv::Vec3d fitted = normal.inv() * moments;
    chisel = {round.width_mm, fitted[0], {fitted[1], fitted[2]}};
  }
  const bool is_flat = lengthMm(chisel.swing) > 0.4 * chisel.mean;
  return is_flat && 1.1 * usualMiss(chisel, readings) < usualMiss(round, readings) ? chisel : round;
}

double widthMmAlong(const Nib& nib, PointMm heading) {
  constexpr double kNarrowestSquared = 0.1;
  return nib.width_mm * std::sqrt(std::max(kNarrowestSquared, nib.mean + dot(nib.swing, doubled(heading))));
}

double broadestMm(const Nib& nib) { return nib.width_mm * std::sqrt(nib.mean + lengthMm(nib.swing)); }

}  // namespace sleuth
