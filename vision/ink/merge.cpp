#include "vision/ink/merge.h"

#include <opencv2/imgproc.hpp>

#include "vision/ink/lines.h"
#include "vision/locate/hidden.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

// The ink of one photo that the other has no trace of nearby, although it could see the place.
bool isMissingFrom(const Ink& ink, const Ink& other) {
  constexpr double kSamePlaceMm = 2.5;
  constexpr double kMostMissingMm2 = 60;
  constexpr int kClearlySeen = 150;
  const cv::Mat reach = discOf(ink.grid.oddWindowPx(kSamePlaceMm));
  cv::Mat1b strongest;
  cv::dilate(other.strength, strongest, reach);
  cv::Mat1b dimmest;
  cv::erode(other.visibility, dimmest, reach);
  const int missing_px =
      cv::countNonZero(ink.mask & (dimmest > kClearlySeen) & (strongest < Ink::kFull / 5.0));
  return missing_px > kMostMissingMm2 * ink.grid.pxPerMm() * ink.grid.pxPerMm();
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

}  // namespace

Result<Ink> mergedInk(const Ink& first, const Ink& second) {
  if (first.grid.pixels() != second.grid.pixels() || isMissingFrom(first, second) ||
      isMissingFrom(second, first)) {
    return failure("different_path",
                   "The two photos do not show the same path. Photograph the same sheet again, without "
                   "drawing on it or wiping it.");
  }
  const cv::Mat1b first_hidden = maskOf(first.hidden, first.grid);
  const cv::Mat1b second_hidden = maskOf(second.hidden, second.grid);
  const cv::Mat1f first_weights = weightsOf(first, first_hidden);
  const cv::Mat1f second_weights = weightsOf(second, second_hidden);
  Ink ink{.color = first.color,
          .grid = first.grid,
          .uncertainty_mm =
              cv::min(uncertaintyWhereSeen(first, first_hidden), uncertaintyWhereSeen(second, second_hidden)),
          .blur_mm = std::min(first.blur_mm, second.blur_mm),
          .photo_px_per_mm = std::max(first.photo_px_per_mm, second.photo_px_per_mm)};
  cv::blendLinear(first.strength, second.strength, first_weights, second_weights, ink.strength);
  cv::blendLinear(first.visibility, second.visibility, first_weights, second_weights, ink.visibility);
  // The advice to give is that for the later photo.
  for (const HiddenRegion& region : second.hidden) {
    std::ranges::copy(regionsOf(maskOf({region}, ink.grid) & first_hidden, region.cause, ink.grid),
                      std::back_inserter(ink.hidden));
  }
  findLines({}, ink);
  return ink;
}

}  // namespace sleuth
