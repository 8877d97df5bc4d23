#include "vision/locate/hidden.h"

#include <opencv2/imgproc.hpp>

namespace sleuth {

cv::Mat1b maskOf(const std::vector<HiddenRegion>& regions, const SheetGrid& grid) {
  cv::Mat1b mask(grid.pixels(), 0);
  for (const HiddenRegion& region : regions) {
    std::vector<std::vector<cv::Point>> outline(1);
    for (const PointMm corner : region.outline) outline[0].push_back(grid.nearestPixel(corner));
    cv::fillPoly(mask, outline, 255);
    cv::polylines(mask, outline, true, 255, grid.oddWindowPx(1.5));
  }
  return mask;
}

std::vector<HiddenRegion> regionsOf(const cv::Mat1b& mask, HiddenBy cause, const SheetGrid& grid) {
  constexpr double kLeastAreaMm2 = 30;
  constexpr double kOutlineErrorMm = 0.6;
  std::vector<std::vector<cv::Point>> outlines;
  std::vector<cv::Vec4i> family;
  cv::findContours(mask, outlines, family, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
  const auto is_large = [&](const std::vector<cv::Point>& outline, double least_mm2) {
    return cv::contourArea(outline) >= least_mm2 * grid.pxPerMm() * grid.pxPerMm();
  };
  std::vector<HiddenRegion> regions;
  for (size_t i = 0; i < outlines.size(); ++i) {
    const auto [next, previous, first_hole, parent] = family[i].val;
    if (parent >= 0 || !is_large(outlines[i], kLeastAreaMm2)) continue;
    std::vector<cv::Point> ring;
    cv::approxPolyDP(outlines[i], ring, kOutlineErrorMm * grid.pxPerMm(), true);
    // A frame cut off on every side has a hole, which joins the ring by a seam of no width.
    for (int hole = first_hole; hole >= 0; hole = family[hole][0]) {
      if (!is_large(outlines[hole], cv::contourArea(outlines[i]) / 2 / (grid.pxPerMm() * grid.pxPerMm())))
        continue;
      std::vector<cv::Point> inner;
      cv::approxPolyDP(outlines[hole], inner, kOutlineErrorMm * grid.pxPerMm(), true);
      ring.push_back(ring.front());
      ring.insert(ring.end(), inner.begin(), inner.end());
      ring.push_back(inner.front());
    }
    HiddenRegion region{cause, {}};
    for (const cv::Point corner : ring) region.outline.push_back(grid.sheetFromPixel(corner));
    if (region.outline.size() >= 3) regions.push_back(region);
  }
  return regions;
}

}  // namespace sleuth
