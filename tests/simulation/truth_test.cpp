#include "tests/simulator/truth.h"

#include <gtest/gtest.h>

namespace sleuth::simulator {
namespace {

Polygon box(double left, double top, double right, double bottom) {
  return {{{left, top}, {right, top}, {right, bottom}, {left, bottom}}, {}};
}

Truth judge(const std::vector<Polyline>& strokes) {
  const BoardMap map{.size = {200, 200},
                     .features = {{"in", "footprints", Circle{{20, 20}, 5}},
                                  {"out", "footprints", Circle{{150, 20}, 5}},
                                  {"pack", "jet_pack", Circle{{150, 90}, 8}},
                                  {"coin", "coin", Circle{{60, 28}, 5}},
                                  {"laser", "laser", Line{{{90, 21.5}, {90, 40}}, 2}},
                                  {"wall", "wall", box(20, 150, 80, 154)},
                                  {"fence", "wall", box(100, 150, 130, 151)},
                                  {"table", "wall", box(150, 140, 180, 170)}}};
  return truthOf(map, penThrough(strokes, {.width_mm = 2}));
}

std::pair<int, int> overlaps(const Polyline& stroke) {
  const Truth truth = judge({stroke});
  return {truth.fewest_overlaps, truth.most_overlaps};
}

TEST(SimulatedTruth, GapsRunFromEdgeToEdge) {
  const Truth truth = judge({{{20, 20}, {150, 20}}});
  EXPECT_NEAR(truth.gap_mm.at("coin"), 2, 0.01);
  EXPECT_NEAR(truth.gap_mm.at("laser"), -0.5, 0.01);
  EXPECT_FALSE(truth.gap_mm.contains("wall"));
}

TEST(SimulatedTruth, AnExitMayRunOnEightMillimetres) {
  EXPECT_TRUE(judge({{{20, 20}, {144.5, 20}}}).exited);
  EXPECT_TRUE(judge({{{163, 20}, {20, 20}}}).exited);
  EXPECT_FALSE(judge({{{20, 20}, {165, 20}}}).exited);
  EXPECT_FALSE(judge({{{20, 20}, {143, 20}}}).exited);
  EXPECT_FALSE(judge({{{20, 20}, {60, 60}, {20, 60}, {20, 20}}}).exited);
}

TEST(SimulatedTruth, KnowsAnEndOnACoin) {
  EXPECT_TRUE(judge({{{20, 20}, {60, 28}}}).ends_on_coin);
  EXPECT_TRUE(judge({{{60, 28}, {20, 20}}}).ends_on_coin);
  EXPECT_FALSE(judge({{{20, 20}, {60, 28}, {60, 60}}}).ends_on_coin);
}

TEST(SimulatedTruth, CountsTheRulebooksOverlaps) {
  EXPECT_EQ(overlaps({{20, 80}, {80, 80}, {40, 110}}), std::pair(0, 0)) << "a sharp corner";
  EXPECT_EQ(overlaps({{20, 80}, {80, 80}, {50, 110}, {50, 60}}), std::pair(1, 1)) << "a crossing";
  EXPECT_EQ(overlaps({{20, 80}, {90, 80}, {90, 110}, {60, 81}, {30, 110}}), std::pair(1, 1)) << "a brush";
  EXPECT_EQ(overlaps({{20, 80}, {50, 80}, {50, 120}, {50, 80}, {90, 80}}), std::pair(1, 1)) << "a dead end";
  EXPECT_EQ(overlaps({{20, 80}, {80, 80}, {50, 110}, {50, 50}, {20, 50}, {60, 90}}), std::pair(2, 2))
      << "three passes through a point";
}

TEST(SimulatedTruth, InkThatAllButTouchesIsARange) {
  EXPECT_EQ(overlaps({{20, 80}, {90, 80}, {90, 110}, {60, 82.1}, {30, 110}}), std::pair(0, 1));
}

TEST(SimulatedTruth, TellsPassesFromScrapes) {
  EXPECT_EQ(judge({{{50, 130}, {50, 170}}}).wall_passes, 1);
  EXPECT_EQ(judge({{{110, 130}, {110, 170}}}).wall_passes, 1);
  EXPECT_EQ(judge({{{140, 155}, {190, 155}}}).wall_passes, 1);
  EXPECT_EQ(judge({{{40, 130}, {40, 170}, {60, 170}, {60, 130}}}).wall_passes, 2);
  EXPECT_EQ(judge({{{30, 130}, {40, 150.4}, {60, 150.4}, {70, 130}}}).wall_passes, 0);
}

TEST(SimulatedTruth, ABreakIsALiftUnlessAWallFillsIt) {
  EXPECT_EQ(judge({{{20, 80}, {50, 80}}, {{60, 80}, {90, 80}}}).lifts, 1);
  EXPECT_EQ(judge({{{20, 80}, {50, 80}}, {{51, 80}, {90, 80}}}).lifts, 0);
  const Truth at_wall = judge({{{50, 130}, {50, 149.5}}, {{50, 154.5}, {50, 170}}});
  EXPECT_EQ(at_wall.lifts, 0);
  EXPECT_EQ(at_wall.wall_passes, 1);
}

TEST(SimulatedTruth, GoingOnFromTheJetPackIsNeitherALiftNorAnOverlap) {
  const Truth across_own_ink = judge({{{110, 90}, {165, 90}}, {{150, 85}, {150, 120}}});
  EXPECT_EQ(across_own_ink.lifts, 0);
  EXPECT_EQ(across_own_ink.most_overlaps, 0);
  EXPECT_EQ(judge({{{110, 90}, {130, 90}}, {{150, 90}, {150, 120}}}).lifts, 1) << "not touched before";
  EXPECT_EQ(judge({{{110, 90}, {150, 90}}, {{150, 105}, {150, 120}}}).lifts, 1) << "going on elsewhere";
  EXPECT_EQ(judge({{{110, 90}, {146, 90}}, {{152, 90}, {180, 90}}, {{150, 95}, {150, 120}}}).lifts, 1)
      << "twice";
  EXPECT_EQ(judge({{{110, 90}, {150, 90}}, {{150, 95}, {125, 110}, {125, 70}}}).fewest_overlaps, 1)
      << "a crossing later";
}

TEST(SimulatedTruth, AnAsteroidIsLeftByItsOtherJetPack) {
  const BoardMap map{
      .size = {130, 95},
      .features = {{"in", "jet_pack", Circle{{20, 20}, 8}}, {"out", "jet_pack", Circle{{100, 20}, 8}}}};
  EXPECT_TRUE(truthOf(map, penThrough({{{20, 20}, {100, 20}}})).exited);
  EXPECT_FALSE(truthOf(map, penThrough({{{20, 20}, {80, 20}}})).exited);
  EXPECT_EQ(truthOf(map, penThrough({{{20, 15}, {60, 15}}, {{20, 25}, {100, 25}}})).lifts, 1);
}

}  // namespace
}  // namespace sleuth::simulator
