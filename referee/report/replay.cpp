#include "referee/report/replay.h"

#include "scoring/complices/kinds.h"

namespace sleuth {

Replay replayOf(const Case& source, complices::Sheet sheet) {
  constexpr double kEvenMmPerSecond = 120;
  constexpr double kApartMm = 1;
  const Observation& observation = observationOf(source.current, sheet);
  Replay replay;
  if (observation.strokes.empty()) return replay;
  const std::optional<double> begun_s = observation.strokes.front().front().seconds;
  for (const Stroke& stroke : observation.strokes) {
    for (const PathPoint& point : stroke) {
      const bool is_first = &point == &stroke.front();
      if (!is_first && &point != &stroke.back() && point.along_mm < replay.points.back().along_mm + kApartMm)
        continue;
      replay.points.push_back(
          {point.at, begun_s ? point.seconds.value_or(0) - *begun_s : point.along_mm / kEvenMmPerSecond,
           point.along_mm, is_first});
    }
  }
  std::vector<std::pair<double, bool>> touches;  // Of a coin, or else of a laser.
  for (const complices::JudgedContact& judged : source.current.verdict.contacts) {
    const bool is_coin = judged.kind == complices::kinds::kCoin;
    if (judged.sheet != sheet || !judged.counts || (!is_coin && judged.kind != complices::kinds::kLaser))
      continue;
    const auto contact = std::ranges::find(observation.contacts, judged.id, &Contact::feature_id);
    const auto point =
        contact == observation.contacts.end() || contact->touches.empty()
            ? std::ranges::min_element(
                  replay.points, {},
                  [&](const Replay::Point& each) { return distanceMm(each.at, judged.at); })
            : std::ranges::lower_bound(replay.points.begin(), replay.points.end() - 1,
                                       contact->touches.front().along_mm, {}, &Replay::Point::along_mm);
    touches.emplace_back(point->seconds, is_coin);
  }
  std::ranges::sort(touches);
  std::array<int, 2> counts{};
  const auto count = [&](double seconds) {
    replay.counts.push_back(
        {seconds, message("play.tally", "Coins: {0}. Lasers: {1}.", counts[0], counts[1])});
  };
  count(0);
  for (const auto& [seconds, is_coin] : touches) {
    ++counts.at(is_coin ? 0 : 1);
    count(seconds);
  }
  return replay;
}

}  // namespace sleuth
