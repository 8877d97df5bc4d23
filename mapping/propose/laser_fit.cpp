#include "mapping/propose/laser_fit.h"

#include <array>
#include <opencv2/imgproc.hpp>

#include "boardmap/map_edits.h"
#include "vision/path/polyline.h"

namespace sleuth {
namespace {

constexpr double kProbeStepMm = 0.1;
constexpr float kLeastContrast = 30;

// How far from `from` the channel first rises to `level`.
std::optional<double> distanceToLevel(const Artwork& art, int channel, PointMm from, PointMm way, float level,
                                      double reach_mm) {
  float before = art.colorAt(from)[channel];
  if (before >= level) return std::nullopt;
  for (int step = 1; step * kProbeStepMm <= reach_mm; ++step) {
    const float here = art.colorAt(from + way * (step * kProbeStepMm))[channel];
    if (here >= level) return (step - (here - level) / (here - before)) * kProbeStepMm;
    before = here;
  }
  return std::nullopt;
}

struct Section {
  PointMm middle;
  double width_mm = 0;  // Zero where the two edges are not both seen.
  float edge_level = 0;
};

Section sectionAt(const Artwork& art, int channel, PointMm at, PointMm across, double width_mm) {
  const double reach_mm = width_mm / 2 + 1;
  const float ink = art.colorAt(at)[channel];
  Section section{at};
  std::array<double, 2> edges_mm{};
  for (size_t side = 0; side < 2; ++side) {
    const PointMm way = across * (side == 0 ? 1 : -1);
    // A wall may stand closer than the reach.
    float floor = art.colorAt(at + way * reach_mm)[channel];
    if (floor < ink + kLeastContrast) floor = art.colorAt(at + way * (reach_mm - 0.5))[channel];
    const auto edge_mm = distanceToLevel(art, channel, at, way, (ink + floor) / 2, reach_mm);
    if (floor < ink + kLeastContrast || !edge_mm) return {at};
    edges_mm[side] = *edge_mm;
    section.edge_level += (ink + floor) / 4;
  }
  return {at + across * ((edges_mm[0] - edges_mm[1]) / 2), edges_mm[0] + edges_mm[1], section.edge_level};
}

std::optional<Polyline> asStraight(const Polyline& sure, const Polyline& all) {
  constexpr double kMostBowMm = 0.22;
  constexpr double kMostStrayMm = 1;
  std::vector<cv::Point2f> points;
  for (const PointMm point : sure) points.emplace_back(point.x, point.y);
  cv::Vec4f fit;
  cv::fitLine(points, fit, cv::DIST_L2, 0, 0.01, 0.01);
  const PointMm way{fit[0], fit[1]};
  const PointMm origin{fit[2], fit[3]};
  const auto aside = [&](PointMm point) { return std::abs(cross(way, point - origin)); };
  std::vector<double> misses;
  for (const PointMm point : sure) misses.push_back(aside(point));
  if (quantileOf(misses, 0.93) > kMostBowMm || aside(std::ranges::max(all, {}, aside)) > kMostStrayMm)
    return std::nullopt;
  return Polyline{origin + way * dot(way, all.front() - origin),
                  origin + way * dot(way, all.back() - origin)};
}

// Thinning and smoothing cut the corners of a zigzag. They belong where the legs meet.
Polyline sharpened(Polyline points, double width_mm) {
  constexpr double kLeastTurnCosine = 0.75;
  for (size_t first = 1; first + 2 < points.size(); ++first) {
    const PointMm in = points[first] - points[first - 1];
    size_t last = first;
    while (last + 2 < points.size() && distanceMm(points[first], points[last + 1]) < 1.2 * width_mm) ++last;
    const PointMm out = points[last + 1] - points[last];
    if (last == first || std::min(lengthMm(in), lengthMm(out)) < 1.8 * width_mm ||
        std::abs(dot(directionOf(in), directionOf(out))) > kLeastTurnCosine)
      continue;
    points[first] = points[first] + in * (cross(points[last] - points[first], out) / cross(in, out));
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(first) + 1,
                 points.begin() + static_cast<std::ptrdiff_t>(last) + 1);
  }
  return points;
}

// Moves the last point so that the round end lies on the ink's end, or under the wall that hides it.
void findEnd(const Artwork& art, Line& line, int channel, float edge_level, const cv::Mat1b& solids) {
  const PointMm back = pointAlong(reversed(line.points), line.width_mm);
  const PointMm way = directionOf(line.points.back() - back);
  const double reach_mm = 3 * line.width_mm;
  double end_mm = distanceToLevel(art, channel, back, way, edge_level, reach_mm + line.width_mm)
                      .value_or(1.5 * line.width_mm) -
                  line.width_mm / 2;
  for (int step = 0; step * kProbeStepMm < reach_mm; ++step) {
    const PointMm at = back + way * (step * kProbeStepMm);
    if (art.isSet(solids, at)) end_mm = step * kProbeStepMm;
    if (art.isSet(solids, at) || art.colorAt(at)[channel] > edge_level) break;
  }
  while (line.points.size() > 2 &&
         distanceMm(line.points[line.points.size() - 2], line.points.back()) < 0.6 * line.width_mm)
    line.points.erase(line.points.end() - 2);
  line.points.back() = back + way * end_mm;
}

// A laser that runs along a wall shows only one edge, so its route is all that is known of it.
std::optional<Line> besideWall(const Artwork& art, const Line& route, const cv::Mat1b& solids) {
  constexpr double kShortestMm = 12;
  size_t beside = 0;
  for (size_t i = 0; i < route.points.size(); ++i) {
    const PointMm aside = quarterTurned(directionAt(route.points, i, 2)) * (route.width_mm / 2 + 1.2);
    beside +=
        art.isSet(solids, route.points[i] + aside) || art.isSet(solids, route.points[i] - aside) ? 1 : 0;
  }
  if (2 * beside < route.points.size() || lengthMm(route.points) < kShortestMm) return std::nullopt;
  return Line{simplified(route.points, 0.2, false), route.width_mm};
}

}  // namespace

std::optional<Line> fitLaser(const Artwork& art, const Line& route, LaserInk ink, const cv::Mat1b& solids) {
  constexpr double kWidthSlack = 0.18;
  constexpr double kToleranceMm = 0.09;
  constexpr size_t kLeastSections = 4;
  const int channel = absorbedChannel(ink);
  const bool is_ring = route.points.front() == route.points.back();
  Line line = route;
  Polyline sure;
  std::vector<float> levels;
  for (int round = 0; round < 2; ++round) {
    std::vector<Section> sections;
    std::vector<double> widths;
    for (size_t i = 0; i < line.points.size(); ++i) {
      sections.push_back(sectionAt(art, channel, line.points[i],
                                   quarterTurned(directionAt(line.points, i, 2)), line.width_mm));
      if (sections.back().width_mm > 0) widths.push_back(sections.back().width_mm);
    }
    line.width_mm = quantileOf(widths, 0.5);
    sure.clear();
    for (size_t i = 0; i < sections.size(); ++i) {
      if (std::abs(sections[i].width_mm - line.width_mm) >= kWidthSlack * line.width_mm) continue;
      sure.push_back(line.points[i] = sections[i].middle);
      levels.push_back(sections[i].edge_level);
    }
    if (sure.size() < kLeastSections) return besideWall(art, route, solids);
    if (is_ring) line.points.back() = line.points.front();
    line.points = smoothed(line.points, 2);
  }
  if (is_ring) {
    line.points.pop_back();
    line.points = simplified(line.points, kToleranceMm, true);
    line.points.push_back(line.points.front());
    return line;
  }
  const std::optional<Polyline> straight = asStraight(sure, line.points);
  line.points = straight ? *straight : sharpened(simplified(line.points, kToleranceMm, false), line.width_mm);
  if (line.points.size() < 2) return std::nullopt;
  for (int end = 0; end < 2; ++end) {
    findEnd(art, line, channel, quantileOf(levels, 0.5), solids);
    line.points = reversed(line.points);
  }
  return line;
}

std::vector<Line> splitAtLoneCorner(const Line& line) {
  constexpr double kLeastLegMm = 18;
  constexpr double kMostCosine = 0.85;
  const Polyline rough = simplified(line.points, 0.8, false);
  if (rough.size() != 3) return {line};
  const PointMm in = rough[1] - rough[0];
  const PointMm out = rough[2] - rough[1];
  if (std::min(lengthMm(in), lengthMm(out)) < kLeastLegMm ||
      dot(directionOf(in), directionOf(out)) > kMostCosine)
    return {line};
  const auto parts = splitLine(line, rough[1]);
  return parts ? std::vector{parts->first, parts->second} : std::vector{line};
}

}  // namespace sleuth
