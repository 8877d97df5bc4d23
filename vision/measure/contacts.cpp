#include "vision/measure/contacts.h"

#include <limits>
#include <numbers>
#include <opencv2/imgproc.hpp>

namespace sleuth {
namespace {

struct Approach {
  const PathPoint* point = nullptr;
  double gap_mm = 0;
};

// Down the slope of the distance to the shape.
PointMm towards(const Shape& shape, PointMm from) {
  constexpr double kNudgeMm = 0.05;
  const auto fall = [&](PointMm step) {
    return signedDistanceMm(shape, from - step) - signedDistanceMm(shape, from + step);
  };
  return directionOf({fall({kNudgeMm, 0}), fall({0, kNudgeMm})});
}

PointMm nearestEdgeOfInk(const Shape& shape, const PathPoint& point) {
  const double to_shape_mm = std::max(0.0, signedDistanceMm(shape, point.at));
  return point.at + towards(shape, point.at) * std::min(point.width_mm / 2, to_shape_mm);
}

Touch touchOf(const Shape& shape, const std::vector<Approach>& visit) {
  constexpr int kRimPoints = 12;
  const Approach deepest = std::ranges::min(visit, {}, &Approach::gap_mm);
  std::vector<cv::Point2f> on_shape;
  const auto add = [&](PointMm place) {
    on_shape.emplace_back(static_cast<float>(place.x), static_cast<float>(place.y));
  };
  add(nearestEdgeOfInk(shape, *deepest.point));
  for (const Approach& approach : visit) {
    for (int i = 0; i < kRimPoints && approach.gap_mm <= 0; ++i) {
      const double angle_rad = 2 * std::numbers::pi * i / kRimPoints;
      const PointMm rim = approach.point->at +
                          PointMm{std::cos(angle_rad), std::sin(angle_rad)} * (approach.point->width_mm / 2);
      if (signedDistanceMm(shape, rim) <= 0) add(rim);
    }
  }
  std::vector<cv::Point2f> hull;
  cv::convexHull(on_shape, hull);
  Touch touch{visit.front().point->along_mm, visit.back().point->along_mm, deepest.gap_mm, {}};
  for (const cv::Point2f corner : hull) touch.area.push_back({corner.x, corner.y});
  return touch;
}

}  // namespace

Contact contactWith(const Feature& feature, const Path& path) {
  constexpr double kNearMm = 6;
  const BoxMm bounds = boundsOf(feature.shape);
  Contact contact{.feature_id = feature.id};
  Approach nearest{&path.strokes.front().front(), std::numeric_limits<double>::infinity()};
  bool surely_touched = false;
  std::optional<Approach> nearest_in_doubt;
  for (const Stroke& stroke : path.strokes) {
    std::vector<Approach> visit;
    const auto end_visit = [&] {
      if (!visit.empty()) contact.touches.push_back(touchOf(feature.shape, visit));
      visit.clear();
    };
    for (const PathPoint& point : stroke) {
      const double least_gap_mm = distanceMm(bounds, point.at) - point.width_mm / 2;
      if (least_gap_mm > std::max(kNearMm, nearest.gap_mm)) continue;
      const Approach approach{&point, signedDistanceMm(feature.shape, point.at) - point.width_mm / 2};
      if (approach.gap_mm < nearest.gap_mm) nearest = approach;
      if (approach.gap_mm > point.uncertainty_mm) {
        end_visit();
        continue;
      }
      visit.push_back(approach);
      surely_touched = surely_touched || approach.gap_mm < -point.uncertainty_mm;
      if (!nearest_in_doubt || approach.gap_mm < nearest_in_doubt->gap_mm) nearest_in_doubt = approach;
    }
    end_visit();
  }
  contact.gap = {nearest.gap_mm, nearest.point->uncertainty_mm};
  contact.at = nearestEdgeOfInk(feature.shape, *nearest.point);
  if (surely_touched) {
    // The deepest place may be the least sure, as in the middle of a red laser; the touch is sure all the
    // same.
    contact.gap.uncertainty_mm = std::min(contact.gap.uncertainty_mm, -nearest.gap_mm);
  } else if (nearest_in_doubt) {
    contact.gap.uncertainty_mm =
        std::max(contact.gap.uncertainty_mm, nearest_in_doubt->point->uncertainty_mm);
    contact.doubt = nearest.gap_mm > 0
                        ? message("close.misses", "the ink passes {0} mm away, give or take {1}",
                                  nearest.gap_mm, contact.gap.uncertainty_mm)
                        : message("close.grazes", "the ink reaches {0} mm onto it, give or take {1}",
                                  std::abs(nearest.gap_mm), contact.gap.uncertainty_mm);
  }
  return contact;
}

}  // namespace sleuth
