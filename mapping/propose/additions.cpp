#include "mapping/propose/additions.h"

#include "boardmap/map_edits.h"
#include "scoring/complices/kinds.h"

namespace sleuth {
namespace {

namespace kinds = complices::kinds;

bool liesWithin(const Shape& inner, const Shape& outer) {
  constexpr double kSlackMm = 2.5;
  const BoxMm box = boundsOf(inner);
  const BoxMm around = boundsOf(outer);
  return distanceMm(around, box.min) < kSlackMm && distanceMm(around, box.max) < kSlackMm;
}

bool isSameThing(const Feature& a, const Feature& b) {
  if (a.kind != b.kind || a.color != b.color || !liesWithin(a.shape, b.shape) ||
      !liesWithin(b.shape, a.shape))
    return false;
  const auto* line = std::get_if<Line>(&a.shape);
  return line == nullptr ||
         std::ranges::all_of(line->points, [&](PointMm at) { return signedDistanceMm(b.shape, at) < 1; });
}

}  // namespace

Addition addOnce(BoardMap& map, Feature feature) {
  const bool is_icon = feature.kind != kinds::kWall && feature.kind != kinds::kLaser;
  Addition addition{.is_new = true};
  for (const Feature& old : map.features) {
    if (isSameThing(old, feature)) return {.id = old.id};
    if (is_icon && old.kind == kinds::kWall && liesWithin(old.shape, feature.shape))
      addition.deleted_walls.push_back(old.id);
  }
  for (const std::string& id : addition.deleted_walls) removeFeature(map, id);
  addition.id = addFeature(map, std::move(feature));
  return addition;
}

}  // namespace sleuth
