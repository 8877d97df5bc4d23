#include "vision/path/mended_mask.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "vision/path/ink_probe.h"

namespace sleuth {
namespace {

// A hole is paper between two passes only if it is bare, would show ink, and has firm ink round it.
bool isPinhole(const std::vector<cv::Point>& outline, const Ink& ink, double pen_width_mm) {
  constexpr double kBareBelow = 0.3;
  constexpr double kFaintBelow = 0.4;
  const double area_mm2 = cv::contourArea(outline) / (ink.grid.pxPerMm() * ink.grid.pxPerMm());
  if (area_mm2 > 2 * pen_width_mm * pen_width_mm) return false;
  const cv::Rect box = cv::boundingRect(outline);
  if (cv::mean(ink.strength(box), ink.mask(box))[0] < kFaintBelow * Ink::kFull) return true;
  const cv::Mat bare =
      (ink.coverage(box) < kBareBelow * Ink::kFull) & (ink.visibility(box) > kClearlyVisible * 255);
  std::vector<cv::Point> bare_pixels;
  cv::findNonZero(bare, bare_pixels);
  return std::ranges::none_of(bare_pixels, [&](cv::Point pixel) {
    return cv::pointPolygonTest(outline, pixel + box.tl(), false) > 0;
  });
}

}  // namespace

cv::Mat1b mendedMask(const Ink& ink, const std::vector<Bridge>& bridges, double pen_width_mm) {
  cv::Mat1b mask = ink.mask.clone();
  const int thickness_px = std::max(2, cvRound(0.7 * pen_width_mm * ink.grid.pxPerMm()));
  for (const Bridge& bridge : bridges) {
    std::vector<cv::Point> pixels;
    for (const PointMm point : bridge.points) pixels.push_back(ink.grid.nearestPixel(point));
    cv::polylines(mask, pixels, false, 255, thickness_px);
  }
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(mask, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
  for (const auto& outline : outlines) {
    const bool is_hole = cv::contourArea(outline, true) > 0;
    if (is_hole && isPinhole(outline, ink, pen_width_mm)) cv::fillPoly(mask, std::vector{outline}, 255);
  }
  return mask;
}

}  // namespace sleuth
