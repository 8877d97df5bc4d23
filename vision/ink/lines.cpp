#include "vision/ink/lines.h"

#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

void dropSpecks(Ink& ink) {
  constexpr double kLeastAreaMm2 = 2;
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(ink.mask, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
  std::erase_if(outlines, [&](const auto& outline) {
    const double area_px = -cv::contourArea(outline, true);  // Negative for a hole.
    return area_px < 0 || area_px > kLeastAreaMm2 * ink.grid.pxPerMm() * ink.grid.pxPerMm();
  });
  for (const auto& outline : outlines) cv::fillPoly(ink.mask, std::vector{outline}, 0);
}

}  // namespace

void findLines(const InkOptions& options, Ink& ink) {
  constexpr double kPeakReachMm = 2.4;
  cv::Mat1b smooth;
  cv::GaussianBlur(ink.strength, smooth, {5, 5}, 0);
  cv::Mat1b peak;
  const int window = ink.grid.oddWindowPx(kPeakReachMm);
  cv::dilate(smooth, peak, cv::Mat::ones(window, window, CV_8U));
  const double faintest = options.faintest_share * Ink::kFull;
  const cv::Mat1b strong_enough = peak > faintest;
  peak = cv::min(cv::max(peak, faintest), Ink::kFull);
  cv::GaussianBlur(ink.strength, smooth, {3, 3}, 0);
  cv::divide(smooth, peak, ink.coverage, Ink::kFull);
  ink.mask = (ink.coverage > Ink::kFull / 2) & strong_enough;
  // Misfit along the edges of the print leaves slivers thinner than any marker.
  cv::morphologyEx(ink.mask, ink.mask, cv::MORPH_OPEN, discOf(ink.grid.oddWindowPx(options.thinnest_mm)));
  dropSpecks(ink);
}

}  // namespace sleuth
