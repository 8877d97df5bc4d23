#include "vision/pieces/changes.h"

#include <array>
#include <opencv2/imgproc.hpp>

#include "vision/compare/comparison.h"
#include "vision/locate/hidden.h"
#include "vision/optics/color_model.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr double kPxPerMm = 2.5;
constexpr double kWhiteLevel = 235;   // Of the paper, in a blank.
constexpr float kBlackLevel = 0.06F;  // Added to every colour, so that noise gives black no tint.

// A median leaves out what is smaller than half its window, and keeps the edge of a long shadow.
cv::Mat1f medianOver(const cv::Mat1f& image, int window_px) {
  constexpr double kSteps = 80;
  const double zero = 160 - (kSteps * medianOf(image));
  cv::Mat1b bytes;
  image.convertTo(bytes, CV_8U, kSteps, zero);
  cv::Mat1b padded;
  const int reach = window_px / 2;
  cv::copyMakeBorder(bytes, padded, reach, reach, reach, reach, cv::BORDER_REFLECT);
  cv::medianBlur(padded, padded, window_px);
  cv::Mat1f smooth;
  padded(cv::Rect({reach, reach}, image.size())).convertTo(smooth, CV_32F, 1 / kSteps, -zero / kSteps);
  cv::GaussianBlur(smooth, smooth, {}, 1.5);
  return smooth;
}

// A view's lighting is fitted so closely that it takes a piece for a patch of coloured light.
Lighting withoutPieces(const Lighting& lighting, SizeMm size) {
  constexpr double kShadeWindowMm = 45;
  constexpr double kTintWindowMm = 85;  // Wide enough to leave out a tile too.
  const SheetGrid grid(size, lighting.gain.size());
  const auto window = [&](double length_mm) { return std::min(grid.oddWindowPx(length_mm), 255); };
  cv::Mat3f log_gain;
  cv::log(lighting.gain, log_gain);
  std::array<cv::Mat1f, 3> planes;
  cv::split(log_gain, planes.data());
  const cv::Mat1f shade = (planes[0] + planes[1] + planes[2]) / 3;
  const cv::Mat1f smooth_shade = medianOver(shade, window(kShadeWindowMm));
  constexpr double kTintScale = 3;  // Tints vary little, and need finer steps.
  for (cv::Mat1f& plane : planes)
    plane = smooth_shade + medianOver((plane - shade) * kTintScale, window(kTintWindowMm)) / kTintScale;
  Lighting smooth{.veil = medianOver(lighting.veil, window(kShadeWindowMm))};
  cv::merge(planes.data(), planes.size(), smooth.gain);
  cv::exp(smooth.gain, smooth.gain);
  return smooth;
}

// A picture in which the paper is 1, split into what a shadow changes and what it does not.
struct Tones {
  cv::Mat3f color;
  cv::Mat1f brightness;  // A natural logarithm.
  cv::Mat3f tint;        // A unit vector, so that distances are angles.
};

Tones tonesOf(const cv::Mat3b& image, cv::Vec3f white) {
  constexpr double kSmoothingPx = 0.8;
  Tones tones{.brightness = cv::Mat1f(image.size()), .tint = cv::Mat3f(image.size())};
  cv::transform(cv::Mat3f(image), tones.color, cv::Matx33f::diag({1 / white[0], 1 / white[1], 1 / white[2]}));
  cv::GaussianBlur(tones.color, tones.color, {}, kSmoothingPx);
  for (size_t i = 0; i < image.total(); ++i) {
    const cv::Vec3f lifted = tones.color[0][i] + cv::Vec3f::all(kBlackLevel);
    const float length = std::sqrt(lifted.dot(lifted));
    tones.tint[0][i] = lifted / length;
    tones.brightness[0][i] = length / std::sqrt(3.F);
  }
  cv::log(tones.brightness, tones.brightness);
  return tones;
}

cv::Mat1f lengthsOf(const cv::Mat& vectors) {
  cv::Mat1f lengths;
  cv::transform(vectors.mul(vectors), lengths, cv::Mat::ones(1, vectors.channels(), CV_32F));
  cv::sqrt(lengths, lengths);
  return lengths;
}

// Per millimetre.
cv::Mat1f slopeOf(const cv::Mat& image) {
  cv::Mat across;
  cv::Mat down;
  cv::Sobel(image, across, CV_32F, 1, 0, 3, kPxPerMm / 8);
  cv::Sobel(image, down, CV_32F, 0, 1, 3, kPxPerMm / 8);
  cv::Mat1f slope;
  cv::magnitude(lengthsOf(across), lengthsOf(down), slope);
  return slope;
}

cv::Mat1f steepestNearby(const cv::Mat& image, int window_px) {
  cv::Mat1f slope = slopeOf(image);
  cv::dilate(slope, slope, discOf(window_px));
  return slope;
}

PieceColor colorOf(const cv::Vec3f& hsv) {
  constexpr float kMostWhiteSaturation = 0.2F;
  constexpr float kDarkestWhite = 0.4F;
  constexpr float kLightestBlack = 0.27F;
  constexpr float kLeastSaturation = 0.38F;
  constexpr float kLeastWarmSaturation = 0.5F;  // Above that of skin and bare wood.
  const auto [hue, saturation, value] = hsv.val;
  if (saturation < kMostWhiteSaturation && value > kDarkestWhite) return PieceColor::kWhite;
  if (saturation < kLeastWarmSaturation && value < kLightestBlack) return PieceColor::kBlack;
  if (saturation < kLeastSaturation) return PieceColor::kOther;
  if (hue > 190 && hue < 262) return PieceColor::kBlue;
  if (hue > 80 && hue < 175) return PieceColor::kGreen;
  if (hue > 335 || hue < 8) return PieceColor::kRed;
  if (saturation < kLeastWarmSaturation) return PieceColor::kOther;
  if (hue < 16) return PieceColor::kRed;
  return hue > 40 && hue < 70 ? PieceColor::kYellow : PieceColor::kOther;
}

cv::Mat1b colorsOf(const Tones& photo, const cv::Mat3b& as_taken) {
  constexpr int kClippedLevel = 240;
  cv::Mat3f hsv;
  cv::cvtColor(photo.color, hsv, cv::COLOR_BGR2HSV);
  cv::Mat1b colors(hsv.size());
  std::transform(hsv.begin(), hsv.end(), colors.begin(),
                 [](const cv::Vec3f& pixel) { return static_cast<uchar>(colorOf(pixel)); });
  // Taking the light's colour out of a burnt-out white would give it the opposite one.
  colors.setTo(static_cast<int>(PieceColor::kWhite), darkestChannel(as_taken) > kClippedLevel);
  return colors;
}

float usualValueOf(const cv::Mat1f& image) {
  cv::Mat1f sparse;
  cv::resize(image, sparse, {}, 0.25, 0.25, cv::INTER_NEAREST);
  return medianOf(sparse);
}

cv::Mat1f saturationOf(const Tones& tones) {
  return lengthsOf(tones.tint - cv::Scalar::all(1 / std::sqrt(3.0)));
}

// How far the comparison can be trusted, place by place.
struct Slack {
  cv::Mat1f grain;        // Noise against its usual level. It is greater where the photo is dark.
  cv::Mat1f shadow_edge;  // The steepest slope of the light nearby. The fit of a hard shadow is not exact.
};

Slack slackOf(const cv::Mat3b& as_taken, const Lighting& lighting) {
  constexpr double kLevelOfBlack = 20;
  constexpr double kShadowReachMm = 7;
  cv::Mat1f level;
  cv::transform(cv::Mat3f(as_taken), level, cv::Matx14f(1.F / 3, 1.F / 3, 1.F / 3, kLevelOfBlack));
  cv::GaussianBlur(level, level, {}, 2);
  cv::Mat1f light;
  cv::extractChannel(lighting.gain, light, 1);
  cv::log(light, light);
  cv::resize(light, light, level.size());
  return {usualValueOf(level) / level, steepestNearby(light, cvRound(kShadowReachMm * kPxPerMm) | 1)};
}

cv::Mat1f noiseOf(const cv::Mat1f& residual, const Slack& slack) {
  return slack.grain * usualValueOf(residual / slack.grain);
}

cv::Mat1b changedPixels(const Tones& photo, const Tones& print, const Slack& slack) {
  constexpr double kLeastTint = 0.016;
  constexpr double kTintPerNoise = 1.8;
  constexpr double kTintPerSaturation = 0.13;  // Strong colours print least truly.
  constexpr double kTintPerShade = 0.06;       // A shadow is lit by another light.
  constexpr double kMisfitMm = 0.55;
  constexpr double kShadowMisfitMm = 4;
  constexpr double kLeastBrightening = 0.12;
  constexpr double kDeepestShadow = -1.15;
  const cv::Mat1f shade = photo.brightness - print.brightness;
  const cv::Mat1f tint_change = lengthsOf(photo.tint - print.tint);
  cv::Mat1f allowed = noiseOf(tint_change, slack) * kTintPerNoise + kLeastTint;
  allowed += saturationOf(print) * kTintPerSaturation + cv::max(-shade, 0) * kTintPerShade;
  allowed += steepestNearby(print.tint, 5) * kMisfitMm;
  const cv::Mat1f misfit =
      steepestNearby(print.brightness, 3) * kMisfitMm + slack.shadow_edge * kShadowMisfitMm;
  return (tint_change > allowed) | (shade > misfit + kLeastBrightening) | (shade < kDeepestShadow - misfit);
}

cv::Mat1b changedEdges(const Tones& photo, const Tones& print, const Slack& slack) {
  // An edge that keeps so much of its slope under this blur is a shadow's.
  constexpr double kSoftMm = 1.6;
  constexpr double kSoftShare = 0.75;
  constexpr double kLeastSlope = 0.011;
  constexpr double kSlopePerNoise = 2.2;
  constexpr double kSlopePerSaturation = 0.08;
  constexpr double kMisfitShare = 0.55;
  constexpr double kGentlestShadowEdge = 0.02;
  constexpr double kShadowSharpening = 3;
  const cv::Mat1f shade = photo.brightness - print.brightness;
  const cv::Mat1f slope = slopeOf(shade);
  const cv::Mat1f sharpness = slope - slopeOf(widelyBlurred(shade, kSoftMm * kPxPerMm)) / kSoftShare -
                              cv::max(slack.shadow_edge - kGentlestShadowEdge, 0) * kShadowSharpening;
  const cv::Mat1f tint_slope = slopeOf(photo.tint - print.tint);
  const cv::Mat1f least = saturationOf(print) * kSlopePerSaturation + kLeastSlope;
  const auto exceeds = [&](const cv::Mat1f& seen, const cv::Mat& printed, const cv::Mat1f& noise) {
    return cv::Mat1b(seen > least + steepestNearby(printed, 5) * kMisfitShare + noise * kSlopePerNoise);
  };
  return exceeds(sharpness, print.brightness, noiseOf(slope, slack)) |
         exceeds(tint_slope, print.tint, noiseOf(tint_slope, slack));
}

void checkPrintedEdges(const Tones& photo, const Tones& print, Changes& changes) {
  constexpr double kPlainSlope = 0.09;
  constexpr double kMostIntactMiss = 0.5;
  constexpr double kMostLostShare = 0.3;
  const cv::Mat1f printed = slopeOf(print.brightness);
  changes.intact = (printed > kPlainSlope) & (slopeOf(changes.shade) < printed * kMostIntactMiss);
  changes.lost = (printed > kPlainSlope) & (slopeOf(photo.brightness) < printed * kMostLostShare);
}

}  // namespace

Changes findChanges(const SheetView& view) {
  SheetView smoothly_lit = view;
  smoothly_lit.lighting = withoutPieces(view.lighting, view.grid.size());
  const Comparison comparison = compareWithBlank(smoothly_lit);

  const SheetGrid grid(view.grid.size(), std::min(kPxPerMm, view.grid.pxPerMm()));
  const cv::Mat3b expected = resized(comparison.expected, grid.pixels());
  const ColorModel printer(resized(view.blank, grid.pixels()), expected, cv::Mat1b(grid.pixels(), 255));
  const cv::Vec3f white = printer.applied(cv::Mat3b(1, 1, cv::Vec3b::all(kWhiteLevel)))(0, 0);
  const cv::Vec3f safe_white(std::max(white[0], 1.F), std::max(white[1], 1.F), std::max(white[2], 1.F));
  const Tones photo = tonesOf(resized(comparison.photo, grid.pixels()), safe_white);
  const Tones print = tonesOf(expected, safe_white);

  // The sheet's rim mixes with the table.
  constexpr double kRimMm = 3.5;
  std::vector<HiddenRegion> beyond = view.hidden;
  std::erase_if(beyond, [](const HiddenRegion& region) { return region.cause != HiddenBy::kFrame; });
  cv::Mat1b in_frame;
  cv::erode(~maskOf(beyond, grid), in_frame, discOf(grid.oddWindowPx(kRimMm)), {-1, -1}, 1,
            cv::BORDER_CONSTANT, 0);
  const cv::Mat3b as_taken = resized(view.flat, grid.pixels());
  const Slack slack = slackOf(as_taken, smoothly_lit.lighting);
  Changes changes{.grid = grid,
                  .changed = changedPixels(photo, print, slack) & in_frame,
                  .edges = changedEdges(photo, print, slack) & in_frame,
                  .colors = colorsOf(photo, as_taken),
                  .in_frame = in_frame,
                  .brightness = photo.brightness,
                  .shade = photo.brightness - print.brightness,
                  .blur_mm = medianOf(comparison.blur_mm)};
  checkPrintedEdges(photo, print, changes);
  return changes;
}

}  // namespace sleuth
