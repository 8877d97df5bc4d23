#include "boardmap/geometry.h"

#include <gtest/gtest.h>

namespace sleuth {
namespace {

TEST(Geometry, CircleDistanceIsNegativeInside) {
  const Circle coin{{10, 10}, 5};
  EXPECT_DOUBLE_EQ(signedDistanceMm(coin, {10, 18}), 3);
  EXPECT_DOUBLE_EQ(signedDistanceMm(coin, {11, 10}), -4);
}

TEST(Geometry, LineHasRoundEnds) {
  const Line laser{{{0, 0}, {10, 0}}, 2};
  EXPECT_DOUBLE_EQ(signedDistanceMm(laser, {5, 3}), 2);
  EXPECT_DOUBLE_EQ(signedDistanceMm(laser, {13, 4}), 4);
  EXPECT_EQ(anchorOf(laser), (PointMm{5, 0}));
  EXPECT_EQ(boundsOf(laser).max, (PointMm{11, 1}));
}

TEST(Geometry, AHoleIsOutsideItsPolygon) {
  const Polygon frame{{{0, 0}, {20, 0}, {20, 20}, {0, 20}}, {{{4, 4}, {16, 4}, {16, 16}, {4, 16}}}};
  EXPECT_DOUBLE_EQ(signedDistanceMm(frame, {10, 10}), 6);
  EXPECT_DOUBLE_EQ(signedDistanceMm(frame, {1, 10}), -1);
  EXPECT_DOUBLE_EQ(signedDistanceMm(frame, {-3, 10}), 3);
}

}  // namespace
}  // namespace sleuth
