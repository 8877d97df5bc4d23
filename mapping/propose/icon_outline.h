#pragma once

#include <optional>

#include "mapping/propose/artwork.h"

namespace sleuth {

// For an icon with no edge of its own, such as two bare soles: the hull of the marks near the point.
std::optional<Shape> marksAround(const Artwork& art, PointMm point);

// The patch at the point whose colours the floor round it does not have. It may be of any shape.
std::optional<Shape> patchAround(const Artwork& art, PointMm point);

// The closed edge round the point or the patch, whichever is more likely the icon's outline.
std::optional<Shape> iconAround(const Artwork& art, PointMm point);

double longSideMm(const Shape& shape);  // Of its bounds.

}  // namespace sleuth
