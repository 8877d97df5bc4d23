#include "mapping/propose/likeness.h"

#include <numbers>
#include <opencv2/imgproc.hpp>

#include "boardmap/map_edits.h"
#include "mapping/propose/discs.h"

namespace sleuth {
namespace {

constexpr int kRadiusPx = 7;
constexpr size_t kMostPlaces = 300;
constexpr double kLeastLikenessRadiusMm = 1.5;

// CIELAB, nearly, with less weight on the lightness, which suffers most from shadows. OpenCV's own takes
// three times a photo's decoding to fill its tables.
cv::Mat3f labOf(const cv::Mat3b& bgr) {
  constexpr float kLightnessWeight = 0.35F * 2.55F;
  constexpr double kDarkest = 0.0026;
  cv::Mat1f linear(1, 256);
  for (int level = 0; level < linear.cols; ++level)
    linear(level) = std::pow(((static_cast<float>(level) / 255) + 0.055F) / 1.055F, 2.4F);
  cv::Mat colors;
  cv::LUT(bgr, linear, colors);
  cv::transform(colors, colors,
                cv::Matx33f(0.190F, 0.376F, 0.434F, 0.072F, 0.715F, 0.213F, 0.873F, 0.109F, 0.018F));
  cv::pow(colors + cv::Scalar::all(kDarkest), 1.0 / 3, colors);
  cv::transform(colors, colors, cv::Matx33f(0, 116 * kLightnessWeight, 0, 500, -500, 0, 0, 200, -200));
  return colors;
}

// For each of four rings, its mean colour about every place. No turn changes these.
std::vector<cv::Mat3f> ringColorsOf(const Artwork& art) {
  constexpr int kRings = 4;
  const cv::Mat3f colors = labOf(art.bgr);
  std::vector<cv::Mat3f> rings(kRings);
  inParallel(kRings, [&](int ring) {
    constexpr double kHalfWidthPx = 1.2;
    const double radius_px = (ring + 0.4) * kRadiusPx / (kRings + 0.3);
    const int reach_px = cvFloor(radius_px + kHalfWidthPx);
    cv::Mat1f kernel((2 * reach_px) + 1, (2 * reach_px) + 1);
    kernel.forEach([&](float& weight, const int* at) {
      weight = static_cast<float>(
          std::max(0.0, kHalfWidthPx - std::abs(std::hypot(at[1] - reach_px, at[0] - reach_px) - radius_px)));
    });
    cv::filter2D(colors, rings[ring], -1, kernel / cv::sum(kernel)[0]);
  });
  return rings;
}

// Places whose rings are like those about the example, which is printed on `source`. Best first.
std::vector<PointMm> placesLike(const Artwork& source, const Shape& example, const Artwork& fine) {
  constexpr float kMostDifference = 0.5F;  // Of the difference between the example and the floor.
  const PointMm center = anchorOf(example);
  const double px_per_mm = kRadiusPx / std::max(kLeastLikenessRadiusMm, -signedDistanceMm(example, center));
  const Artwork art(fine.bgr, fine.grid.size(), px_per_mm);
  const Artwork own = &source == &fine ? art : Artwork(source.bgr, source.grid.size(), px_per_mm);
  const std::vector<cv::Mat3f> rings = ringColorsOf(art);
  const std::vector<cv::Mat3f> own_rings = &source == &fine ? rings : ringColorsOf(own);
  cv::Mat1f difference(art.bgr.size(), 0.F);
  for (size_t ring = 0; ring < rings.size(); ++ring) {
    const cv::Mat apart =
        rings[ring] - cv::Scalar(sampled<cv::Vec3f>(own_rings[ring], own.grid.pixelFromSheet(center)));
    cv::Mat1f squared;
    cv::transform(apart.mul(apart), squared, cv::Matx13f::ones());
    difference += squared;
  }
  const cv::Mat1f least = byDisc(difference, cv::MORPH_ERODE, 2 * kRadiusPx + 1);
  std::vector<cv::Point> pixels;
  cv::findNonZero(
      (difference <= least) & (difference < kMostDifference * kMostDifference * medianOf(difference)),
      pixels);
  std::ranges::stable_sort(pixels, {}, [&](cv::Point pixel) { return difference(pixel); });
  pixels.resize(std::min(pixels.size(), kMostPlaces));
  std::vector<PointMm> places;
  places.reserve(pixels.size());
  for (const cv::Point pixel : pixels) places.push_back(art.grid.sheetFromPixel(pixel));
  return places;
}

// The example's colours, to be laid over another place.
class Stencil {
 public:
  struct Match {
    PointMm at;
    double turn = 0;
    double correlation = -1;
  };

  Stencil(const Artwork& source, const Shape& example, const Artwork& fine) : art_(softened(source)) {
    constexpr int kAcross = 20;
    const PointMm center = anchorOf(example);
    const BoxMm box = boundsOf(example);
    for (int row = 0; row < kAcross; ++row) {
      for (int column = 0; column < kAcross; ++column) {
        const PointMm point{std::lerp(box.min.x, box.max.x, (column + 0.5) / kAcross),
                            std::lerp(box.min.y, box.max.y, (row + 0.5) / kAcross)};
        if (signedDistanceMm(example, point) < 0) offsets_.push_back(point - center);
      }
    }
    pattern_ = patternAt(center, 0);
    art_ = softened(fine);
  }

  [[nodiscard]] Match bestNear(PointMm place) const {
    constexpr int kTurns = 24;
    constexpr double kTurnStep = 2 * std::numbers::pi / kTurns;
    Match best;
    const auto attempt = [&](PointMm at, double turn) {
      const double correlation = offsets_.empty() ? 0 : pattern_.dot(patternAt(at, turn));
      if (correlation > best.correlation) best = {at, turn, correlation};
    };
    for (int turn = 0; turn < kTurns; ++turn) attempt(place, turn * kTurnStep);
    for (const double step : {0.8, 0.8, 0.4, 0.4, 0.2, 0.2, 0.1, 0.05}) {
      for (const double signed_step : {step, -step}) {
        attempt(best.at + PointMm{signed_step, 0}, best.turn);
        attempt(best.at + PointMm{0, signed_step}, best.turn);
        attempt(best.at, best.turn + signed_step * kTurnStep / 2);
      }
    }
    return best;
  }

 private:
  static Artwork softened(const Artwork& fine) {
    Artwork art(fine.bgr.clone(), fine.grid.size(), 2);
    cv::GaussianBlur(art.bgr, art.bgr, {}, 0.8);
    return art;
  }

  [[nodiscard]] cv::Mat3f patternAt(PointMm at, double turn) const {
    const PointMm way = directionAtAngle(turn);
    cv::Mat3f colors(1, static_cast<int>(offsets_.size()));
    if (colors.empty()) return colors;
    for (int i = 0; i < colors.cols; ++i)
      colors(0, i) = art_.colorAt(at + way * offsets_[i].x + quarterTurned(way) * offsets_[i].y);
    colors -= cv::mean(colors);
    return colors / (cv::norm(colors) + 1);
  }

  Artwork art_;
  Polyline offsets_;
  cv::Mat3f pattern_;
};

// The median, which a laser or a leaf across the disc does not change.
cv::Vec3f faceColorOf(const Artwork& art, const Circle& disc) {
  constexpr int kRays = 24;
  cv::Mat3f colors;
  for (const double share : {0.55, 0.65, 0.75}) {
    for (int ray = 0; ray < kRays; ++ray)
      colors.push_back(art.colorAt(disc.center + directionAtAngle(2 * std::numbers::pi * ray / kRays) *
                                                     (share * disc.radius_mm)));
  }
  const cv::Mat1f channels = colors.reshape(1);
  return {medianOf(channels.col(0)), medianOf(channels.col(1)), medianOf(channels.col(2))};
}

// All get the median radius: they are printed alike, and many readings are better than one.
std::vector<Shape> discsAt(const Artwork& art, const Circle& example, const std::vector<PointMm>& places,
                           std::vector<Shape>* near_misses) {
  constexpr double kLeastCoverage = 0.7;
  constexpr double kRadiusSlackMm = 0.4;
  constexpr double kLeniency = 1.4;
  constexpr double kMostColorDifference = 60;
  constexpr double kMostFlaws = 1.25;
  const cv::Vec3f face = faceColorOf(art, example);
  const auto contrast_of = [&](const Circle& disc) {
    return cv::norm(faceColorOf(art, {disc.center, 2 * disc.radius_mm}) - face);
  };
  std::vector<Circle> discs{example};
  std::vector<double> radii;
  const auto fitted = [&](PointMm place) {
    return fitDisc(art, place, example.radius_mm - kRadiusSlackMm, example.radius_mm + kRadiusSlackMm);
  };
  for (const DiscFit& fit : mappedInParallel(places, fitted)) {
    const double color_difference = cv::norm(faceColorOf(art, fit.circle) - face);
    // A round patch of some larger gold thing has the same colour beside it.
    if (contrast_of(fit.circle) < std::min(kMostColorDifference, contrast_of(example) - kMostColorDifference))
      continue;
    // A laser takes some of a coin's edge and a shadow some of its colour, but the bend of an object lacks
    // both.
    const double edge_flaw = (1 - fit.coverage) / (1 - kLeastCoverage);
    const double color_flaw = color_difference / kMostColorDifference;
    if (std::max(edge_flaw, color_flaw) > 1 || edge_flaw + color_flaw > kMostFlaws) {
      if (near_misses != nullptr && kLeniency * fit.coverage > kLeastCoverage &&
          color_difference < kLeniency * kMostColorDifference)
        near_misses->emplace_back(fit.circle);
      continue;
    }
    radii.push_back(fit.circle.radius_mm);
    const auto same = std::ranges::find_if(discs, [&](const Circle& disc) {
      return distanceMm(disc.center, fit.circle.center) < example.radius_mm;
    });
    if (same == discs.end()) discs.push_back(fit.circle);
  }
  std::vector<Shape> shapes;
  shapes.reserve(discs.size());
  for (const Circle& disc : discs)
    shapes.emplace_back(Circle{disc.center, quantileOf(radii, 0.5, example.radius_mm)});
  return shapes;
}

// Adds those that are not among the shapes yet, likest first.
void addMatches(const Artwork& source, const Shape& example, const Artwork& art, double least_correlation,
                std::vector<Shape>& shapes) {
  const Stencil stencil(source, example, art);
  std::vector<Stencil::Match> matches = mappedInParallel(
      placesLike(source, example, art), [&](PointMm place) { return stencil.bestNear(place); });
  std::ranges::stable_sort(matches, std::greater{}, &Stencil::Match::correlation);
  for (const Stencil::Match& match : matches) {
    const auto holds = [&](const Shape& shape) { return distanceMm(boundsOf(shape), match.at) == 0; };
    if (match.correlation >= least_correlation && std::ranges::none_of(shapes, holds))
      shapes.push_back(placed(placed(example, 0, anchorOf(example) * -1), match.turn, match.at));
  }
}

}  // namespace

std::vector<Shape> iconsLike(const Artwork& art, const Shape& example, std::vector<Shape>* near_misses) {
  constexpr double kLeastCorrelation = 0.8;
  if (const auto* circle = std::get_if<Circle>(&example);
      circle != nullptr && circle->radius_mm >= kLeastLikenessRadiusMm)
    return discsAt(art, *circle, placesLike(art, example, art), near_misses);
  std::vector<Shape> shapes{example};
  addMatches(art, example, art, kLeastCorrelation, shapes);
  return shapes;
}

std::vector<Shape> iconsLikeThatOn(const Artwork& other, const Shape& example, const Artwork& art) {
  constexpr double kLeastCorrelation = 0.72;  // The floor, the light and the scale differ too.
  std::vector<Shape> shapes;
  addMatches(other, example, art, kLeastCorrelation, shapes);
  return shapes;
}

}  // namespace sleuth
