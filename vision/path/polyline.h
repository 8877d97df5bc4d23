#pragma once

#include <cstddef>
#include <vector>

#include "boardmap/geometry.h"

namespace sleuth {

inline constexpr double kPointsApartMm = 0.4;  // On a traced line.

inline constexpr double kGentleRad = 0.15;  // A turn that a hand makes without meaning to.

// In radians; positive for a clockwise turn.
inline double angleBetween(PointMm from, PointMm to) { return std::atan2(cross(from, to), dot(from, to)); }

// The same line with evenly spaced points, about `step_mm` apart. It keeps its ends.
Polyline resampled(const Polyline& line, double step_mm);

// Each point averaged with its neighbours, so many times. It keeps its ends.
Polyline smoothed(Polyline line, int passes);

// The way the line runs at a point, taken over `reach` points to each side.
PointMm directionAt(const Polyline& line, size_t index, size_t reach);

// The point at this distance from the start, or the end of a shorter line.
PointMm pointAlong(const Polyline& line, double distance_mm);

Polyline reversed(Polyline line);

// Finds the points near a place without looking at them all.
class PointIndex {
 public:
  PointIndex(const Polyline& points, double reach_mm);

  // Calls visit(index) for every point within reach, and for some a little further off.
  template <typename Visit>
  void forPointsNear(PointMm place, const Visit& visit) const {
    const int column = columnOf(place);
    const int row = rowOf(place);
    for (int y = row - 1; y <= row + 1; ++y) {
      const size_t cell = static_cast<size_t>(y) * columns_ + column;
      for (size_t i = starts_[cell - 1]; i < starts_[cell + 2]; ++i) visit(order_[i]);
    }
  }

 private:
  [[nodiscard]] int columnOf(PointMm place) const;
  [[nodiscard]] int rowOf(PointMm place) const;

  PointMm origin_;
  double cell_mm_ = 1;
  int columns_ = 3;
  int rows_ = 3;
  std::vector<size_t> starts_;  // Where each cell's points begin in order_.
  std::vector<size_t> order_;
};

}  // namespace sleuth
