#include "boardmap/map_edits.h"

#include <limits>

namespace sleuth {
namespace {

constexpr double kSamePointMm = 0.05;

std::string idPrefixOf(std::string_view kind) {
  std::string prefix(kind);
  std::ranges::replace(prefix, '_', '-');
  return prefix + '-';
}

template <typename Move>
Shape withPointsMoved(Shape shape, const Move& move) {
  const auto move_all = [&](Polyline& points) { std::ranges::transform(points, points.begin(), move); };
  if (auto* circle = std::get_if<Circle>(&shape)) circle->center = move(circle->center);
  if (auto* line = std::get_if<Line>(&shape)) move_all(line->points);
  if (auto* polygon = std::get_if<Polygon>(&shape)) {
    move_all(polygon->outline);
    std::ranges::for_each(polygon->holes, move_all);
  }
  return shape;
}

double toHundredths(double mm) { return std::round(mm * 100) / 100 + 0.0; }  // Never "-0".

}  // namespace

std::string freshId(const BoardMap& map, std::string_view kind) {
  for (int number = 1;; ++number) {
    std::string id = idPrefixOf(kind) + std::to_string(number);
    if (findFeature(map, id) == nullptr) return id;
  }
}

std::string addFeature(BoardMap& map, Feature feature) {
  if (feature.id.empty()) feature.id = freshId(map, feature.kind);
  map.features.push_back(std::move(feature));
  return map.features.back().id;
}

bool removeFeature(BoardMap& map, std::string_view id) {
  const std::string gone(id);  // The view may be of the feature's own id.
  std::erase_if(map.links, [&](const auto& link) { return link.first == gone || link.second == gone; });
  const auto is_gone = [&](const Feature& feature) { return feature.id == gone; };
  return std::erase_if(map.features, is_gone) + std::erase_if(map.suspects, is_gone) > 0;
}

void confirmFeature(BoardMap& map, std::string_view id) {
  const std::string sure(id);
  if (const auto suspect = std::ranges::find(map.suspects, sure, &Feature::id);
      suspect != map.suspects.end()) {
    map.features.push_back(std::move(*suspect));
    map.suspects.erase(suspect);
  }
  for (Feature& feature : map.features) feature.guessed = feature.guessed && feature.id != sure;
}

std::vector<const Feature*> unconfirmedOf(const BoardMap& map) {
  std::vector<const Feature*> unconfirmed;
  for (const Feature& feature : map.features) {
    if (feature.guessed) unconfirmed.push_back(&feature);
  }
  for (const Feature& suspect : map.suspects) unconfirmed.push_back(&suspect);
  return unconfirmed;
}

std::optional<std::string> retypeFeature(BoardMap& map, std::string_view id, std::string_view kind) {
  const auto feature = std::ranges::find(map.features, id, &Feature::id);
  if (feature == map.features.end()) return std::nullopt;
  if (feature->kind != kind && feature->id.starts_with(idPrefixOf(feature->kind))) {
    const std::string fresh = freshId(map, kind);
    for (auto& [from, to] : map.links) {
      if (from == feature->id) from = fresh;
      if (to == feature->id) to = fresh;
    }
    feature->id = fresh;
  }
  feature->kind = kind;
  return feature->id;
}

std::optional<std::pair<Line, Line>> splitLine(const Line& line, PointMm at) {
  std::ptrdiff_t after = 0;
  PointMm cut;
  double least_mm = std::numeric_limits<double>::infinity();
  for (size_t i = 1; i < line.points.size(); ++i) {
    const PointMm nearest = nearestOnSegment(at, line.points[i - 1], line.points[i]);
    if (distanceMm(nearest, at) >= least_mm) continue;
    least_mm = distanceMm(nearest, at);
    cut = nearest;
    after = static_cast<std::ptrdiff_t>(i);
  }
  if (after == 0) return std::nullopt;
  Line first{{line.points.begin(), line.points.begin() + after}, line.width_mm};
  Line second{{line.points.begin() + after, line.points.end()}, line.width_mm};
  if (first.points.back() != cut) first.points.push_back(cut);
  if (second.points.front() != cut) second.points.insert(second.points.begin(), cut);
  if (std::min(lengthMm(first.points), lengthMm(second.points)) < kSamePointMm) return std::nullopt;
  return std::pair{first, second};
}

Line joinLines(const Line& first, const Line& second) {
  if (first.points.empty() || second.points.empty()) return first.points.empty() ? second : first;
  Polyline head = first.points;
  Polyline tail = second.points;
  const auto to_tail_mm = [&](PointMm end) {
    return std::min(distanceMm(end, tail.front()), distanceMm(end, tail.back()));
  };
  if (to_tail_mm(head.front()) < to_tail_mm(head.back())) std::ranges::reverse(head);
  if (distanceMm(head.back(), tail.back()) < distanceMm(head.back(), tail.front()))
    std::ranges::reverse(tail);
  if (distanceMm(head.back(), tail.front()) < kSamePointMm) head.pop_back();
  head.insert(head.end(), tail.begin(), tail.end());
  return {head, lengthMm(first.points) >= lengthMm(second.points) ? first.width_mm : second.width_mm};
}

Shape placed(Shape shape, double turn_radians, PointMm shift) {
  return withPointsMoved(std::move(shape), [&](PointMm point) {
    return point * std::cos(turn_radians) + quarterTurned(point) * std::sin(turn_radians) + shift;
  });
}

Shape scaled(Shape shape, double factor) {
  if (auto* circle = std::get_if<Circle>(&shape)) circle->radius_mm *= factor;
  if (auto* line = std::get_if<Line>(&shape)) line->width_mm *= factor;
  return rounded(withPointsMoved(std::move(shape), [&](PointMm point) { return point * factor; }));
}

BoardMap scaled(BoardMap map, double factor) {
  for (std::vector<Feature>* list : {&map.features, &map.suspects}) {
    for (Feature& feature : *list) feature.shape = scaled(feature.shape, factor);
  }
  map.size = {toHundredths(map.size.width * factor), toHundredths(map.size.height * factor)};
  return map;
}

Shape rounded(Shape shape) {
  constexpr double kLeastMm = 0.01;
  if (auto* circle = std::get_if<Circle>(&shape))
    circle->radius_mm = std::max(kLeastMm, toHundredths(circle->radius_mm));
  if (auto* line = std::get_if<Line>(&shape))
    line->width_mm = std::max(kLeastMm, toHundredths(line->width_mm));
  return withPointsMoved(std::move(shape), [](PointMm point) {
    return PointMm{toHundredths(point.x), toHundredths(point.y)};
  });
}

BoardMap turnedClockwise(BoardMap map, int quarter_turns) {
  for (int turn = 0; turn < (quarter_turns % 4 + 4) % 4; ++turn) {
    const auto turned = [&](PointMm point) { return quarterTurned(point) + PointMm{map.size.height, 0}; };
    for (std::vector<Feature>* list : {&map.features, &map.suspects}) {
      for (Feature& feature : *list) feature.shape = rounded(withPointsMoved(feature.shape, turned));
    }
    std::swap(map.size.width, map.size.height);
  }
  return map;
}

}  // namespace sleuth
