#include "scoring/complices/timeline.h"

#include <algorithm>

#include "scoring/complices/kinds.h"
#include "scoring/complices/stroke_ends.h"

namespace sleuth::complices {
namespace {

// Tells the two ends apart when both are nearest to the same Footprints.
constexpr std::string_view kOtherEnd = "/other-end";

struct Direction {
  bool backwards = false;
  std::string started_at;
};

const std::string& saidStart(const Choices& choices, size_t sheet) {
  return sheet == 0 ? choices.started_at : choices.asteroid_started_at;
}

std::vector<Direction> directionsOf(const PlayedSheet& played, const std::string& said) {
  const PathEnd first = endOfPath(*played.map, *played.observation, false);
  const PathEnd last = endOfPath(*played.map, *played.observation, true);
  Direction forwards{false, first.nearest_id};
  Direction backwards{true, last.nearest_id};
  const bool filmed = played.observation->order_known;
  const bool known = filmed || (first.may_be_start != last.may_be_start && !played.observation->ends_doubt);
  const bool likely_forwards = filmed || first.may_be_start;
  if (first.nearest_id == last.nearest_id)
    (known && !likely_forwards ? forwards : backwards).started_at += kOtherEnd;
  if (said.empty()) {
    if (known) return {likely_forwards ? forwards : backwards};
    return {forwards, backwards};
  }
  if (said == forwards.started_at) return {forwards};
  if (said == backwards.started_at) return {backwards};
  const Feature* start = findFeature(*played.map, said);
  const bool from_last =
      start != nullptr ? signedDistanceMm(start->shape, last.at) < signedDistanceMm(start->shape, first.at)
                       : said.starts_with(last.nearest_id);
  return {{from_last, said}};
}

// The first time that the pen is nearest to the place, from `from_mm` on.
double alongMm(const Observation& observation, PointMm place, double from_mm = 0) {
  constexpr double kSamePlaceMm = 0.5;
  double along_mm = from_mm;
  double least_mm = kNeverMm;
  for (const Stroke& stroke : observation.strokes) {
    for (const PathPoint& point : stroke) {
      if (point.along_mm < from_mm) continue;
      const double distance_mm = distanceMm(point.at, place);
      if (distance_mm >= least_mm && least_mm < kSamePlaceMm) return along_mm;
      if (distance_mm >= least_mm) continue;
      least_mm = distance_mm;
      along_mm = point.along_mm;
    }
  }
  return along_mm;
}

Stretch readIn(const Direction& direction, Stretch stretch) {
  return direction.backwards ? Stretch{-stretch.until_mm, -stretch.from_mm} : stretch;
}

// The visits that touch; failing those, the ones that may; failing those, the nearest approach.
std::vector<Visit> visitsTo(const JudgedContact& judged, const Observation& observation,
                            const Direction& direction) {
  const Contact& contact = *std::ranges::find(observation.contacts, judged.id, &Contact::feature_id);
  const bool said = judged.touched.ruling && judged.touched.ruling->at;
  std::vector<Visit> visits;
  for (const Touch& touch : contact.touches) {
    if (judged.touched.measured ? touch.gap_mm <= 0 : !said) {
      visits.push_back({readIn(direction, {touch.along_mm, touch.until_mm}), touch.area});
    }
  }
  if (visits.empty() || said) {
    const PointMm place = said ? *judged.touched.ruling->at : contact.at;
    const double along_mm = alongMm(observation, place);
    visits.push_back({readIn(direction, {along_mm, along_mm}), {place}});
  }
  std::ranges::sort(visits, {}, [](const Visit& visit) { return visit.stretch.from_mm; });
  return visits;
}

EventSpan spanOf(const JudgedEvent& judged, const PlayedSheet& played, const Direction& direction) {
  if (!judged.at || isLooseEnd(judged)) return {{kNeverMm, kNeverMm}};
  const Observation& observation = *played.observation;
  const auto measured = std::ranges::find(observation.events, judged.id, &PathEvent::id);
  const double from_mm =
      measured == observation.events.end() ? alongMm(observation, *judged.at) : measured->along_mm;
  const PointMm end = judged.to.value_or(*judged.at);
  return {readIn(direction, {from_mm, alongMm(observation, end, from_mm)}),
          judged.kind == EventKind::kLift &&
              isOnCoin(*played.map, observation, direction.backwards ? end : *judged.at)};
}

Timeline timelineOf(const PlayedSheets& sheets, const Verdict& facts,
                    const std::array<Direction, 2>& directions) {
  Timeline timeline{.started_at = {directions[0].started_at, directions[1].started_at}};
  for (const JudgedContact& contact : facts.contacts) {
    const auto sheet = static_cast<size_t>(contact.sheet);
    timeline.visits.push_back(visitsTo(contact, *sheets[sheet].observation, directions.at(sheet)));
  }
  for (const JudgedEvent& event : facts.events) {
    const auto sheet = static_cast<size_t>(event.sheet);
    if (!isOverlap(event.kind)) timeline.fouls.push_back(timeline.spans.size());
    timeline.spans.push_back(spanOf(event, sheets[sheet], directions.at(sheet)));
  }
  std::ranges::stable_sort(timeline.fouls, {}, [&](size_t i) { return timeline.spans[i].stretch.from_mm; });
  return timeline;
}

}  // namespace

std::vector<Timeline> timelinesOf(const PlayedSheets& sheets, const Verdict& facts) {
  std::array<std::vector<Direction>, 2> open{std::vector<Direction>(1), std::vector<Direction>(1)};
  for (size_t i = 0; i < sheets.size(); ++i)
    open.at(i) = directionsOf(sheets[i], saidStart(facts.choices, i));
  std::vector<Timeline> timelines;
  for (const Direction& room : open[0]) {
    for (const Direction& asteroid : open[1])
      timelines.push_back(timelineOf(sheets, facts, {room, asteroid}));
  }
  return timelines;
}

Result<void> checkStarts(const PlayedSheets& sheets, const Choices& choices) {
  for (size_t i = 0; i < sheets.size(); ++i) {
    const std::string& said = saidStart(choices, i);
    const BoardMap& map = *sheets[i].map;
    bool found = said.empty();
    std::string names;
    for (const Feature& feature : map.features) {
      if (feature.kind != endKindOf(map)) continue;
      found = found || said == feature.id || said == feature.id + std::string(kOtherEnd);
      names += (names.empty() ? "" : ", ") + feature.id;
    }
    if (!found) {
      return failure("bad_choice.start", "No path on {0} starts at \"{1}\". Choose one of: {2}.", map.name,
                     said, names);
    }
  }
  return {};
}

}  // namespace sleuth::complices
