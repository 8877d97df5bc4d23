#include "mapping/propose/artwork.h"

#include <opencv2/imgproc.hpp>

namespace sleuth {
namespace {

constexpr double kLongestSidePx = 2600;
constexpr double kOutlineToleranceMm = 0.17;

// A contour runs through the centres of the outermost pixels, half a pixel inside the edge.
Ring ringOf(const std::vector<cv::Point>& contour, const SheetGrid& grid) {
  const size_t count = contour.size();
  const auto at = [&](size_t i) { return grid.sheetFromPixel(contour[i % count]); };
  Ring ring;
  for (size_t i = count; i < 2 * count; ++i) {
    const PointMm outward = quarterTurned(directionOf(at(i + 1) - at(i - 1)));
    ring.push_back((at(i - 1) + at(i) * 2 + at(i + 1)) * 0.25 + outward * (0.5 / grid.pxPerMm()));
  }
  return simplified(ring, kOutlineToleranceMm, true);
}

}  // namespace

Artwork::Artwork(const cv::Mat3b& blank, SizeMm size, double px_per_mm)
    : grid(size, std::min(px_per_mm, kLongestSidePx / std::max(size.width, size.height))),
      bgr(resized(blank, grid.pixels())) {}

std::vector<Polygon> Artwork::polygonsOf(const cv::Mat1b& mask) const {
  std::vector<std::vector<cv::Point>> contours;
  std::vector<cv::Vec4i> links;  // Next, previous, first hole, and what it is a hole of.
  cv::findContours(mask, contours, links, cv::RETR_CCOMP, cv::CHAIN_APPROX_NONE);
  std::vector<Polygon> polygons;
  for (size_t i = 0; i < contours.size(); ++i) {
    if (links[i][3] >= 0) continue;
    Polygon polygon{.outline = ringOf(contours[i], grid)};
    for (int hole = links[i][2]; hole >= 0; hole = links[hole][0]) {
      if (Ring ring = ringOf(contours[hole], grid); ring.size() >= 3)
        polygon.holes.push_back(std::move(ring));
    }
    if (polygon.outline.size() >= 3) polygons.push_back(std::move(polygon));
  }
  return polygons;
}

Polyline simplified(const Polyline& points, double tolerance_mm, bool closed) {
  std::vector<cv::Point2f> curve;
  for (const PointMm point : points) curve.emplace_back(point.x, point.y);
  std::vector<cv::Point2f> kept;
  cv::approxPolyDP(curve, kept, tolerance_mm, closed);
  Polyline result;
  for (const cv::Point2f point : kept) result.push_back({point.x, point.y});
  return result;
}

bool isGold(const cv::Vec3f& bgr) {
  const float red = bgr[2];
  return red > 150 && bgr[0] < 0.6F * red && bgr[1] > 0.68F * red && bgr[1] < 1.03F * red;
}

}  // namespace sleuth
