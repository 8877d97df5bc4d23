#include "scoring/complices/stroke_ends.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "boardmap/names.h"
#include "scoring/complices/kinds.h"

namespace sleuth::complices {
namespace {

constexpr double kMaxRunOnMm = 8.0;
// Ink cannot be seen on the dark print of the Footprints, and is hard to see just beside it.
constexpr double kHiddenBesidePrintMm = 1.0;

// An answer, with a doubt if the photo allows the opposite too.
struct Reading {
  bool yes = false;
  std::optional<Message> doubt;
};

bool isSurely(const Reading& reading, bool answer) { return reading.yes == answer && !reading.doubt; }

Reading both(const Reading& a, const Reading& b) {
  if (isSurely(a, false) || isSurely(b, false)) return {};
  return {a.yes && b.yes, a.doubt ? a.doubt : b.doubt};
}

Reading either(const Reading& a, const Reading& b) {
  if (isSurely(a, true) || isSurely(b, true)) return {true};
  return {a.yes || b.yes, a.doubt ? a.doubt : b.doubt};
}

Finding findingFrom(Reading reading) {
  return {.answer = reading.yes, .measured = reading.yes, .doubt = std::move(reading.doubt)};
}

double inkGapMm(const Feature& feature, const PathPoint& point) {
  return signedDistanceMm(feature.shape, point.at) - point.width_mm / 2;
}

// The first and the last stroke, each beginning at its end of the path.
std::pair<Stroke, Stroke> strokesFromEnds(const Observation& observation) {
  const Stroke& last = observation.strokes.back();
  return {observation.strokes.front(), Stroke(last.rbegin(), last.rend())};
}

// How far the pen went on after its ink was last within `reach_mm` of the feature.
double runOnMm(const Stroke& from_end, const Feature& feature, double reach_mm) {
  double gap = inkGapMm(feature, from_end.front()) - reach_mm;
  if (gap <= 0) return 0;
  double walked = 0;
  for (size_t i = 1; i < from_end.size(); ++i) {
    const double step = distanceMm(from_end[i - 1].at, from_end[i].at);
    const double next_gap = inkGapMm(feature, from_end[i]) - reach_mm;
    if (next_gap <= 0) return walked + step * gap / (gap - next_gap);
    walked += step;
    gap = next_gap;
  }
  return kNeverMm;
}

// Whether the pen was still closing in on the feature over its last stroke width.
bool headsInto(const Stroke& from_end, const Feature& feature) {
  const PathPoint& end = from_end.front();
  const auto earlier = std::ranges::find_if(
      from_end, [&](const PathPoint& point) { return distanceMm(point.at, end.at) >= end.width_mm; });
  return earlier != from_end.end() && inkGapMm(feature, *earlier) > inkGapMm(feature, end);
}

Message nameOfEnd(const Feature& end) {
  return named(end.kind == kinds::kJetPack ? message("name.jet_pack", "the Jet pack")
                                           : message("name.footprints", "the Footprints"),
               end.id);
}

Reading endsAtFootprints(const Stroke& from_end, const Feature& footprints) {
  const PathPoint& end = from_end.front();
  const double gap = inkGapMm(footprints, end);
  const double doubt = end.uncertainty_mm;
  // The line's round tip blurs where along it the pen stopped.
  const double run_on_doubt = doubt + end.width_mm / 2;
  if (runOnMm(from_end, footprints, -doubt) <= kMaxRunOnMm - run_on_doubt) return {true};

  const double run_on = runOnMm(from_end, footprints, 0);
  const bool yes = run_on <= kMaxRunOnMm;
  if (gap <= kHiddenBesidePrintMm + doubt && headsInto(from_end, footprints)) {
    return {yes || gap <= kHiddenBesidePrintMm,
            message("exit.at_edge", "the line stops at the edge of {0}, where ink is hard to see",
                    nameOfEnd(footprints))};
  }
  if (runOnMm(from_end, footprints, doubt) > kMaxRunOnMm + run_on_doubt) return {};
  if (run_on >= kMaxRunOnMm - run_on_doubt && run_on <= kMaxRunOnMm + run_on_doubt) {
    return {yes,
            message("exit.runs_on", "the line runs on {0} mm past {1}, give or take {2}, and {3} are allowed",
                    run_on, nameOfEnd(footprints), run_on_doubt, kMaxRunOnMm)};
  }
  return {yes, message("exit.grazes", "the line only grazes {0} before it ends", nameOfEnd(footprints))};
}

Reading liesOnCoin(const BoardMap& map, const PathPoint& point) {
  Reading any;
  for (const Feature* coin : featuresOfKind(map, kinds::kCoin)) {
    const double gap = inkGapMm(*coin, point);
    Reading on_this{gap <= 0};
    if (std::abs(gap) < point.uncertainty_mm) {
      on_this.doubt = message("stroke_end.at_coin_edge", "the line ends within {0} mm of the edge of {1}",
                              point.uncertainty_mm, named(message("name.a_coin", "a coin"), coin->id));
    }
    any = either(any, on_this);
  }
  return any;
}

// The place, with the width and uncertainty of the ink that is nearest to it.
PathPoint penAt(const Observation& observation, PointMm place) {
  PathPoint pen;
  double least = kNeverMm;
  for (const Stroke& stroke : observation.strokes) {
    for (const PathPoint& point : stroke) {
      const double distance = distanceMm(point.at, place);
      if (distance >= least) continue;
      least = distance;
      pen = point;
    }
  }
  pen.at = place;
  return pen;
}

}  // namespace

PathEnd endOfPath(const BoardMap& map, const Observation& observation, bool last) {
  if (observation.strokes.empty()) return {};
  const auto strokes = strokesFromEnds(observation);
  const Stroke& from_end = last ? strokes.second : strokes.first;
  PathEnd end{.at = from_end.front().at};
  for (const Feature* terminal : featuresOfKind(map, endKindOf(map))) {
    end.may_be_start = end.may_be_start || !isSurely(endsAtFootprints(from_end, *terminal), false);
    if (const double gap_mm = inkGapMm(*terminal, from_end.front()); gap_mm < end.gap_mm) {
      end.gap_mm = gap_mm;
      end.nearest_id = terminal->id;
    }
  }
  return end;
}

bool isOnCoin(const BoardMap& map, const Observation& observation, PointMm place) {
  return liesOnCoin(map, penAt(observation, place)).yes;
}

Finding measureExited(const BoardMap& map, const Observation& observation) {
  const auto footprints = featuresOfKind(map, endKindOf(map));
  if (observation.strokes.empty()) return {};
  const auto [first, last] = strokesFromEnds(observation);
  Reading exited;
  for (const Feature* way_in : footprints) {
    for (const Feature* way_out : footprints) {
      if (way_in == way_out) continue;
      exited = either(exited, both(endsAtFootprints(first, *way_in), endsAtFootprints(last, *way_out)));
    }
  }
  // A path that joins two guesses bears them out. Otherwise its ends are the better guess.
  if (!exited.yes && std::ranges::count(footprints, false, &Feature::guessed) < 2) {
    const auto reached = std::ranges::count_if(footprints, [&](const Feature* end) {
      return endsAtFootprints(first, *end).yes || endsAtFootprints(last, *end).yes;
    });
    exited = {footprints.size() < 2 ? reached == std::ssize(footprints) : reached == 0,
              message("exit.unmapped", "the map is not sure where the way in and the way out are")};
  }
  if (observation.ends_doubt) exited.doubt = observation.ends_doubt;
  return findingFrom(exited);
}

Finding measureEndedOnCoin(const BoardMap& map, const Observation& observation) {
  const auto footprints = featuresOfKind(map, kinds::kFootprints);
  if (observation.strokes.empty() || footprints.empty()) return {};
  const auto [first, last] = strokesFromEnds(observation);
  Reading ended;
  for (const Feature* way_in : footprints) {
    ended = either(ended, both(endsAtFootprints(first, *way_in), liesOnCoin(map, last.front())));
    ended = either(ended, both(endsAtFootprints(last, *way_in), liesOnCoin(map, first.front())));
  }
  if (observation.ends_doubt) ended.doubt = observation.ends_doubt;
  return findingFrom(ended);
}

Finding measureCoinToCoin(const BoardMap& map, const Observation& observation, const PathEvent& lift) {
  return findingFrom(
      both(liesOnCoin(map, penAt(observation, lift.at)), liesOnCoin(map, penAt(observation, lift.to))));
}

bool goesOnFromJetPack(const BoardMap& map, const Observation& observation, const PathEvent& event) {
  if (event.kind == EventKind::kWallPass) return false;
  return std::ranges::any_of(featuresOfKind(map, kinds::kJetPack), [&](const Feature* jet_pack) {
    return inkGapMm(*jet_pack, penAt(observation, event.at)) <= 0 &&
           inkGapMm(*jet_pack, penAt(observation, event.to)) <= 0;
  });
}

}  // namespace sleuth::complices
