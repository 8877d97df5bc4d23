#include "vision/path/timing.h"

#include <limits>
#include <numeric>
#include <opencv2/imgproc.hpp>

#include "vision/path/polyline.h"
#include "vision/pixels.h"

namespace sleuth {
namespace {

constexpr double kStepMm = 1;
constexpr double kSlackS = 0.12;  // A nib is wide, and a frame takes time.
constexpr float kImpossible = std::numeric_limits<float>::infinity();

// The lines as one walk of even steps, with what the film saw of each.
struct Walk {
  Polyline places;
  std::vector<size_t> line_of;
  std::vector<float> not_before_s;
  std::vector<float> not_after_s;
};

Walk walkOf(const std::vector<Polyline>& lines, const InkTimes& times) {
  constexpr double kSameInkMm = 3;
  Walk walk;
  for (size_t line = 0; line < lines.size(); ++line) {
    std::ranges::copy(resampled(lines[line], kStepMm), std::back_inserter(walk.places));
    walk.line_of.resize(walk.places.size(), line);
  }
  const PointIndex index(walk.places, kSameInkMm);
  for (size_t i = 0; i < walk.places.size(); ++i) {
    // That a place was inked by some time says nothing of a second pass over it.
    bool is_first = true;
    index.forPointsNear(walk.places[i], [&](size_t j) {
      const double apart_mm = distanceMm(walk.places[i], walk.places[j]);
      if (j < i && apart_mm<kSameInkMm&& static_cast<double>(i - j) * kStepMm> apart_mm + 1) is_first = false;
    });
    const std::optional<Span> span = spanAt(times, walk.places[i]);
    walk.not_before_s.push_back(span ? static_cast<float>(span->clean_s - kSlackS) : -kImpossible);
    walk.not_after_s.push_back(span && is_first ? static_cast<float>(span->inked_s + kSlackS) : kImpossible);
  }
  return walk;
}

// Where on the walk the pen was, tick by tick.
struct Schedule {
  double first_s = 0;
  double tick_s = 0;
  std::vector<size_t> steps;
  double cost = 0;

  [[nodiscard]] double secondsOf(size_t tick) const { return first_s + (static_cast<double>(tick) * tick_s); }
};

// The cost of the pen being at each step at this time: the ink that would be early or late, and its distance
// from where it was seen.
void costsAt(double seconds, const Walk& walk, const InkTimes& times, std::vector<float>& costs) {
  constexpr float kPerWrongStep = 0.7F;
  constexpr float kMostWrong = 12;
  constexpr double kPenWithinMm = 2;
  constexpr double kHandWithinMm = 22;
  const auto now = static_cast<float>(seconds);
  auto wrong =
      static_cast<float>(std::ranges::count_if(walk.not_after_s, [&](float latest) { return latest < now; }));
  float least = kImpossible;
  for (size_t i = 0; i < costs.size(); ++i) {
    wrong += (walk.not_before_s[i] > now ? 1.F : 0.F) - (walk.not_after_s[i] < now ? 1.F : 0.F);
    least = std::min(least, costs[i] = wrong);
  }
  const std::optional<PointMm> pen = placeAt(times.pen, seconds);
  const std::optional<PointMm> hand = placeAt(times.hand, seconds);
  const auto miss_cost = [](const std::optional<PointMm>& seen, PointMm place, double within_mm) {
    const PointMm miss = seen ? (*seen - place) * (1 / within_mm) : PointMm();
    return static_cast<float>(std::min(dot(miss, miss) / 2, 3.0));
  };
  for (size_t i = 0; i < costs.size(); ++i) {
    const float extra = kPerWrongStep * (costs[i] - least);
    costs[i] = extra < kMostWrong ? extra : kMostWrong + (extra / kMostWrong);
    costs[i] += miss_cost(pen, walk.places[i], kPenWithinMm) + miss_cost(hand, walk.places[i], kHandWithinMm);
  }
}

// The likeliest way of going along the walk and never back, by Viterbi's method.
Schedule scheduleOf(const Walk& walk, const InkTimes& times) {
  constexpr double kShortestTickS = 0.1;
  constexpr double kMostTicks = 2000;
  constexpr size_t kLongestStride = 24;
  constexpr float kPerStrideSquared = 0.02F;
  constexpr float kJumpCost = 14;
  constexpr float kHopelessBeyond = 60;
  double first_s = kImpossible;
  double last_s = 0;
  for (size_t i = 0; i < walk.places.size(); ++i) {
    if (walk.not_after_s[i] == kImpossible) continue;
    first_s = std::min<double>(first_s, std::max(0.F, walk.not_before_s[i]));
    last_s = std::max<double>(last_s, walk.not_after_s[i]);
  }
  first_s = std::min(first_s, last_s);
  Schedule schedule{first_s, std::max(kShortestTickS, (last_s - first_s) / kMostTicks)};
  const auto ticks = static_cast<size_t>((last_s - first_s) / schedule.tick_s) + 2;
  const size_t count = walk.places.size();

  std::vector<float> totals(count, kImpossible);
  totals[0] = 0;
  std::vector<float> costs(count);
  std::vector<float> next(count);
  cv::Mat1w came_from(static_cast<int>(ticks), static_cast<int>(count));
  for (size_t tick = 1; tick < ticks; ++tick) {
    const float hopeless = std::ranges::min(totals) + kHopelessBeyond;
    std::uint16_t* from = came_from[static_cast<int>(tick)];
    for (size_t i = 0, best = 0; i < count; ++i) {
      if (totals[i] <= totals[best]) best = i;
      next[i] = totals[best] + kJumpCost;
      from[i] = static_cast<std::uint16_t>(best);
    }
    for (size_t i = 0; i < count; ++i) {
      for (size_t stride = 0; totals[i] < hopeless && stride < std::min(kLongestStride, count - i);
           ++stride) {
        const float total = totals[i] + (kPerStrideSquared * static_cast<float>(stride * stride));
        if (total >= next[i + stride]) continue;
        next[i + stride] = total;
        from[i + stride] = static_cast<std::uint16_t>(i);
      }
    }
    costsAt(schedule.secondsOf(tick), walk, times, costs);
    std::ranges::transform(next, costs, totals.begin(), std::plus());
  }
  schedule.cost = totals.back();
  schedule.steps.assign(ticks, count - 1);
  for (size_t tick = ticks - 1; tick > 0; --tick)
    schedule.steps[tick - 1] = came_from(static_cast<int>(tick), static_cast<int>(schedule.steps[tick]));
  return schedule;
}

// When the pen came to each step. A line's first is when it left.
std::vector<double> secondsOf(const Schedule& schedule, const Walk& walk) {
  std::vector<double> seconds(walk.places.size(), schedule.first_s);
  for (size_t tick = 1; tick < schedule.steps.size(); ++tick) {
    const size_t from = schedule.steps[tick - 1];
    const size_t to = schedule.steps[tick];
    for (size_t i = from + 1; i <= to; ++i)
      seconds[i] = schedule.secondsOf(tick) -
                   (schedule.tick_s * static_cast<double>(to - i) / static_cast<double>(to - from));
  }
  for (size_t i = 0; i + 1 < seconds.size(); ++i) {
    if ((i == 0 || walk.line_of[i - 1] != walk.line_of[i]) && walk.line_of[i + 1] == walk.line_of[i])
      seconds[i] = seconds[i + 1];
  }
  return seconds;
}

// Whether the pen, seen at this tick, was on ink that was there by then.
bool isOnInk(PointMm pen, double seconds, const InkTimes& times) {
  return std::ranges::any_of(
      std::array{PointMm{}, PointMm{1, 0}, PointMm{-1, 0}, PointMm{0, 1}, PointMm{0, -1}},
      [&](PointMm aside) {
        const std::optional<Span> span = spanAt(times, pen + aside);
        return span && span->clean_s < seconds + kSlackS;
      });
}

}  // namespace

std::vector<Polyline> inOrderFilmed(std::vector<Polyline> lines, const InkTimes& times) {
  std::vector<std::pair<double, Polyline>> timed;
  for (Polyline& line : lines) {
    std::vector<double> seconds;
    for (const PointMm place : resampled(line, 2 * kStepMm)) {
      if (const std::optional<Span> span = arrivalAt(times, place))
        seconds.push_back((span->clean_s + span->inked_s) / 2);
    }
    double trend = 0;
    for (size_t i = 0; i < seconds.size(); ++i)
      trend += seconds[i] * (static_cast<double>(2 * i + 1) - static_cast<double>(seconds.size()));
    if (trend < 0) std::ranges::reverse(line);
    timed.emplace_back(quantileOf(seconds, 0.5), std::move(line));
  }
  std::ranges::stable_sort(timed, {}, [](const auto& each) { return each.first; });
  for (size_t i = 0; i < lines.size(); ++i) lines[i] = std::move(timed[i].second);
  return lines;
}

std::vector<Polyline> withSeenDetours(const std::vector<Polyline>& lines, const InkTimes& times) {
  constexpr double kOnRouteMm = 2;
  constexpr double kLeastDetourMm = 4.5;
  const Walk walk = walkOf(lines, times);
  const Schedule schedule = scheduleOf(walk, times);
  std::vector<Polyline> mended(lines.size());
  size_t done = 0;
  const auto follow_to = [&](size_t end) {
    for (; done < end; ++done) mended[walk.line_of[done]].push_back(walk.places[done]);
  };
  Polyline away;  // Where the pen was seen since it was last on the route, which was at step `left`.
  size_t left = 0;
  bool is_followed = false;
  double farthest_mm = 0;
  for (size_t tick = 0; tick < schedule.steps.size(); ++tick) {
    const size_t step = schedule.steps[tick];
    const std::optional<PointMm> pen = placeAt(times.pen, schedule.secondsOf(tick));
    const bool is_seen = pen && isOnInk(*pen, schedule.secondsOf(tick), times);
    if (const double off_mm = is_seen ? distanceMm(*pen, walk.places[step]) : 0; off_mm > kOnRouteMm) {
      away.push_back(*pen);
      farthest_mm = std::max(farthest_mm, off_mm);
    } else {
      // A pen that is lost on its way back must have been plainly away.
      const bool was_away = is_seen ? away.size() > 1 && farthest_mm > kLeastDetourMm
                                    : away.size() > 3 && farthest_mm > 2 * kLeastDetourMm;
      if (is_followed && was_away && walk.line_of[left] == walk.line_of[step]) {
        away.insert(away.begin(), walk.places[left]);
        away.push_back(walk.places[step]);
        const Shape passed = Line{away, 0};
        if (std::all_of(&walk.places[left], &walk.places[step],
                        [&](PointMm place) { return signedDistanceMm(passed, place) < kLeastDetourMm; })) {
          follow_to(left);
          std::ranges::copy(away, std::back_inserter(mended[walk.line_of[step]]));
          done = step + 1;
        }
      }
      left = step;
      is_followed = is_seen;
      away.clear();
      farthest_mm = 0;
    }
  }
  if (done == 0) return lines;
  follow_to(walk.places.size());
  return mended;
}

Misfit giveTimes(std::vector<Stroke>& strokes, const InkTimes& times) {
  constexpr double kPlainlyWrongS = 0.4;
  std::vector<Polyline> lines;
  for (const Stroke& stroke : strokes)
    std::ranges::transform(stroke, std::back_inserter(lines.emplace_back()), &PathPoint::at);
  const Walk walk = walkOf(lines, times);
  const Schedule schedule = scheduleOf(walk, times);
  const std::vector<double> seconds = secondsOf(schedule, walk);
  for (size_t line = 0; line < strokes.size(); ++line) {
    const auto [first, last] = std::ranges::equal_range(walk.line_of, line);
    const double* own = &seconds[first - walk.line_of.begin()];
    const double start_mm = strokes[line].front().along_mm;
    const double length_mm = std::max(strokes[line].back().along_mm - start_mm, 1e-9);
    for (PathPoint& point : strokes[line]) {
      const double step = (point.along_mm - start_mm) / length_mm * static_cast<double>(last - first - 1);
      point.seconds = std::lerp(own[static_cast<size_t>(step)], own[static_cast<size_t>(std::ceil(step))],
                                step - std::floor(step));
    }
  }
  double wrong_mm = 0;
  for (size_t i = 0; i < seconds.size(); ++i) {
    if (seconds[i] < walk.not_before_s[i] - kPlainlyWrongS ||
        seconds[i] > walk.not_after_s[i] + kPlainlyWrongS)
      wrong_mm += kStepMm;
  }
  return {wrong_mm, schedule.cost};
}

std::vector<Stroke> drawnBy(double seconds, std::vector<Stroke> strokes) {
  for (Stroke& stroke : strokes)
    std::erase_if(stroke, [&](const PathPoint& point) { return point.seconds > seconds; });
  std::erase_if(strokes, [](const Stroke& stroke) { return stroke.size() < 2; });
  return strokes;
}

Polyline filmedEndsOf(const InkTimes& times, const cv::Mat1b& mask) {
  const cv::Mat1b inked =
      bySquare((resized(mask, times.grid.pixels()) > 127) & (times.inked_s >= 0), cv::MORPH_ERODE, 2);
  if (cv::countNonZero(inked) == 0) return {};
  cv::Mat1f middle_s = (times.clean_s + times.inked_s) / 2;
  cv::Point first;
  cv::Point last;
  cv::minMaxLoc(middle_s, nullptr, nullptr, &first, &last, inked);
  return {times.grid.sheetFromPixel(first), times.grid.sheetFromPixel(last)};
}

}  // namespace sleuth
