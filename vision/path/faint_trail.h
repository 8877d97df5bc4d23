#pragma once

#include <optional>

#include "vision/ink/ink.h"

namespace sleuth {

// Under glare, on dark print or from a drying marker, a line may grow too faint to count as ink and yet be
// plain to follow. This follows it from where the ink stops until there is ink again, if it leads there.
std::optional<Polyline> faintTrailFrom(PointMm tip, PointMm heading, double pen_width_mm, const Ink& ink);

}  // namespace sleuth
