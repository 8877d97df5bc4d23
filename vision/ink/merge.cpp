#include "vision/ink/merge.h"

#include <opencv2/imgproc.hpp>

#include "vision/ink/account.h"
#include "vision/ink/lines.h"
#include "vision/locate/hidden.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

// The ink of one photo that the other has no trace of nearby, although it could see the place.
cv::Mat1b inkMissingFrom(const Ink& other, const Ink& ink) {
  constexpr double kSamePlaceMm = 2.5;
  constexpr int kClearlySeen = 150;
  const cv::Mat reach = discOf(ink.grid.oddWindowPx(kSamePlaceMm));
  cv::Mat1b strongest;
  cv::dilate(other.strength, strongest, reach);
  cv::Mat1b dimmest;
  cv::erode(other.visibility, dimmest, reach);
  return ink.mask & (dimmest > kClearlySeen) & (strongest < Ink::kFull / 5.0);
}

// The surroundings of each stretch of missing ink, if the photo that misses it looks odd all along it. Any
// other stretch may have been drawn between the two photos.
std::vector<HiddenRegion> coversOver(const cv::Mat1b& missing, const Ink& ink) {
  constexpr double kAroundMm = 15;
  constexpr double kWidestPaleThingMm = 21;
  constexpr int kMostlyMissing = 127;
  const SheetGrid cells(ink.grid.size(), ink.oddness.size());
  const cv::Mat1b missing_cells = resized(missing, cells.pixels()) > kMostlyMissing;
  const cv::Mat1b around = byDisc(missing_cells, cv::MORPH_DILATE, cells.oddWindowPx(kAroundMm));
  const cv::Mat1b near_odd =
      byDisc(ink.oddness > kOddAbove, cv::MORPH_DILATE, cells.oddWindowPx(kWidestPaleThingMm));
  std::vector<HiddenRegion> covers = regionsOf(around, HiddenBy::kCover, cells);
  std::erase_if(covers, [&](const HiddenRegion& cover) {
    const cv::Mat1b own_cells = maskOf({cover}, cells);
    return !looksOdd(ink.oddness & own_cells, cells) ||
           cv::countNonZero(missing_cells & own_cells & ~near_odd) > 0;
  });
  return covers;
}

bool isAnotherPath(const cv::Mat1b& missing, const SheetGrid& grid) {
  constexpr double kMostMissingMm2 = 60;
  return cv::countNonZero(missing) > kMostMissingMm2 * grid.pxPerMm() * grid.pxPerMm();
}

// Very steep in the uncertainty: mixing a sharp picture with a soft one would only soften it.
cv::Mat1f weightsOf(const Ink& ink, const cv::Mat1b& hidden) {
  constexpr double kWhereHidden = 1e-3;
  cv::Mat1f weights;
  cv::pow(ink.uncertainty_mm, -6, weights);
  weights = resized(weights, hidden.size());
  weights.setTo(kWhereHidden, hidden);
  return weights;
}

cv::Mat1f uncertaintyWhereSeen(const Ink& ink, const cv::Mat1b& hidden) {
  constexpr double kWhereHiddenMm = 1;
  cv::Mat1f uncertainty_mm = ink.uncertainty_mm.clone();
  uncertainty_mm.setTo(kWhereHiddenMm, resized(hidden, uncertainty_mm.size()) > 0);
  return uncertainty_mm;
}

cv::Mat1b oddOrHidden(const Ink& ink, const cv::Mat1b& hidden) {
  return ink.oddness | resized(hidden, ink.oddness.size());
}

Message differentPath() {
  return message("different_path",
                 "The two photos do not show the same path. Photograph the same sheet again, without "
                 "drawing on it or wiping it.");
}

}  // namespace

Result<MergedInk> mergedInk(const Ink& first, const Ink& second) {
  if (first.grid.pixels() != second.grid.pixels()) return failure(differentPath());
  const SheetGrid& grid = first.grid;
  const cv::Mat1b missing_from_first = inkMissingFrom(first, second);
  const cv::Mat1b missing_from_second = inkMissingFrom(second, first);
  MergedInk merged{.covers_in_first = coversOver(missing_from_first, first),
                   .covers_in_second = coversOver(missing_from_second, second)};
  const cv::Mat1b first_hidden = maskOf(first.hidden, grid) | maskOf(merged.covers_in_first, grid);
  const cv::Mat1b second_hidden = maskOf(second.hidden, grid) | maskOf(merged.covers_in_second, grid);
  if (isAnotherPath(missing_from_first & ~first_hidden, grid) ||
      isAnotherPath(missing_from_second & ~second_hidden, grid))
    return failure(differentPath());
  const cv::Mat1f first_weights = weightsOf(first, first_hidden);
  const cv::Mat1f second_weights = weightsOf(second, second_hidden);
  Ink& ink = merged.ink;
  ink = {.color = first.color,
         .grid = grid,
         .uncertainty_mm =
             cv::min(uncertaintyWhereSeen(first, first_hidden), uncertaintyWhereSeen(second, second_hidden)),
         .oddness = cv::min(oddOrHidden(first, first_hidden), oddOrHidden(second, second_hidden)),
         .blur_mm = std::min(first.blur_mm, second.blur_mm),
         .photo_px_per_mm = std::max(first.photo_px_per_mm, second.photo_px_per_mm),
         .across = first.across};
  cv::blendLinear(first.strength, second.strength, first_weights, second_weights, ink.strength);
  cv::blendLinear(first.visibility, second.visibility, first_weights, second_weights, ink.visibility);
  // The advice to give is that for the later photo.
  for (const std::vector<HiddenRegion>& regions : {second.hidden, merged.covers_in_second}) {
    for (const HiddenRegion& region : regions) {
      std::ranges::copy(regionsOf(maskOf({region}, grid) & first_hidden, region.cause, grid),
                        std::back_inserter(ink.hidden));
    }
  }
  findLines({}, ink);
  return merged;
}

}  // namespace sleuth
