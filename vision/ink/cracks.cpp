#include "vision/ink/cracks.h"

#include <array>
#include <opencv2/core.hpp>

namespace sleuth {
namespace {

// Less than a laser is wide, or two lines on either side of one would be joined.
constexpr double kWidestCrackMm = 1.4;
// A crack that has a trace of ink all the way may be this many times as wide.
constexpr double kWiderWithTrace = 3;
// Blur takes the ink's edge back from the print by this much, on both sides together.
constexpr double kMostOffPrintMm = 0.6;

// The pixels from one at the ink's edge to ink again, if all between is a crack; else 0.
int crackLengthPx(const Ink& ink, cv::Point edge, cv::Point step) {
  const double step_mm = cv::norm(step) / ink.grid.pxPerMm();
  const cv::Rect sheet({}, ink.mask.size());
  double width_mm = 0;
  double off_print_mm = 0;
  int length = 0;
  bool crosses_print = false;
  for (cv::Point pixel = edge + step; sheet.contains(pixel); pixel += step, ++length) {
    if (ink.mask(pixel) != 0) return crosses_print ? length : 0;
    const bool has_trace = ink.strength(pixel) > kTraceOfInk * Ink::kFull;
    const bool on_print = ink.visibility(pixel) < (has_trace ? kClearlyVisible : kBarelyVisible) * 255;
    crosses_print = crosses_print || on_print;
    width_mm += has_trace ? step_mm / kWiderWithTrace : step_mm;
    off_print_mm += on_print ? 0 : step_mm;
    if (width_mm > kWidestCrackMm || off_print_mm > kMostOffPrintMm) break;
  }
  return 0;
}

// Faint blotches on busy print must not be strung together into a line.
bool isFirm(const Ink& ink, cv::Point edge, cv::Point inwards) {
  constexpr double kFirmAbove = 0.6 * Ink::kFull;
  constexpr int kReachPx = 4;
  const cv::Rect sheet({}, ink.mask.size());
  int sum = 0;
  for (int i = 0; i < kReachPx && sheet.contains(edge + inwards * i); ++i)
    sum += ink.strength(edge + inwards * i);
  return sum > kFirmAbove * kReachPx;
}

}  // namespace

void fillCracks(Ink& ink) {
  std::vector<cv::Point> inked;
  cv::findNonZero(ink.mask, inked);
  const cv::Rect sheet({}, ink.mask.size());
  std::vector<cv::Point> cracks;
  for (const cv::Point pixel : inked) {
    for (const cv::Point step : std::array<cv::Point, 4>{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}}}) {
      if (!sheet.contains(pixel + step) || ink.mask(pixel + step) != 0) continue;
      const int length = crackLengthPx(ink, pixel, step);
      if (length == 0 || !isFirm(ink, pixel, -step) || !isFirm(ink, pixel + step * (length + 1), step))
        continue;
      for (int i = 1; i <= length; ++i) cracks.push_back(pixel + step * i);
    }
  }
  for (const cv::Point pixel : cracks) ink.mask(pixel) = 255;
}

}  // namespace sleuth
