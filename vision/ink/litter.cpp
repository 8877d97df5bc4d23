#include "vision/ink/litter.h"

#include <opencv2/imgproc.hpp>

#include "vision/ink/ink.h"
#include "vision/locate/hidden.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

// The distance of each pixel from the nearest that is zero.
cv::Mat1f depthPxIn(const cv::Mat1b& mask) {
  cv::Mat1f depth_px;
  cv::distanceTransform(mask, depth_px, cv::DIST_L2, cv::DIST_MASK_3);
  return depth_px;
}

// Where the light differs from that all round. A median keeps the straight edge of a shadow.
std::vector<HiddenRegion> spotsOfLight(const Lighting& lighting, SizeMm sheet) {
  constexpr double kAroundMm = 46;
  constexpr double kPlainChange = 0.1;  // A natural logarithm.
  constexpr double kStepsPerLog = 70;
  constexpr double kStepOfOne = 195;
  const SheetGrid cells(sheet, 0.5);
  cv::Mat3f log_gain;
  cv::log(resized(lighting.gain, cells.pixels()), log_gain);
  cv::Mat3b steps;
  log_gain.convertTo(steps, CV_8U, kStepsPerLog, kStepOfOne);
  cv::Mat3b around;
  cv::medianBlur(steps, around, cells.oddWindowPx(kAroundMm));
  cv::absdiff(steps, around, steps);
  return regionsOf(largestChannel(steps) > kPlainChange * kStepsPerLog, HiddenBy::kCover, cells);
}

}  // namespace

LitterFinder::LitterFinder(const Comparison& comparison, const cv::Mat1b& hidden, const SheetGrid& grid)
    : grid_(grid.size(), grid.pixels() / 2),
      photo_(resized(comparison.photo, grid_.pixels())),
      expected_(resized(comparison.expected, grid_.pixels())),
      seen_(resized(hidden, grid_.pixels()) == 0) {
  // The table shows through along the very edge of the sheet.
  cv::rectangle(seen_, {{}, grid_.pixels()}, 0, grid_.oddWindowPx(3));
}

bool LitterFinder::printShowsIn(const cv::Mat1b& region) const {
  constexpr double kFaintestPrintLevels = 12;
  constexpr double kLeastCorrelation = 0.6;
  std::vector<cv::Point> pixels;
  cv::findNonZero(region, pixels);
  if (pixels.empty()) return false;
  // Many layers of marker leave only the light of their own colour to show it.
  for (int channel = 0; channel < 3; ++channel) {
    std::vector<float> seen;
    std::vector<float> printed;
    for (const cv::Point pixel : pixels) {
      seen.push_back(photo_(pixel)[channel]);
      printed.push_back(expected_(pixel)[channel]);
    }
    cv::Scalar mean;
    cv::Scalar spread;
    cv::meanStdDev(printed, mean, spread);
    if (spread[0] > kFaintestPrintLevels &&
        correlationOf(cv::Mat(seen), cv::Mat(printed)) > kLeastCorrelation)
      return true;
  }
  return false;
}

std::vector<HiddenRegion> LitterFinder::solidThings() const {
  constexpr int kPlainLevels = 50;
  constexpr double kNarrowestMm = 10;  // Three lines of a broad marker side by side are less.
  constexpr double kMarginMm = 2.5;
  constexpr double kWidestLineMm = 4;
  constexpr int kPrintedBelowLevel = 127;
  cv::Mat3b difference;
  cv::absdiff(photo_, expected_, difference);
  cv::Mat1b unlike;
  cv::morphologyEx(largestChannel(difference) > kPlainLevels, unlike, cv::MORPH_CLOSE, cv::Mat());
  // A thing is not unlike a printed line of its own colour, which would cut it in two.
  cv::Mat1b joined;
  const int window = grid_.oddWindowPx(kWidestLineMm);
  cv::morphologyEx(unlike, joined, cv::MORPH_CLOSE, cv::Mat::ones(window, window, CV_8U));
  unlike |= joined & (darkestChannel(expected_) < kPrintedBelowLevel);
  const double radius_px = kNarrowestMm / 2 * grid_.pxPerMm();
  const cv::Mat1b cores = depthPxIn(unlike & seen_) > radius_px;
  if (cv::countNonZero(cores) == 0) return {};

  const cv::Mat1f from_core_px = depthPxIn(~cores);
  const double margin_px = kMarginMm * grid_.pxPerMm();
  std::vector<HiddenRegion> things = regionsOf(from_core_px < radius_px + margin_px, HiddenBy::kCover, grid_);
  // Marker is transparent, so where a player has scribbled over a coin, the coin still shows.
  const cv::Mat1b inside = from_core_px < radius_px - margin_px / 2;
  std::erase_if(things,
                [&](const HiddenRegion& thing) { return printShowsIn(maskOf({thing}, grid_) & inside); });
  return things;
}

cv::Mat1b LitterFinder::oddness(const cv::Mat1b& ink_strength, const Lighting& lighting) const {
  constexpr int kOddLevels = 22;
  constexpr double kInkedAbove = 0.12 * Ink::kFull;
  constexpr double kBesideInkMm = 2.5;
  constexpr int kOddnessOfLight = 40;
  // Within a pixel, since the blank never fits exactly.
  cv::Mat3b lightest;
  cv::Mat3b darkest;
  cv::dilate(expected_, lightest, cv::Mat());
  cv::erode(expected_, darkest, cv::Mat());
  cv::Mat1b near_ink;
  const int window = grid_.oddWindowPx(kBesideInkMm);
  cv::dilate(resized(ink_strength, grid_.pixels()) > kInkedAbove, near_ink,
             cv::Mat::ones(window, window, CV_8U));
  const cv::Mat1b lighter = largestChannel(photo_ - lightest) > kOddLevels;
  const cv::Mat1b darker = largestChannel(darkest - photo_) > kOddLevels;
  const cv::Mat1b odd = (lighter | darker) & ~near_ink & seen_;
  const cv::Size cells = SheetGrid(grid_.size(), 1.0).pixels();
  // The corner of a shadow is such a spot too, but the print shows in it.
  std::vector<HiddenRegion> spots = spotsOfLight(lighting, grid_.size());
  std::erase_if(spots,
                [&](const HiddenRegion& spot) { return printShowsIn(maskOf({spot}, grid_) & ~near_ink); });
  return cv::max(resized(odd, cells), resized(maskOf(spots, grid_) & kOddnessOfLight, cells));
}

bool looksOdd(const cv::Mat1b& oddness, const SheetGrid& cells) {
  constexpr double kLeastOddMm2 = 5;
  return cv::sum(oddness)[0] / 255 >= kLeastOddMm2 * cells.pxPerMm() * cells.pxPerMm();
}

}  // namespace sleuth
