#include <gmock/gmock.h>

#include "tests/simulator/random.h"
#include "tests/vision/drawn_ink.h"
#include "vision/measure/contacts.h"
#include "vision/path/polyline.h"

namespace sleuth {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<EventKind> kindsIn(const Observation& observation) {
  std::vector<EventKind> kinds;
  for (const PathEvent& event : observation.events) {
    if (event.happened) kinds.push_back(event.kind);
  }
  return kinds;
}

std::ptrdiff_t doubtsIn(const Observation& observation) {
  return std::ranges::count_if(observation.events,
                               [](const PathEvent& event) { return event.doubt.has_value(); });
}

// Whether the one stroke passes the waypoints in this order or its reverse.
bool follows(const Observation& observation, const Polyline& waypoints) {
  const auto visits = [&](const Polyline& wanted) {
    size_t next = 0;
    for (const PathPoint& point : observation.strokes.front())
      next += next < wanted.size() && distanceMm(point.at, wanted[next]) < 2.5 ? 1 : 0;
    return next == wanted.size();
  };
  return observation.strokes.size() == 1 && (visits(waypoints) || visits(reversed(waypoints)));
}

struct Figure {
  std::string name;
  Polyline waypoints;
  std::vector<EventKind> events;
};

void PrintTo(const Figure& figure, std::ostream* out) { *out << figure.name; }

class Figures : public testing::TestWithParam<Figure> {};

TEST_P(Figures, AreTracedInOrderWithTheirOverlaps) {
  const Observation observation = DrawnInk({GetParam().waypoints}).observed();
  EXPECT_TRUE(follows(observation, GetParam().waypoints));
  EXPECT_THAT(kindsIn(observation), testing::UnorderedElementsAreArray(GetParam().events));
  EXPECT_EQ(doubtsIn(observation), 0);
}

using enum EventKind;

INSTANTIATE_TEST_SUITE_P(
    Path, Figures,
    testing::Values(
        Figure{"SharpCorner", {{20, 120}, {100, 20}, {150, 120}}, {}},
        Figure{"Crossing", {{20, 70}, {120, 70}, {120, 30}, {80, 30}, {80, 120}}, {kCrossing}},
        Figure{"ShallowCrossing", {{20, 50}, {170, 90}, {170, 50}, {20, 90}}, {kCrossing}},
        Figure{
            "Brush", {{20, 70}, {160, 70}, {160, 30}, {110, 55}, {90, 68.8}, {70, 55}, {20, 20}}, {kBrush}},
        Figure{"DeadEnd", {{20, 100}, {90, 100}, {90, 40}, {90.6, 100}, {180, 100}}, {kRetrace}},
        Figure{"Retrace",
               {{20, 90}, {50, 70}, {120, 70}, {170, 100}, {170, 40}, {120, 69}, {50, 69}, {20, 40}},
               {kRetrace}},
        Figure{"ThreePassesThroughOnePoint",
               {{20, 70}, {160, 70}, {140, 20}, {60, 120}, {60, 130}, {140, 130}, {140, 120}, {60, 20}},
               {kCrossing, kCrossing}},
        Figure{"LineAcrossADeadEnd",
               {{20, 120}, {60, 110}, {100, 30}, {61.2, 110}, {130, 125}, {150, 70}, {20, 50}},
               {kRetrace, kCrossing}}));

TEST(Path, LinesThatAllButTouchAreACloseCall) {
  const Observation observation =
      DrawnInk({{{20, 70}, {160, 70}, {160, 30}, {100, 64}, {90, 67.9}, {80, 64}, {20, 20}}}).observed();
  ASSERT_EQ(observation.events.size(), 1);
  EXPECT_TRUE(observation.events[0].doubt);
  EXPECT_LT(distanceMm(observation.events[0].at, {90, 69}), 3);
}

// Drawn last, the corner runs into the line twice. Drawn first, the line meets it once.
TEST(Path, ACountThatDependsOnTheDirectionIsACloseCall) {
  const Observation observation =
      DrawnInk({{{20, 70}, {170, 70}, {170, 20}, {106, 30}, {90, 75}, {74, 30}, {20, 20}}}).observed();
  EXPECT_EQ(observation.events.size(), 2);
  EXPECT_EQ(doubtsIn(observation), 1);
}

TEST(Path, ADryPatchIsNoLiftButALongBreakIs) {
  EXPECT_THAT(DrawnInk({{{20, 70}, {90, 70}}, {{94, 70}, {180, 70}}}).observed().events, IsEmpty());
  const Observation lifted = DrawnInk({{{20, 70}, {80, 70}}, {{110, 80}, {180, 70}}}).observed();
  EXPECT_THAT(kindsIn(lifted), ElementsAre(kLift));
  EXPECT_EQ(doubtsIn(lifted), 0);
}

TEST(Path, ADryPatchAtACornerOrAForkIsNoLift) {
  EXPECT_THAT(DrawnInk({{{20, 70}, {90, 70}}, {{91, 74}, {40, 120}}}).observed().events, IsEmpty());
  const Observation forked =
      DrawnInk({{{20, 70}, {90, 70}, {90, 110}, {90.5, 70}}, {{94, 70}, {180, 70}}}).observed();
  EXPECT_THAT(kindsIn(forked), ElementsAre(kRetrace));
}

TEST(Path, AShortLastStrokeIsDrawnOnce) {
  const Observation observation = DrawnInk({{{20, 70}, {130, 40}}, {{160, 80}, {180, 70}}}).observed();
  EXPECT_THAT(kindsIn(observation), ElementsAre(kLift));
}

TEST(Path, AStrokeThatBeginsJustBesideAnotherMayBeALift) {
  const Observation observation =
      DrawnInk({{{20, 100}, {110, 100}}, {{95, 95.5}, {100, 50}, {180, 30}}}).observed();
  EXPECT_TRUE(std::ranges::any_of(observation.events,
                                  [](const PathEvent& event) { return event.kind == kLift && event.doubt; }));
}

TEST(Path, InkRunsOnAcrossAnOutlineButIsOnlyAssumedOnAWall) {
  const auto inferred_on = [](double black_mm) {
    const Observation observation =
        DrawnInk({{{20, 70}, {180, 80}}}).withBlackPrint({{100, 50}, {100 + black_mm, 90}}).observed();
    return std::ranges::any_of(observation.strokes.front(), &PathPoint::inferred);
  };
  EXPECT_FALSE(inferred_on(1));
  EXPECT_TRUE(inferred_on(3));
}

TEST(Path, AnOutlineAcrossTwoCornersThatMeetDoesNotPartThem) {
  const Observation observation =
      DrawnInk({{{20, 20}, {100, 69.5}, {170, 20}, {170, 120}, {100, 70.5}, {20, 120}}})
          .withBlackPrint({{80, 69.5}, {120, 70.5}})
          .observed();
  EXPECT_EQ(observation.strokes.size(), 1);
  EXPECT_THAT(kindsIn(observation), ElementsAre(testing::Truly(isOverlap)));
}

TEST(Path, AnOutlineThatRunsFromOneLineToTheNextDoesNotJoinThem) {
  EXPECT_THAT(
      DrawnInk({{{20, 40}, {70, 70}, {120, 70}, {170, 50}, {170, 95}, {120, 73.1}, {70, 73.1}, {20, 110}}})
          .withBlackPrint({{95, 50}, {95.6, 90}})
          .observed()
          .events,
      IsEmpty());
}

TEST(Path, AFaintStretchIsFollowedRoundABend) {
  const Polyline bend{{20, 50}, {95, 50}, {104, 53}, {108, 61}, {104, 69}, {95, 72}, {20, 72}};
  const Observation observation = DrawnInk({bend}).faded({{93, 40}, {120, 80}}, 0.3).observed();
  EXPECT_TRUE(follows(observation, bend));
  EXPECT_THAT(kindsIn(observation), IsEmpty());
}

TEST(Path, AFaintBlotchBesideTheLineIsNoDeadEnd) {
  const auto with_spur = [](double share) {
    return DrawnInk({{{20, 70}, {100, 70}, {100, 85}, {100, 70}, {180, 70}}})
        .faded({{90, 71.2}, {110, 90}}, share)
        .observed();
  };
  EXPECT_THAT(kindsIn(with_spur(0.6)), IsEmpty());
  EXPECT_THAT(kindsIn(with_spur(1)), ElementsAre(kRetrace));
}

TEST(Path, WhatLiesInADoubtfulBreakIsACloseCall) {
  const Observation observation = DrawnInk({{{20, 70}, {90, 70}}, {{100, 70}, {180, 70}}})
                                      .with({"coin-1", "coin", Circle{{95, 74}, 4}})
                                      .observed();
  EXPECT_GT(observation.contacts.back().gap.value_mm, 1);
  EXPECT_TRUE(observation.contacts.back().doubt);
}

TEST(Path, OfTwoStrokesThatCrossEachHasOneTerminal) {
  const Observation observation =
      DrawnInk({{{20, 70}, {95, 70}, {100, 70}, {120, 20}}, {{140, 25}, {101, 70}, {106, 70}, {180, 70}}})
          .observed();
  ASSERT_EQ(observation.strokes.size(), 2);
  EXPECT_GT(distanceMm(observation.strokes.front().front().at, observation.strokes.back().back().at), 155);
}

TEST(Path, AStrayLineIsDoubtedWhereItLies) {
  const Observation observation =
      DrawnInk({{{20, 30}, {100, 30}}, {{60, 100}, {140, 100}}, {{100, 30}, {180, 30}}})
          .with({"coin-1", "coin", Circle{{100, 102}, 5}})
          .observed();
  EXPECT_TRUE(observation.contacts.back().doubt);
  EXPECT_LT(distanceMm(observation.contacts.back().at, {100, 102}), 6);
}

TEST(Path, WhatOnlyAStrayMarkTouchesIsACloseCall) {
  const Observation observation =
      DrawnInk({{{20, 70}, {80, 70}}, {{90, 20}, {105, 20}}, {{120, 70}, {180, 70}}})
          .with({"coin-1", "coin", Circle{{98, 20}, 5}})
          .observed();
  EXPECT_LT(observation.contacts.back().gap.value_mm, -1);
  EXPECT_TRUE(observation.contacts.back().doubt);
}

TEST(Path, ALineThatResumesBeyondAWallPassedThroughIt) {
  const Observation observation =
      DrawnInk({{{20, 70}, {180, 75}}}).withWall({{95, 20}, {105, 120}}).observed();
  EXPECT_THAT(kindsIn(observation), ElementsAre(kWallPass));
  EXPECT_EQ(observation.strokes.size(), 1);
}

TEST(Path, ScrapingAWallIsNoPass) {
  EXPECT_THAT(kindsIn(DrawnInk({{{20, 90}, {80, 70.4}, {120, 70.4}, {180, 90}}})
                          .withWall({{60, 60}, {140, 70}})
                          .observed()),
              IsEmpty());
}

TEST(Path, GapsAreFromEdgeToEdgeAndDoubtedOnlyNearZero) {
  DrawnInk ink({{{20, 70}, {180, 70}}});
  const std::vector gaps_mm{-0.8, 0.1, 0.8, 6.0};
  for (const double gap_mm : gaps_mm)
    ink.with({std::to_string(gap_mm), "coin", Circle{{100, 76 + gap_mm}, 5}});
  const Observation observation = ink.observed();
  for (size_t i = 0; i < gaps_mm.size(); ++i) {
    const Contact& contact = observation.contacts.at(2 + i);
    EXPECT_NEAR(contact.gap.value_mm, gaps_mm[i], 0.08);
    EXPECT_EQ(contact.doubt.has_value(), i == 1) << gaps_mm[i];
  }
}

TEST(Path, ADotIsNoPartOfThePath) {
  const Observation observation =
      DrawnInk({{{20, 70}, {90, 70}}, {{100, 30}, {101, 30}}, {{90, 70}, {180, 70}}})
          .with({"coin-1", "coin", Circle{{100, 30}, 5}})
          .observed();
  EXPECT_GT(observation.contacts.back().gap.value_mm, 30);
  EXPECT_THAT(observation.events, IsEmpty());
}

Path pathAlong(const Polyline& line) {
  Path path{.strokes = {{}}, .pen_width_mm = 2};
  for (const PointMm point : line)
    path.strokes[0].push_back({point, 2, 0.3, 0.4 * static_cast<double>(path.strokes[0].size())});
  return path;
}

TEST(Property, ReversingAPathKeepsItsContacts) {
  int touched = 0;
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    simulator::Random random(seed);
    const auto anywhere = [&] { return PointMm{random.between(0, 100), random.between(0, 100)}; };
    const Polyline line = resampled({anywhere(), anywhere(), anywhere(), anywhere()}, 0.4);
    for (const Shape& shape : std::vector<Shape>{Circle{anywhere(), 5}, Line{{anywhere(), anywhere()}, 2},
                                                 Polygon{{anywhere(), anywhere(), anywhere()}}}) {
      const Contact forwards = contactWith({"a", "coin", shape}, pathAlong(line));
      const Contact backwards = contactWith({"a", "coin", shape}, pathAlong(reversed(line)));
      EXPECT_EQ(forwards.gap, backwards.gap) << seed;
      EXPECT_EQ(forwards.touches.size(), backwards.touches.size()) << seed;
      EXPECT_EQ(forwards.doubt, backwards.doubt) << seed;
      touched += forwards.touches.empty() ? 0 : 1;
    }
  }
  EXPECT_GT(touched, 40);
}

}  // namespace
}  // namespace sleuth
