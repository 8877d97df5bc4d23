#include "vision/measure/fouls.h"

#include <algorithm>

namespace sleuth {
namespace {

struct Depth {
  double mm = 0;  // Inside the wall; not above zero outside all.
  const Feature* wall = nullptr;
};

std::vector<Depth> depthsAlong(const Stroke& stroke, const std::vector<const Feature*>& walls) {
  std::vector<Depth> depths(stroke.size());
  for (const Feature* wall : walls) {
    const BoxMm box = boundsOf(wall->shape);
    double clear_until_mm = 0;  // Along the line: it cannot reach the wall sooner.
    for (size_t i = 0; i < stroke.size(); ++i) {
      if (stroke[i].along_mm < clear_until_mm) continue;
      const double to_box_mm = distanceMm(box, stroke[i].at);
      const double away_mm = to_box_mm > 0 ? to_box_mm : signedDistanceMm(wall->shape, stroke[i].at);
      if (-away_mm > depths[i].mm) depths[i] = {-away_mm, wall};
      clear_until_mm = stroke[i].along_mm + away_mm;
    }
  }
  return depths;
}

PointMm outOf(const Feature& wall, PointMm place) {
  constexpr double kNudgeMm = 0.1;
  const auto rise = [&](PointMm step) {
    return signedDistanceMm(wall.shape, place + step) - signedDistanceMm(wall.shape, place - step);
  };
  return directionOf({rise({kNudgeMm, 0}), rise({0, kNudgeMm})});
}

// The pen's centre is in a wall from point `first` to point `last`.
std::optional<PathEvent> passOf(const Stroke& stroke, const std::vector<Depth>& depths, size_t first,
                                size_t last) {
  constexpr double kScrapeDepthMm = 1.2;
  constexpr double kOppositeFaces = -0.5;  // A cosine.
  size_t deepest = first;
  for (size_t i = first; i <= last; ++i) deepest = depths[i].mm > depths[deepest].mm ? i : deepest;
  const double depth_mm = depths[deepest].mm;
  const double uncertainty_mm = stroke[deepest].uncertainty_mm;
  const bool comes_out = first > 0 && last + 1 < stroke.size();
  const bool through = comes_out && dot(outOf(*depths[first].wall, stroke[first - 1].at),
                                        outOf(*depths[last].wall, stroke[last + 1].at)) < kOppositeFaces;
  if (!comes_out || (!through && depth_mm < kScrapeDepthMm - 2 * uncertainty_mm)) return std::nullopt;

  PathEvent event{.kind = EventKind::kWallPass,
                  .at = stroke[first].at,
                  .to = stroke[last].at,
                  .along_mm = stroke[first].along_mm,
                  .feature_id = depths[deepest].wall->id,
                  .gap = {-depth_mm, uncertainty_mm},
                  .happened = through || depth_mm > kScrapeDepthMm};
  if (depth_mm < (through ? 0 : kScrapeDepthMm) + uncertainty_mm) {
    event.doubt = message("close.scrape",
                          "the pen's centre goes {0} mm into the wall, give or take {1}: a scrape or a pass",
                          depth_mm, uncertainty_mm);
  }
  return event;
}

}  // namespace

std::vector<PathEvent> findWallPasses(const std::vector<Stroke>& strokes,
                                      const std::vector<const Feature*>& walls) {
  std::vector<PathEvent> events;
  for (const Stroke& stroke : strokes) {
    const std::vector<Depth> depths = depthsAlong(stroke, walls);
    for (size_t first = 0; first < stroke.size(); ++first) {
      if (depths[first].wall == nullptr) continue;
      size_t last = first;
      while (last + 1 < stroke.size() && depths[last + 1].wall != nullptr) ++last;
      if (const auto event = passOf(stroke, depths, first, last)) events.push_back(*event);
      first = last;
    }
  }
  return events;
}

std::vector<PathEvent> findLifts(const std::vector<Stroke>& strokes) {
  std::vector<PathEvent> events;
  for (size_t i = 1; i < strokes.size(); ++i) {
    const PathPoint& up = strokes[i - 1].back();
    const PointMm down = strokes[i].front().at;
    events.push_back({.kind = EventKind::kLift,
                      .at = up.at,
                      .to = down,
                      .along_mm = up.along_mm,
                      .gap = {std::max(0.0, distanceMm(up.at, down) - up.width_mm), 2 * up.uncertainty_mm}});
  }
  return events;
}

const PathPoint& nearestOnPath(const Path& path, PointMm place) {
  const PathPoint* nearest = &path.strokes.front().front();
  for (const Stroke& stroke : path.strokes) {
    for (const PathPoint& point : stroke)
      nearest = distanceMm(point.at, place) < distanceMm(nearest->at, place) ? &point : nearest;
  }
  return *nearest;
}

}  // namespace sleuth
