#include "vision/measure/covers.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "vision/ink/litter.h"
#include "vision/locate/hidden.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

// Enough to take in a die or a coin that the line meets off centre.
constexpr double kReachMm = 17;
constexpr double kAheadMm = 7;

// The cells within a circle ahead of the end of a line.
cv::Mat1b circleAhead(const LooseEnd& end, double radius_mm, const SheetGrid& cells) {
  constexpr double kFarthestCenterMm = 10;
  cv::Mat1b circle(cells.pixels(), 0);
  cv::circle(circle, cells.pixelFromSheet(end.at + end.heading * std::min(radius_mm, kFarthestCenterMm)),
             cvRound(radius_mm * cells.pxPerMm()), 255, cv::FILLED);
  return circle;
}

}  // namespace

std::vector<HiddenRegion> coversAhead(const std::vector<LooseEnd>& ends, const Ink& ink) {
  constexpr double kJustAheadMm = 2.5;
  if (ends.empty()) return {};
  const SheetGrid cells(ink.grid.size(), ink.oddness.size());
  // Print that is missing shows where a cover is, but not how far it reaches over bare paper.
  std::vector<HiddenRegion> known = ink.hidden;
  std::erase_if(known, [](const HiddenRegion& region) {
    return region.cause != HiddenBy::kCover && region.cause != HiddenBy::kGlare;
  });
  const cv::Mat1b known_cells = maskOf(known, cells);
  const cv::Mat1b oddness = ink.oddness | known_cells;
  cv::Mat1b covered(cells.pixels(), 0);
  for (const LooseEnd& end : ends) {
    if (known_cells(cells.nearestPixel(end.at + end.heading * kJustAheadMm)) != 0) continue;
    const cv::Mat1b near = circleAhead(end, kAheadMm, cells);
    if (!looksOdd(oddness & near, cells)) continue;
    std::vector<cv::Point> places;
    cv::findNonZero(near | ((oddness > kOddAbove) & circleAhead(end, kReachMm, cells)), places);
    std::vector<cv::Point> hull;
    cv::convexHull(places, hull);
    cv::fillConvexPoly(covered, hull, 255);
  }
  std::vector<HiddenRegion> covers = regionsOf(covered, HiddenBy::kCover, cells);
  for (HiddenRegion& cover : covers) {
    const cv::Mat1b own_cells = maskOf({cover}, cells);
    const auto met = std::ranges::find_if(known, [&](const HiddenRegion& region) {
      return cv::countNonZero(own_cells & maskOf({region}, cells)) > 0;
    });
    if (met != known.end()) cover.cause = met->cause;
  }
  return covers;
}

Ink withCovers(Ink ink, const std::vector<HiddenRegion>& covers) {
  constexpr double kRimOfInkMm = 2;
  cv::Mat1b near_ink;
  cv::dilate(ink.mask, near_ink, discOf(ink.grid.oddWindowPx(kRimOfInkMm)));
  ink.visibility = ink.visibility.clone();
  ink.visibility.setTo(0, maskOf(covers, ink.grid) & ~near_ink);
  ink.hidden.insert(ink.hidden.end(), covers.begin(), covers.end());
  return ink;
}

}  // namespace sleuth
