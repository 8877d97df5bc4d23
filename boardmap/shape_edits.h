#pragma once

#include <cstddef>
#include <optional>

#include "boardmap/geometry.h"

// Reshaping by handles. An index that a shape does not have leaves it as it is.
namespace sleuth {

// A line's points; a polygon's corners, then those of its holes; the point on a circle's right.
Polyline handlesOf(const Shape& shape);

Shape withHandleAt(Shape shape, size_t handle, PointMm place);

// The middle of the edge from this handle to the next, if there is such an edge.
std::optional<PointMm> middleAfter(const Shape& shape, size_t handle);
// With a new handle there, which is `handle` + 1.
Shape withHandleAfter(Shape shape, size_t handle);

// A hole goes with its third last corner. Nothing if too little of the shape itself would be left.
std::optional<Shape> withoutHandle(Shape shape, size_t handle);

// Larger by about this much on every side, or smaller, but never down to nothing.
Shape grown(Shape shape, double by_mm);

}  // namespace sleuth
