#include "referee/report/pins.h"

#include <cmath>
#include <limits>
#include <numbers>

#include "scoring/complices/findings.h"
#include "scoring/complices/kinds.h"
#include "scoring/complices/matters.h"
#include "scoring/complices/titles.h"

namespace sleuth {
namespace {

using complices::Matter;
using complices::Question;
using complices::Sheet;
namespace kinds = complices::kinds;

// Of the passes by a place, the last: an overlap happens when the pen comes back.
double lastPassMm(const Observation& observation, PointMm place) {
  constexpr double kSamePlaceMm = 2;
  double nearest_mm = std::numeric_limits<double>::max();
  double along_mm = 0;
  for (const Stroke& stroke : observation.strokes) {
    for (const PathPoint& point : stroke) {
      const double apart_mm = distanceMm(point.at, place);
      if (apart_mm <= std::max(nearest_mm, kSamePlaceMm)) along_mm = point.along_mm;
      nearest_mm = std::min(nearest_mm, apart_mm);
    }
  }
  return along_mm;
}

Mark markOf(const complices::JudgedContact& contact, const Feature* feature) {
  if (contact.forgiven || !contact.counts) return Mark::kNotCounted;
  if (contact.kind == kinds::kCoin) return Mark::kCoin;
  if (contact.kind == kinds::kLaser)
    return feature != nullptr && feature->color == "blue" ? Mark::kBlueLaser : Mark::kLaser;
  return contact.kind == kinds::kTreasure ? Mark::kTreasure : Mark::kOtherTouch;
}

void describeContact(const ScoredSheet& scored, const Matter& matter, Pin& pin) {
  pin.feature = findFeature(*scored.map, matter.id);
  for (const complices::JudgedContact& contact : scored.verdict->contacts) {
    if (contact.id == matter.id && contact.sheet == matter.sheet) pin.mark = markOf(contact, pin.feature);
  }
  for (const Contact& contact : scored.observation->contacts) {
    if (contact.feature_id == matter.id && !contact.touches.empty())
      pin.along_mm = contact.touches.front().along_mm;
  }
}

void describeEvent(const ScoredSheet& scored, const Matter& matter, Pin& pin) {
  for (const complices::JudgedEvent& event : scored.verdict->events) {
    if ((isLooseEnd(event) ? matter.question != Question::kExited : event.id != matter.id) ||
        event.sheet != matter.sheet)
      continue;
    pin.mark = !event.counts || event.excused_by ? Mark::kNotCounted
               : isOverlap(event.kind)           ? Mark::kOverlap
                                                 : Mark::kFoul;
  }
  for (const PathEvent& event : scored.observation->events) {
    if (event.id == matter.id) pin.along_mm = event.along_mm;
  }
}

constexpr double kBadgeMm = 3;

void placeBadges(const ScoredSheet& scored, std::vector<Pin>& pins) {
  constexpr int kWays = 12;
  constexpr double kClearMm = 3 * kBadgeMm;
  const SizeMm size = scored.map->size;
  Polyline taken = complices::waypointsOf(
      scored.sheet == Sheet::kRoom ? scored.verdict->path : scored.verdict->asteroid.value().path);
  for (Pin& pin : pins) {
    Polyline near;
    std::ranges::copy_if(taken, std::back_inserter(near),
                         [&](PointMm at) { return distanceMm(at, pin.at) < 4 * kClearMm; });
    const auto cost = [&](PointMm spot) {
      double clear_mm =
          std::min({kClearMm, 2 * spot.x, 2 * spot.y, 2 * (size.width - spot.x), 2 * (size.height - spot.y)});
      for (const PointMm at : near) clear_mm = std::min(clear_mm, distanceMm(at, spot));
      return distanceMm(spot, pin.at) - (4 * clear_mm);
    };
    Polyline spots;
    // A coin's stays at its shoulder, so that the coin still shows.
    const auto* disc = pin.feature != nullptr ? std::get_if<Circle>(&pin.feature->shape) : nullptr;
    for (int way = 0; way < kWays; ++way) {
      const double angle = 2 * std::numbers::pi * way / kWays;
      const PointMm step{std::cos(angle), -std::sin(angle)};
      if (disc != nullptr)
        spots.push_back(disc->center + step * (disc->radius_mm + (kBadgeMm / 2)));
      else
        spots.insert(spots.end(), {pin.at + step * kClearMm, pin.at + step * (1.7 * kClearMm),
                                   pin.at + step * (2.4 * kClearMm)});
    }
    pin.badge = std::ranges::min(spots, {}, cost);
    taken.push_back(pin.badge);
  }
}

}  // namespace

std::vector<Pin> pinsOf(const ScoredSheet& scored) {
  std::vector<Pin> pins;
  for (const Matter& matter : mattersOf(*scored.verdict)) {
    if (matter.sheet != scored.sheet || matter.places.empty()) continue;
    const bool of_ends = matter.question == Question::kExited || matter.question == Question::kEndedOnCoin;
    const bool on_asteroid = scored.sheet == Sheet::kAsteroid || scored.verdict->asteroid_alone;
    const bool happened = on_asteroid && matter.question == Question::kExited
                              ? !matter.finding.answer
                              : matter.finding.answer && !of_ends && matter.question != Question::kCoinToCoin;
    if (!happened && !matter.close_call && !matter.finding.ruling) continue;
    const PointMm at = of_ends ? matter.places.back() : matter.places.front();
    Pin pin{.at = at, .along_mm = lastPassMm(*scored.observation, at), .matter = matter.name};
    if (matter.question == Question::kContact)
      describeContact(scored, matter, pin);
    else
      describeEvent(scored, matter, pin);
    if (matter.close_call || matter.finding.ruling)
      pin.flag = matter.close_call ? Mark::kCloseCall : Mark::kRuled;
    if (!happened) pin.mark = std::exchange(pin.flag, std::nullopt).value();
    if (matter.number > 0 && (pin.mark != Mark::kCoin || pin.flag))
      pin.number = (complices::isAddedEvent(matter.id) ? "+" : "") + std::to_string(matter.number);
    pins.push_back(std::move(pin));
  }
  std::ranges::stable_sort(pins, {}, &Pin::along_mm);
  placeBadges(scored, pins);
  return pins;
}

std::set<Mark> marksOn(const ScoredSheet& scored) {
  std::set marks{Mark::kPath, Mark::kPathEnd};
  for (const Pin& pin : pinsOf(scored)) marks.insert({pin.mark, pin.flag.value_or(pin.mark)});
  for (const Stroke& stroke : scored.observation->strokes) {
    if (std::ranges::any_of(stroke, &PathPoint::inferred)) marks.insert(Mark::kInferredPath);
  }
  if (!scored.observation->hidden.empty()) marks.insert(Mark::kHidden);
  if (const auto& box = scored.verdict->cloud_box; box && box->place.sheet == scored.sheet)
    marks.insert(Mark::kCloudBox);
  return marks;
}

std::string matterNear(const ScoredSheet& scored, const std::vector<Pin>& pins, PointMm place,
                       double reach_mm) {
  const BoardMap& map = *scored.map;
  std::string name;
  const auto weigh = [&](const Shape& shape, const std::string& matter) {
    if (const double apart_mm = signedDistanceMm(shape, place); apart_mm < reach_mm) {
      reach_mm = apart_mm;
      name = matter;
    }
  };
  for (const Pin& pin : pins) weigh(Circle{pin.badge, kBadgeMm}, pin.matter);
  for (const Matter& matter : mattersOf(*scored.verdict)) {
    if (matter.sheet != scored.sheet) continue;
    std::vector<Shape> shapes;
    if (matter.question == Question::kContact) {
      if (const Feature* feature = findFeature(map, matter.id)) shapes.push_back(feature->shape);
    } else {
      for (const PointMm& at : matter.places) shapes.emplace_back(Circle{at});
    }
    if (matter.question == Question::kExited) {
      for (const Feature* start : featuresOfKind(map, complices::endKindOf(map)))
        shapes.push_back(start->shape);
    }
    for (const Shape& shape : shapes) weigh(shape, matter.name);
  }
  return name;
}

double pathLengthMm(const Observation& observation) {
  return observation.strokes.empty() ? 0 : observation.strokes.back().back().along_mm;
}

PointMm penAt(const Observation& observation, double along_mm) {
  PointMm at;
  for (const Stroke& stroke : observation.strokes) {
    for (const PathPoint& point : stroke) {
      at = point.at;
      if (point.along_mm >= along_mm) return at;
    }
  }
  return at;
}

}  // namespace sleuth
