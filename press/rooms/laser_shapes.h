#pragma once

#include "boardmap/geometry.h"

namespace sleuth::rooms {

// A circular arc whose middle lies `bulge_mm` to the left of the straight way, as seen going along it.
Polyline arcLaser(PointMm from, PointMm to, double bulge_mm);
// Both swing `swing_mm` to either side in turn, `bends` times.
Polyline zigzagLaser(PointMm from, PointMm to, int bends, double swing_mm);
Polyline waveLaser(PointMm from, PointMm to, int bends, double swing_mm);
// Leaves an opening `gap_degrees` wide that faces `facing_degrees`, clockwise from the right.
Polyline ringLaser(PointMm center, double radius_mm, double facing_degrees, double gap_degrees);
// Winds outwards from `inner_mm`, starting at `facing_degrees`: clockwise, unless `turns` is negative.
Polyline spiralLaser(PointMm center, double inner_mm, double outer_mm, double facing_degrees, double turns);

}  // namespace sleuth::rooms
