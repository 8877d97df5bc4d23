#include "vision/path/ink_probe.h"

#include "vision/pixels.h"

namespace sleuth {
namespace {

double valueAt(const cv::Mat1b& image, const SheetGrid& grid, PointMm place) {
  return sampled<float>(image, grid.pixelFromSheet(place));
}

std::optional<double> distanceToEdgeMm(const Ink& ink, PointMm from, PointMm direction) {
  constexpr double kStepMm = 0.15;
  constexpr int kMostSteps = 45;
  constexpr double kLookBeyondMm = 0.3;
  double before = coverageAt(ink, from);
  for (int step = 1; step <= kMostSteps && before > 0.5; ++step) {
    const double distance_mm = step * kStepMm;
    const double here = coverageAt(ink, from + direction * distance_mm);
    if (here <= 0.5) {
      if (visibilityAt(ink, from + direction * (distance_mm + kLookBeyondMm)) < kClearlyVisible) break;
      return distance_mm - kStepMm * (0.5 - here) / (before - here);
    }
    before = here;
  }
  return std::nullopt;
}

}  // namespace

double coverageAt(const Ink& ink, PointMm place) {
  return valueAt(ink.coverage, ink.grid, place) / Ink::kFull;
}
double strengthAt(const Ink& ink, PointMm place) {
  return valueAt(ink.strength, ink.grid, place) / Ink::kFull;
}
double visibilityAt(const Ink& ink, PointMm place) { return valueAt(ink.visibility, ink.grid, place) / 255; }
bool isInked(const Ink& ink, PointMm place) { return ink.mask(ink.grid.nearestPixel(place)) != 0; }

double uncertaintyMmAt(const Ink& ink, PointMm place) {
  return ink.uncertainty_mm(SheetGrid(ink.grid.size(), ink.uncertainty_mm.size()).nearestPixel(place));
}

std::optional<CrossSection> crossSectionAt(const Ink& ink, PointMm place, PointMm along) {
  const PointMm across = quarterTurned(along);
  const auto one_way = distanceToEdgeMm(ink, place, across);
  const auto other_way = distanceToEdgeMm(ink, place, across * -1);
  if (!one_way || !other_way || visibilityAt(ink, place) < kClearlyVisible) return std::nullopt;
  return CrossSection{place + across * ((*one_way - *other_way) / 2), *one_way + *other_way};
}

}  // namespace sleuth
