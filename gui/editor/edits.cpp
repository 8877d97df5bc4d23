#include "gui/editor/edits.h"

#include <QTransform>
#include <limits>

#include "boardmap/map_edits.h"
#include "boardmap/shape_edits.h"
#include "gui/sheet_widget.h"
#include "mapping/maquis/layout.h"
#include "mapping/propose/additions.h"
#include "scoring/maquis/town.h"

namespace sleuth::gui {
namespace {

// Qt flattens curves to a fraction of a unit, which is coarse in millimetres.
constexpr double kUnitsPerMm = 10;

QPainterPath areaOf(const Shape& shape) {
  return QTransform::fromScale(kUnitsPerMm, kUnitsPerMm).map(pathOf(shape));
}

double boxAreaOf(const Shape& shape) {
  const BoxMm box = boundsOf(shape);
  return (box.max.x - box.min.x) * (box.max.y - box.min.y);
}

std::vector<Shape> piecesOf(const QPainterPath& area) {
  constexpr double kSliverMm2 = 0.2;
  std::vector<Polygon> rings;
  for (const QPolygonF& points : area.toSubpathPolygons()) {
    Ring ring;
    for (const QPointF& point : points) ring.push_back({point.x() / kUnitsPerMm, point.y() / kUnitsPerMm});
    if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
    if (ring.size() >= 3 && boxAreaOf(Polygon{ring}) > kSliverMm2) rings.push_back({ring});
  }
  std::ranges::sort(rings, std::greater(), [](const Polygon& ring) { return boxAreaOf(ring); });
  std::vector<Shape> pieces;
  for (const Polygon& ring : rings) {
    const auto around = std::ranges::find_if(pieces, [&](const Shape& piece) {
      return std::ranges::all_of(ring.outline, [&](PointMm at) { return signedDistanceMm(piece, at) <= 0; });
    });
    if (around == pieces.end())
      pieces.emplace_back(ring);
    else
      std::get<Polygon>(*around).holes.push_back(ring.outline);
  }
  return pieces;
}

// The first keeps the feature's id and links, and the others are copies of it.
void replaceShape(Draft& draft, const std::string& id, const std::vector<Shape>& pieces) {
  Feature& feature = *std::ranges::find(draft.map.features, id, &Feature::id);
  feature.shape = rounded(pieces.front());
  Feature copy = feature;
  copy.id.clear();
  draft.selected.push_back(id);
  for (size_t i = 1; i < pieces.size(); ++i) {
    copy.shape = rounded(pieces[i]);
    draft.selected.push_back(addFeature(draft.map, copy));
  }
}

std::vector<Shape> piecesAfterCut(const Shape& shape, PointMm from, PointMm to) {
  constexpr double kHalfCutMm = 0.02;
  if (const auto* line = std::get_if<Line>(&shape)) {
    for (size_t i = 1; i < line->points.size(); ++i) {
      const QLineF stretch(pointOf(line->points[i - 1]), pointOf(line->points[i]));
      QPointF at;
      if (stretch.intersects({pointOf(from), pointOf(to)}, &at) != QLineF::BoundedIntersection) continue;
      if (const auto halves = splitLine(*line, {at.x(), at.y()})) return {halves->first, halves->second};
    }
  }
  if (!std::holds_alternative<Polygon>(shape)) return {};
  const PointMm side = quarterTurned(directionOf(to - from)) * kHalfCutMm;
  const QPainterPath cut = areaOf(Polygon{{from + side, to + side, to - side, from - side}});
  const QPainterPath area = areaOf(shape);
  return area.intersects(cut) ? piecesOf(area.subtracted(cut)) : std::vector<Shape>();
}

// The shortest way between two areas, from a corner of one to an edge of the other.
Polyline gapBetween(const Shape& first, const Shape& second) {
  Polyline gap;
  double least_mm = std::numeric_limits<double>::infinity();
  for (const auto& [one, other] : {std::pair(first, second), std::pair(second, first)}) {
    const Polyline corners = handlesOf(one);
    const Polyline starts = handlesOf(other);
    for (size_t i = 0; i < starts.size(); ++i) {
      const PointMm end = middleAfter(other, i).value_or(starts[i]) * 2 - starts[i];
      for (const PointMm corner : corners) {
        const PointMm nearest = nearestOnSegment(corner, starts[i], end);
        if (distanceMm(corner, nearest) >= least_mm) continue;
        least_mm = distanceMm(corner, nearest);
        gap = {corner, nearest};
      }
    }
  }
  return gap;
}

std::vector<Shape> united(const Shape& first, const Shape& second) {
  constexpr double kHalfBridgeMm = 0.75;
  const QPainterPath both = areaOf(first).united(areaOf(second));
  if (std::vector<Shape> pieces = piecesOf(both); pieces.size() == 1) return pieces;
  const Polyline gap = gapBetween(first, second);
  if (gap.empty()) return {};
  const PointMm along = (gap[0] == gap[1] ? PointMm{1, 0} : directionOf(gap[1] - gap[0])) * kHalfBridgeMm;
  const PointMm side = quarterTurned(along);
  return piecesOf(both.united(areaOf(Polygon{
      {gap[0] - along + side, gap[1] + along + side, gap[1] + along - side, gap[0] - along - side}})));
}

}  // namespace

const Feature* featureNear(const BoardMap& map, PointMm place, double reach_mm) {
  const auto bulk_of = [](const Feature& feature) {
    const auto* line = std::get_if<Line>(&feature.shape);
    return line != nullptr ? line->width_mm * line->width_mm : boxAreaOf(feature.shape);
  };
  const Feature* best = nullptr;
  for (const double within_mm : {0.0, reach_mm}) {
    for (const Feature& feature : map.features) {
      if (signedDistanceMm(feature.shape, place) > within_mm) continue;
      if (best == nullptr || bulk_of(feature) <= bulk_of(*best)) best = &feature;
    }
    if (best != nullptr) break;
  }
  return best;
}

int addFeatures(Draft& draft, const std::vector<Feature>& features) {
  int added = 0;
  draft.select({});
  for (const Feature& feature : features) {
    const Addition addition = addOnce(draft.map, feature);
    confirmFeature(draft.map, addition.id);
    if (!draft.isSelected(addition.id)) draft.selected.push_back(addition.id);
    added += addition.is_new ? 1 : 0;
  }
  return added;
}

void deleteSelected(Draft& draft) {
  const Feature* feature = draft.only();
  if (feature != nullptr && draft.handle) {
    if (const std::optional<Shape> rest = withoutHandle(feature->shape, *draft.handle)) {
      draft.reshapeSelected([&](const Shape&) { return *rest; });
      draft.handle = std::min(*draft.handle, handlesOf(*rest).size() - 1);
      return;
    }
  }
  if (isMaquis(draft.map)) return;  // Its roads would go with a location.
  for (const std::string& id : draft.selected) removeFeature(draft.map, id);
}

void retypeSelected(Draft& draft, const Kind& kind) {
  for (std::string& id : draft.selected) {
    Feature& feature = *std::ranges::find(draft.map.features, id, &Feature::id);
    if (kind.includes(feature)) continue;
    feature.color = kind.color;
    id = retypeFeature(draft.map, id, kind.id).value_or(id);
  }
}

bool splitAlong(Draft& draft, PointMm from, PointMm to) {
  std::vector<std::pair<std::string, std::vector<Shape>>> cuts;
  for (const Feature& feature : draft.map.features) {
    std::vector<Shape> pieces = piecesAfterCut(feature.shape, from, to);
    // A frame is still one piece after its first cut.
    if (!pieces.empty() && (pieces.size() > 1 || std::get<Polygon>(pieces.front()).holes.size() <
                                                     std::get<Polygon>(feature.shape).holes.size()))
      cuts.emplace_back(feature.id, std::move(pieces));
  }
  const auto is_chosen = [&](const auto& cut) { return draft.isSelected(cut.first); };
  if (std::ranges::any_of(cuts, is_chosen)) std::erase_if(cuts, std::not_fn(is_chosen));
  if (cuts.empty()) return false;
  draft.select({});
  for (const auto& [id, pieces] : cuts) replaceShape(draft, id, pieces);
  return true;
}

bool splitLineAt(Draft& draft, const std::string& id, PointMm place) {
  const Feature* feature = findFeature(draft.map, id);
  const Line* line = feature != nullptr ? std::get_if<Line>(&feature->shape) : nullptr;
  const auto halves = line != nullptr ? splitLine(*line, place) : std::nullopt;
  if (!halves) return false;
  draft.select({});
  replaceShape(draft, id, {halves->first, halves->second});
  return true;
}

Result<void> joinFeatures(Draft& draft, const std::string& first_id, const std::string& second_id) {
  const Feature* first = findFeature(draft.map, first_id);
  const Feature* second = findFeature(draft.map, second_id);
  if (first == nullptr || second == nullptr || first == second || !kindOf(*first).includes(*second))
    return failure("editor.join.kinds", "Only two things of the same kind can be joined.");
  const auto* first_line = std::get_if<Line>(&first->shape);
  const auto* second_line = std::get_if<Line>(&second->shape);
  const std::vector<Shape> pieces = first_line != nullptr && second_line != nullptr
                                        ? std::vector<Shape>{joinLines(*first_line, *second_line)}
                                        : united(first->shape, second->shape);
  if (pieces.size() != 1) return failure("editor.join.apart", "Move these two together first.");
  draft.select({});
  replaceShape(draft, first_id, pieces);
  removeFeature(draft.map, second_id);
  return {};
}

void spaceDaysEvenly(Draft& draft) {
  const int last_day = maquis::town().last_day_space;
  const Feature* first = findFeature(draft.map, maquis::dayId(0));
  const Feature* last = findFeature(draft.map, maquis::dayId(last_day));
  if (first == nullptr || last == nullptr) return;
  const PointMm step = (anchorOf(last->shape) - anchorOf(first->shape)) * (1.0 / last_day);
  for (int day = 1; day <= last_day; ++day) {
    draft.select({maquis::dayId(day)});
    draft.reshapeSelected([&](const Shape&) { return placed(first->shape, 0, step * day); });
  }
  draft.select({});
}

void restoreTown(Draft& draft) {
  const SizeMm size = draft.map.size;
  const BoardMap usual = maquis::layoutOver(size, {{0, 0}, {size.width, size.height}});
  draft.select({});
  for (const Feature& feature : usual.features) {
    if (findFeature(draft.map, feature.id) == nullptr)
      draft.selected.push_back(addFeature(draft.map, feature));
  }
  draft.map.links = usual.links;
}

}  // namespace sleuth::gui
