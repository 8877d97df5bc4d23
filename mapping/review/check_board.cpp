#include "mapping/review/check_board.h"

#include "mapping/maquis/layout.h"
#include "scoring/maquis/components.h"
#include "scoring/maquis/town.h"

namespace sleuth::maquis {
namespace {

using enum MapProblem::Severity;

void checkRoads(const BoardMap& map, std::vector<MapProblem>& problems) {
  if (map.links.empty()) return;  // The town's own are then used.
  const Result<std::vector<Road>> roads = roadsOf(map.links);
  if (!roads) {
    problems.push_back({kError, roads.error()});
    return;
  }
  for (const Road road : town().roads) {
    if (among(*roads, road)) continue;
    problems.push_back({kWarning,
                        message("maquis.check.lost_road", "The road from {0} to {1} is missing.",
                                nameOf(road.from), nameOf(road.to)),
                        std::string(idOf(road.from))});
  }
  for (const Road road : *roads) {
    if (among(town().roads, road)) continue;
    problems.push_back({kWarning,
                        message("maquis.check.new_road", "The published board has no road from {0} to {1}.",
                                nameOf(road.from), nameOf(road.to)),
                        std::string(idOf(road.from))});
  }
}

// A pawn in the middle of one would be read as on both.
void checkApart(const std::vector<const Feature*>& places, std::vector<MapProblem>& problems) {
  for (size_t i = 0; i < places.size(); ++i) {
    for (size_t k = 0; k < i; ++k) {
      const PointMm center = anchorOf(places[i]->shape);
      const double own_mm = std::max(0.0, -signedDistanceMm(places[i]->shape, center));
      if (signedDistanceMm(places[k]->shape, center) >= own_mm / 2) continue;
      problems.push_back({kError,
                          message("maquis.check.overlap", "{0} lies on {1}. Move one of them.", places[i]->id,
                                  places[k]->id),
                          places[i]->id, center});
    }
  }
}

}  // namespace

std::vector<MapProblem> checkBoard(const BoardMap& map) {
  std::vector<MapProblem> problems;
  std::vector<const Feature*> places;
  for (const Location& location : town().locations) {
    if (const Feature* feature = findFeature(map, location.id)) {
      places.push_back(feature);
    } else {
      problems.push_back({kError, message("maquis.check.lost_location",
                                          R"({0} is missing. Add a location with the id "{1}".)",
                                          location.name, location.id)});
    }
  }
  const bool has_track = !featuresOfKind(map, "space").empty();
  if (!has_track)
    problems.push_back(
        {kWarning, message("maquis.check.no_track", "There is no day track, so no day is read.")});
  for (int day = 0; has_track && day <= town().last_day_space; ++day) {
    if (const Feature* feature = findFeature(map, dayId(day))) {
      places.push_back(feature);
    } else {
      problems.push_back(
          {kWarning, message("maquis.check.lost_day",
                             R"(The space "{0}" is missing, so that day cannot be read.)", dayId(day))});
    }
  }
  for (const Feature& feature : map.features) {
    if (feature.kind != "location" || placeWithId(feature.id)) continue;
    problems.push_back(
        {kWarning,
         message("maquis.check.unknown", R"("{0}" is no location of Maquis, and is not read.)", feature.id),
         feature.id, anchorOf(feature.shape)});
  }
  checkApart(places, problems);
  checkRoads(map, problems);
  std::ranges::stable_sort(problems, {}, &MapProblem::severity);
  return problems;
}

}  // namespace sleuth::maquis
