#include "vision/path/ink_edge.h"

#include <opencv2/imgproc.hpp>

#include "vision/path/ink_probe.h"

namespace sleuth {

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

}  // namespace sleuth
