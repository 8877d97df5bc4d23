#include "gui/score/pins.h"

#include <limits>

#include "scoring/complices/findings.h"
#include "scoring/complices/kinds.h"
#include "scoring/complices/matters.h"

namespace sleuth::gui {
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

Mark markOf(const complices::JudgedContact& contact) {
  if (contact.forgiven || !contact.counts) return Mark::kNotCounted;
  if (contact.kind == kinds::kCoin) return Mark::kCoin;
  if (contact.kind == kinds::kLaser) return Mark::kLaser;
  return contact.kind == kinds::kTreasure ? Mark::kTreasure : Mark::kOtherTouch;
}

void describeContact(const Case& source, const Matter& matter, Pin& pin) {
  pin.feature = findFeature(sheetOf(source, matter.sheet).map, matter.id);
  for (const complices::JudgedContact& contact : source.current.verdict.contacts) {
    if (contact.id == matter.id && contact.sheet == matter.sheet) pin.mark = markOf(contact);
  }
  for (const Contact& contact : observationOf(source.current, matter.sheet).contacts) {
    if (contact.feature_id == matter.id && !contact.touches.empty())
      pin.along_mm = contact.touches.front().along_mm;
  }
}

void describeEvent(const Case& source, const Matter& matter, Pin& pin) {
  for (const complices::JudgedEvent& event : source.current.verdict.events) {
    if ((isLooseEnd(event) ? matter.question != Question::kExited : event.id != matter.id) ||
        event.sheet != matter.sheet)
      continue;
    pin.mark = !event.counts || event.excused_by ? Mark::kNotCounted
               : isOverlap(event.kind)           ? Mark::kOverlap
                                                 : Mark::kFoul;
  }
  for (const PathEvent& event : observationOf(source.current, matter.sheet).events) {
    if (event.id == matter.id) pin.along_mm = event.along_mm;
  }
}

}  // namespace

std::vector<Pin> pinsOf(const Case& source, Sheet sheet) {
  std::vector<Pin> pins;
  for (const Matter& matter : mattersOf(source.current.verdict)) {
    if (matter.sheet != sheet || matter.places.empty()) continue;
    const bool of_ends = matter.question == Question::kExited || matter.question == Question::kEndedOnCoin;
    const bool on_asteroid = sheet == Sheet::kAsteroid || source.current.verdict.asteroid_alone;
    const bool happened = on_asteroid && matter.question == Question::kExited
                              ? !matter.finding.answer
                              : matter.finding.answer && !of_ends && matter.question != Question::kCoinToCoin;
    if (!happened && !matter.close_call && !matter.finding.ruling) continue;
    const PointMm at = of_ends ? matter.places.back() : matter.places.front();
    Pin pin{
        .at = at, .along_mm = lastPassMm(observationOf(source.current, sheet), at), .matter = matter.name};
    if (matter.question == Question::kContact)
      describeContact(source, matter, pin);
    else
      describeEvent(source, matter, pin);
    if (matter.close_call || matter.finding.ruling)
      pin.flag = matter.close_call ? Mark::kCloseCall : Mark::kRuled;
    if (!happened) pin.mark = std::exchange(pin.flag, std::nullopt).value();
    pins.push_back(std::move(pin));
  }
  std::ranges::stable_sort(pins, {}, &Pin::along_mm);
  int overlaps = 0;
  for (Pin& pin : pins) {
    if (pin.mark == Mark::kOverlap) pin.lettering = std::to_string(++overlaps);
  }
  return pins;
}

std::string matterNear(const Case& source, Sheet sheet, PointMm place, double reach_mm) {
  const BoardMap& map = sheetOf(source, sheet).map;
  std::string name;
  for (const Matter& matter : mattersOf(source.current.verdict)) {
    if (matter.sheet != sheet) continue;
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
    for (const Shape& shape : shapes) {
      if (const double apart_mm = signedDistanceMm(shape, place); apart_mm < reach_mm) {
        reach_mm = apart_mm;
        name = matter.name;
      }
    }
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

}  // namespace sleuth::gui
