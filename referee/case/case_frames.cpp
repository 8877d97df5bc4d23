#include "referee/case/case_frames.h"

#include "scoring/complices/kinds.h"

namespace sleuth {
namespace {

constexpr double kShowsWithinMm = Glimpse::kSideMm / 3;

std::vector<PointMm> disputedPlaces(const Decision& decision, complices::Sheet sheet) {
  std::vector<PointMm> places;
  for (const complices::CloseCall& call : decision.verdict.close_calls) {
    if (call.sheet == sheet && call.at) places.push_back(*call.at);
  }
  const Observation& observation = observationOf(decision, sheet);
  places.push_back(observation.strokes.back().back().at);
  std::ranges::transform(observation.events, std::back_inserter(places), &PathEvent::at);
  for (const complices::JudgedContact& contact : decision.verdict.contacts) {
    if (contact.sheet == sheet && contact.counts && contact.kind != complices::kinds::kCoin)
      places.push_back(contact.at);
  }
  return places;
}

// The last pass, since that is the one that makes an overlap.
double secondsAt(PointMm place, const Observation& observation) {
  constexpr double kSamePlaceMm = 1.5;
  double least_mm = Glimpse::kSideMm;
  double seconds = 0;
  for (const Stroke& stroke : observation.strokes) {
    for (const PathPoint& point : stroke) {
      if (distanceMm(point.at, place) > least_mm + kSamePlaceMm) continue;
      least_mm = std::min(least_mm, distanceMm(point.at, place));
      seconds = point.seconds.value_or(0);
    }
  }
  return seconds;
}

}  // namespace

std::vector<CaseFrame> framesOf(const Codec& codec, const InkTimes& film, const Decision& decision,
                                complices::Sheet sheet) {
  constexpr int kQuality = 88;
  constexpr double kMmPerSecond =
      30;  // A frame may be so much further off for being a second nearer in time.
  std::vector<CaseFrame> frames;
  for (const PointMm place : disputedPlaces(decision, sheet)) {
    const double seconds = secondsAt(place, observationOf(decision, sheet));
    const auto best = std::ranges::min_element(film.glimpses, {}, [&](const Glimpse& glimpse) {
      return distanceMm(glimpse.pen.at, place) + (kMmPerSecond * std::abs(glimpse.pen.seconds - seconds));
    });
    if (best == film.glimpses.end() || distanceMm(best->pen.at, place) > kShowsWithinMm ||
        frames.size() == kMostFramesOfASheet ||
        std::ranges::count(frames, best->pen.seconds, &CaseFrame::seconds) > 0)
      continue;
    frames.push_back({std::make_shared<const std::string>(codec.jpeg(best->pixels, kQuality)), best->pen.at,
                      best->pen.seconds});
  }
  return frames;
}

const CaseFrame* frameOf(const CaseSheet& sheet, const complices::Matter& matter) {
  if (matter.places.empty()) return nullptr;
  const auto away_mm = [&](const CaseFrame& frame) { return distanceMm(frame.center, matter.places.back()); };
  const auto nearest = std::ranges::min_element(sheet.frames, {}, away_mm);
  return nearest == sheet.frames.end() || away_mm(*nearest) > kShowsWithinMm ? nullptr : &*nearest;
}

Message titleOf(const CaseFrame& frame, const Observation& observation) {
  const double begun_s =
      observation.strokes.empty() ? 0 : observation.strokes.front().front().seconds.value_or(0);
  return message("crop.frame", "As it happened, after {0} s", std::max(0.0, frame.seconds - begun_s));
}

}  // namespace sleuth
