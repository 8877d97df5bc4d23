#include "mapping/flatten/paper_edge.h"

#include <opencv2/imgproc.hpp>

#include "mapping/flatten/side_strip.h"
#include "vision/locate/sheet_warp.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

using Edge = SideStrip::Edge;
using Curves = std::array<SideStrip::Curve, 4>;
using SideEdges = std::array<std::vector<Edge>, 4>;

constexpr double kLongSideUnits = 1000;
constexpr int kPointsASide = 24;

// The same ink, in more or less light.
bool alike(const cv::Vec3f& a, const cv::Vec3f& b) {
  constexpr double kNoiseLevels = 12;
  constexpr double kMostShade = 0.5;
  constexpr double kMostTint = 0.1;
  cv::Vec3d ratio;
  for (int i = 0; i < 3; ++i) ratio[i] = std::log((a[i] + kNoiseLevels) / (b[i] + kNoiseLevels));
  const double shade = (ratio[0] + ratio[1] + ratio[2]) / 3;
  return std::abs(shade) < kMostShade && cv::norm(ratio - cv::Vec3d::all(shade), cv::NORM_INF) < kMostTint;
}

// The colour just inside the outermost edge that two sides or more agree on.
std::optional<cv::Vec3f> marginColor(const SideEdges& sides) {
  std::optional<cv::Vec3f> best;
  double best_out = -kLongSideUnits;
  for (const std::vector<Edge>& side : sides) {
    double total_out = 0;
    int votes = 0;
    for (const std::vector<Edge>& other : sides) {
      if (!alike(other.back().inside, side.back().inside)) continue;
      total_out += other.back().curve[0];
      ++votes;
    }
    if (votes < 2 || total_out / std::sqrt(votes) <= best_out) continue;
    best_out = total_out / std::sqrt(votes);
    best = side.back().inside;
  }
  return best;
}

// Where the margin cannot be told from the table, it is taken to be as wide as on the other sides.
Curves paperCurves(const SideEdges& sides) {
  const std::optional<cv::Vec3f> margin = marginColor(sides);
  Curves curves;
  std::array<bool, 4> unseen{};
  std::array<double, 4> widths{};
  for (size_t i = 0; i < 4; ++i) {
    const std::vector<Edge>& edges = sides[i];
    curves[i] = edges.back().curve;
    if (!margin) continue;
    size_t last = edges.size() - 1;
    unseen[i] = !alike(edges[last].inside, *margin) && alike(edges[last].outside, *margin);
    while (!unseen[i] && last > 0 && !alike(edges[last].inside, *margin)) --last;
    if (!alike(edges[last].inside, *margin)) continue;
    curves[i] = edges[last].curve;
    if (last > 0) widths[i] = edges[last].curve[0] - edges[last - 1].curve[0];
  }
  for (size_t i = 0; i < 4; ++i) {
    const double opposite = widths[(i + 2) % 4];
    if (unseen[i]) curves[i][0] += opposite > 0 ? opposite : std::ranges::max(widths);
  }
  return curves;
}

std::vector<SideStrip> stripsAround(const cv::Mat3b& photo, const Quad& frame) {
  const double across_px = cv::norm(frame[1] - frame[0]) + cv::norm(frame[2] - frame[3]);
  const double down_px = cv::norm(frame[3] - frame[0]) + cv::norm(frame[2] - frame[1]);
  const double px_per_unit = std::max(across_px, down_px) / 2 / kLongSideUnits;
  const auto width = static_cast<float>(across_px / 2 / px_per_unit);
  const auto height = static_cast<float>(down_px / 2 / px_per_unit);
  const Quad plane{{{0, 0}, {width, 0}, {width, height}, {0, height}}};
  const cv::Matx33d photo_from_plane = cv::getPerspectiveTransform(plane.data(), frame.data());
  std::vector<SideStrip> strips;
  for (size_t i = 0; i < 4; ++i) {
    const double length = i % 2 == 0 ? width : height;
    const cv::Point2d way = cv::Point2d(plane[(i + 1) % 4] - plane[i]) / length;
    const cv::Matx33d plane_from_side(way.x, way.y, plane[i].x, way.y, -way.x, plane[i].y, 0, 0, 1);
    strips.emplace_back(photo, photo_from_plane * plane_from_side, length);
  }
  return strips;
}

// Where along each side the paper begins and ends.
std::array<cv::Vec2d, 4> extentsOf(const std::vector<SideStrip>& strips, const Curves& curves) {
  std::array<cv::Vec2d, 4> extents;
  for (size_t i = 0; i < 4; ++i) {
    const size_t before = (i + 3) % 4;
    for (int round = 0; round < 4; ++round) {
      extents[before][1] = strips[before].length() + strips[i].outAt(curves[i], extents[i][0]);
      extents[i][0] = -strips[before].outAt(curves[before], extents[before][1]);
    }
  }
  return extents;
}

}  // namespace

SheetOutline paperAround(const cv::Mat3b& photo, const Quad& frame) {
  constexpr double kCornerSlack = 8;
  const std::vector<SideStrip> strips = stripsAround(photo, frame);
  SideEdges sides;
  inParallel(4, [&](int i) { sides[i] = strips[i].edges(); });
  Curves curves = paperCurves(sides);
  std::array<cv::Vec2d, 4> extents = extentsOf(strips, curves);
  for (size_t i = 0; i < 4; ++i)
    curves[i] = strips[i].fitted(curves[i], extents[i][0] + kCornerSlack, extents[i][1] - kCornerSlack);
  extents = extentsOf(strips, curves);

  SheetOutline outline;
  for (size_t i = 0; i < 4; ++i) {
    for (int step = 0; step < kPointsASide; ++step) {
      const cv::Point2d point =
          strips[i].photoPoint(curves[i], std::lerp(extents[i][0], extents[i][1], 1.0 * step / kPointsASide));
      (step == 0 ? outline.corners[i] : outline.edges[i].emplace_back()) = {point.x, point.y};
    }
  }
  return outline;
}

}  // namespace sleuth
