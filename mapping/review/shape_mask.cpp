#include "mapping/review/shape_mask.h"

#include <opencv2/imgproc.hpp>

namespace sleuth {

void fillShape(cv::Mat1b& mask, const SheetGrid& grid, const Shape& shape, uchar value) {
  constexpr int kShift = 4;  // Bits of a fraction of a pixel.
  constexpr double kFarPx = 30000;
  const auto fixed = [&](double pixels) {
    return cvRound(std::clamp(pixels, -kFarPx, kFarPx) * (1 << kShift));
  };
  const auto pixels_of = [&](const Polyline& points) {
    std::vector<cv::Point> pixels;
    for (const PointMm point : points)
      pixels.emplace_back(fixed(grid.pixelFromSheet(point).x), fixed(grid.pixelFromSheet(point).y));
    return pixels;
  };
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    cv::circle(mask, pixels_of({circle->center}).front(),
               std::max(0, fixed(circle->radius_mm * grid.pxPerMm())), value, cv::FILLED, cv::LINE_8, kShift);
  } else if (const auto* line = std::get_if<Line>(&shape)) {
    const int width_px = cvRound(std::clamp(line->width_mm * grid.pxPerMm(), 1.0, kFarPx));
    if (!line->points.empty())
      cv::polylines(mask, pixels_of(line->points), false, value, width_px, cv::LINE_8, kShift);
  } else if (const auto& polygon = std::get<Polygon>(shape); !polygon.outline.empty()) {
    std::vector<std::vector<cv::Point>> rings{pixels_of(polygon.outline)};
    for (const Ring& hole : polygon.holes) rings.push_back(pixels_of(hole));
    cv::fillPoly(mask, rings, value, cv::LINE_8, kShift);
  }
}

}  // namespace sleuth
