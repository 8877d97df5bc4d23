#include "vision/path/filmed_path.h"

#include <ranges>
#include "vision/path/timing.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

// So much more line at odds with the film rules a reading out.
constexpr double kRuledOutMm = 15;
constexpr double kPlainlyBetter = 6;  // As for two frames in which the pen is far from a route.

double lengthOf(const std::vector<Stroke>& strokes) {
  return strokes.empty() ? 0 : strokes.back().back().along_mm;
}

bool cameAfter(double whistle_s, PointMm place, const InkTimes& times) {
  const std::optional<Span> span = arrivalAt(times, place);
  return span && span->clean_s > whistle_s;
}

// The times on the path between which the pen was at the whistle: past all that was seen inked by then, and
// short of all that was still seen clean.
std::array<double, 2> whistleBetween(const std::vector<Stroke>& whole, const PathPoint& end, double whistle_s,
                                     const InkTimes& times) {
  constexpr double kAtBestS = 0.12;
  std::array between{whistle_s - kAtBestS, whistle_s + kAtBestS};
  if (const std::optional<PointMm> pen = placeAt(times.pen, whistle_s);
      pen && distanceMm(*pen, end.at) < 2 * end.width_mm)
    return between;
  double passed_s = 0;
  double ahead_s = *whole.back().back().seconds;
  for (const PathPoint& point : whole | std::views::join) {
    const std::optional<Span> span = arrivalAt(times, point.at);
    if (span && span->inked_s <= whistle_s && point.seconds <= whistle_s) passed_s = *point.seconds;
    if (span && span->clean_s >= whistle_s && point.seconds >= whistle_s)
      ahead_s = std::min(ahead_s, *point.seconds);
  }
  return {std::min(passed_s, between[0]), std::max(ahead_s, between[1])};
}

// The hand went to and fro, and the line hardly got on: that is a scrub, however little of it shows.
std::vector<Blot> scrubsIn(const std::vector<Stroke>& strokes, const InkTimes& times) {
  constexpr double kWindowS = 1.2;
  constexpr double kWidestMm = 14;
  constexpr double kJitterMm = 1.5;  // A frame's step up to this is the finder's own.
  constexpr double kSuspectedMm = 12;
  constexpr double kLikelyMm = 22;
  std::vector<Blot> scrubs;
  for (const Stroke& stroke : strokes) {
    const auto point_at = [&](double seconds) {
      return std::ranges::lower_bound(stroke, seconds, {},
                                      [](const PathPoint& point) { return *point.seconds; });
    };
    double scrub_ends_s = -1;
    for (auto first = times.hand.begin(); first != times.hand.end(); ++first) {
      const auto from = point_at(first->seconds);
      const auto to = point_at(first->seconds + kWindowS);
      if (from == stroke.begin() || to == stroke.end()) continue;
      Polyline places;
      std::transform(from, to + 1, std::back_inserter(places),
                     [](const PathPoint& point) { return point.at; });
      Polyline hand;
      double travel_mm = 0;
      for (auto next = first; next != times.hand.end() && next->seconds < first->seconds + kWindowS; ++next) {
        travel_mm +=
            hand.empty() ? 0 : std::clamp(distanceMm(hand.back(), next->at) - kJitterMm, 0.0, kWidestMm / 4);
        hand.push_back(next->at);
      }
      const auto is_small = [&](const Polyline& line) {
        return distanceMm(boundsOf(Line{line, 0}).min, boundsOf(Line{line, 0}).max) < kWidestMm;
      };
      if (travel_mm < kSuspectedMm || !is_small(places) || !is_small(hand)) continue;
      if (first->seconds > std::exchange(scrub_ends_s, first->seconds + kWindowS)) scrubs.emplace_back();
      std::ranges::copy(places, std::back_inserter(scrubs.back().places));
      scrubs.back().evidence =
          std::max(scrubs.back().evidence, travel_mm > kLikelyMm ? kLikelyBlot : kSuspectedBlot);
    }
  }
  return scrubs;
}

Result<void> endAtWhistle(double whistle_s, const InkTimes& times, Path& path) {
  const std::vector<Stroke> whole = std::exchange(path.strokes, drawnBy(whistle_s, path.strokes));
  if (path.strokes.empty())
    return failure("no_path.before_whistle",
                   "Nothing was drawn before the whistle. Check the time that you gave for it.");
  if (whole == path.strokes) return {};
  for (Rival& rival : path.rivals) rival.strokes = drawnBy(whistle_s, rival.strokes);
  for (const double seconds : whistleBetween(whole, path.strokes.back().back(), whistle_s, times))
    path.rivals.push_back(
        {drawnBy(seconds, whole), message("close.whistle", "the pen was just here when the time ran out")});
  std::erase_if(path.rivals, [](const Rival& rival) { return rival.strokes.empty(); });
  std::erase_if(path.unexplained, [&](PointMm place) { return cameAfter(whistle_s, place, times); });
  std::erase_if(path.blots, [&](const Blot& blot) {
    return cameAfter(whistle_s, anchorOf(surroundingsOf(blot, path.pen_width_mm)), times);
  });
  return {};
}

}  // namespace

Result<Path> asFilmed(Path path, const InkTimes& times) {
  Misfit misfit = giveTimes(path.strokes, times);
  std::vector<Misfit> misfits(path.rivals.size());
  inParallel(path.rivals.size(), [&](int i) { misfits[i] = giveTimes(path.rivals[i].strokes, times); });
  // Ink hardly shows which way round a small loop went, and the pen does.
  for (size_t i = 0; i < misfits.size(); ++i) {
    if (!path.rivals[i].is_other_route || misfits[i].cost > misfit.cost - kPlainlyBetter) continue;
    std::swap(path.strokes, path.rivals[i].strokes);
    std::swap(misfit, misfits[i]);
  }
  const double wrong_mm = misfit.wrong_mm;
  std::vector<Stroke> backwards = rivalDrawnBackwards(path.strokes).strokes;
  constexpr double kMostWrongShare = 0.1;
  path.order_known = giveTimes(backwards, times).wrong_mm > wrong_mm + kRuledOutMm &&
                     wrong_mm < kMostWrongShare * lengthOf(path.strokes);
  std::vector<Rival> left;
  for (size_t i = 0; i < path.rivals.size(); ++i) {
    if (path.rivals[i].only_adds_ink || misfits[i].wrong_mm < wrong_mm + kRuledOutMm)
      left.push_back(std::move(path.rivals[i]));
  }
  path.rivals = std::move(left);
  std::ranges::move(scrubsIn(path.strokes, times), std::back_inserter(path.blots));
  if (!times.whistle_s) return path;
  return endAtWhistle(*times.whistle_s, times, path).map([&] { return std::move(path); });
}

}  // namespace sleuth
