#include "tests/simulator/player.h"

#include <gtest/gtest.h>

#include "tests/simulator/sheet.h"
#include "tests/simulator/truth.h"

namespace sleuth::simulator {
namespace {

class SimulatedPlayer : public testing::TestWithParam<int> {
 protected:
  [[nodiscard]] const BoardMap& map() const { return map_; }
  [[nodiscard]] Truth play(PlayOptions options) const {
    options.pen.seed = GetParam();
    return truthOf(map_, playRoom(map_, options));
  }

 private:
  BoardMap map_ = loadSheet("room_maps/manor-" + std::to_string(GetParam()) + ".json").map;
};

TEST_P(SimulatedPlayer, CanWinEverythingWithoutALaserOrAFoul) {
  const Truth truth = play({.pen = {.width_mm = 2}, .prize_share = 1, .laser_detour_mm = 5000, .grazes = 0});
  EXPECT_TRUE(truth.exited);
  EXPECT_EQ(truth.wall_passes + truth.lifts, 0);
  for (const Feature& feature : map().features) {
    if (feature.kind == "wall") continue;
    EXPECT_EQ(truth.gap_mm.at(feature.id) <= 0, feature.kind != "laser") << feature.id;
  }
}

TEST_P(SimulatedPlayer, FoulsAndStopsShortOnRequest) {
  EXPECT_EQ(play({.lifts = 2}).lifts, 2);
  EXPECT_EQ(play({.wall_passes = 1}).wall_passes, 1);
  EXPECT_FALSE(play({.stop_short = true}).exited);
}

TEST_P(SimulatedPlayer, LoopsAndDeadEndsAreOverlaps) {
  EXPECT_EQ(play({.prize_share = 0}).most_overlaps, 0);
  EXPECT_GE(play({.prize_share = 0.3, .loops = 1, .dead_ends = 1}).fewest_overlaps, 2);
}

TEST_P(SimulatedPlayer, VisitsTheTargetsGiven) {
  const Truth truth = play({.targets = {"coin-3", "treasure-1"}});
  EXPECT_LT(truth.gap_mm.at("coin-3"), 0);
  EXPECT_LT(truth.gap_mm.at("treasure-1"), 0);
}

INSTANTIATE_TEST_SUITE_P(Manor, SimulatedPlayer, testing::Range(1, 5));

}  // namespace
}  // namespace sleuth::simulator
