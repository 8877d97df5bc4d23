#include <gmock/gmock.h>

#include "tests/vision/drawn_ink.h"

// Ink that no plain line explains: blots, pieces beyond dark print, and the strokes of a chisel tip.
namespace sleuth {
namespace {

using enum EventKind;
using testing::IsEmpty;

std::ptrdiff_t overlapsIn(const Observation& observation) {
  return std::ranges::count_if(
      observation.events, [](const PathEvent& event) { return event.happened && isOverlap(event.kind); });
}

TEST(Fidgets, AScrubbedBlotIsOneOverlap) {
  for (const int strokes : {5, 7, 9}) {
    Polyline line{{20, 70}};
    for (int i = 0; i <= strokes; ++i) line.push_back({96.0 + i, i % 2 == 0 ? 66.0 : 74.0});
    line.push_back({180, 70});
    EXPECT_EQ(overlapsIn(DrawnInk({line}).observed()), 1) << strokes;
  }
}

TEST(Fidgets, BackingUpAlongTheLineIsOneOverlap) {
  EXPECT_EQ(
      overlapsIn(DrawnInk({{{20, 70}, {106, 70}, {94, 71.3}, {106, 71.3}, {112, 70}, {180, 70}}}).observed()),
      1);
}

TEST(Gaps, InkBeyondABandOfDarkPrintBelongsToThePath) {
  const Observation observation = DrawnInk({{{20, 40}, {92, 40}, {100, 85}, {108, 40}, {180, 40}}})
                                      .withBlackPrint({{10, 60}, {190, 72}})
                                      .with({"coin-1", "coin", Circle{{100, 84}, 4}})
                                      .observed();
  EXPECT_EQ(observation.strokes.size(), 1);
  EXPECT_LT(observation.contacts.back().gap.value_mm, 0);
}

TEST(Gaps, HowDeepALineWentIntoAWallIsACloseCallIfItCameBack) {
  const auto passes =
      eventsOfKind(kWallPass, DrawnInk({{{20, 110}, {92, 70}, {100, 66}, {108, 70}, {180, 110}}})
                                  .withWall({{60, 50}, {140, 70}})
                                  .observed());
  ASSERT_EQ(passes.size(), 1);
  EXPECT_TRUE(passes[0].doubt);
}

TEST(Overlaps, NoneIsSureWithinItsStatedUncertainty) {
  for (const double apart_mm : {1.0, 1.2, 1.4, 1.5, 1.6, 1.8}) {
    const Observation observation =
        DrawnInk({{{20, 70}, {160, 70}, {160, 30}, {100, 64}, {90, 70 - apart_mm}, {80, 64}, {20, 20}}})
            .uncertainBy(0.6F)
            .observed();
    ASSERT_EQ(observation.events.size(), 1);
    const PathEvent& overlap = observation.events[0];
    EXPECT_EQ(overlap.doubt.has_value(), overlap.gap.value_mm > -overlap.gap.uncertainty_mm) << apart_mm;
  }
}

TEST(Nib, TheBroadStrokesOfAChiselAreOnePass) {
  const Observation observation =
      DrawnInk({{{20, 20}, {30, 120}, {70, 120}, {80, 20}, {120, 20}, {130, 120}, {180, 120}}})
          .broadenedBy(2.4)
          .with({"coin-1", "coin", Circle{{100, 28}, 5}})
          .observed();
  EXPECT_THAT(observation.events, IsEmpty());
  EXPECT_NEAR(observation.contacts.back().gap.value_mm, 0.8, 0.25);
}

}  // namespace
}  // namespace sleuth
