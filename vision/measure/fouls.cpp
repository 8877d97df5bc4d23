#include "vision/measure/fouls.h"

#include <algorithm>

namespace sleuth {
namespace {

struct Depth {
  double mm = 0;  // Inside the wall; not above zero outside all.
  const Feature* wall = nullptr;
};

class Walls {
 public:
  explicit Walls(const std::vector<const Feature*>& walls) {
    for (const Feature* wall : walls) walls_.emplace_back(wall, boundsOf(wall->shape));
  }

  [[nodiscard]] Depth depthAt(PointMm place) const {
    Depth deepest;
    for (const auto& [wall, bounds] : walls_) {
      const double depth_mm = distanceMm(bounds, place) > 0 ? 0 : -signedDistanceMm(wall->shape, place);
      if (depth_mm > deepest.mm) deepest = {depth_mm, wall};
    }
    return deepest;
  }

 private:
  std::vector<std::pair<const Feature*, BoxMm>> walls_;
};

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
  if (!comes_out || (!through && depth_mm < kScrapeDepthMm - uncertainty_mm)) return std::nullopt;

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

std::vector<PathEvent> findWallPasses(const Path& path, const std::vector<const Feature*>& walls) {
  const Walls all(walls);
  std::vector<PathEvent> events;
  for (const Stroke& stroke : path.strokes) {
    std::vector<Depth> depths;
    for (const PathPoint& point : stroke) depths.push_back(all.depthAt(point.at));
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

std::vector<PathEvent> findLifts(const Path& path, const Ink& ink) {
  constexpr double kPlainSkipMm = 3;
  constexpr double kPlainBreakMm = 9;
  std::vector<PathEvent> events;
  for (size_t i = 1; i < path.strokes.size(); ++i) {
    const Stroke& before = path.strokes[i - 1];
    const Stroke& after = path.strokes[i];
    const PathPoint& up = before.back();
    const double break_mm = std::max(0.0, distanceMm(up.at, after.front().at) - up.width_mm);
    PathEvent event{.kind = EventKind::kLift,
                    .at = up.at,
                    .to = after.front().at,
                    .along_mm = up.along_mm,
                    .gap = {break_mm, 2 * up.uncertainty_mm}};
    if (break_mm < kPlainBreakMm) {
      event.doubt =
          message("close.short_break", "the line breaks for {0} mm: a lift, or a dry marker", break_mm);
    } else if (bareMmBetween(up.at, after.front().at, ink) < kPlainBreakMm) {
      event.doubt = message("close.break_on_print",
                            "the line breaks for {0} mm, mostly where ink is hard to see", break_mm);
    } else if (mayBeStrayMark(before) || mayBeStrayMark(after)) {
      event.doubt = message("close.short_stroke",
                            "the line on one side of this break is so short that it may be a stray mark");
    }
    events.push_back(event);
  }
  for (const Bridge& bridge : path.bridges) {
    if (bridge.bare_mm < kPlainSkipMm && !bridge.may_be_lift) continue;
    const PathPoint& on_path = nearestOnPath(path, bridge.points.front());
    if (distanceMm(on_path.at, bridge.points.front()) > on_path.width_mm) continue;
    events.push_back(
        {.kind = EventKind::kLift,
         .at = bridge.points.front(),
         .to = bridge.points.back(),
         .along_mm = on_path.along_mm,
         .gap = {bridge.bare_mm, 2 * on_path.uncertainty_mm},
         .happened = false,
         .doubt = message("close.short_break", "the line breaks for {0} mm: a lift, or a dry marker",
                          bridge.bare_mm)});
  }
  return events;
}

bool mayBeStrayMark(const Stroke& stroke) {
  constexpr double kPlainStrokeMm = 25;
  // By its reach, since the route through a blotch winds about.
  return std::ranges::all_of(stroke, [&](const PathPoint& point) {
    return distanceMm(point.at, stroke.front().at) < kPlainStrokeMm;
  });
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
