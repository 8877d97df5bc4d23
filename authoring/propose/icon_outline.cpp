#include "authoring/propose/icon_outline.h"

#include <array>
#include <numbers>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "authoring/flatten/color_gradient.h"
#include "authoring/propose/discs.h"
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
  double least_coverage = 0;
};
constexpr std::array<Search, 3> kSearches{{{6, 0.1F, 0.96}, {2, 0.17F, 0.96}, {6, 0.1F, 0.85}}};

double radiusAt(int index) { return kLeastRadiusMm + index * kRadiusStepMm; }

cv::Rect windowAround(const Artwork& art, PointMm point) {
  const PointMm reach{kReachMm + 1, kReachMm + 1};
  return {art.grid.nearestPixel(point - reach), art.grid.nearestPixel(point + reach) + cv::Point(1, 1)};
}

// The gradient by angle and radius, as its parts outward and round. Zero off its crests.
cv::Mat2f polarCrests(const Artwork& art, PointMm center, float clear_edge) {
  const cv::Rect window = windowAround(art, center);
  cv::Mat2f polar(kAngles, kRadii, cv::Vec2f());
  const cv::Mat2f gradient = colorGradientOf(art.bgr(window).clone(), 1.1);
  for (const EdgePoint& edge : edgePointsOf(gradient, clear_edge / 3)) {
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
  for (int step = 1; step < totals.rows; ++step) {
    for (int index = 0; index < kRadii; ++index) {
      const int most = cvCeil(kSteepest * radiusAt(index) * kAngleStep / kRadiusStepMm);
      const float bonus = search.outward_bonus * static_cast<float>(std::log(radiusAt(index)));
      for (int rise = std::max(-most, index - kRadii + 1); rise <= std::min(most, index); ++rise) {
        const float total = totals(step - 1, index - rise) +
                            supportOf(polar(step % kAngles, index), index, rise) + bonus -
                            kSlopeCost * static_cast<float>(std::abs(rise)) / static_cast<float>(most);
        if (total <= totals(step, index)) continue;
        totals(step, index) = total;
        rises(step, index) = rise;
      }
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

std::optional<Shape> closedEdgeBy(const Search& search, const Artwork& art, PointMm point) {
  constexpr double kRoundCoverage = 0.8;
  constexpr double kSettledMm = 1;
  Lap lap;
  PointMm center = point;
  for (int round = 0; round < 3; ++round) {
    lap = bestLap(art, center, search);
    const PointMm before = std::exchange(center, anchorOf(Polygon{lap.ring}));
    if (distanceMm(before, center) < kSettledMm) break;
  }
  if (lap.coverage < search.least_coverage || signedDistanceMm(Polygon{lap.ring}, point) > kSettledMm)
    return std::nullopt;
  std::vector<double> radii;
  for (const PointMm at : lap.ring) radii.push_back(distanceMm(at, center));
  const double radius_mm = quantileOf(radii, 0.5);
  const DiscFit disc = fitDisc(art, center, radius_mm - 0.4, radius_mm + 1);
  if (disc.coverage > kRoundCoverage) return disc.circle;
  return Polygon{simplified(smoothed(lap.ring, 1), 0.12, true)};
}

}  // namespace

std::optional<Shape> closedEdgeAround(const Artwork& art, PointMm point) {
  for (const Search& search : kSearches) {
    // Anything narrower that is not round is a detail of an icon, such as one sole.
    constexpr double kLeastHalfWidthMm = 4;
    std::optional<Shape> edge = closedEdgeBy(search, art, point);
    if (edge && (std::holds_alternative<Circle>(*edge) ||
                 signedDistanceMm(*edge, anchorOf(*edge)) < -kLeastHalfWidthMm))
      return edge;
  }
  return std::nullopt;
}

std::optional<Shape> marksAround(const Artwork& art, PointMm point) {
  constexpr double kLeastContrast = 70;
  constexpr double kNearMm = 5;
  const cv::Rect window = windowAround(art, point);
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

}  // namespace sleuth
