#include "mapping/review/check_map.h"

#include <array>
#include <opencv2/imgproc.hpp>
#include <set>

#include "boardmap/map_edits.h"
#include "mapping/review/check_board.h"
#include "mapping/review/shape_mask.h"
#include "scoring/complices/game/box.h"
#include "scoring/complices/game/level.h"
#include "scoring/complices/kinds.h"

namespace sleuth {
namespace {

namespace kinds = complices::kinds;
using enum MapProblem::Severity;
using Problems = std::vector<MapProblem>;

MapProblem problemOf(const Feature& feature, MapProblem::Severity severity, Message what) {
  return {severity, std::move(what), feature.id, anchorOf(feature.shape)};
}

void checkOnSheet(const BoardMap& map, Problems& problems) {
  constexpr double kSlackMm = 1;
  for (const Feature& feature : map.features) {
    const BoxMm box = boundsOf(feature.shape);
    const double beyond_mm =
        std::max({-box.min.x, -box.min.y, box.max.x - map.size.width, box.max.y - map.size.height});
    // The round end of a line may stick out where the line runs to the sheet's edge.
    const auto* line = std::get_if<Line>(&feature.shape);
    if (beyond_mm <= kSlackMm + (line != nullptr ? line->width_mm / 2 : 0)) continue;
    problems.push_back(
        problemOf(feature, kError,
                  message("check.off_sheet", "{0} goes {1} mm off the sheet. Move or delete it.", feature.id,
                          beyond_mm)));
  }
}

void checkKindsAndDoubles(const BoardMap& map, Problems& problems) {
  constexpr double kSamePlaceMm = 1.5;
  std::vector<BoxMm> boxes;
  for (const Feature& feature : map.features) {
    if (std::ranges::find(kComplicesKinds, feature.kind) == kComplicesKinds.end()) {
      problems.push_back(
          problemOf(feature, kWarning,
                    message("check.unknown_kind",
                            R"({0} is a "{1}", which Complices does not have, so it counts for nothing.)",
                            feature.id, feature.kind)));
    }
    const BoxMm box = boundsOf(feature.shape);
    const auto* line = std::get_if<Line>(&feature.shape);
    for (size_t i = 0; i < boxes.size() && feature.kind != kinds::kWall; ++i) {
      const Feature& other = map.features[i];
      if (other.kind != feature.kind || other.color != feature.color ||
          distanceMm(box.min, boxes[i].min) > kSamePlaceMm ||
          distanceMm(box.max, boxes[i].max) > kSamePlaceMm)
        continue;
      const auto is_off = [&](PointMm point) { return signedDistanceMm(other.shape, point) > kSamePlaceMm; };
      if (line != nullptr && std::ranges::any_of(line->points, is_off)) continue;  // Two that make an X.
      problems.push_back(
          problemOf(feature, kError,
                    message("check.double", "{0} lies on {1}, and both would count. Delete one.", feature.id,
                            other.id)));
      break;
    }
    boxes.push_back(box);
  }
}

// The Footprints of a Room, or the Jet packs of an Asteroid.
std::vector<const Feature*> checkEnds(const BoardMap& map, Problems& problems) {
  std::vector<const Feature*> footprints = featuresOfKind(map, kinds::kFootprints);
  std::vector<const Feature*> jet_packs = featuresOfKind(map, kinds::kJetPack);
  if (footprints.empty() && jet_packs.size() >= 2) {
    if (jet_packs.size() > 2)
      problems.push_back(
          {kError,
           message("check.jet_packs", "An Asteroid has two Jet packs, but this has {0}.", jet_packs.size())});
    return jet_packs;
  }
  if (footprints.size() != 2) {
    problems.push_back(
        {kError, message("check.footprints",
                         "A Room needs two Footprints (an Asteroid, two Jet packs), but this has {0}.",
                         footprints.size())});
  }
  if (featuresOfKind(map, kinds::kCoin).empty())
    problems.push_back({kWarning, message("check.no_coins", "There are no coins.")});
  return footprints;
}

void checkTreasure(const BoardMap& map, Problems& problems) {
  const size_t relics = featuresOfKind(map, complices::kinds::kRelic).size();
  if (relics > 0 && relics != complices::kRelicCount) {
    problems.push_back(
        {kWarning, message("check.relics", "The Treasure takes four Relics, but this has {0}.", relics)});
  } else if ((complices::isAsteroid(map) || complices::levelOf(map) == complices::Level::kManor) &&
             !complices::hasKind(map, kinds::kTreasure)) {
    problems.push_back(
        {kWarning,
         message("check.no_treasure",
                 "The Treasure cannot be won: there is no chest, slot machine, Relic or Jet pack for it.")});
  }
}

void checkConfirmed(const BoardMap& map, Problems& problems) {
  for (const Feature* feature : unconfirmedOf(map)) {
    problems.push_back(
        problemOf(*feature, kWarning,
                  feature->guessed
                      ? message("check.guessed", "{0} is a guess. Confirm or delete it.", feature->id)
                      : message("check.suspect",
                                "The print looks like {0}, which does not count yet. Confirm or delete it.",
                                feature->id)));
  }
}

// The stretches of floor that walls part from each other.
class Floors {
 public:
  explicit Floors(const BoardMap& map)
      : grid_(map.size, kSidePx / std::max(map.size.width, map.size.height)) {
    cv::Mat1b floor(grid_.pixels(), 255);
    for (const Feature* wall : featuresOfKind(map, kinds::kWall)) fillShape(floor, grid_, wall->shape, 0);
    cv::connectedComponents(floor, labels_, 4);
  }

  [[nodiscard]] std::set<int> under(const Shape& shape) const {
    cv::Mat1b mask(grid_.pixels(), 0);
    fillShape(mask, grid_, shape);
    const BoxMm box = boundsOf(shape);
    const cv::Point first = grid_.nearestPixel(clamped(box.min));
    const cv::Point last = grid_.nearestPixel(clamped(box.max));
    std::set<int> floors;
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        if (mask(y, x) != 0 && labels_(y, x) != 0) floors.insert(labels_(y, x));
      }
    }
    return floors;
  }

 private:
  static constexpr double kSidePx = 600;

  [[nodiscard]] PointMm clamped(PointMm at) const {
    return {std::clamp(at.x, 0.0, grid_.size().width), std::clamp(at.y, 0.0, grid_.size().height)};
  }

  SheetGrid grid_;
  cv::Mat1i labels_;
};

void checkReach(const BoardMap& map, const std::vector<const Feature*>& ends, Problems& problems) {
  const Floors floors(map);
  std::set<int> reached;
  const auto is_reached = [&](const Feature& feature) {
    return std::ranges::any_of(floors.under(feature.shape),
                               [&](int floor) { return reached.contains(floor); });
  };
  const auto is_reported = [&](const Feature& feature) {
    return std::ranges::find(problems, feature.id, &MapProblem::feature_id) != problems.end();
  };
  for (const Feature* end : ends) {
    std::set<int> under = floors.under(end->shape);
    if (is_reported(*end)) continue;
    if (under.empty()) {
      problems.push_back(problemOf(
          *end, kError,
          message("check.in_wall", "{0} lies inside a wall. Delete the wall, or move it.", end->id)));
    } else if (!reached.empty() && !is_reached(*end)) {
      problems.push_back(problemOf(
          *end, kError,
          message("check.no_way_out", "Walls block every way from {0} to {1}. Look for a wall across a door.",
                  ends.front()->id, end->id)));
    }
    reached.merge(under);
  }
  if (reached.empty()) return;
  for (const Feature& feature : map.features) {
    const bool is_prize = feature.kind != kinds::kWall && feature.kind != kinds::kLaser;
    if (!is_prize || is_reported(feature) || is_reached(feature)) continue;
    problems.push_back(problemOf(
        feature, kError,
        message(
            "check.unreachable",
            "{0} cannot be reached without going through a wall. Look for a wall that is not on the sheet.",
            feature.id)));
  }
}

}  // namespace

std::vector<MapProblem> checkMap(const BoardMap& map) {
  Problems problems;
  checkOnSheet(map, problems);
  if (map.game == "complices") {
    checkKindsAndDoubles(map, problems);
    checkReach(map, checkEnds(map, problems), problems);
    checkTreasure(map, problems);
  } else if (map.game == "maquis") {
    std::ranges::move(maquis::checkBoard(map), std::back_inserter(problems));
  }
  checkConfirmed(map, problems);
  std::ranges::stable_sort(problems, {}, &MapProblem::severity);
  return problems;
}

}  // namespace sleuth
