#pragma once

#include <cmath>
#include <variant>
#include <vector>

namespace sleuth {

// A place on a sheet, or a step between two: from its top left corner, x to the right, y down.
struct PointMm {
  double x = 0;
  double y = 0;

  friend PointMm operator+(PointMm a, PointMm b) { return {a.x + b.x, a.y + b.y}; }
  friend PointMm operator-(PointMm a, PointMm b) { return {a.x - b.x, a.y - b.y}; }
  friend PointMm operator*(PointMm a, double factor) { return {a.x * factor, a.y * factor}; }
  friend bool operator==(PointMm, PointMm) = default;
};

inline double dot(PointMm a, PointMm b) { return a.x * b.x + a.y * b.y; }
inline double cross(PointMm a, PointMm b) { return a.x * b.y - a.y * b.x; }
inline double lengthMm(PointMm step) { return std::sqrt(dot(step, step)); }
inline double distanceMm(PointMm a, PointMm b) { return lengthMm(a - b); }
// Zero for a step of no length.
inline PointMm directionOf(PointMm step) { return step * (1 / (lengthMm(step) + 1e-12)); }
inline PointMm quarterTurned(PointMm step) { return {-step.y, step.x}; }

struct SizeMm {
  double width = 0;
  double height = 0;
  friend bool operator==(SizeMm, SizeMm) = default;
};

struct BoxMm {
  PointMm min;
  PointMm max;
};

using Polyline = std::vector<PointMm>;
using Ring = std::vector<PointMm>;  // The last point joins the first.

struct Circle {
  PointMm center;
  double radius_mm = 0;
  friend bool operator==(const Circle&, const Circle&) = default;
};

// A band with round ends and joins.
struct Line {
  Polyline points;
  double width_mm = 0;
  friend bool operator==(const Line&, const Line&) = default;
};

struct Polygon {
  Ring outline;
  std::vector<Ring> holes;
  friend bool operator==(const Polygon&, const Polygon&) = default;
};

using Shape = std::variant<Circle, Line, Polygon>;

PointMm nearestOnSegment(PointMm point, PointMm from, PointMm to);
double lengthMm(const Polyline& line);

// From the point to the shape's edge; negative inside.
double signedDistanceMm(const Shape& shape, PointMm point);
// Zero inside. A cheap lower bound for the distance to whatever the box holds.
double distanceMm(const BoxMm& box, PointMm point);
BoxMm boundsOf(const Shape& shape);
// Where a label belongs: a circle's centre, a line's midpoint, the middle of a polygon's bounds.
PointMm anchorOf(const Shape& shape);

}  // namespace sleuth
