#include "vision/ink/lines.h"

#include <opencv2/imgproc.hpp>

#include "vision/ink/cracks.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

void dropSpecks(Ink& ink) {
  constexpr double kLeastAreaMm2 = 2;
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(ink.mask, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
  std::erase_if(outlines, [&](const auto& outline) {
    // Negative for a hole.
    const double area_mm2 = -cv::contourArea(outline, true) / (ink.grid.pxPerMm() * ink.grid.pxPerMm());
    return area_mm2 < 0 || area_mm2 > kLeastAreaMm2;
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

// On plastic, ink draws together into beads. The line is as wide as their outline.
void joinBeads(Ink& ink) {
  constexpr double kWidestBareMm = 1.4;
  constexpr double kBeadedBeyond = 1.2;  // Joining hardly widens a line that is whole.
  const cv::Mat1b joined = byDisc(ink.mask, cv::MORPH_CLOSE, ink.grid.oddWindowPx(kWidestBareMm));
  if (meanWidthMm(joined, ink.grid) <= kBeadedBeyond * meanWidthMm(ink.mask, ink.grid)) return;
  ink.coverage.setTo(Ink::kFull, joined != ink.mask);
  ink.mask = joined;
}

void findLines(const InkOptions& options, Ink& ink) {
  constexpr double kPeakReachMm = 2.4;
  constexpr double kNearbyMm = 11;
  constexpr double kFaintestBesideInk = 0.58;
  constexpr double kWidestPenMm = 2.4;  // Anything wider is likely to be several passes.
  cv::Mat1b smooth;
  cv::GaussianBlur(ink.strength, smooth, {5, 5}, 0);
  const int window = ink.grid.oddWindowPx(kPeakReachMm);
  cv::Mat1b peak = bySquare(smooth, cv::MORPH_DILATE, window);
  const double faintest = options.faintest_share * Ink::kFull;
  // A marker fades slowly, so what is far fainter than the ink nearby is something else.
  const SheetGrid coarse(ink.grid.size(), peak.size() / 4);
  const int wide_window = coarse.oddWindowPx(kNearbyMm - kPeakReachMm);
  cv::Mat1b nearby = bySquare(resized(peak, coarse.pixels()), cv::MORPH_DILATE, wide_window);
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
  joinBeads(ink);
  // Before the wider opening, which takes away a rung that runs along an outline from one line to the next.
  fillCracks(ink);
  cv::morphologyEx(ink.mask, ink.mask, cv::MORPH_OPEN, discOf(sliver_px));
  dropSpecks(ink);
}

}  // namespace sleuth
