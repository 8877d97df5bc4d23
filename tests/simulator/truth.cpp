#include "tests/simulator/truth.h"

#include <algorithm>
#include <limits>
#include <set>
#include <stdexcept>
#include <utility>

#include "tests/simulator/sheet.h"

namespace sleuth::simulator {
namespace {

constexpr double kFar = std::numeric_limits<double>::infinity();
constexpr double kRunOnMm = 8;

double gapMm(const Shape& shape, const PenPoint& point) {
  return signedDistanceMm(shape, point.at) - (point.width_mm / 2);
}

double gapMm(const PenPoint& a, const PenPoint& b) {
  return distanceMm(a.at, b.at) - ((a.width_mm + b.width_mm) / 2);
}

// To the nearest feature of a kind: exact within a few millimetres, and otherwise at least that.
double nearestMm(const BoardMap& map, const std::string& kind, PointMm point) {
  constexpr double kReachMm = 5;
  double nearest = kReachMm;
  for (const Feature& feature : map.features) {
    if (feature.kind == kind && distanceMm(boundsOf(feature.shape), point) < kReachMm) {
      nearest = std::min(nearest, signedDistanceMm(feature.shape, point));
    }
  }
  return nearest;
}

// The features of a kind that a stroke's last point lies on, or has run on a little way past.
std::set<std::string> endsOn(const BoardMap& map, const PenStroke& stroke, const std::string& kind) {
  std::set<std::string> ids;
  double back_mm = 0;
  for (auto point = stroke.rbegin(); point != stroke.rend() && back_mm <= kRunOnMm; ++point) {
    for (const Feature& feature : map.features) {
      if (feature.kind == kind && gapMm(feature.shape, *point) <= 0) ids.insert(feature.id);
    }
    if (point + 1 != stroke.rend()) back_mm += distanceMm(point->at, (point + 1)->at);
  }
  return ids;
}

void judgeEnds(const BoardMap& map, const PenPath& path, Truth& truth) {
  const PenStroke opening(path.front().rbegin(), path.front().rend());
  const auto first = endsOn(map, opening, doorKind(map));
  const auto last = endsOn(map, path.back(), doorKind(map));
  truth.exited = !first.empty() && !last.empty() && (first != last || first.size() > 1);
  truth.ends_on_coin = (!first.empty() && !endsOn(map, path.back(), "coin").empty()) ||
                       (!last.empty() && !endsOn(map, opening, "coin").empty());
}

// An Asteroid's Jet packs are only its doors.
bool isOnJetPack(const BoardMap& map, const PenPoint& point) {
  return nearestMm(map, "jet_pack", point.at) <= point.width_mm / 2 && doorKind(map) != "jet_pack";
}

// The strokes that go on from a Jet pack which an earlier one touched.
int countRestarts(const BoardMap& map, const PenPath& path) {
  const auto is_on = [&](const PenPoint& point) { return isOnJetPack(map, point); };
  int restarts = 0;
  bool touched = false;
  for (const PenStroke& stroke : path) {
    if (touched && !stroke.empty() && is_on(stroke.front())) ++restarts;
    touched = touched || std::ranges::any_of(stroke, is_on);
  }
  return restarts;
}

// Joins strokes whose break is no lift: the ink meets, or it stops at a wall and resumes opposite.
PenPath withoutFalseBreaks(const BoardMap& map, const PenPath& path) {
  const auto at_wall = [&](const PenPoint& point) {
    return nearestMm(map, "wall", point.at) <= point.width_mm;
  };
  PenPath joined;
  for (const PenStroke& stroke : path) {
    if (stroke.empty()) continue;
    if (joined.empty()) {
      joined.push_back(stroke);
      continue;
    }
    const PenPoint up = joined.back().back();
    const PenPoint down = stroke.front();
    const PenStroke bridge = penThrough({{up.at, down.at}}, {.width_mm = up.width_mm}).front();
    const bool through_wall =
        std::ranges::all_of(bridge, at_wall) && nearestMm(map, "wall", (up.at + down.at) * 0.5) < 0;
    if (gapMm(up, down) <= 0 || through_wall) {
      joined.back().insert(joined.back().end(), bridge.begin(), bridge.end());
    } else {
      joined.emplace_back();
    }
    joined.back().insert(joined.back().end(), stroke.begin(), stroke.end());
  }
  return joined;
}

// A visit to a wall is a pass if it goes deep, or comes out on the opposite side of a thin one.
int countWallPasses(const BoardMap& map, const PenStroke& stroke) {
  constexpr double kScrapeMm = 1;
  constexpr double kProbeMm = 0.01;
  const auto wall_mm = [&](PointMm point) { return nearestMm(map, "wall", point); };
  const auto outward = [&](PointMm point) {
    return PointMm{wall_mm(point + PointMm{kProbeMm, 0}) - wall_mm(point),
                   wall_mm(point + PointMm{0, kProbeMm}) - wall_mm(point)} *
           (1 / kProbeMm);
  };
  int passes = 0;
  double depth_mm = 0;
  PointMm last_outside = stroke.front().at;
  for (const PenPoint& point : stroke) {
    const double distance_mm = wall_mm(point.at);
    depth_mm = std::max(depth_mm, -distance_mm);
    if (distance_mm <= 0) continue;
    if (depth_mm > kScrapeMm || (depth_mm > 0 && dot(outward(last_outside), outward(point.at)) < -0.5))
      ++passes;
    depth_mm = 0;
    last_outside = point.at;
  }
  return passes;
}

// For each point, the gap to ink laid more than `recent_mm` of drawing before it.
std::vector<double> gapsToEarlierInk(const PenStroke& points, double recent_mm) {
  std::vector<double> along_mm(points.size(), 0);
  for (std::size_t i = 1; i < points.size(); ++i)
    along_mm[i] = along_mm[i - 1] + distanceMm(points[i - 1].at, points[i].at);
  std::vector<double> gaps(points.size(), kFar);
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (std::size_t j = 0; along_mm[i] - along_mm[j] > recent_mm; ++j) {
      gaps[i] = std::min(gaps[i], gapMm(points[i], points[j]));
    }
  }
  return gaps;
}

// The same gaps, but with each blot as one stretch on earlier ink. In a blot the pen goes far and gets
// nowhere.
std::vector<double> withBlotsAsOne(std::vector<double> gaps, const PenStroke& points) {
  constexpr double kScrubbedMm = 28;
  constexpr double kBlotRadiusMm = 5;
  for (std::size_t first = 0; first < points.size(); ++first) {
    std::size_t end = first + 1;
    PointMm sum = points[first].at;
    for (double drawn_mm = 0; end < points.size() && drawn_mm < kScrubbedMm; ++end) {
      drawn_mm += distanceMm(points[end - 1].at, points[end].at);
      sum = sum + points[end].at;
    }
    const PointMm middle = sum * (1 / static_cast<double>(end - first));
    const auto is_near = [&](const PenPoint& point) { return distanceMm(point.at, middle) < kBlotRadiusMm; };
    if (end < points.size() && std::all_of(points.begin() + first, points.begin() + end, is_near))
      std::fill(gaps.begin() + first, gaps.begin() + end, -kFar);
  }
  return gaps;
}

struct Overlaps {
  int all = 0;
  int begun_off_jet_pack = 0;
  int lying_off_jet_pack = 0;
};

Overlaps countOverlaps(const std::vector<double>& gaps, const std::vector<bool>& on_jet_pack, double touch_mm,
                       double clear_mm) {
  Overlaps count;
  bool on_ink = false;
  bool left_jet_pack = false;
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    if (!on_ink && gaps[i] <= touch_mm) {
      ++count.all;
      count.begun_off_jet_pack += on_jet_pack[i] ? 0 : 1;
      left_jet_pack = false;
    }
    on_ink = gaps[i] <= touch_mm + (on_ink ? clear_mm : 0);
    if (on_ink && !on_jet_pack[i] && !std::exchange(left_jet_pack, true)) ++count.lying_off_jet_pack;
  }
  return count;
}

// A photo cannot show whether the marker rested on the Jet pack, so the mildest reading always assumes it
// did.
void judgeOverlaps(const BoardMap& map, const PenStroke& points, bool restarted, Truth& truth) {
  std::vector<bool> on_jet_pack;
  for (const PenPoint& point : points) on_jet_pack.push_back(isOnJetPack(map, point));
  truth.fewest_overlaps = std::numeric_limits<int>::max();
  for (const double recent_widths : {4.0, 5.0, 7.0}) {
    const std::vector<double> gaps = gapsToEarlierInk(points, recent_widths * truth.width_mm);
    const std::vector<double> blotted = withBlotsAsOne(gaps, points);
    for (const double touch_mm : {-0.3, 0.0, 0.3}) {
      for (const auto& [read_gaps, clear_mm] : {std::pair(&gaps, 0.1), {&gaps, 1.0}, {&blotted, 1.0}}) {
        const Overlaps count = countOverlaps(*read_gaps, on_jet_pack, touch_mm, clear_mm);
        truth.fewest_overlaps = std::min(truth.fewest_overlaps, count.begun_off_jet_pack);
        truth.most_overlaps = std::max(truth.most_overlaps, restarted ? count.lying_off_jet_pack : count.all);
      }
    }
  }
}

}  // namespace

Truth truthOf(const BoardMap& map, const PenPath& path) {
  const PenPath strokes = withoutFalseBreaks(map, path);
  if (strokes.empty()) throw std::invalid_argument("a path without ink has no truth");
  Truth truth{.lifts = static_cast<int>(strokes.size()) - 1 - std::min(1, countRestarts(map, strokes))};
  PenStroke points;
  for (const PenStroke& stroke : strokes) {
    points.insert(points.end(), stroke.begin(), stroke.end());
    truth.wall_passes += countWallPasses(map, stroke);
  }
  for (const PenPoint& point : points) truth.width_mm += point.width_mm / static_cast<double>(points.size());
  for (const Feature& feature : map.features) {
    if (feature.kind == "wall") continue;
    double& gap_mm = truth.gap_mm[feature.id] = kFar;
    for (const PenPoint& point : points) gap_mm = std::min(gap_mm, gapMm(feature.shape, point));
  }
  judgeEnds(map, strokes, truth);
  judgeOverlaps(map, points, countRestarts(map, path) > 0, truth);
  return truth;
}

int countTouched(const BoardMap& map, const Truth& truth, const std::string& kind) {
  return static_cast<int>(std::ranges::count_if(map.features, [&](const Feature& feature) {
    return feature.kind == kind && truth.gap_mm.at(feature.id) <= 0;
  }));
}

}  // namespace sleuth::simulator
