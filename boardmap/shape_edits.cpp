#include "boardmap/shape_edits.h"

#include <algorithm>

namespace sleuth {
namespace {

constexpr double kLeastSizeMm = 0.4;

struct Handle {
  Polyline* points = nullptr;  // Null for a circle's, or if there is none.
  size_t index = 0;

  [[nodiscard]] auto position() const { return points->begin() + static_cast<std::ptrdiff_t>(index); }
};

std::vector<Polyline*> partsOf(Shape& shape) {
  std::vector<Polyline*> parts;
  if (auto* line = std::get_if<Line>(&shape)) parts.push_back(&line->points);
  if (auto* polygon = std::get_if<Polygon>(&shape)) {
    parts.push_back(&polygon->outline);
    for (Ring& hole : polygon->holes) parts.push_back(&hole);
  }
  return parts;
}

Handle findHandle(Shape& shape, size_t index) {
  for (Polyline* part : partsOf(shape)) {
    if (index < part->size()) return {part, index};
    index -= part->size();
  }
  return {};
}

}  // namespace

Polyline handlesOf(const Shape& shape) {
  if (const auto* circle = std::get_if<Circle>(&shape))
    return {circle->center + PointMm{circle->radius_mm, 0}};
  Shape copy = shape;
  Polyline handles;
  for (const Polyline* part : partsOf(copy)) handles.insert(handles.end(), part->begin(), part->end());
  return handles;
}

Shape withHandleAt(Shape shape, size_t handle, PointMm place) {
  if (auto* circle = std::get_if<Circle>(&shape); circle != nullptr && handle == 0)
    circle->radius_mm = std::max(kLeastSizeMm, distanceMm(circle->center, place));
  if (const Handle found = findHandle(shape, handle); found.points != nullptr) *found.position() = place;
  return shape;
}

std::optional<PointMm> middleAfter(const Shape& shape, size_t handle) {
  Shape copy = shape;
  const auto [points, index] = findHandle(copy, handle);
  if (points == nullptr || (std::holds_alternative<Line>(shape) && index + 1 == points->size()))
    return std::nullopt;
  return ((*points)[index] + (*points)[(index + 1) % points->size()]) * 0.5;
}

Shape withHandleAfter(Shape shape, size_t handle) {
  if (const std::optional<PointMm> middle = middleAfter(shape, handle)) {
    const Handle found = findHandle(shape, handle);
    found.points->insert(found.position() + 1, *middle);
  }
  return shape;
}

std::optional<Shape> withoutHandle(Shape shape, size_t handle) {
  if (std::holds_alternative<Circle>(shape) && handle == 0) return std::nullopt;
  if (const Handle found = findHandle(shape, handle); found.points != nullptr)
    found.points->erase(found.position());
  if (const auto* line = std::get_if<Line>(&shape); line != nullptr && line->points.size() < 2)
    return std::nullopt;
  if (auto* polygon = std::get_if<Polygon>(&shape)) {
    if (polygon->outline.size() < 3) return std::nullopt;
    std::erase_if(polygon->holes, [](const Ring& hole) { return hole.size() < 3; });
  }
  return shape;
}

Shape grown(Shape shape, double by_mm) {
  if (auto* circle = std::get_if<Circle>(&shape)) {
    circle->radius_mm = std::max(kLeastSizeMm, circle->radius_mm + by_mm);
  } else if (auto* line = std::get_if<Line>(&shape)) {
    line->width_mm = std::max(kLeastSizeMm, line->width_mm + 2 * by_mm);
  } else {
    const BoxMm box = boundsOf(shape);
    const PointMm middle = (box.min + box.max) * 0.5;
    const auto factor_for = [&](double side_mm) {
      return std::min(side_mm, side_mm + 2 * by_mm) < kLeastSizeMm ? 1 : 1 + 2 * by_mm / side_mm;
    };
    const PointMm factor{factor_for(box.max.x - box.min.x), factor_for(box.max.y - box.min.y)};
    for (Polyline* part : partsOf(shape)) {
      for (PointMm& point : *part)
        point = middle + PointMm{(point.x - middle.x) * factor.x, (point.y - middle.y) * factor.y};
    }
  }
  return shape;
}

}  // namespace sleuth
