#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "boardmap/geometry.h"
#include "vision/pixels.h"
#include "vision/sheet_grid.h"

namespace sleuth {

// A blank sheet at the resolution at which its features are looked for.
struct Artwork {
  Artwork(const cv::Mat3b& blank, SizeMm size, double px_per_mm = 6);

  [[nodiscard]] cv::Vec3f colorAt(PointMm point) const {
    return sampled<cv::Vec3f>(bgr, grid.pixelFromSheet(point));
  }
  [[nodiscard]] cv::Mat1b emptyMask() const { return {grid.pixels(), 0}; }
  [[nodiscard]] bool isSet(const cv::Mat1b& mask, PointMm point) const {
    return mask(grid.nearestPixel(point)) != 0;
  }
  [[nodiscard]] cv::Rect windowAround(PointMm point, double reach_mm) const {
    const PointMm reach{reach_mm, reach_mm};
    return {grid.nearestPixel(point - reach), grid.nearestPixel(point + reach) + cv::Point(1, 1)};
  }
  [[nodiscard]] double areaMm2(double pixels) const { return pixels / (grid.pxPerMm() * grid.pxPerMm()); }
  [[nodiscard]] cv::Mat1b byDisc(const cv::Mat1b& image, int operation, double diameter_mm) const {
    return sleuth::byDisc(image, operation, grid.oddWindowPx(diameter_mm));
  }
  [[nodiscard]] cv::Mat1b bySquare(const cv::Mat1b& image, int operation, double side_mm) const {
    return sleuth::bySquare(image, operation, grid.oddWindowPx(side_mm));
  }
  [[nodiscard]] std::vector<Polygon> polygonsOf(const cv::Mat1b& mask) const;

  SheetGrid grid;
  cv::Mat3b bgr;
};

// With as few points as keep it within the tolerance.
Polyline simplified(const Polyline& points, double tolerance_mm, bool closed);

inline PointMm directionAtAngle(double radians) { return {std::cos(radians), std::sin(radians)}; }

// Yellow to amber, and vivid.
bool isGold(const cv::Vec3f& bgr);

}  // namespace sleuth
