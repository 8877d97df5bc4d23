#include <gmock/gmock.h>

#include <set>

#include "tests/vision/drawn_ink.h"

// What could not be seen puts in doubt the rulings that it touches, and no others.
namespace sleuth {
namespace {

using enum EventKind;
using testing::Contains;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

// The features' ids, the events' ids without their numbers, and "ends".
std::set<std::string> doubtedIn(const Observation& observation) {
  std::set<std::string> names;
  for (const Contact& contact : observation.contacts) {
    if (contact.doubt) names.insert(contact.feature_id);
  }
  for (const PathEvent& event : observation.events) {
    if (event.doubt) names.insert(event.id.substr(0, event.id.rfind('-')));
  }
  if (observation.ends_doubt) names.insert("ends");
  return names;
}

DrawnInk straightLine() { return DrawnInk({{{20, 70}, {180, 70}}}); }

constexpr BoxMm kCover{{90, 62}, {110, 84}};

TEST(Hidden, DoubtsWhatLiesUnderItAndNothingElse) {
  const Observation observation =
      straightLine()
          .with({"under", "coin", Circle{{100, 80}, 3}})
          .with({"clear", "coin", Circle{{100, 50}, 5}})
          .with({"seen-touched", "laser", Line{{{60, 60}, {100, 100}, {100, 80}}, 2}})
          .withWall({{130, 74}, {134, 120}})
          .hidden(kCover, HiddenBy::kCover)
          .observed();
  EXPECT_THAT(doubtedIn(observation), UnorderedElementsAre("under", "overlap", "lift"));
}

TEST(Hidden, DoubtsNothingWhereTheLinePassesClearOfIt) {
  const Observation observation = straightLine()
                                      .with({"under", "coin", Circle{{100, 85}, 3}})
                                      .withWall({{106, 78}, {110, 120}})
                                      .hidden({{90, 75}, {112, 95}}, HiddenBy::kCover)
                                      .observed();
  EXPECT_THAT(doubtedIn(observation), IsEmpty());
}

TEST(Hidden, DoubtsAnEndThatLiesInIt) {
  EXPECT_THAT(doubtedIn(straightLine().hidden({{168, 60}, {188, 80}}, HiddenBy::kGlare).observed()),
              Contains("ends"));
}

TEST(Hidden, AWallUnderItMayHaveBeenPassed) {
  for (const HiddenBy cause : {HiddenBy::kCover, HiddenBy::kGlare, HiddenBy::kFrame, HiddenBy::kBlur}) {
    const auto passes = eventsOfKind(
        kWallPass, straightLine().withWall({{98, 76}, {102, 120}}).hidden(kCover, cause).observed());
    ASSERT_EQ(passes.size(), 1);
    EXPECT_FALSE(passes[0].happened);
    EXPECT_TRUE(passes[0].doubt);
    EXPECT_EQ(passes[0].feature_id, "wall-1");
    EXPECT_LT(distanceMm(passes[0].at, {100, 77}), 4);
  }
}

TEST(Hidden, AThinWallUnderItIsNotOverlooked) {
  for (const double left_mm : {98.0, 98.5, 99.0, 99.5}) {
    EXPECT_THAT(doubtedIn(straightLine()
                              .withWall({{left_mm, 76}, {left_mm + 0.8, 120}})
                              .hidden(kCover, HiddenBy::kCover)
                              .observed()),
                Contains("wall-pass"))
        << left_mm;
  }
}

TEST(Hidden, APassThatIsOnlyAssumedUnderItIsACloseCall) {
  const auto passes = eventsOfKind(
      kWallPass, straightLine().withWall({{98, 66}, {102, 120}}).hidden(kCover, HiddenBy::kCover).observed());
  ASSERT_EQ(passes.size(), 1);
  EXPECT_TRUE(passes[0].happened);
  EXPECT_TRUE(passes[0].doubt);
}

TEST(Hidden, ALineThatStopsAtSomethingOddMayRunUnderIt) {
  DrawnInk ink = straightLine().with({"under", "coin", Circle{{100, 80}, 3}});
  EXPECT_THAT(doubtedIn(DrawnInk(ink).faded(kCover, 0).observed()), IsEmpty());
  const Observation observation = ink.withPaleThing(kCover).observed();
  EXPECT_THAT(doubtedIn(observation), UnorderedElementsAre("under", "overlap", "lift"));
  ASSERT_EQ(observation.hidden.size(), 1);
  EXPECT_LT(signedDistanceMm(Polygon{observation.hidden[0].outline}, {100, 80}), 0);
}

TEST(Hidden, SomethingOddBetweenTwoEndsMayCoverTheLine) {
  DrawnInk ink = straightLine().faded({{87, 65}, {113, 75}}, 0);
  EXPECT_THAT(doubtedIn(DrawnInk(ink).observed()), IsEmpty());
  EXPECT_THAT(doubtedIn(ink.withPaleThing({{97, 78}, {103, 82}}).observed()), Contains("lift"));
}

TEST(Hidden, TwoEndsSideBySideMayBeJoinedUnderSomethingOdd) {
  const Observation observation =
      DrawnInk({{{20, 70}, {97, 70}, {97, 100}, {103, 100}, {103, 70}, {180, 70}}})
          .with({"under", "coin", Circle{{100, 102}, 3}})
          .withPaleThing({{92, 90}, {108, 106}})
          .observed();
  EXPECT_THAT(doubtedIn(observation), Contains("under"));
}

TEST(Hidden, SomethingOddBesideAWholeLineDoubtsNothing) {
  const Observation observation = straightLine().withPaleThing({{90, 73}, {110, 90}}).observed();
  EXPECT_THAT(doubtedIn(observation), IsEmpty());
  EXPECT_THAT(observation.hidden, IsEmpty());
}

TEST(Hidden, ATouchInTheFringeOfACoverIsInDoubt) {
  const auto doubted_by = [](HiddenBy cause) {
    return doubtedIn(straightLine()
                         .with({"beside", "laser", Line{{{86, 55}, {86, 85}}, 2}})
                         .with({"far", "laser", Line{{{76, 55}, {76, 85}}, 2}})
                         .hidden(kCover, cause)
                         .observed());
  };
  EXPECT_THAT(doubted_by(HiddenBy::kCover), UnorderedElementsAre("beside", "overlap", "lift"));
  EXPECT_THAT(doubted_by(HiddenBy::kFrame), UnorderedElementsAre("overlap", "lift"));
}

TEST(Hidden, ThePenMayGoOnUnderTheNextPartOfACover) {
  const Observation observation = straightLine()
                                      .with({"next", "coin", Circle{{100, 95}, 3}})
                                      .with({"apart", "coin", Circle{{100, 40}, 3}})
                                      .hidden(kCover, HiddenBy::kCover)
                                      .hidden({{92, 87}, {108, 100}}, HiddenBy::kCover)
                                      .hidden({{92, 35}, {108, 48}}, HiddenBy::kCover)
                                      .observed();
  EXPECT_THAT(doubtedIn(observation), UnorderedElementsAre("next", "overlap", "lift"));
}

TEST(Hidden, ALoopMayHaveFadedIntoAGlare) {
  const auto doubted_when_faded_to = [](double share) {
    return doubtedIn(DrawnInk({{{20, 70}, {105, 70}, {105, 90}, {95, 90}, {95, 70}, {180, 70}}})
                         .with({"under", "coin", Circle{{100, 92}, 3}})
                         .faded({{90, 71.5}, {110, 95}}, share)
                         .hidden({{90, 82}, {110, 98}}, HiddenBy::kGlare)
                         .observed());
  };
  EXPECT_THAT(doubted_when_faded_to(0.33), Contains("under"));
  EXPECT_THAT(doubted_when_faded_to(0), Not(Contains("under")));
}

TEST(Tracing, AStrokeBesideOneThatJoinsBothEndsLeavesTheEndsInDoubt) {
  const Polyline apart{{30, 30}, {100, 20}, {170, 30}, {170, 50}, {30, 50}};
  EXPECT_THAT(doubtedIn(DrawnInk({{{20, 70}, {100, 70}}, apart, {{100, 70}, {180, 70}}}).observed()),
              Contains("ends"));
  EXPECT_THAT(doubtedIn(DrawnInk({{{20, 70}, {80, 70}}, apart, {{120, 70}, {180, 70}}}).observed()),
              Not(Contains("ends")));
}

TEST(Tracing, AStrayLineThroughAWallMayBeAPass) {
  DrawnInk ink({{{20, 30}, {100, 30}}, {{60, 37}, {140, 37}}, {{100, 30}, {180, 30}}});
  EXPECT_THAT(doubtedIn(DrawnInk(ink).observed()), Not(Contains("wall-pass")));
  const auto passes = eventsOfKind(kWallPass, ink.withWall({{95, 34}, {100, 60}}).observed());
  ASSERT_EQ(passes.size(), 1);
  EXPECT_FALSE(passes[0].happened);
  EXPECT_TRUE(passes[0].doubt);
  EXPECT_LT(distanceMm(passes[0].at, {97.5, 37}), 4);
}

TEST(Tracing, ADoubtfulLiftOverAWallMayBeAPass) {
  const Observation observation =
      DrawnInk({{{20, 70}, {90, 70}}, {{106, 70}, {180, 70}}}).withWall({{95, 20}, {101, 120}}).observed();
  EXPECT_THAT(doubtedIn(observation), UnorderedElementsAre("lift", "wall-pass"));
}

}  // namespace
}  // namespace sleuth
