#include "vision/path/rivals.h"

#include <algorithm>
#include <optional>

#include "vision/path/polyline.h"

namespace sleuth {
namespace {

using Strokes = std::vector<Stroke>;

Strokes measuredAlong(Strokes strokes) {
  double along_mm = 0;
  for (Stroke& stroke : strokes) {
    for (size_t i = 0; i < stroke.size(); ++i)
      stroke[i].along_mm = along_mm += i == 0 ? 0 : distanceMm(stroke[i - 1].at, stroke[i].at);
  }
  return strokes;
}

void drawOn(Stroke& stroke, const Polyline& line) {
  PathPoint pen = stroke.back();
  for (const PointMm place : resampled(line, kPointsApartMm)) {
    pen.at = place;
    stroke.push_back(pen);
  }
}

// With no break before this stroke, unless it plainly is one.
std::optional<Strokes> joinedAt(Strokes strokes, size_t next, const Ink& ink) {
  constexpr double kPlainBreakMm = 9;
  if (next == 0 || next == strokes.size()) return std::nullopt;
  Stroke& before = strokes[next - 1];
  const Polyline flight{before.back().at, strokes[next].front().at};
  if (bareMmBetween(flight.front(), flight.back(), ink) > kPlainBreakMm) return std::nullopt;
  drawOn(before, flight);
  before.insert(before.end(), strokes[next].begin(), strokes[next].end());
  strokes.erase(strokes.begin() + static_cast<std::ptrdiff_t>(next));
  return strokes;
}

// By its reach, since the route through a blotch winds about.
bool mayBeStrayMark(const Stroke& stroke) {
  constexpr double kPlainStrokeMm = 25;
  return std::ranges::all_of(stroke, [&](const PathPoint& point) {
    return distanceMm(point.at, stroke.front().at) < kPlainStrokeMm;
  });
}

// The points of a stroke at which the marker would go up and come down.
struct Flight {
  size_t stroke = 0;
  std::ptrdiff_t up = 0;
  std::ptrdiff_t down = 0;
};

// The pass that best fits a stretch, from its first point to its last.
std::optional<Flight> passAlong(const Polyline& stretch, const Strokes& strokes) {
  const auto steps = static_cast<std::ptrdiff_t>(lengthMm(stretch) / kPointsApartMm);
  std::optional<Flight> best;
  double least_mm = 3 * strokes.front().front().width_mm + 1;
  for (size_t s = 0; s < strokes.size(); ++s) {
    for (std::ptrdiff_t i = 0; i < std::ssize(strokes[s]); ++i) {
      for (const std::ptrdiff_t j : {i - steps, i + steps}) {
        if (j < 0 || j >= std::ssize(strokes[s])) continue;
        const double off_mm =
            distanceMm(strokes[s][i].at, stretch.front()) + distanceMm(strokes[s][j].at, stretch.back());
        if (off_mm < least_mm) best = {s, i, j};
        least_mm = std::min(least_mm, off_mm);
      }
    }
  }
  return best;
}

Strokes liftedFor(Flight flight, Strokes strokes) {
  Stroke& stroke = strokes[flight.stroke];
  Stroke rest(stroke.begin() + std::max(flight.up, flight.down), stroke.end());
  stroke.resize(std::min(flight.up, flight.down) + 1);
  strokes.insert(strokes.begin() + static_cast<std::ptrdiff_t>(flight.stroke) + 1, std::move(rest));
  return measuredAlong(std::move(strokes));
}

// A lift leaves two ends, so two dead ends that follow straight on one another may be one lift.
bool follows(Flight one, Flight other) {
  return one.stroke == other.stroke &&
         2 * std::abs(one.up - other.up) <
             3 * (std::abs(one.up - one.down) + std::abs(other.up - other.down));
}

}  // namespace

std::vector<Rival> rivalsWithFewerStrokes(const Strokes& strokes, const Ink& ink) {
  std::vector<Rival> rivals;
  for (size_t i = 0; i < strokes.size() && strokes.size() > 1; ++i) {
    if (const auto joined = joinedAt(strokes, i, ink)) {
      rivals.push_back(
          {measuredAlong(*joined),
           message("close.at_break", "the line breaks here, and the pen may have run on unseen")});
    }
    if (!mayBeStrayMark(strokes[i])) continue;
    Strokes others = strokes;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
    rivals.push_back({measuredAlong(joinedAt(others, i, ink).value_or(others)),
                      message("close.short_line", "this line is so short that it may be a stray mark")});
  }
  return rivals;
}

std::vector<Rival> rivalsWithLifts(const Strokes& strokes, const std::vector<Bridge>& bridges,
                                   const std::vector<UnseenRetrace>& retraces) {
  std::vector<Rival> rivals;
  for (const Bridge& bridge : bridges) {
    if (const auto flight = bridge.may_be_lift ? passAlong(bridge.points, strokes) : std::nullopt) {
      rivals.push_back({liftedFor(*flight, strokes),
                        message("close.short_break", "the line breaks for {0} mm: a lift, or a dry marker",
                                bridge.bare_mm)});
    }
  }
  std::vector<Flight> flights;
  for (const UnseenRetrace& retrace : retraces) {
    const auto flight = passAlong(retrace.points, strokes);
    if (!flight) continue;
    const auto other = std::ranges::find_if(flights, [&](Flight known) { return follows(known, *flight); });
    if (other != flights.end() && retrace.is_dead_end) {
      other->down = flight->up;
    } else {
      flights.push_back(*flight);
    }
  }
  for (const Flight flight : flights) {
    rivals.push_back(
        {liftedFor(flight, strokes),
         message("close.single_pass", "the line shows only one pass here: an exact retrace, or a lift")});
  }
  return rivals;
}

std::optional<Rival> rivalWithPlainEnd(Strokes strokes) {
  Stroke& stroke = strokes.back();
  const PathPoint end = stroke.back();
  const auto away_mm = [&](const PathPoint& point) { return distanceMm(point.at, end.at); };
  auto turn = stroke.rbegin();
  for (auto point = turn; point != stroke.rend(); ++point) {
    if (away_mm(*point) > away_mm(*turn)) turn = point;
    if (end.along_mm - turn->along_mm > away_mm(*turn) + 2 * end.width_mm) break;
    if (away_mm(*point) > end.width_mm || away_mm(*turn) < 2 * end.width_mm) continue;
    stroke.erase(turn.base(), stroke.end());
    return Rival{
        std::move(strokes),
        message("close.way_back", "the pen may or may not have gone a short way back over its line here")};
  }
  return std::nullopt;
}

Rival rivalDrawnBackwards(Strokes strokes) {
  std::ranges::reverse(strokes);
  for (Stroke& stroke : strokes) std::ranges::reverse(stroke);
  return {measuredAlong(std::move(strokes)),
          message("close.direction", "the count here depends on which end the line was drawn from")};
}

Rival rivalWith(const Polyline& stray, const Strokes& strokes) {
  constexpr double kMayJoinWithinMm = 8;
  Stroke added{strokes.back().back()};
  Polyline line = stray;
  double least_mm = kMayJoinWithinMm;
  for (const Stroke& stroke : strokes) {
    for (const PathPoint& point : stroke) {
      for (const bool forward : {true, false}) {
        const double apart_mm = distanceMm(point.at, forward ? stray.front() : stray.back());
        if (apart_mm >= least_mm) continue;
        least_mm = apart_mm;
        line = forward ? stray : reversed(stray);
        line.insert(line.begin(), point.at);
      }
    }
  }
  added.front().at = line.front();
  drawOn(added, line);
  Strokes all = strokes;
  all.push_back(std::move(added));
  return {measuredAlong(std::move(all)),
          message("close.stray_line", "a separate line lies here, which I took for no part of the path"),
          true};
}

}  // namespace sleuth
