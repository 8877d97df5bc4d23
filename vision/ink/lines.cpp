#include "vision/ink/lines.h"

#include <opencv2/imgproc.hpp>

#include "vision/ink/cracks.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

// A printer spreads black, and a camera sharpens it, more than the comparison foresees.
bool clingsToBlack(const std::vector<cv::Point>& outline, const Ink& ink) {
  constexpr double kBlackBelow = 0.3 * 255;
  constexpr double kClingsWithinMm = 0.8;
  const int reach = cvRound(kClingsWithinMm * ink.grid.pxPerMm());
  const auto clinging = std::ranges::count_if(outline, [&](cv::Point pixel) {
    const cv::Rect around(pixel.x - reach, pixel.y - reach, 2 * reach + 1, 2 * reach + 1);
    double least = 0;
    cv::minMaxLoc(ink.visibility(around & cv::Rect({}, ink.grid.pixels())), &least);
    return least < kBlackBelow;
  });
  return 4 * clinging > 3 * std::ssize(outline);
}

void dropSpecks(Ink& ink) {
  constexpr double kLeastAreaMm2 = 2;
  constexpr double kLeastBesideBlackMm2 = 15;
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(ink.mask, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
  std::erase_if(outlines, [&](const auto& outline) {
    // Negative for a hole.
    const double area_mm2 = -cv::contourArea(outline, true) / (ink.grid.pxPerMm() * ink.grid.pxPerMm());
    return area_mm2 < 0 || area_mm2 > kLeastBesideBlackMm2 ||
           (area_mm2 > kLeastAreaMm2 && !clingsToBlack(outline, ink));
  });
  for (const auto& outline : outlines) cv::fillPoly(ink.mask, std::vector{outline}, 0);
}

}  // namespace

double meanWidthMm(const cv::Mat1b& mask, const SheetGrid& grid) {
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(mask, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
  double outline_px = 1;
  for (const auto& outline : outlines) outline_px += cv::arcLength(outline, true);
  return 2 * cv::countNonZero(mask) / outline_px / grid.pxPerMm();
}

void findLines(const InkOptions& options, Ink& ink) {
  constexpr double kPeakReachMm = 2.4;
  constexpr double kNearbyMm = 11;
  constexpr double kFaintestBesideInk = 0.58;
  constexpr double kWidestPenMm = 2.4;  // Anything wider is likely to be several passes.
  cv::Mat1b smooth;
  cv::GaussianBlur(ink.strength, smooth, {5, 5}, 0);
  cv::Mat1b peak;
  const int window = ink.grid.oddWindowPx(kPeakReachMm);
  cv::dilate(smooth, peak, cv::Mat::ones(window, window, CV_8U));
  const double faintest = options.faintest_share * Ink::kFull;
  // A marker fades slowly, so what is far fainter than the ink nearby is something else.
  cv::Mat1b nearby;
  const SheetGrid coarse(ink.grid.size(), peak.size() / 4);
  const int wide_window = coarse.oddWindowPx(kNearbyMm - kPeakReachMm);
  cv::dilate(resized(peak, coarse.pixels()), nearby, cv::Mat::ones(wide_window, wide_window, CV_8U));
  nearby = cv::max(cv::min(nearby, Ink::kFull) * kFaintestBesideInk, faintest);
  const cv::Mat1b strong_enough = peak > resized(nearby, peak.size());
  peak = cv::min(cv::max(peak, faintest), Ink::kFull);
  cv::GaussianBlur(ink.strength, smooth, {3, 3}, 0);
  cv::divide(smooth, peak, ink.coverage, Ink::kFull);
  ink.mask = (ink.coverage > Ink::kFull / 2.0) & strong_enough;
  // Misfit along the edges of the print leaves slivers thinner than any marker, or at least than this one.
  cv::morphologyEx(ink.mask, ink.mask, cv::MORPH_OPEN, discOf(ink.grid.oddWindowPx(options.thinnest_mm)));
  const int sliver_px =
      ink.grid.oddWindowPx(options.thinnest_share * std::min(meanWidthMm(ink.mask, ink.grid), kWidestPenMm));
  // Before the wider opening, which takes away a rung that runs along an outline from one line to the next.
  fillCracks(ink);
  cv::morphologyEx(ink.mask, ink.mask, cv::MORPH_OPEN, discOf(sliver_px));
  dropSpecks(ink);
}

}  // namespace sleuth
