#include "vision/path/polyline.h"

#include <algorithm>
#include <numeric>

namespace sleuth {

Polyline resampled(const Polyline& line, double step_mm) {
  if (line.size() < 2) return line;
  const double total_mm = lengthMm(line);
  const auto steps = static_cast<size_t>(std::max(1.0, std::round(total_mm / step_mm)));
  Polyline result{line.front()};
  double passed_mm = 0;
  for (size_t i = 1; i < line.size(); ++i) {
    const double segment_mm = distanceMm(line[i - 1], line[i]);
    while (result.size() < steps) {
      const double ahead_mm =
          total_mm * static_cast<double>(result.size()) / static_cast<double>(steps) - passed_mm;
      if (ahead_mm >= segment_mm) break;
      result.push_back(line[i - 1] + (line[i] - line[i - 1]) * (ahead_mm / segment_mm));
    }
    passed_mm += segment_mm;
  }
  result.push_back(line.back());
  return result;
}

Polyline smoothed(Polyline line, int passes) {
  for (int pass = 0; pass < passes && line.size() > 2; ++pass) {
    PointMm before = line.front();
    for (size_t i = 1; i + 1 < line.size(); ++i) {
      const PointMm here = line[i];
      line[i] = (before + here * 2 + line[i + 1]) * 0.25;
      before = here;
    }
  }
  return line;
}

PointMm directionAt(const Polyline& line, size_t index, size_t reach) {
  return directionOf(line[std::min(index + reach, line.size() - 1)] - line[index - std::min(index, reach)]);
}

PointMm pointAlong(const Polyline& line, double distance_mm) {
  for (size_t i = 1; i < line.size(); ++i) {
    const double segment_mm = distanceMm(line[i - 1], line[i]);
    if (distance_mm < segment_mm) return line[i - 1] + (line[i] - line[i - 1]) * (distance_mm / segment_mm);
    distance_mm -= segment_mm;
  }
  return line.back();
}

Polyline reversed(Polyline line) {
  std::ranges::reverse(line);
  return line;
}

PointIndex::PointIndex(const Polyline& points, double reach_mm) : cell_mm_(reach_mm), order_(points.size()) {
  const BoxMm box = boundsOf(Line{points, 0});
  origin_ = box.min;
  columns_ = static_cast<int>((box.max.x - box.min.x) / cell_mm_) + 3;
  rows_ = static_cast<int>((box.max.y - box.min.y) / cell_mm_) + 3;
  const auto cell_of = [&](PointMm point) {
    return static_cast<size_t>(rowOf(point)) * columns_ + columnOf(point);
  };
  starts_.assign(static_cast<size_t>(columns_) * rows_ + 1, 0);
  for (const PointMm point : points) ++starts_[cell_of(point)];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (size_t i = points.size(); i-- > 0;) order_[--starts_[cell_of(points[i])]] = i;
}

// A ring of empty cells surrounds the points, so that every cell that is asked about has eight neighbours.
int PointIndex::columnOf(PointMm place) const {
  return 1 + static_cast<int>(std::clamp((place.x - origin_.x) / cell_mm_, 0.0, columns_ - 3.0));
}

int PointIndex::rowOf(PointMm place) const {
  return 1 + static_cast<int>(std::clamp((place.y - origin_.y) / cell_mm_, 0.0, rows_ - 3.0));
}

}  // namespace sleuth
