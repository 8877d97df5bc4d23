#include "tests/vision/drawn_ink.h"
#include "tests/vision/simulated_reading.h"

// A lift can leave the ink in one piece, so that a route without any lift explains it too.
namespace sleuth {
namespace {

using enum EventKind;
using testing::IsEmpty;

struct JoinedStrokes {
  std::string name;
  Polyline first;
  Polyline second;
};

void PrintTo(const JoinedStrokes& strokes, std::ostream* out) { *out << strokes.name; }

class LiftInOnePieceOfInk : public testing::TestWithParam<JoinedStrokes> {};

TEST_P(LiftInOnePieceOfInk, IsOneCloseCallBetweenItsEnds) {
  const auto lifts = eventsOfKind(kLift, DrawnInk({GetParam().first, GetParam().second}).observed());
  ASSERT_EQ(lifts.size(), 1);
  EXPECT_TRUE(lifts[0].doubt);
  for (const PointMm end : {GetParam().first.back(), GetParam().second.front()})
    EXPECT_LT(std::min(distanceMm(lifts[0].at, end), distanceMm(lifts[0].to, end)), 5);
}

TEST_P(LiftInOnePieceOfInk, ClaimsNoBreakInTheLine) {
  const auto lifts = eventsOfKind(kLift, DrawnInk({GetParam().first, GetParam().second}).observed());
  ASSERT_EQ(lifts.size(), 1);
  EXPECT_EQ(lifts[0].gap.value_mm, 0);
}

INSTANTIATE_TEST_SUITE_P(
    Lifts, LiftInOnePieceOfInk,
    testing::Values(
        JoinedStrokes{
            "TwoBareEnds", {{20, 90}, {90, 70}, {97, 68}}, {{88, 63}, {90, 70}, {100, 105}, {180, 110}}},
        JoinedStrokes{"ShortBranch", {{20, 120}, {100, 120}, {100, 112}}, {{100, 120}, {180, 120}}},
        JoinedStrokes{"LongBranch", {{20, 120}, {100, 120}, {100, 70}}, {{100, 120}, {180, 120}}},
        JoinedStrokes{"WentTooFar", {{20, 120}, {140, 120}}, {{110, 120}, {110, 50}, {180, 50}}},
        JoinedStrokes{"CrossedBranch",
                      {{20, 120}, {100, 120}, {100, 97}},
                      {{100, 120}, {130, 120}, {130, 100}, {70, 100}, {70, 50}, {180, 50}}},
        JoinedStrokes{"BothEndsOnTheLine",
                      {{20, 100}, {120, 100}, {120, 60}, {90, 60}, {90, 80}, {120, 80}},
                      {{120, 100}, {180, 100}}}));

TEST(Lifts, ADeadEndThatShowsItsWayBackIsNone) {
  EXPECT_THAT(
      eventsOfKind(kLift, DrawnInk({{{20, 120}, {100, 120}, {100, 90}, {101, 120}, {180, 120}}}).observed()),
      IsEmpty());
}

TEST(Lifts, LinesThatRunTogetherBrieflyAreNone) {
  const Observation observation =
      DrawnInk({{{20, 30}, {95, 70}, {101, 70}, {170, 30}, {170, 110}, {101, 70}, {95, 70}, {20, 110}}})
          .observed();
  EXPECT_THAT(eventsOfKind(kLift, observation), IsEmpty());
}

TEST(Lifts, APhotoTellsAnAbandonedBranchFromADeadEnd) {
  const auto lifts_after = [](const simulator::PlayOptions& play, int true_lifts) {
    simulator::Scenario scenario = plainGame();
    scenario.play = play;
    const simulator::Simulation game = simulator::simulate(room(1), scenario);
    EXPECT_EQ(game.truth.lifts, true_lifts);
    EXPECT_GT(game.truth.most_overlaps, 0);
    const Reading reading = readingOf({game.shot.bgr});
    EXPECT_EQ(reasonFor(reading), "scored");
    return eventsOfKind(kLift, reading.decision.observation);
  };
  EXPECT_EQ(lifts_after({.prize_share = 0.3, .abandons_branch = true}, 1).size(), 1);
  EXPECT_THAT(lifts_after({.prize_share = 0.3, .dead_ends = 1}, 0), IsEmpty());
}

}  // namespace
}  // namespace sleuth
