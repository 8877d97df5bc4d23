#include "vision/ink/account.h"

#include <opencv2/imgproc.hpp>

#include "vision/compare/noise.h"
#include "vision/locate/hidden.h"
#include "vision/optics/blur.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr int kFaintLevels = 10;  // Beyond the noise.
constexpr int kPlainLevels = 36;
constexpr double kNarrowestThingMm = 10;  // Three lines of a broad marker side by side are less.
constexpr double kRimMm = 2.5;            // Of blur and shadow, round a thing or a line.

cv::Mat1b grown(const cv::Mat1b& image, double by_mm, const SheetGrid& grid) {
  const int window = grid.oddWindowPx(2 * by_mm);
  return bySquare(image, cv::MORPH_DILATE, window);
}

// The distance of each pixel from the nearest that is zero.
cv::Mat1f depthPxIn(const cv::Mat1b& mask) {
  cv::Mat1f depth_px;
  cv::distanceTransform(mask, depth_px, cv::DIST_L2, cv::DIST_MASK_3);
  return depth_px;
}

// The paper seldom ends just where the map does. However thin the strip of table that shows, it is as wide as
// a thing when taken with all that lies beyond it. A line that runs off the sheet is not.
cv::Mat1b offPaperIn(const cv::Mat1b& unlike, const cv::Mat1b& out_of_frame, const SheetGrid& grid) {
  const double radius_px = kNarrowestThingMm / 2 * grid.pxPerMm();
  const int pad = 2 * cvCeil(radius_px);
  cv::Mat1b world;
  cv::copyMakeBorder(unlike | out_of_frame, world, pad, pad, pad, pad, cv::BORDER_CONSTANT, 255);
  cv::morphologyEx(world, world, cv::MORPH_CLOSE, cv::Mat());
  // The middle of a fingertip passes for light, and leaves a hole.
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(world, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
  std::erase_if(outlines, [&](const auto& outline) { return cv::contourArea(outline) > pad * pad; });
  for (const auto& outline : outlines) cv::fillPoly(world, std::vector{outline}, 255);
  cv::Mat1b cores = depthPxIn(world) > radius_px;
  cv::floodFill(cores, {0, 0}, 1);
  return depthPxIn(cores != 1)(cv::Rect({pad, pad}, unlike.size())) < radius_px + grid.pxPerMm();
}

}  // namespace

Account::Account(const Comparison& comparison, const SheetView& view, bool seeks_covers)
    : grid_(view.grid.size(), view.grid.pixels() / 2),
      photo_(resized(comparison.photo, grid_.pixels())),
      expected_(resized(comparison.expected, grid_.pixels())),
      hidden_(view.hidden) {
  const cv::Mat1b tolerance = toleranceOf(photo_, expected_);
  const cv::Mat1b lost = largestChannel(expected_ - photo_);
  const cv::Mat1b gained = largestChannel(photo_ - expected_);
  darker_ = lost - tolerance;
  lighter_ = gained - tolerance;

  constexpr double kMostVeil = 0.2;
  const double haze = std::max(0.F, medianOf(view.lighting.veil));  // Of a sleeve, all over.
  const cv::Mat1b unveiled = resized(view.lighting.veil < haze + kMostVeil, grid_.pixels()) == 255;
  // A scanner bleaches pale print, and a printer runs low on one ink. Neither hides the rest of the print.
  std::erase_if(hidden_, [&](const HiddenRegion& region) {
    if (region.cause == HiddenBy::kFrame) return false;
    const cv::Mat1b inside = maskOf({region}, grid_);
    return cv::countNonZero(inside & (~unveiled | (lighter_ > kPlainLevels))) == 0 && printShowsIn(inside);
  });
  std::vector<HiddenRegion> out_of_frame = hidden_;
  std::erase_if(out_of_frame, [](const HiddenRegion& region) { return region.cause != HiddenBy::kFrame; });
  const SheetGrid coarse(grid_.size(), view.lighting.veil.size());
  const cv::Mat1b out_of_focus = resized(comparison.blur_mm, coarse.pixels()) > kMostBlurMm;
  std::ranges::copy(regionsOf(out_of_focus, HiddenBy::kBlur, coarse), std::back_inserter(hidden_));
  const cv::Mat1b unlike = cv::max(darker_, lighter_) > kPlainLevels;
  const auto find_unseen = [&] {
    const cv::Mat1b off_paper = offPaperIn(unlike, maskOf(out_of_frame, grid_), grid_);
    if (seeks_covers)
      std::ranges::copy(coversIn((unlike | off_paper) & ~maskOf(hidden_, grid_)),
                        std::back_inserter(hidden_));
    seen_ = ~(maskOf(hidden_, grid_) | off_paper);
  };

  // Print that has spread is no darker than the print beside it, and print that has moved leaves as much
  // light behind as it takes.
  const auto find_marks = [&] {
    const int beside = grid_.oddWindowPx(kRimMm);
    const cv::Mat3b darkest = bySquare(expected_, cv::MORPH_ERODE, beside);
    cv::Mat1s balance;
    cv::addWeighted(lost - kFaintLevels, 1, gained - kFaintLevels, -3, 0, balance, CV_16S);
    const int around = grid_.oddWindowPx(2 * kNarrowestThingMm);
    cv::blur(balance, balance, {around, around});
    // Missing print passes for glare too, and taking glare out darkens every speck.
    marked_ = (largestChannel(darkest - photo_) > tolerance) & (balance > 0) & unveiled;
  };
  together({find_unseen, find_marks});
  marked_ &= seen_;
}

bool Account::printShowsIn(const cv::Mat1b& region) const {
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

std::vector<HiddenRegion> Account::coversIn(cv::Mat1b unlike) const {
  constexpr double kWidestLineMm = 4;
  constexpr int kPrintedBelowLevel = 127;
  cv::morphologyEx(unlike, unlike, cv::MORPH_CLOSE, cv::Mat());
  // A thing is not unlike a printed line of its own colour, which would cut it in two.
  const int window = grid_.oddWindowPx(kWidestLineMm);
  const cv::Mat1b joined = bySquare(unlike, cv::MORPH_CLOSE, window);
  unlike |= joined & (darkestChannel(expected_) < kPrintedBelowLevel);
  cv::rectangle(unlike, {{}, unlike.size()}, 0);
  const double radius_px = kNarrowestThingMm / 2 * grid_.pxPerMm();
  const cv::Mat1b cores = depthPxIn(unlike) > radius_px;
  if (cv::countNonZero(cores) == 0) return {};

  const cv::Mat1f from_core_px = depthPxIn(~cores);
  const double margin_px = kRimMm * grid_.pxPerMm();
  std::vector<HiddenRegion> things = regionsOf(from_core_px < radius_px + margin_px, HiddenBy::kCover, grid_);
  // Marker is transparent, so where a player has scribbled over a coin, the coin still shows.
  const cv::Mat1b inside = from_core_px < radius_px - margin_px / 2;
  std::erase_if(things,
                [&](const HiddenRegion& thing) { return printShowsIn(maskOf({thing}, grid_) & inside); });
  return things;
}

cv::Mat1b Account::stainOf(const Pigment& pigment, const cv::Mat1b& inked) const {
  constexpr int kDarkBelowLevel = 70;
  constexpr double kFaintestStainLevels = 12;
  constexpr double kUsualMisses = 5;
  cv::Mat1b dark;
  cv::cvtColor(expected_, dark, cv::COLOR_BGR2GRAY);
  // With its lettering, but without its rim, over which colour bleeds from the paper.
  const int window = grid_.oddWindowPx(kRimMm);
  cv::morphologyEx(dark < kDarkBelowLevel, dark, cv::MORPH_CLOSE, cv::Mat::ones(window, window, CV_8U));
  cv::morphologyEx(dark, dark, cv::MORPH_OPEN, cv::Mat::ones(2 * window - 1, 2 * window - 1, CV_8U));
  cv::erode(dark, dark, cv::Mat());
  if (pigment.color == MarkerColor::kBlack || cv::countNonZero(dark) == 0) return {grid_.pixels(), 0};

  // Ink takes its share of what little light there is, and scatters some of its own.
  const cv::Vec3f mean_absorbed = cv::Vec3f::all(pigment.absorbed.dot(cv::Vec3f::all(1.F / 3)));
  const cv::Vec3f scattered = cv::normalize(mean_absorbed - pigment.absorbed) * (3 * kFaintestStainLevels);
  std::vector<cv::Point> pixels;
  cv::findNonZero(dark, pixels);
  cv::Mat1f stain(dark.size(), 0.F);
  for (const cv::Point pixel : pixels) {
    const cv::Vec3f ground = expected_(pixel);
    const cv::Vec3f light = ground * std::min(1.F, kDarkBelowLevel / (lumaOf(ground) + 1));
    const cv::Vec3f change = scattered - (light - cv::Vec3f::all(kBlackLevel)).mul(pigment.absorbed);
    stain(pixel) = (cv::Vec3f(photo_(pixel)) - ground).dot(cv::normalize(change));
  }
  // A camera shifts the hue of dark print from place to place, by as much as ink does.
  const cv::Size around = cv::Size(1, 1) * grid_.oddWindowPx(2 * kNarrowestThingMm);
  cv::Mat1f sum;
  cv::Mat1f count;
  cv::boxFilter(stain, sum, CV_32F, around);
  cv::boxFilter(dark, count, CV_32F, around);
  for (const cv::Point pixel : pixels) stain(pixel) -= 255 * sum(pixel) / count(pixel);
  cv::medianBlur(stain, stain, 3);
  std::vector<double> misses(pixels.size());
  std::ranges::transform(pixels, misses.begin(), [&](cv::Point pixel) { return std::abs(stain(pixel)); });
  const double full_levels = std::max(kFaintestStainLevels, kUsualMisses * quantileOf(misses, 0.5));
  cv::Mat1b strength;
  stain.convertTo(strength, CV_8U, 1.5 * Ink::kFull / full_levels, -0.5 * Ink::kFull);
  // A line comes onto dark print from the paper. A stain that does not is a shadow's.
  const cv::Mat1b near_ink = grown(resized(inked, grid_.pixels()) & marked_, kRimMm, grid_);
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(strength > kTraceOfInk * Ink::kFull, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE);
  for (const auto& outline : outlines) {
    if (std::ranges::none_of(outline, [&](cv::Point pixel) { return near_ink(pixel) != 0; }))
      cv::fillPoly(strength, std::vector{outline}, 0);
  }
  return cv::min(strength, Ink::kFull);
}

cv::Mat1b Account::oddness(const Ink& ink) const {
  const cv::Mat1b near_ink =
      grown(resized(ink.strength, grid_.pixels()) > kTraceOfInk / 2 * Ink::kFull, kRimMm / 2, grid_);
  // On dark print, ink darkens a little without being found.
  const cv::Mat1b ink_would_show = resized(ink.visibility, grid_.pixels()) > kBarelyVisible * 255;
  const cv::Mat1b odd =
      ((lighter_ > kFaintLevels) | ((darker_ > kFaintLevels) & ink_would_show)) & ~near_ink & seen_;
  return resized(odd, SheetGrid(grid_.size(), 1.0).pixels());
}

bool looksOdd(const cv::Mat1b& oddness, const SheetGrid& cells) {
  constexpr double kLeastOddMm2 = 5;
  return cv::sum(oddness)[0] / 255 >= kLeastOddMm2 * cells.pxPerMm() * cells.pxPerMm();
}

}  // namespace sleuth
