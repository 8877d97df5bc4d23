#include "vision/measure/covers.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "vision/ink/account.h"
#include "vision/locate/hidden.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

// Where something must show for a cover to be suspected, and how far that cover may then reach.
struct Suspicion {
  Circle near;
  Circle reach;
};

Suspicion aheadOf(const LooseEnd& end) {
  constexpr double kNearMm = 7;
  constexpr double kMiddleMm = 10;
  constexpr double kReachMm = 17;  // Enough to take in a die or a coin that the line meets off centre.
  return {{end.at + end.heading * kNearMm, kNearMm}, {end.at + end.heading * kMiddleMm, kReachMm}};
}

// A scrap of paper shows only where it hides print, which may be far from where the line runs under it.
std::optional<Suspicion> between(const LooseEnd& one, const LooseEnd& other) {
  constexpr double kWidestScrapMm = 30;
  constexpr double kBeyondMm = 3;
  const PointMm step = other.at - one.at;
  if (lengthMm(step) > kWidestScrapMm || dot(one.heading, step) < 0 || dot(other.heading, step) > 0)
    return std::nullopt;
  const Circle circle{one.at + step * 0.5, lengthMm(step) / 2 + kBeyondMm};
  return Suspicion{circle, circle};
}

std::vector<Suspicion> suspicionsOf(const std::vector<LooseEnd>& ends) {
  std::vector<Suspicion> suspicions;
  for (size_t i = 0; i < ends.size(); ++i) {
    suspicions.push_back(aheadOf(ends[i]));
    for (size_t j = 0; j < i; ++j) {
      if (const auto suspicion = between(ends[i], ends[j])) suspicions.push_back(*suspicion);
    }
  }
  return suspicions;
}

cv::Mat1b cellsIn(const Circle& circle, const SheetGrid& cells) {
  cv::Mat1b inside(cells.pixels(), 0);
  cv::circle(inside, cells.pixelFromSheet(circle.center), cvRound(circle.radius_mm * cells.pxPerMm()), 255,
             cv::FILLED);
  return inside;
}

}  // namespace

std::vector<HiddenRegion> coversAhead(std::vector<LooseEnd> ends, const Ink& ink) {
  constexpr double kJustAheadMm = 2.5;
  if (ends.empty()) return {};
  const SheetGrid cells(ink.grid.size(), ink.oddness.size());
  // Print that is missing shows where a cover is, but not how far it reaches over bare paper.
  std::vector<HiddenRegion> known = ink.hidden;
  std::erase_if(known, [](const HiddenRegion& region) {
    return region.cause != HiddenBy::kCover && region.cause != HiddenBy::kGlare;
  });
  const cv::Mat1b known_cells = maskOf(known, cells);
  std::erase_if(ends, [&](const LooseEnd& end) {
    return known_cells(cells.nearestPixel(end.at + end.heading * kJustAheadMm)) != 0;
  });
  const cv::Mat1b oddness = ink.oddness | known_cells;
  cv::Mat1b covered(cells.pixels(), 0);
  for (const Suspicion& suspicion : suspicionsOf(ends)) {
    const cv::Mat1b near = cellsIn(suspicion.near, cells);
    if (!looksOdd(oddness & near, cells)) continue;
    std::vector<cv::Point> places;
    cv::findNonZero(near | ((oddness > kOddAbove) & cellsIn(suspicion.reach, cells)), places);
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
  const cv::Mat1b near_ink = byDisc(ink.mask, cv::MORPH_DILATE, ink.grid.oddWindowPx(kRimOfInkMm));
  ink.visibility = ink.visibility.clone();
  ink.visibility.setTo(0, maskOf(covers, ink.grid) & ~near_ink);
  ink.hidden.insert(ink.hidden.end(), covers.begin(), covers.end());
  return ink;
}

}  // namespace sleuth
