#include "vision/measure/disagreement.h"

#include <algorithm>
#include <tuple>

#include "vision/measure/doubts.h"
#include "vision/measure/fouls.h"
#include "vision/measure/overlaps.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

bool isSameKind(const PathEvent& one, const PathEvent& other) {
  return one.kind == other.kind || (isOverlap(one.kind) && isOverlap(other.kind));
}

std::vector<PathEvent> thatHappened(std::vector<PathEvent> events) {
  std::erase_if(events, [](const PathEvent& event) { return !event.happened; });
  return events;
}

// What is left of `many` when each in `few` has taken the nearest of its kind.
std::vector<PathEvent> surplusOf(const std::vector<PathEvent>& many, const std::vector<PathEvent>& few,
                                 double reach_mm) {
  std::vector<std::tuple<double, size_t, size_t>> pairs;
  for (size_t i = 0; i < many.size(); ++i) {
    for (size_t j = 0; j < few.size(); ++j) {
      const double apart_mm = std::min(distanceMm(many[i].at, few[j].at), distanceMm(many[i].at, few[j].to));
      if (isSameKind(many[i], few[j]) && apart_mm < reach_mm) pairs.emplace_back(apart_mm, i, j);
    }
  }
  std::ranges::sort(pairs);
  std::vector<bool> taken(many.size());
  std::vector<bool> served(few.size());
  for (const auto& [apart_mm, i, j] : pairs) {
    if (!taken[i] && !served[j]) taken[i] = served[j] = true;
  }
  std::vector<PathEvent> left;
  for (size_t i = 0; i < many.size(); ++i) {
    if (!taken[i]) left.push_back(many[i]);
  }
  return left;
}

// Adds doubts until they allow the rival's counts. One that is there already, nearby, will do.
void allowFor(const std::vector<PathEvent>& theirs, const Rival& rival, const Path& path,
              std::vector<PathEvent>& events) {
  constexpr double kAnywhereMm = 1e4;
  constexpr double kSamePlaceMm = 25;
  const auto doubted = [&](bool happened) {
    std::vector<PathEvent> some = events;
    std::erase_if(some, [&](const PathEvent& event) { return !event.doubt || event.happened != happened; });
    return some;
  };
  const std::vector<PathEvent> ours = thatHappened(events);
  for (const PathEvent& lost : surplusOf(surplusOf(ours, theirs, kAnywhereMm), doubted(true), kSamePlaceMm)) {
    if (!rival.only_adds_ink && !lost.doubt) std::ranges::find(events, lost)->doubt = rival.why;
  }
  for (PathEvent& found : surplusOf(surplusOf(theirs, ours, kAnywhereMm), doubted(false), kSamePlaceMm)) {
    found.happened = false;
    found.doubt = rival.why;
    found.along_mm = nearestOnPath(path, found.at).along_mm;
    found.gap.value_mm = 0;  // Nothing was measured of it.
    events.push_back(std::move(found));
  }
}

std::optional<PointMm> touchOf(const Shape& shape, const std::vector<Stroke>& strokes) {
  const BoxMm box = boundsOf(shape);
  for (const Stroke& stroke : strokes) {
    for (const PathPoint& point : stroke) {
      const double half_mm = point.width_mm / 2;
      if (point.at.x > box.min.x - half_mm && point.at.x < box.max.x + half_mm &&
          distanceMm(box, point.at) <= half_mm && signedDistanceMm(shape, point.at) <= half_mm)
        return point.at;
    }
  }
  return std::nullopt;
}

bool endsElsewhere(const std::vector<Stroke>& ours, const std::vector<Stroke>& theirs) {
  constexpr double kSameEndMm = 12;
  return std::ranges::any_of(std::array{ours.front().front().at, ours.back().back().at}, [&](PointMm end) {
    return std::min(distanceMm(end, theirs.front().front().at), distanceMm(end, theirs.back().back().at)) >
           kSameEndMm;
  });
}

}  // namespace

void doubtWhereRivalsDiffer(const Path& path, const Ink& ink, const BoardMap& map,
                            const std::vector<const Feature*>& walls, Observation& observation) {
  std::vector<std::vector<PathEvent>> readings(path.rivals.size());
  inParallel(readings.size(), [&](size_t i) {
    const Rival& rival = path.rivals[i];
    for (const auto& events : {plainOverlaps(rival.strokes, path, ink), findWallPasses(rival.strokes, walls),
                               findLifts(rival.only_adds_ink ? path.strokes : rival.strokes)})
      std::ranges::copy(thatHappened(events), std::back_inserter(readings[i]));
  });
  for (size_t i = 0; i < readings.size(); ++i) {
    const Rival& rival = path.rivals[i];
    allowFor(readings[i], rival, path, observation.events);
    for (Contact& contact : observation.contacts) {
      const auto touch = touchOf(findFeature(map, contact.feature_id)->shape, rival.strokes);
      if (contact.doubt || touch.has_value() == (contact.gap.value_mm <= 0)) continue;
      contact.doubt = rival.why;
      contact.at = touch.value_or(contact.at);
    }
    if (!rival.only_adds_ink && endsElsewhere(path.strokes, rival.strokes))
      observation.ends_doubt = rival.why;
  }
  doubtContactsNear(path.unexplained, path.pen_width_mm / 4,
                    message("close.more_ink", "there is more ink here than the traced path explains"), path,
                    map, observation);
}

}  // namespace sleuth
