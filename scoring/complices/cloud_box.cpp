#include "scoring/complices/cloud_box.h"

#include <algorithm>
#include <limits>
#include <numbers>

// At a fixed angle, patches fit under the card together if and only if each pair of them does. A pair fits
// during a few spans of angle that follow from the steps between its points. The set of pairs that fit grows
// only where a span begins, so those angles are the only ones to try.
namespace sleuth::complices {
namespace {

constexpr double kPi = std::numbers::pi;
constexpr double kFar = std::numeric_limits<double>::infinity();
constexpr double kRoundingMm = 1e-7;
constexpr double kAmpleSpareMm = 8;
constexpr double kSpareStepMm = 0.02;

PointMm axisAt(double angle_rad) { return {std::cos(angle_rad), std::sin(angle_rad)}; }

// The convex hull, by Andrew's monotone chain.
Patch hullOf(Patch points) {
  if (points.size() < 3) return points;
  std::ranges::sort(points, {}, [](PointMm point) { return std::pair(point.x, point.y); });
  Patch hull;
  for (int half = 0; half < 2; ++half) {
    const size_t base = hull.size();
    for (const PointMm point : points) {
      while (hull.size() >= base + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
        hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

// Adds the angles, from 0 to pi, at which the two patches begin to fit under the card together.
void addOpeningAngles(const Patch& a, const Patch& b, SizeMm card, std::vector<double>& angles_rad) {
  std::vector<std::pair<double, double>> barred;
  const auto bar = [&](double middle_rad, double side_mm, double length_mm) {
    const double half_rad = std::acos(side_mm / length_mm);
    const double from_rad = std::fmod(middle_rad - half_rad + 2 * kPi, kPi);
    barred.emplace_back(from_rad, from_rad + 2 * half_rad);
    if (from_rad + 2 * half_rad > kPi) barred.emplace_back(from_rad - kPi, from_rad + 2 * half_rad - kPi);
  };
  const double diagonal_mm = std::hypot(card.width, card.height);
  for (const PointMm from : a) {
    for (const PointMm to : b) {
      const double length_mm = distanceMm(from, to);
      if (length_mm > diagonal_mm) return;
      if (length_mm <= std::min(card.width, card.height)) continue;
      const double direction_rad = std::atan2(to.y - from.y, to.x - from.x);
      if (length_mm > card.width) bar(direction_rad, card.width, length_mm);
      if (length_mm > card.height) bar(direction_rad + kPi / 2, card.height, length_mm);
    }
  }
  std::ranges::sort(barred);
  double reach_rad = -kFar;
  for (size_t i = 0; i < barred.size(); ++i) {
    reach_rad = std::max(reach_rad, barred[i].second);
    const bool opens = i + 1 == barred.size() || barred[i + 1].first >= reach_rad;
    if (opens && reach_rad < kPi) angles_rad.push_back(reach_rad);
  }
}

BoxMm joined(const BoxMm& a, const BoxMm& b) {
  return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
          {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

// In the axes of a card whose width runs along `axis`.
BoxMm boundsAlong(const Patch& patch, PointMm axis) {
  BoxMm box{{kFar, kFar}, {-kFar, -kFar}};
  for (const PointMm point : patch) {
    const PointMm turned{dot(point, axis), cross(axis, point)};
    box = joined(box, {turned, turned});
  }
  return box;
}

// Some best card has one patch against its left edge and one against its top. It is then centred on its load.
void improveAt(double angle_rad, const std::vector<Patch>& patches, SizeMm card, Placing& best) {
  const PointMm axis = axisAt(angle_rad);
  std::vector<BoxMm> boxes;
  boxes.reserve(patches.size());
  for (const Patch& patch : patches) boxes.push_back(boundsAlong(patch, axis));
  std::vector<BoxMm> column;
  for (const BoxMm& left : boxes) {
    column.clear();
    std::ranges::copy_if(boxes, std::back_inserter(column), [&](const BoxMm& box) {
      return box.min.x >= left.min.x && box.max.x <= left.min.x + card.width + kRoundingMm;
    });
    if (std::ssize(column) <= best.covered) continue;
    for (const BoxMm& top : column) {
      BoxMm load{{kFar, kFar}, {-kFar, -kFar}};
      int covered = 0;
      for (const BoxMm& box : column) {
        if (box.min.y < top.min.y || box.max.y > top.min.y + card.height + kRoundingMm) continue;
        load = joined(load, box);
        ++covered;
      }
      if (covered <= best.covered) continue;
      const PointMm middle = (load.min + load.max) * 0.5;
      best = {{axis * middle.x + quarterTurned(axis) * middle.y, angle_rad * 180 / kPi}, covered};
    }
  }
}

}  // namespace

Ring outlineOf(const CardPlace& place, SizeMm card) {
  const PointMm axis = axisAt(place.angle_degrees * kPi / 180);
  const PointMm across = axis * (card.width / 2);
  const PointMm down = quarterTurned(axis) * (card.height / 2);
  const PointMm center = place.center;
  return {center - across - down, center + across - down, center + across + down, center - across + down};
}

double spareMm(const CardPlace& place, SizeMm card, const Patch& patch) {
  const PointMm axis = axisAt(place.angle_degrees * kPi / 180);
  double spare_mm = kFar;
  for (const PointMm point : patch) {
    const PointMm step = point - place.center;
    spare_mm = std::min({spare_mm, card.width / 2 - std::abs(dot(step, axis)),
                         card.height / 2 - std::abs(cross(axis, step))});
  }
  return spare_mm + kRoundingMm;
}

Placing placeOverMost(const std::vector<Patch>& patches, SizeMm card) {
  std::vector<Patch> hulls;
  std::ranges::transform(patches, std::back_inserter(hulls), hullOf);
  std::vector<double> angles_rad{0, kPi / 2};
  for (size_t i = 0; i < hulls.size(); ++i) {
    for (size_t j = i; j < hulls.size(); ++j) addOpeningAngles(hulls[i], hulls[j], card, angles_rad);
  }
  Placing best;
  for (const double angle_rad : angles_rad) improveAt(angle_rad, hulls, card, best);
  return best;
}

Placing placeWithRoomToSpare(const std::vector<Patch>& patches, SizeMm card) {
  Placing best = placeOverMost(patches, card);
  if (best.covered == 0) return best;
  double too_much_mm = std::min(kAmpleSpareMm, std::min(card.width, card.height) / 4);
  double spare_mm = too_much_mm;
  while (too_much_mm - best.spare_mm > kSpareStepMm) {
    const Placing tighter = placeOverMost(patches, {card.width - 2 * spare_mm, card.height - 2 * spare_mm});
    if (tighter.covered == best.covered) {
      best = {tighter.place, tighter.covered, spare_mm};
    } else {
      too_much_mm = spare_mm;
    }
    spare_mm = (best.spare_mm + too_much_mm) / 2;
  }
  return best;
}

}  // namespace sleuth::complices
