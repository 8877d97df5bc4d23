#include "tests/simulator/player.h"

#include <gtest/gtest.h>

#include "tests/simulator/sheet.h"
#include "tests/simulator/truth.h"

namespace sleuth::simulator {
namespace {

class SimulatedPlayer : public testing::TestWithParam<int> {
 protected:
  [[nodiscard]] Truth play(PlayOptions options) const {
    options.pen.seed = GetParam();
    return truthOf(map_, playRoom(map_, options));
  }

 private:
  BoardMap map_ = loadSheet("room_maps/manor-" + std::to_string(GetParam()) + ".json").map;
};

TEST_P(SimulatedPlayer, FoulsAndStopsShortOnRequest) {
  EXPECT_EQ(play({.lifts = 2}).lifts, 2);
  EXPECT_EQ(play({.prize_share = 0.3, .abandons_branch = true}).lifts, 1);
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

TEST(SimulatedBurglar, RestsOnTheJetPackWithoutAFoul) {
  const BoardMap map = loadSheet("room_maps/space-station-1.json").map;
  const PenPath path = playRoom(map, {.prize_share = 0, .rests_at_jet_pack = true});
  ASSERT_EQ(path.size(), 2);
  const Shape& pack = findFeature(map, "jet-pack-1")->shape;
  EXPECT_LT(signedDistanceMm(pack, path[0].back().at), 0);
  EXPECT_LT(signedDistanceMm(pack, path[1].front().at), 0);
  EXPECT_EQ(truthOf(map, path).lifts, 0);
}

}  // namespace
}  // namespace sleuth::simulator
