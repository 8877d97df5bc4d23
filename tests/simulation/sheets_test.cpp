#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <opencv2/imgproc.hpp>

#include "tests/simulator/scenario.h"

// Whether the bundled sheets make a fair game.
namespace sleuth::simulator {
namespace {

constexpr std::array kLevels = {"manor", "casino", "museum", "space-station"};
constexpr double kCellsPerMm = 4;

BoardMap bundled(const std::string& level, int number) {
  return loadSheetMap(fmt::format("room_maps/{}-{}.json", level, number));
}

std::vector<cv::Point> cellsOf(const Polyline& points) {
  std::vector<cv::Point> cells;
  for (const PointMm point : points)
    cells.emplace_back(cvRound(point.x * kCellsPerMm), cvRound(point.y * kCellsPerMm));
  return cells;
}

void fill(cv::Mat1b& mask, const Shape& shape) {
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    cv::circle(mask, cellsOf({circle->center}).front(), cvRound(circle->radius_mm * kCellsPerMm), 255,
               cv::FILLED);
  } else if (const auto* line = std::get_if<Line>(&shape)) {
    cv::polylines(mask, cellsOf(line->points), false, 255, cvRound(line->width_mm * kCellsPerMm));
  } else {
    std::vector rings(1, cellsOf(std::get<Polygon>(shape).outline));
    for (const Ring& hole : std::get<Polygon>(shape).holes) rings.push_back(cellsOf(hole));
    cv::fillPoly(mask, rings, 255);
  }
}

cv::Mat1b emptyMask(const BoardMap& map) {
  return cv::Mat1b::zeros(cvRound(map.size.height * kCellsPerMm), cvRound(map.size.width * kCellsPerMm));
}

cv::Mat1f distanceMmTo(const BoardMap& map, const std::string& kind) {
  cv::Mat1b mask = emptyMask(map);
  for (const Feature& feature : map.features) {
    if (feature.kind == kind) fill(mask, feature.shape);
  }
  cv::Mat1f cells;
  cv::distanceTransform(mask == 0, cells, cv::DIST_L2, cv::DIST_MASK_5);
  return cells / kCellsPerMm;
}

// The measure of difficulty: the percentage of the open floor that is within 5 mm of a laser.
double guardedPercent(const BoardMap& map) {
  const cv::Mat floor = distanceMmTo(map, "wall") > 0;
  return 100.0 * cv::countNonZero(floor & (distanceMmTo(map, "laser") < 5)) / cv::countNonZero(floor);
}

class BundledSheet : public testing::TestWithParam<std::tuple<const char*, int>> {
 protected:
  [[nodiscard]] static std::string level() { return std::get<0>(GetParam()); }
  [[nodiscard]] const BoardMap& map() const { return map_; }

 private:
  BoardMap map_ = bundled(level(), std::get<1>(GetParam()));
};

TEST_P(BundledSheet, HasTheIconsOfItsLevel) {
  const auto count = [&](const char* kind) {
    return std::ranges::count(map().features, kind, &Feature::kind);
  };
  const bool asteroid = level() == "asteroid";
  EXPECT_EQ(count("footprints"), asteroid ? 0 : 2);
  EXPECT_EQ(count("coin") == 0, asteroid);
  EXPECT_EQ(count("treasure"), asteroid || level() == "manor" ? 1 : 0);
  EXPECT_EQ(count("jet_pack"), (asteroid ? 2 : 0) + (level() == "space-station" ? 1 : 0));
  EXPECT_THAT(count("slot_machine"), testing::Conditional(level() == "casino", testing::AnyOf(3, 4), 0));
  EXPECT_EQ(count("relic"), level() == "museum" ? 4 : 0);
  for (const char* id : {"relic-vase", "relic-mask", "relic-crown", "relic-scarab"}) {
    EXPECT_EQ(findFeature(map(), id) != nullptr, level() == "museum") << id;
  }
}

TEST_P(BundledSheet, NothingLiesOffTheSheet) {
  const BoxMm sheet{{0, 0}, {map().size.width, map().size.height}};
  for (const Feature& feature : map().features) {
    const BoxMm bounds = boundsOf(feature.shape);
    EXPECT_EQ(distanceMm(sheet, bounds.min) + distanceMm(sheet, bounds.max), 0) << feature.id;
  }
}

TEST_P(BundledSheet, APlayerCanWinEverythingWithoutALaserOrAFoul) {
  const Truth truth = truthOf(map(), playRoom(map(), {.pen = {.width_mm = 2},
                                                      .prize_share = 1,
                                                      .laser_detour_mm = 5000,
                                                      .grazes = 0,
                                                      .rests_at_jet_pack = true}));
  EXPECT_TRUE(truth.exited);
  EXPECT_EQ(truth.wall_passes + truth.lifts, 0);
  for (const Feature& feature : map().features) {
    if (feature.kind == "wall") continue;
    EXPECT_EQ(truth.gap_mm.at(feature.id) <= 0, feature.kind != "laser") << feature.id;
  }
}

// The simulated hand is steady. A child's, steered by a voice, needs more room.
TEST_P(BundledSheet, ALaneOfEightMillimetresLeadsToEveryPrize) {
  constexpr double kHalfLaneMm = 4;
  constexpr int kReached = 1;
  cv::Mat1b lanes =
      (distanceMmTo(map(), "wall") >= kHalfLaneMm) & (distanceMmTo(map(), "laser") >= kHalfLaneMm);
  const auto door = std::ranges::find(map().features, doorKind(map()), &Feature::kind);
  const cv::Point start = cellsOf({anchorOf(door->shape)}).front();
  ASSERT_NE(lanes(start), 0);
  cv::floodFill(lanes, start, kReached);
  for (const Feature& feature : map().features) {
    if (feature.kind == "wall" || feature.kind == "laser") continue;
    cv::Mat1b icon = emptyMask(map());
    fill(icon, feature.shape);
    EXPECT_GT(cv::countNonZero(icon & (lanes == kReached)), 0)
        << feature.id << " at " << anchorOf(feature.shape).x << ", " << anchorOf(feature.shape).y;
  }
}

INSTANTIATE_TEST_SUITE_P(All, BundledSheet,
                         testing::Combine(testing::Values("manor", "casino", "museum", "space-station",
                                                          "asteroid"),
                                          testing::Range(1, 5)));

TEST(Difficulty, RisesFromRoomToRoomAndFromLevelToLevel) {
  std::array<double, 4> level_before{};
  for (const char* level : kLevels) {
    double room_before = 0;
    for (int room = 0; room < 4; ++room) {
      const double percent = guardedPercent(bundled(level, room + 1));
      fmt::print("{}-{}: {:.1f}% guarded\n", level, room + 1, percent);
      EXPECT_GT(percent, room_before) << level << room + 1;
      EXPECT_GT(percent, level_before.at(room)) << level << room + 1;
      room_before = level_before.at(room) = percent;
    }
  }
}

TEST(Difficulty, RisesFromAsteroidToAsteroid) {
  double before = 0;
  for (int number = 1; number <= 4; ++number) {
    const double percent = guardedPercent(bundled("asteroid", number));
    fmt::print("asteroid-{}: {:.1f}% guarded\n", number, percent);
    EXPECT_GT(percent, before) << number;
    before = percent;
  }
}

}  // namespace
}  // namespace sleuth::simulator
