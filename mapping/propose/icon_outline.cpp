#include "mapping/propose/icon_outline.h"

#include <array>
#include <numbers>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "mapping/flatten/color_gradient.h"
#include "mapping/propose/discs.h"
#include "vision/path/polyline.h"

namespace sleuth {
namespace {

constexpr double kReachMm = 19;
constexpr int kAngles = 90;
constexpr double kAngleStep = 2 * std::numbers::pi / kAngles;
constexpr double kLeastRadiusMm = 1.6;
constexpr double kRadiusStepMm = 0.15;
constexpr int kRadii = static_cast<int>((kReachMm - kLeastRadiusMm) / kRadiusStepMm);
// A bold edge is looked for first, since the grain of a floor can pass for a faint one.
struct Search {
  float clear_edge = 0;     // In levels a pixel. A bolder edge counts for no more.
  float outward_bonus = 0;  // For each step, by the logarithm of the radius.
};
constexpr Search kBoldSearch{6, 0.1F};
constexpr Search kFaintSearch{2, 0.17F};

double radiusAt(int index) { return kLeastRadiusMm + index * kRadiusStepMm; }

// The gradient by angle and radius, as its parts outward and round. Zero off its crests.
cv::Mat2f polarCrests(const Artwork& art, PointMm center, float clear_edge) {
  const cv::Rect window = art.windowAround(center, kReachMm + 1);
  cv::Mat2f polar(kAngles, kRadii, cv::Vec2f());
  const cv::Mat2f gradient = colorGradientOf(art.bgr(window).clone(), 1.1);
  for (const ColorEdge& edge : edgePointsOf(gradient, clear_edge / 3)) {
    const PointMm offset = art.grid.sheetFromPixel(edge.at + window.tl()) - center;
    const PointMm normal{edge.normal.x, edge.normal.y};
    const int angle = (cvRound(std::atan2(offset.y, offset.x) / kAngleStep) + kAngles) % kAngles;
    const int radius = cvRound((lengthMm(offset) - kLeastRadiusMm) / kRadiusStepMm);
    for (int index = std::max(0, radius - 1); index <= std::min(kRadii - 1, radius + 1); ++index) {
      const double weight = std::min(1.F, edge.strength / clear_edge) * (index == radius ? 1 : 0.9);
      if (weight > cv::norm(polar(angle, index)))
        polar(angle, index) =
            cv::Vec2d(dot(directionOf(offset), normal), cross(directionOf(offset), normal)) * weight;
    }
  }
  return polar;
}

// How well an edge runs along a step that changes the radius by `rise`.
float supportOf(const cv::Vec2f& crest, int index, int rise) {
  const auto slope = static_cast<float>(rise * kRadiusStepMm / (radiusAt(index) * kAngleStep));
  const float across = crest[0] - slope * crest[1];
  const float squared = crest.dot(crest) + 1e-6F;
  const float alignment = across * across / ((1 + slope * slope) * squared);
  return std::sqrt(squared) * alignment * alignment;
}

struct Lap {
  Ring ring;
  double coverage = 0;
};

// The best path round the centre, by dynamic programming. Of three laps, the middle one has settled.
Lap bestLap(const Artwork& art, PointMm center, const Search& search) {
  constexpr double kSteepest = 1.2;

  constexpr float kSlopeCost = 0.12F;
  const cv::Mat2f polar = polarCrests(art, center, search.clear_edge);
  cv::Mat1f totals(3 * kAngles + 1, kRadii, -1e9F);
  cv::Mat1i rises(totals.size(), 0);
  totals.row(0) = 0;
  std::array<int, kRadii> steepest{};
  std::array<float, kRadii> bonuses{};
  for (int index = 0; index < kRadii; ++index) {
    steepest[index] = cvCeil(kSteepest * radiusAt(index) * kAngleStep / kRadiusStepMm);
    bonuses[index] = search.outward_bonus * static_cast<float>(std::log(radiusAt(index)));
  }
  for (int step = 1; step < totals.rows; ++step) {
    for (int index = 0; index < kRadii; ++index) {
      const int most = steepest[index];
      const float slope_cost = kSlopeCost / static_cast<float>(most);
      const cv::Vec2f& crest = polar(step % kAngles, index);
      const bool is_on_crest = crest != cv::Vec2f();
      const float* before = totals[step - 1] + index;
      float best = totals(step, index);
      int best_rise = 0;
      for (int rise = std::max(-most, index - kRadii + 1); rise <= std::min(most, index); ++rise) {
        const float total = before[-rise] + (is_on_crest ? supportOf(crest, index, rise) : 0) -
                            (slope_cost * static_cast<float>(std::abs(rise)));
        best_rise = total > best ? rise : best_rise;
        best = std::max(best, total);
      }
      totals(step, index) = best + bonuses[index];
      rises(step, index) = best_rise;
    }
  }
  const float* last = totals[totals.rows - 1];
  auto index = static_cast<int>(std::max_element(last, last + kRadii) - last);
  Lap lap;
  for (int step = totals.rows - 1; step > kAngles; index -= rises(step--, index)) {
    if (step > 2 * kAngles) continue;
    lap.ring.push_back(center + directionAtAngle(step * kAngleStep) * radiusAt(index));
    if (supportOf(polar(step % kAngles, index), index, rises(step, index)) > 0.4F)
      lap.coverage += 1.0 / kAngles;
  }
  return lap;
}

constexpr double kSettledMm = 1;

Lap settledLap(const Search& search, const Artwork& art, PointMm center) {
  Lap lap;
  for (int round = 0; round < 3; ++round) {
    lap = bestLap(art, center, search);
    const PointMm before = std::exchange(center, anchorOf(Polygon{lap.ring}));
    if (distanceMm(before, center) < kSettledMm) break;
  }
  return lap;
}

std::optional<Shape> closedEdgeOf(const Lap& lap, double least_coverage, const Artwork& art, PointMm point) {
  constexpr double kRoundCoverage = 0.8;
  // Anything narrower that is not round is a detail of an icon, such as one sole.
  constexpr double kLeastHalfWidthMm = 4;
  const PointMm center = anchorOf(Polygon{lap.ring});
  if (lap.coverage < least_coverage || signedDistanceMm(Polygon{lap.ring}, point) > kSettledMm)
    return std::nullopt;
  std::vector<double> radii;
  for (const PointMm at : lap.ring) radii.push_back(distanceMm(at, center));
  const double radius_mm = quantileOf(radii, 0.5);
  const DiscFit disc = fitDisc(art, center, radius_mm - 0.4, radius_mm + 1);
  if (disc.coverage > kRoundCoverage) return disc.circle;
  const Shape edge = Polygon{simplified(smoothed(lap.ring, 1), 0.12, true)};
  return signedDistanceMm(edge, anchorOf(edge)) < -kLeastHalfWidthMm ? std::optional(edge) : std::nullopt;
}

// The outermost closed edge round the point, up to about 36 mm across. A circle if it is round.
std::optional<Shape> closedEdgeAround(const Artwork& art, PointMm point) {
  constexpr double kWhole = 0.96;
  constexpr double kMostly = 0.85;
  const Lap bold = settledLap(kBoldSearch, art, point);
  if (auto edge = closedEdgeOf(bold, kWhole, art, point)) return edge;
  if (auto edge = closedEdgeOf(settledLap(kFaintSearch, art, point), kWhole, art, point)) return edge;
  return closedEdgeOf(bold, kMostly, art, point);
}

double areaMm2Of(const Shape& shape) {
  if (const auto* circle = std::get_if<Circle>(&shape))
    return std::numbers::pi * circle->radius_mm * circle->radius_mm;
  const Ring& ring = std::get<Polygon>(shape).outline;
  double twice = 0;
  for (size_t i = 0; i < ring.size(); ++i) twice += cross(ring[i], ring[(i + 1) % ring.size()]);
  return std::abs(twice) / 2;
}

// A closed edge is the more exact, but may run along the floor's pattern or bridge the icon's hollows. A
// patch may take in decor that touches the icon, or miss a plate of the floor's colour.
bool patchIsTruer(const Polygon& patch, const Shape& edge) {
  constexpr double kDetailMm = 10;
  constexpr double kPlateMm = 22;
  constexpr double kSmallerShare = 0.9;
  const double share = areaMm2Of(patch) / areaMm2Of(edge);
  if (std::holds_alternative<Circle>(edge)) return share > 4;
  const bool lies_on_plate =
      longSideMm(edge) < kPlateMm &&
      std::ranges::all_of(patch.outline, [&](PointMm at) { return signedDistanceMm(edge, at) < -1; });
  return longSideMm(patch) > kDetailMm && !lies_on_plate && (share < kSmallerShare || share > 2);
}

}  // namespace

double longSideMm(const Shape& shape) {
  const BoxMm box = boundsOf(shape);
  return std::max(box.max.x - box.min.x, box.max.y - box.min.y);
}

std::optional<Shape> iconAround(const Artwork& art, PointMm point) {
  const std::optional<Shape> edge = closedEdgeAround(art, point);
  const std::optional<Shape> patch = patchAround(art, point);
  return !edge || (patch && patchIsTruer(std::get<Polygon>(*patch), *edge)) ? patch : edge;
}

std::optional<Shape> marksAround(const Artwork& art, PointMm point) {
  constexpr double kLeastContrast = 70;
  constexpr double kNearMm = 5;
  const cv::Rect window = art.windowAround(point, kReachMm + 1);
  cv::Scalar floor;
  for (int channel = 0; channel < 3; ++channel) {
    cv::Mat1b plane;
    cv::extractChannel(art.bgr(window), plane, channel);
    floor[channel] = medianOf(cv::Mat1f(plane));
  }
  cv::Mat difference;
  cv::absdiff(art.bgr(window), floor, difference);
  cv::transform(difference, difference, cv::Matx13f::all(0.5));
  std::vector<std::vector<cv::Point>> marks;
  cv::findContours(art.byDisc(difference > kLeastContrast, cv::MORPH_OPEN, 0.5), marks, cv::RETR_EXTERNAL,
                   cv::CHAIN_APPROX_SIMPLE, window.tl());
  std::vector<cv::Point> near;
  const cv::Rect inner = window + cv::Point(1, 1) - cv::Size(2, 2);
  for (const std::vector<cv::Point>& mark : marks) {
    const cv::Rect box = cv::boundingRect(mark);
    if ((box & inner) == box &&
        cv::pointPolygonTest(mark, art.grid.pixelFromSheet(point), true) > -kNearMm * art.grid.pxPerMm())
      near.insert(near.end(), mark.begin(), mark.end());
  }
  if (near.empty()) return std::nullopt;
  std::vector<cv::Point> hull;
  cv::convexHull(near, hull);
  cv::Mat1b mask = art.emptyMask();
  cv::fillConvexPoly(mask, hull, 255);
  const std::vector<Polygon> polygons = art.polygonsOf(mask);
  return polygons.empty() ? std::nullopt : std::optional<Shape>(polygons.front());
}

std::optional<Shape> patchAround(const Artwork& art, PointMm point) {
  constexpr int kLevelsPerBin = 16;
  constexpr double kRimMm = 4;
  constexpr double kRareShare = 0.02;
  constexpr double kHairlineMm = 1.2;
  const cv::Rect window = art.windowAround(point, kReachMm + 1);
  const int rim = cvRound(kRimMm * art.grid.pxPerMm());
  const cv::Rect inner(rim, rim, window.width - 2 * rim, window.height - 2 * rim);
  if (inner.empty()) return std::nullopt;
  const cv::Mat3b pixels = art.bgr(window).clone();
  // A colour's bin has a margin of one all round, and counts its neighbours' pixels too.
  constexpr int kBins = 256 / kLevelsPerBin + 2;
  const auto bin_of = [](const cv::Vec3b& color) {
    return ((color[0] / kLevelsPerBin + 1) * kBins + color[1] / kLevelsPerBin + 1) * kBins +
           color[2] / kLevelsPerBin + 1;
  };
  std::vector<int> counts(size_t{kBins} * kBins * kBins);
  for (int i = 0; i < window.area(); ++i) {
    if (inner.contains({i % window.width, i / window.width})) continue;
    int* bin = &counts[bin_of(pixels(i))];
    for (int plane = -1; plane <= 1; ++plane) {
      for (int row = -1; row <= 1; ++row) {
        for (int near = -1; near <= 1; ++near) ++bin[(((plane * kBins) + row) * kBins) + near];
      }
    }
  }
  cv::Mat1b unlike(window.size());
  std::transform(pixels[0], pixels[0] + pixels.total(), unlike[0], [&](const cv::Vec3b& color) {
    return counts[bin_of(color)] < kRareShare * (window.area() - inner.area()) ? 255 : 0;
  });
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(art.byDisc(unlike, cv::MORPH_CLOSE, 0.5), outlines, cv::RETR_EXTERNAL,
                   cv::CHAIN_APPROX_SIMPLE);
  cv::drawContours(unlike, outlines, -1, 255, cv::FILLED);
  cv::Mat1b mask = art.emptyMask();
  art.byDisc(unlike, cv::MORPH_OPEN, kHairlineMm).copyTo(mask(window));
  for (const Polygon& patch : art.polygonsOf(mask)) {
    const BoxMm box = boundsOf(patch);
    const double reach_mm =
        std::max({point.x - box.min.x, point.y - box.min.y, box.max.x - point.x, box.max.y - point.y});
    if (signedDistanceMm(patch, point) < 1 && reach_mm < kReachMm) return Polygon{patch.outline};
  }
  return std::nullopt;
}

}  // namespace sleuth
