#include "vision/path/stiff_line.h"

#include <array>
#include <opencv2/core.hpp>
#include <vector>

namespace sleuth {
namespace {

// One row of a symmetric block system in which a point meets only its two neighbours to each side.
struct Row {
  cv::Matx22d own;
  cv::Matx22d next;
  cv::Matx22d second;
  cv::Vec2d value;
};

void solve(std::vector<Row>& rows, std::span<PointMm> points) {
  for (size_t i = 0; i < points.size(); ++i) {
    Row& row = rows[i];
    row.own = ((row.own + row.own.t()) * 0.5).inv();  // Rounding would let it grow lopsided.
    const cv::Matx22d onto_next = row.next.t() * row.own;
    const cv::Matx22d onto_second = row.second.t() * row.own;
    rows[i + 1].own -= onto_next * row.next;
    rows[i + 1].next -= onto_next * row.second;
    rows[i + 1].value -= onto_next * row.value;
    rows[i + 2].own -= onto_second * row.second;
    rows[i + 2].value -= onto_second * row.value;
  }
  for (size_t i = points.size(); i-- > 0;) {
    Row& row = rows[i];
    row.value = row.own * (row.value - row.next * rows[i + 1].value - row.second * rows[i + 2].value);
    points[i] = {row.value[0], row.value[1]};
  }
}

}  // namespace

void relax(std::span<PointMm> points, std::span<const Demand> demands) {
  constexpr double kStiffness = 20;
  constexpr double kCornerMm = 0.08;
  constexpr double kInertia = 0.03;
  const cv::Matx22d one = cv::Matx22d::eye();
  std::vector<Row> rows(points.size() + 2);
  for (size_t i = 0; i < points.size(); ++i) {
    rows[i].own = demands[i].precision + one * kInertia;
    rows[i].value = demands[i].pull + cv::Vec2d(points[i].x, points[i].y) * kInertia;
  }
  for (size_t i = 1; i + 1 < points.size(); ++i) {
    const PointMm bend = points[i - 1] - points[i] * 2 + points[i + 1];
    const cv::Matx22d price = one * (kStiffness / (1 + dot(bend, bend) / (kCornerMm * kCornerMm)));
    rows[i - 1].own += price;
    rows[i - 1].next -= 2 * price;
    rows[i - 1].second += price;
    rows[i].own += 4 * price;
    rows[i].next -= 2 * price;
    rows[i + 1].own += price;
  }
  solve(rows, points);
}

}  // namespace sleuth
