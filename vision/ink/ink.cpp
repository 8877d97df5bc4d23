#include "vision/ink/ink.h"

#include <opencv2/imgproc.hpp>

#include "vision/compare/comparison.h"
#include "vision/ink/account.h"
#include "vision/ink/lines.h"
#include "vision/ink/pens.h"
#include "vision/ink/pigment.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr float kLightFloorLevel = 175;
constexpr float kDeepestCrease = 0.65F;  // Of the light. A black marker takes more.

// A change of colour, split into the brightness that it takes away and the tint that it has beyond dimming.
// Photos hold brightness sharply and tint blurred, so one places the ink's edge and the other says what it
// is.
struct Change {
  float dimming = 0;
  cv::Vec2f tint;
};

Change changeOf(const cv::Vec3f& loss, const cv::Vec3f& ground) {
  const float dimming = lumaOf(loss);
  const cv::Vec3f beyond = loss - ground * (dimming / lumaOf(ground));
  return {dimming, {beyond[0] * 0.6F, beyond[2] * 0.8F}};
}

cv::Vec3f aboveBlack(const cv::Vec3f& color) {
  return {std::max(color[0] - kBlackLevel, 1.F), std::max(color[1] - kBlackLevel, 1.F),
          std::max(color[2] - kBlackLevel, 1.F)};
}

// `shadow_edge` is from 0 to 1.
float strengthAt(const cv::Vec3f& seen, const cv::Vec3f& expected, const Pigment& pigment,
                 float shadow_edge) {
  constexpr float kTintNoiseLevels = 14;
  constexpr float kTintWeight = 0.25F;
  const cv::Vec3f ground = aboveBlack(expected);
  const Change found = changeOf(expected - seen, ground);
  const Change full = changeOf(ground.mul(pigment.absorbed), ground);
  const float tint_match = found.tint.dot(full.tint);
  const float full_tint = full.tint.dot(full.tint);
  // The darker the print, the less well its own colour is foreseen.
  constexpr float kNoiseLevels = 10;
  constexpr float kNoisePerDepth = 0.17F;
  constexpr float kSlackPerDepth = 0.05F;
  const float depth = std::max(0.F, kLightFloorLevel - lumaOf(expected));
  const float noise = kNoiseLevels + kNoisePerDepth * depth;
  const float strength =
      ((found.dimming - kSlackPerDepth * depth) * full.dimming + kTintWeight * tint_match) /
      (full.dimming * full.dimming + kTintWeight * full_tint + noise * noise);
  if (strength <= 0) return 0;

  // A shadow or a black line dims without the marker's tint.
  constexpr float kTintNoise = kTintNoiseLevels * kTintNoiseLevels;
  constexpr float kTintOfNoInk = 0.14F;  // Per unit of strength.
  constexpr float kTintOfInk = 0.36F;
  constexpr float kMoreAtShadowEdge = 0.2F;
  const float by_tint = (tint_match + kTintNoise * strength) / (full_tint + kTintNoise);
  // Ink of another colour has a tint of its own.
  const auto foreign = static_cast<float>(cv::norm(found.tint - full.tint * by_tint));
  const float allowed = kTintNoiseLevels + strength * (0.12F * full.dimming + 0.4F * std::sqrt(full_tint));
  const float tinted = std::clamp(
      (by_tint / strength - kTintOfNoInk - kMoreAtShadowEdge * shadow_edge) / (kTintOfInk - kTintOfNoInk),
      0.F, 1.F);
  return strength * tinted * std::clamp(2 - foreign / allowed, 0.F, 1.F);
}

// Up to 1 near the edge of a hard shadow. The light is guessed on print and ink, so some dimming is left
// there.
cv::Mat1f shadowEdgesOf(const Lighting& lighting, SizeMm sheet) {
  constexpr double kAcrossMm = 11;
  constexpr double kSoftChange = 0.2;  // Natural logarithms.
  constexpr double kHardChange = 0.45;
  cv::Mat1f light;
  cv::extractChannel(lighting.gain, light, 1);
  cv::log(light, light);
  const int window = SheetGrid(sheet, light.size()).oddWindowPx(kAcrossMm);
  cv::morphologyEx(light, light, cv::MORPH_GRADIENT, cv::Mat::ones(window, window, CV_8U));
  return cv::min(cv::max((light - kSoftChange) / (kHardChange - kSoftChange), 0), 1);
}

cv::Mat1b strengthOf(const Comparison& comparison, const Pigment& pigment, const cv::Mat1f& shadow_edges) {
  constexpr int kLeastLossLevels = 12;
  cv::Mat1b strength(comparison.photo.size());
  inParallel(strength.rows, [&](int y) {
    const cv::Vec3b* seen = comparison.photo[y];
    const cv::Vec3b* expected = comparison.expected[y];
    const float* shadow_edge = shadow_edges[y * shadow_edges.rows / strength.rows];
    uchar* out = strength[y];
    for (int x = 0, width = strength.cols; x < width; ++x) {
      const int loss =
          expected[x][0] - seen[x][0] + 2 * (expected[x][1] - seen[x][1]) + expected[x][2] - seen[x][2];
      out[x] =
          loss < 4 * kLeastLossLevels
              ? 0
              : cv::saturate_cast<uchar>(Ink::kFull * strengthAt(seen[x], expected[x], pigment,
                                                                 shadow_edge[x * shadow_edges.cols / width]));
    }
  });
  return strength;
}

// Ink shows poorly where it can take little light away: on black, on print of its own colour and in glare.
cv::Mat1b visibilityOf(const cv::Mat3b& expected, const Pigment& pigment, const cv::Mat1f& veil) {
  constexpr float kLostUnderFullGlare = 0.7F;
  const cv::Vec3f floor = cv::Vec3f::all(kLightFloorLevel - kBlackLevel);
  const float on_floor = lumaOf(floor.mul(pigment.absorbed));
  const cv::Vec3f weights = cv::Vec3f(0.114F, 0.587F, 0.299F).mul(pigment.absorbed) * (255 / on_floor);
  const float black = kBlackLevel * (weights[0] + weights[1] + weights[2]);
  cv::Mat1f kept = 1 - kLostUnderFullGlare * cv::max(veil, 0);
  cv::resize(kept, kept, {expected.cols, kept.rows});
  cv::Mat1b visibility(expected.size());
  inParallel(expected.rows, [&](int y) {
    cv::Mat1f row;
    cv::transform(cv::Mat3f(expected.row(y)), row, cv::Matx14f(weights[0], weights[1], weights[2], -black));
    cv::multiply(row, kept.row(y * kept.rows / expected.rows), visibility.row(y), 1, CV_8U);
  });
  return visibility;
}

// The terms are set so that the true gap lies within the whole; docs/accuracy.md says how often it does.
cv::Mat1f uncertaintyOf(const SheetView& view, const cv::Mat1f& areas_blur_mm) {
  constexpr double kAtBestMm = 0.2;
  constexpr double kPerPixel = 0.4;
  constexpr double kPerBlur = 0.45;
  constexpr double kPerMisfit = 1.3;
  constexpr double kUnderFullGlareMm = 0.8;
  const SheetGrid cells(view.grid.size(), view.misfit_mm.size());
  const cv::Mat1f veil = resized(view.lighting.veil, cells.pixels());
  const cv::Mat1f blur_mm = resized(areas_blur_mm, cells.pixels());
  cv::Mat1f uncertainty_mm(cells.pixels());
  for (int y = 0; y < uncertainty_mm.rows; ++y) {
    for (int x = 0; x < uncertainty_mm.cols; ++x) {
      const double pixel_mm = 1 / view.photoPxPerMmAt(cells.sheetFromPixel(cv::Point(x, y)));
      const cv::Vec<double, 5> terms(kAtBestMm, kPerPixel * pixel_mm, kPerBlur * blur_mm(y, x),
                                     kPerMisfit * view.misfit_mm(y, x), kUnderFullGlareMm * veil(y, x));
      uncertainty_mm(y, x) = static_cast<float>(cv::norm(terms));
    }
  }
  return uncertainty_mm;
}

}  // namespace

Ink findInk(const SheetView& view, const InkOptions& options) {
  const Comparison comparison = compareWithBlank(view);
  const Account account(comparison, view, options.drops_blots);
  const cv::Mat1b seen = resized(account.seen(), view.grid.pixels()) > 127;
  const cv::Mat1f shadow_edges = shadowEdgesOf(view.lighting, view.grid.size());
  const auto strength_of = [&](const Pigment& pigment) -> cv::Mat1b {
    cv::Mat strength = strengthOf(comparison, pigment, shadow_edges);
    if (pigment.color == MarkerColor::kBlack && pigment.absorbed[1] < kDeepestCrease)
      strength.setTo(0, creasesAmong(account.marked(), view.grid));
    return cv::max(strength, resized(account.stainOf(pigment, strength > Ink::kFull / 2.0), seen.size())) &
           seen;
  };
  const std::optional<Pigment> found = findPigment(comparison, account.marked(), view.grid, options.marker);
  const Pigment pigment = found.value_or(typicalPigment(options.marker.value_or(MarkerColor::kRed)));
  const cv::Mat1b no_ink(view.grid.pixels(), 0);
  Ink ink{.color = pigment.color,
          .grid = view.grid,
          .strength = found ? strength_of(pigment) : no_ink,
          .visibility = visibilityOf(comparison.expected, pigment, view.lighting.veil) & seen,
          .uncertainty_mm = uncertaintyOf(view, comparison.blur_mm),
          .blur_mm = medianOf(comparison.blur_mm),
          .photo_px_per_mm = view.photoPxPerMmAt(view.grid.center()),
          .hidden = account.hidden()};
  const PointPx middle = view.warp.photoFromSheet(view.grid.center());
  const PointPx beside = view.warp.photoFromSheet(view.grid.center() + PointMm{1, 0});
  ink.across = directionOf({beside.x - middle.x, beside.y - middle.y});
  findLines(options, ink);
  if (!isDrawn(ink, account.marked())) {
    for (cv::Mat1b image : {ink.strength, ink.coverage, ink.mask}) image = 0;
  }
  // The marker may have run dry, and the line gone on with whatever was at hand.
  cv::Mat1b untried = account.marked().clone();
  for (int attempt = 0; attempt < 3; ++attempt) {
    const auto other = findPigment(comparison, marksLeftBy(ink, untried), view.grid, options.marker);
    if (!other) break;
    const cv::Mat1b strength = strength_of(*other);
    const cv::Mat its_marks =
        resized(bySquare(strength, cv::MORPH_DILATE, 5), untried.size()) > kTraceOfInk * Ink::kFull;
    if (addSequel(
            options,
            {.color = other->color, .grid = view.grid, .strength = strength, .visibility = ink.visibility},
            ink))
      untried = account.marked().clone();
    else
      untried.setTo(0, its_marks);
  }
  widenFineLines(ink);
  ink.oddness = account.oddness(ink);
  return ink;
}

}  // namespace sleuth
