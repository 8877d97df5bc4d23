#include "referee/case/case_frames.h"

#include "scoring/complices/kinds.h"

namespace sleuth {
namespace {

constexpr double kShowsWithinMm = CaseFrame::kSideMm / 3;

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
  double least_mm = CaseFrame::kSideMm;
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

// How far from a glimpse's middle that of a frame can be.
constexpr double kLeewayMm = (Glimpse::kSideMm - CaseFrame::kSideMm) / 2;

// Of those that show the place, the one nearest to just after the pen was there.
const Glimpse* glimpseOf(const InkTimes& film, PointMm place, double seconds) {
  constexpr double kAfterS = 0.2;
  const Glimpse* best = nullptr;
  double least_s = 2;
  for (const Glimpse& glimpse : film.glimpses) {
    const double apart_s = std::abs(glimpse.pen.seconds - seconds - kAfterS);
    if (apart_s >= least_s || distanceMm(glimpse.pen.at, place) >= kLeewayMm + kShowsWithinMm) continue;
    least_s = apart_s;
    best = &glimpse;
  }
  return best;
}

CaseFrame cutFrom(const Codec& codec, const Glimpse& glimpse, PointMm place) {
  constexpr int kQuality = 88;
  const double px_per_mm = glimpse.pixels.cols / Glimpse::kSideMm;
  const PointMm shift{std::clamp(place.x - glimpse.pen.at.x, -kLeewayMm, kLeewayMm),
                      std::clamp(place.y - glimpse.pen.at.y, -kLeewayMm, kLeewayMm)};
  const int side_px = cvFloor(CaseFrame::kSideMm * px_per_mm);
  const cv::Rect square(cvFloor((kLeewayMm + shift.x) * px_per_mm),
                        cvFloor((kLeewayMm + shift.y) * px_per_mm), side_px, side_px);
  return {std::make_shared<const std::string>(codec.jpeg(glimpse.pixels(square).clone(), kQuality)),
          glimpse.pen.at + shift, glimpse.pen.seconds};
}

}  // namespace

std::vector<CaseFrame> framesOf(const Codec& codec, const InkTimes& film, const Decision& decision,
                                complices::Sheet sheet) {
  constexpr double kSamePlaceMm = 4;
  std::vector<CaseFrame> frames;
  for (const PointMm place : disputedPlaces(decision, sheet)) {
    const Glimpse* glimpse = glimpseOf(film, place, secondsAt(place, observationOf(decision, sheet)));
    const auto shows_it = [&](const CaseFrame& frame) {
      return distanceMm(frame.center, place) < kSamePlaceMm;
    };
    if (glimpse != nullptr && frames.size() < kMostFramesOfASheet && std::ranges::none_of(frames, shows_it))
      frames.push_back(cutFrom(codec, *glimpse, place));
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
