#include "vision/locate/print_check.h"

#include <opencv2/imgproc.hpp>

#include "vision/locate/hidden.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr int kLeastPrintDepth = 65;
constexpr double kMissingBelowShare = 0.3;  // Of the depth that print usually keeps in this photo.
constexpr double kGoneBelowShare = 0.12;
constexpr double kLeastMissingMm2 = 22;
constexpr double kLeastHiddenMm2 = 30;
constexpr double kHiddenMarginMm = 2;

struct PrintMasks {
  cv::Mat1b present;
  cv::Mat1b missing;
  cv::Mat1b gone;  // Not even a trace, as glare leaves.
  cv::Mat1b added;
  double likeness = 0;
};

cv::Mat1b depthOf(const cv::Mat3b& image, const SheetGrid& grid) {
  cv::Mat1b tone;
  cv::GaussianBlur(darkestChannel(image), tone, {5, 5}, 1);
  return markDepth(tone, grid.oddWindowPx(kWidestPrintMm));
}

cv::Mat1b grown(const cv::Mat1b& image, int window_px) { return byDisc(image, cv::MORPH_DILATE, window_px); }

// Print that is only dark on dark drowns in the haze of a sleeve, so nothing can be told from its loss.
cv::Mat1b standingOut(const cv::Mat3b& blank, const SheetGrid& grid) {
  const cv::Mat1b tone = darkestChannel(blank);
  const int window = grid.oddWindowPx(kWidestPrintMm);
  const cv::Mat1b contrast = bySquare(tone, cv::MORPH_BLACKHAT, window);
  return contrast > cv::mean(tone)[0] * kLeastPrintDepth / 255;
}

PrintMasks printMasksOf(const Alignment& alignment) {
  constexpr int kRimPx = 6;
  const cv::Mat1b printed = depthOf(alignment.blank, alignment.grid);
  const cv::Mat1b seen = depthOf(alignment.flat, alignment.grid);
  const cv::Mat1b seen_nearby = grown(seen, 3);
  cv::Mat1b judged;
  cv::erode(alignment.in_frame, judged, cv::Mat::ones(2 * kRimPx + 1, 2 * kRimPx + 1, CV_8U), {-1, -1}, 1,
            cv::BORDER_CONSTANT, 0);
  const cv::Mat1b print =
      (printed > kLeastPrintDepth) & standingOut(alignment.blank, alignment.grid) & judged;

  std::vector<double> kept;
  for (size_t i = 0; i < print.total(); i += 3) {
    if (print.data[i] != 0) kept.push_back(static_cast<double>(seen.data[i]) / printed.data[i]);
  }
  const double usually_kept = std::clamp(quantileOf(kept, 0.6), 0.45, 1.2);
  const cv::Mat1b missing = print & (seen_nearby < printed * (usually_kept * kMissingBelowShare));
  return {print & ~missing, missing, missing & (seen_nearby < printed * (usually_kept * kGoneBelowShare)),
          judged & (seen > kLeastPrintDepth) & (grown(printed, 3) * usually_kept < seen * kMissingBelowShare),
          correlationOf(printed & alignment.in_frame, seen & alignment.in_frame)};
}

struct Oddities {
  cv::Mat1b tinted;  // Lit in a colour of its own, or very dark: something may lie on the sheet.
  cv::Mat1b plainly_tinted;
  cv::Mat1b bright;
};

Oddities odditiesOf(const Alignment& alignment) {
  constexpr float kOddTint = 0.22F;  // In natural logarithms of the gain.
  constexpr float kPlainTint = 0.4F;
  constexpr float kOddDarkness = -1.4F;
  constexpr float kOddBrightness = 0.06F;
  constexpr double kGlareReachPx = 35;
  cv::Mat3f log_gain;
  cv::log(alignment.lighting.gain, log_gain);
  cv::Mat3f opponent;  // Brightness, warmth and greenness.
  cv::transform(log_gain, opponent, cv::Matx33f(0.33F, 0.34F, 0.33F, -1, 0, 1, -0.7F, 1.4F, -0.7F));
  std::array<cv::Mat1f, 3> planes;
  for (int c = 0; c < 3; ++c) {
    cv::extractChannel(opponent, planes[c], c);
    planes[c] -= medianOf(planes[c]);
  }
  cv::Mat1f tint;
  cv::magnitude(planes[1], planes[2], tint);
  const auto enlarged = [&](const cv::Mat& mask) {
    const cv::Mat1b opened = byDisc(mask, cv::MORPH_OPEN, 7);
    return cv::Mat1b((resized(opened, alignment.grid.pixels()) > 127) & alignment.in_frame);
  };
  const cv::Mat dark = planes[0] < kOddDarkness;
  const cv::Mat above_surroundings = planes[0] - widelyBlurred(planes[0], kGlareReachPx);
  return {enlarged((tint > kOddTint) | dark), enlarged((tint > kPlainTint) | dark),
          enlarged(above_surroundings > kOddBrightness)};
}

std::vector<std::vector<cv::Point>> outlinesOf(const cv::Mat1b& mask, double least_area_px) {
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(mask, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
  std::erase_if(outlines, [&](const auto& outline) { return cv::contourArea(outline) < least_area_px; });
  return outlines;
}

// Keeps the suspect regions in which the print is gone; where there is no print to go by, those that are
// `plain`.
cv::Mat1b confirmed(const cv::Mat1b& suspect, const cv::Mat1b& plain, const PrintMasks& print,
                    const SheetGrid& grid) {
  const double px_per_mm2 = grid.pxPerMm() * grid.pxPerMm();
  if (cv::countNonZero(suspect) == 0) return suspect;
  cv::Mat1i labels;
  std::vector<cv::Vec4i> counts(cv::connectedComponents(suspect, labels));
  for (size_t i = 0; i < labels.total(); ++i) {
    counts[labels[0][i]] +=
        cv::Vec4i(1, plain.data[i] / 255, print.present.data[i] / 255, print.missing.data[i] / 255);
  }
  cv::Mat1b result(suspect.size());
  std::transform(labels.begin(), labels.end(), result.begin(), [&](int label) {
    const auto [area, plain_area, present, missing] = counts[label].val;
    const bool has_print = present + missing > kLeastMissingMm2 * px_per_mm2;
    const bool hides = has_print ? 2 * missing > present : 2 * plain_area > area;
    return label > 0 && hides && area > kLeastHiddenMm2 * px_per_mm2 ? 255 : 0;
  });
  return result;
}

// A camera may burn out below full white, so the brightest that this photo has is suspect too.
cv::Mat1b burntOf(const Alignment& alignment, const cv::Mat1b& bright, const PrintMasks& print) {
  constexpr int kClippedLevel = 247;
  constexpr int kBelowBrightest = 9;
  constexpr double kUsualShare = 0.85;
  constexpr int kAboveUsual = 6;
  constexpr double kWhitenedShare = 0.75;
  const int margin = alignment.grid.oddWindowPx(2 * kHiddenMarginMm);
  const cv::Mat1b tone = darkestChannel(alignment.flat);
  const cv::Mat1b plateaus = bySquare(tone, cv::MORPH_ERODE, margin);
  double brightest = 0;
  cv::minMaxLoc(plateaus, nullptr, &brightest);
  const int usual = quantileOf(std::vector<uchar>(plateaus.datastart, plateaus.dataend), kUsualShare);
  const auto burnt_above = [&](double level, const cv::Mat1b& plain) {
    if (brightest < level) return cv::Mat1b(tone.size(), 0);
    const PrintMasks whitened{print.present, print.missing & (tone > kWhitenedShare * level)};
    return confirmed(grown(plateaus >= level, 2 * margin - 1), plain, whitened, alignment.grid);
  };
  const cv::Mat1b nowhere = cv::Mat1b::zeros(tone.size());
  // Where a scanner has bleached all the paper, only lost print is a sign of glare.
  const bool is_bleached =
      quantileOf(std::vector<uchar>(tone.datastart, tone.dataend), kUsualShare) >= kClippedLevel;
  return burnt_above(kClippedLevel, is_bleached ? nowhere : bright) |
         burnt_above(std::max<double>(brightest - kBelowBrightest, usual + kAboveUsual), nowhere);
}

}  // namespace

PrintCheck checkPrint(const Alignment& alignment) {
  const SheetGrid& grid = alignment.grid;
  const double px_per_mm2 = grid.pxPerMm() * grid.pxPerMm();
  const int margin = grid.oddWindowPx(2 * kHiddenMarginMm);
  PrintMasks print;
  Oddities odd;
  together({[&] { print = printMasksOf(alignment); }, [&] { odd = odditiesOf(alignment); }});

  const cv::Mat1b burnt = burntOf(alignment, odd.bright, print);
  cv::Mat1b covered = grown(confirmed(odd.tinted & ~burnt, odd.plainly_tinted, print, grid), margin);
  const cv::Mat1b unhidden = ~grown(burnt | covered, margin);

  PrintCheck check{.likeness = print.likeness};
  cv::Mat1b unexplained(print.missing.size(), 0);
  const auto places =
      outlinesOf(((print.missing & ~odd.bright) | print.gone) & unhidden, kLeastMissingMm2 * px_per_mm2 / 2);
  cv::drawContours(unexplained, places, -1, 255, cv::FILLED);
  const double present = cv::countNonZero(print.present);
  const double missing = cv::countNonZero(print.missing);
  const double unexplained_area = cv::countNonZero(unexplained & print.missing);
  check.present_share = present / (present + missing + 1);
  check.missing_share = unexplained_area / (present + unexplained_area + 1);
  check.mismatch_mm2 = (missing + cv::countNonZero(print.added)) / px_per_mm2;
  // Print that is missing in one place lies under something of the sheet's own colour, such as a card.
  const int reach = grid.oddWindowPx(2 * kWidestPrintMm);
  cv::morphologyEx(unexplained, unexplained, cv::MORPH_CLOSE, cv::Mat::ones(reach, reach, CV_8U));
  unexplained = grown(unexplained, margin);
  check.missing_places = static_cast<int>(outlinesOf(unexplained, 0).size());

  const auto hide = [&](const cv::Mat1b& mask, HiddenBy cause) {
    std::ranges::copy(regionsOf(mask, cause, grid), std::back_inserter(check.hidden));
  };
  hide(~alignment.in_frame, HiddenBy::kFrame);
  hide(burnt | (unexplained & odd.bright), HiddenBy::kGlare);
  hide(covered | (unexplained & ~odd.bright), HiddenBy::kCover);
  return check;
}

}  // namespace sleuth
