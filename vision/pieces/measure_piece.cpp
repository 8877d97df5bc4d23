#include "vision/pieces/measure_piece.h"

#include <numbers>
#include <opencv2/imgproc.hpp>

#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr double kRimMm = 2.5;

// A silhouette's extent along its lean and across it.
struct Span {
  PointMm center;
  PointMm lean;
  double near_mm = 0;  // From the centre back to the end nearest the camera.
  double length_mm = 0;
  double width_mm = 0;
  double area_mm2 = 0;
  bool near_end_cut_off = false;  // By the edge of the sheet or the photo.
};

Span spanOf(const Silhouette& silhouette, const Changes& changes, const CameraPose& camera) {
  constexpr double kStray = 0.005;
  const SheetGrid& grid = changes.grid;
  std::vector<cv::Point> pixels;
  cv::findNonZero(silhouette.mask, pixels);
  const cv::Scalar mean = cv::mean(pixels);
  Span span{.center = grid.sheetFromPixel(cv::Point2d(mean[0], mean[1]) + cv::Point2d(silhouette.box.tl()))};
  span.lean = camera.leanAt(span.center);
  span.area_mm2 = static_cast<double>(pixels.size()) / (grid.pxPerMm() * grid.pxPerMm());
  const PointMm way = directionOf(span.lean + PointMm{1e-6, 0});
  std::vector<double> along;
  std::vector<double> across;
  for (const cv::Point pixel : pixels) {
    const PointMm step = grid.sheetFromPixel(pixel + silhouette.box.tl()) - span.center;
    along.push_back(dot(step, way));
    across.push_back(cross(step, way));
  }
  span.near_mm = -quantileOf(along, kStray);
  span.length_mm = quantileOf(along, 1 - kStray) + span.near_mm;
  span.width_mm = quantileOf(across, 1 - kStray) - quantileOf(across, kStray);
  span.near_end_cut_off = changes.in_frame(grid.nearestPixel(span.center - way * (span.near_mm + 1))) == 0;
  return span;
}

// The base is at the end nearest the camera, and is taken to be about as deep as it is wide.
PointMm footOf(const Span& span) {
  constexpr double kDeepestBaseMm = 14;
  constexpr double kHighestCenterMm = 16;
  const double half_base_mm = std::min({span.width_mm, span.length_mm, kDeepestBaseMm}) / 2;
  const double back_mm = std::clamp(span.near_mm - half_base_mm, 0.0, kHighestCenterMm * lengthMm(span.lean));
  return span.center - directionOf(span.lean) * back_mm;
}

// How unlike in brightness the piece's faces are. A token shows only its top, which is lit evenly.
float shadingOf(const Silhouette& silhouette, const Changes& changes) {
  constexpr double kTail = 0.06;
  cv::Mat1b inner;
  cv::erode(silhouette.mask & (changes.colors(silhouette.box) == static_cast<int>(silhouette.color)), inner,
            discOf(changes.grid.oddWindowPx(kRimMm + 1)));
  std::vector<cv::Point> pixels;
  cv::findNonZero(inner, pixels);
  std::vector<float> values;
  values.reserve(pixels.size());
  for (const cv::Point pixel : pixels) values.push_back(changes.brightness(pixel + silhouette.box.tl()));
  return quantileOf(values, 1 - kTail) - quantileOf(values, kTail);
}

// Whether the ground is darkened farther out than a token's shadow reaches.
bool castsLongShadow(const Silhouette& silhouette, const Changes& changes) {
  constexpr double kFromMm = 3.5;
  constexpr double kUntilMm = 8;
  constexpr float kLeastDepth = 0.08F;
  constexpr double kLeastShadowMm2 = 12;
  const double px_per_mm = changes.grid.pxPerMm();
  const int margin = cvCeil(kUntilMm * px_per_mm);
  const cv::Rect area = (silhouette.box - cv::Point(margin, margin) + cv::Size(2 * margin, 2 * margin)) &
                        cv::Rect({}, changes.grid.pixels());
  cv::Mat1b ground(area.size(), 255);
  ground(silhouette.box - area.tl()).setTo(0, silhouette.mask);
  cv::Mat1f distance_px;
  cv::distanceTransform(ground, distance_px, cv::DIST_L2, cv::DIST_MASK_5);
  std::vector<cv::Point> ring;
  cv::findNonZero((distance_px > kFromMm * px_per_mm) & (distance_px < kUntilMm * px_per_mm) &
                      changes.in_frame(area) & ~(changes.changed(area) | changes.intact(area)),
                  ring);
  std::vector<float> shades;
  shades.reserve(ring.size());
  for (const cv::Point pixel : ring) shades.push_back(changes.shade(pixel + area.tl()));
  const float lit = quantileOf(shades, 0.5);
  const auto darker = std::ranges::count_if(shades, [&](float shade) { return shade < lit - kLeastDepth; });
  // Noise and a lamp's falling off make as many brighter.
  const auto brighter = std::ranges::count_if(shades, [&](float shade) { return shade > lit + kLeastDepth; });
  return static_cast<double>(darker - brighter) > kLeastShadowMm2 * px_per_mm * px_per_mm;
}

Stance stanceOf(const std::vector<cv::Point>& outline, const Span& span, float shading, double px_per_mm) {
  constexpr float kMostEvenShading = 0.085F;
  constexpr double kThickestTokenMm = 4;
  constexpr double kShortestPawnMm = 9;
  constexpr double kLengthErrorMm = 1.3;
  const cv::Size2f sides = cv::minAreaRect(outline).size;
  const double stretch_mm = std::abs(sides.width - sides.height) / px_per_mm;
  const double lean = lengthMm(span.lean);
  const double longer_along_mm = span.length_mm - span.width_mm;
  if (std::max(stretch_mm, longer_along_mm) > (kThickestTokenMm * lean) + kLengthErrorMm ||
      shading > kMostEvenShading)
    return Stance::kStanding;
  return longer_along_mm + kLengthErrorMm < kShortestPawnMm * lean &&
                 kShortestPawnMm * lean > 2 * kLengthErrorMm
             ? Stance::kFlat
             : Stance::kUnknown;
}

bool isFaint(const Silhouette& silhouette, const Changes& changes, const Span& span) {
  constexpr double kLeastAreaMm2 = 36;

  constexpr double kLeastEdgesPerRim =
      0.45;  // Square millimetres for each millimetre round a disc this large.
  const double px_per_mm2 = changes.grid.pxPerMm() * changes.grid.pxPerMm();
  const cv::Mat1b around = byDisc(silhouette.mask, cv::MORPH_DILATE, changes.grid.oddWindowPx(kRimMm));
  const double changed_mm2 = cv::countNonZero(silhouette.mask & changes.changed(silhouette.box)) / px_per_mm2;
  const double edges_mm2 = cv::countNonZero(around & changes.edges(silhouette.box)) / px_per_mm2;
  return span.area_mm2 < kLeastAreaMm2 || changed_mm2 < kLeastChangedMm2 ||
         edges_mm2 < kLeastEdgesPerRim * 2 * std::sqrt(std::numbers::pi * span.area_mm2);
}

}  // namespace

Piece measurePiece(const Silhouette& silhouette, const Changes& changes, const CameraPose& camera) {
  constexpr double kFootErrorMm = 1;
  constexpr double kFootErrorPerLean = 1.5;
  constexpr double kGuessedEdgeErrorMm = 3;
  constexpr double kAreaPerLean = 1.2;
  const Span span = spanOf(silhouette, changes, camera);
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(silhouette.mask, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE,
                   silhouette.box.tl());
  const std::vector<cv::Point> outline =
      std::ranges::max(outlines, {}, [](const auto& points) { return cv::contourArea(points); });

  Piece piece{.color = silhouette.color,
              .stance = stanceOf(outline, span, shadingOf(silhouette, changes), changes.grid.pxPerMm()),
              .foot = footOf(span),
              .foot_uncertainty_mm = kFootErrorMm + (kFootErrorPerLean * lengthMm(span.lean)),
              .lean = span.lean,
              .bulk_mm2 = span.area_mm2 / (1 + (kAreaPerLean * lengthMm(span.lean))),
              .faint = isFaint(silhouette, changes, span)};
  if (piece.stance != Stance::kStanding && castsLongShadow(silhouette, changes))
    piece.stance = Stance::kStanding;
  if (piece.faint || silhouette.crowded || span.near_end_cut_off)
    piece.foot_uncertainty_mm += kGuessedEdgeErrorMm;
  std::vector<cv::Point> corners;
  cv::approxPolyDP(outline, corners, 0.8, true);
  for (const cv::Point corner : corners) piece.outline.push_back(changes.grid.sheetFromPixel(corner));

  return piece;
}

}  // namespace sleuth
