#include <gmock/gmock.h>

#include "tests/scoring/played_room.h"

namespace sleuth::complices {
namespace {

// The answer for a path through these corners, which must be the same whichever end came first.
std::string exitOf(Polyline corners) {
  const Finding exited = PlayedRoom().draw(corners).scored().exited;
  std::ranges::reverse(corners);
  EXPECT_EQ(PlayedRoom().draw(corners).scored().exited.answer, exited.answer);
  return std::string(exited.answer ? "yes" : "no") + (exited.doubt ? "? " + exited.doubt->code : "");
}

// The second Footprints spans x = 272 to 288, and the ink reaches 1 mm beyond the pen.
std::string exitEndingAt(double x) { return exitOf({{20, 100}, {x, 100}}); }

TEST(Exit, AnEndOnTheFootprintsIsOut) {
  EXPECT_EQ(exitEndingAt(280), "yes");
  EXPECT_EQ(exitEndingAt(271.5), "yes");
}

TEST(Exit, TheLineMayRunOnEightMillimetres) {
  EXPECT_EQ(exitEndingAt(294), "yes");
  EXPECT_EQ(exitEndingAt(296.8), "yes? exit.runs_on");
  EXPECT_EQ(exitEndingAt(297.2), "no? exit.runs_on");
  EXPECT_EQ(exitEndingAt(300), "no");
}

TEST(Exit, RunningOnIsMeasuredAlongTheLine) {
  EXPECT_EQ(exitOf({{20, 100}, {292, 100}, {292, 110}, {291, 104}}), "no");
}

TEST(Exit, StoppingShortIsNotRunningOn) { EXPECT_EQ(exitEndingAt(267), "no"); }

TEST(Exit, AnEndAtTheEdgeOfTheDarkPrintIsACloseCall) {
  EXPECT_EQ(exitEndingAt(270.5), "yes? exit.at_edge");
  EXPECT_EQ(exitEndingAt(269.8), "no? exit.at_edge");
}

TEST(Exit, GrazingTheFootprintsJustBeforeTheEndIsACloseCall) {
  EXPECT_EQ(exitOf({{20, 100}, {260, 90.9}, {285, 90.9}}), "no? exit.grazes");
}

TEST(Exit, BothEndsOnOneFootprintsIsNoExit) { EXPECT_EQ(exitOf({{20, 100}, {280, 100}, {20, 102}}), "no"); }

TEST(Exit, ADoubtfulEndIsNoCloseCallWhenTheOtherSurelyFails) {
  EXPECT_EQ(exitOf({{100, 100}, {270.5, 100}}), "no");
}

TEST(Exit, TheEndsAreThoseOfTheFirstAndLastStroke) {
  PlayedRoom room;
  room.draw({{20, 100}, {100, 100}}).drawOn({{120, 100}, {280, 100}});
  EXPECT_TRUE(room.scored().exited.answer);
  room.drawOn({{200, 120}, {203, 120}});
  EXPECT_FALSE(room.scored().exited.answer);
}

TEST(Exit, DoubtAboutTheEndsIsACloseCall) {
  PlayedRoom room;
  room.touch("coin", 5).seen.ends_doubt = someDoubt();
  const Verdict verdict = room.scored();
  ASSERT_EQ(verdict.close_calls.size(), 1U);
  EXPECT_EQ(verdict.close_calls[0].about, "exited");
  EXPECT_EQ(verdict.total, (Points{5, 2, 5}));
}

TEST(Exit, WithoutAPathNobodyIsOut) {
  PlayedRoom blank;
  blank.seen.strokes.clear();
  EXPECT_FALSE(blank.scored().out);
}

TEST(Exit, WithoutFootprintsThePathsEndsAreTakenForThemAndDoubted) {
  PlayedRoom unmapped;
  std::erase_if(unmapped.map.features, [](const Feature& feature) { return feature.kind == "footprints"; });
  const Verdict verdict = unmapped.scored();
  EXPECT_TRUE(verdict.out);
  EXPECT_EQ(verdict.exited.doubt.value().code, "exit.unmapped");
}

TEST(MapDoubts, AGuessCountsAndASuspectDoesNotAndBothAreCloseCalls) {
  PlayedRoom room;
  const Verdict sure = room.touch("coin", 3).scored();
  const auto coin = std::ranges::find(room.map.features, "coin-1", &Feature::id);
  coin->guessed = true;
  EXPECT_EQ(room.scored().total, (Points{sure.total.counted, sure.total.counted - 1, sure.total.counted}));
  coin->guessed = false;
  room.map.suspects.push_back(*coin);
  room.map.features.erase(coin);
  EXPECT_EQ(room.scored().total,
            (Points{sure.total.counted - 1, sure.total.counted - 1, sure.total.counted}));
}

}  // namespace
}  // namespace sleuth::complices
