#include <gmock/gmock.h>

#include <opencv2/imgproc.hpp>

#include "platform/codec.h"
#include "referee/case/case_actions.h"
#include "referee/report/case_pictures.h"
#include "tests/vision/simulated_reading.h"

// Small things that were left on the sheet.
namespace sleuth {
namespace {

using simulator::Litter;
using simulator::Scenario;
using simulator::Simulation;

constexpr PointMm kOnBarePaper{112, 118};

const simulator::PenPath& shortPath() {
  static const simulator::PenPath kPath = simulator::penThrough({{{70, 115}, {150, 120}}});
  return kPath;
}

cv::Mat3b photoWith(Litter litter, PointMm place) {
  simulator::CameraOptions camera = plainGame().camera;
  camera.litter = litter;
  camera.litter_at = place;
  return photograph(drawOn(room(1), shortPath()), camera).bgr;
}

bool isHiddenIn(const Observation& observation, PointMm place) {
  return std::ranges::any_of(observation.hidden, [&](const HiddenRegion& region) {
    return region.cause == HiddenBy::kCover && signedDistanceMm(Polygon{region.outline}, place) < 0;
  });
}

class Thing : public testing::TestWithParam<Litter> {};

TEST_P(Thing, OnTheLineIsSeenAsACover) {
  const Reading reading = readingOf({photoWith(GetParam(), kOnBarePaper)});
  ASSERT_FALSE(reading.refusal) << textOf(*reading.refusal);
  EXPECT_TRUE(isHiddenIn(reading.decision.observation, kOnBarePaper));
  EXPECT_THAT(reading.decision.verdict.close_calls,
              testing::Contains(testing::Field(&complices::CloseCall::about, "lifts")));
}

TEST_P(Thing, AwayFromTheLineChangesNothing) {
  const Reading reading = readingOf({photoWith(GetParam(), {112, 60})});
  expectRight(reading, truthOf(room(1).map, shortPath()));
  EXPECT_THAT(reading.decision.verdict.close_calls, testing::IsEmpty());
}

TEST_P(Thing, IsSeenPastByASecondPhotoInEitherOrder) {
  const cv::Mat3b littered = photoWith(GetParam(), kOnBarePaper);
  // Less sharp, so that it is not preferred anyway.
  const cv::Mat3b clear = photograph(drawOn(room(1), shortPath()), {.size_px = {1100, 825}}).bgr;
  for (const std::vector<cv::Mat3b>& photos : {std::vector{littered, clear}, std::vector{clear, littered}}) {
    const Reading reading = readingOf(photos);
    expectRight(reading, truthOf(room(1).map, shortPath()));
    EXPECT_THAT(reading.decision.verdict.close_calls, testing::IsEmpty());
  }
}

INSTANTIATE_TEST_SUITE_P(Litter, Thing,
                         testing::Values(Litter::kDie, Litter::kCoin, Litter::kToken, Litter::kCap));

TEST(Litter, AThingOfTheColourOfTheLaserUnderItIsSeenWhole) {
  constexpr PointMm kOnLaser{89.5, 135};
  simulator::Sheet sheet = drawOn(room(1), simulator::penThrough({{{104, 112}, kOnLaser, {82, 165}}}));
  const cv::Point center = cv::Point2d(kOnLaser.x, kOnLaser.y) * pxPerMm(sheet);
  const cv::Vec3b red = room(1).bgr(center);
  ASSERT_LT(red[1], 100);
  cv::circle(sheet.bgr, center, cvRound(7 * pxPerMm(sheet)), red, cv::FILLED);
  const Reading reading = readingOf({photograph(sheet, plainGame().camera).bgr});
  ASSERT_FALSE(reading.refusal) << textOf(*reading.refusal);
  EXPECT_TRUE(isHiddenIn(reading.decision.observation, kOnLaser));
}

TEST(Litter, EvidenceIsCutFromThePhotoWithoutIt) {
  const Case first = openCase(systemCodec(), refereeOf(),
                              std::vector{Exhibit{.photo = {photoWith(Litter::kDie, kOnBarePaper)}}})
                         .value();
  const cv::Mat3b clear = photograph(drawOn(room(1), shortPath()), {.size_px = {1100, 825}}).bgr;
  const CasePictures pictures =
      CasePictures::of(systemCodec(), addPhoto(systemCodec(), first, {.photo = {clear}}).value()).value();
  EXPECT_EQ(pictures.cropAt(complices::Sheet::kRoom, kOnBarePaper, 24).photo_index, 1);
  EXPECT_EQ(pictures.cropAt(complices::Sheet::kRoom, {60, 60}, 24).photo_index, 0);
}

TEST(Litter, ALineDrawnBetweenTwoPhotosIsNotTakenForACoveredOne) {
  const simulator::PenPath longer = simulator::penThrough({{{72, 40}, {82, 80}, {70, 115}, {150, 120}}});
  const cv::Mat3b later = photograph(drawOn(room(1), longer), plainGame().camera).bgr;
  EXPECT_EQ(reasonFor(readingOf({photoWith(Litter::kDie, {93, 80}), later})), "different_path");
}

TEST(Litter, CoinsUnderManyLayersOfInkStillShow) {
  Scenario scenario = simulator::scenarioOf(room(3).map, "everyday", 3);
  scenario.play.loops = 2;
  simulator::PenPath scribble;
  for (int game = 0; game < 10; ++game, ++scenario.play.pen.seed)
    std::ranges::copy(playRoom(room(3).map, scenario.play), std::back_inserter(scribble));
  const cv::Mat3b photo = photograph(drawOn(room(3), scribble, scenario.marker), plainGame().camera).bgr;
  const Reading reading = readingOf({photo}, refereeOf({3}));
  ASSERT_FALSE(reading.refusal) << textOf(*reading.refusal);
  for (const Feature* coin : featuresOfKind(room(3).map, "coin"))
    EXPECT_FALSE(isHiddenIn(reading.decision.observation, std::get<Circle>(coin->shape).center)) << coin->id;
}

TEST(Litter, ACoinThatIsColouredInIsInkAndNoCap) {
  const Feature& coin = *featuresOfKind(room(1).map, "coin").front();
  const BoxMm box = boundsOf(coin.shape);
  const PointMm center = (box.min + box.max) * 0.5;
  Polyline zigzag{center + PointMm{-25, -6}};
  for (int row = -4; row <= 4; ++row)
    zigzag.push_back(center + PointMm{row % 2 == 0 ? 7.0 : -7.0, 1.5 * row});
  zigzag.push_back(center + PointMm{25, 6});
  const simulator::PenPath path = simulator::penThrough({zigzag}, {.width_mm = 3});
  const Reading reading = readingOf({photograph(drawOn(room(1), path), plainGame().camera).bgr});
  ASSERT_FALSE(reading.refusal) << textOf(*reading.refusal);
  EXPECT_FALSE(isHiddenIn(reading.decision.observation, center));
  const auto contact =
      std::ranges::find(reading.decision.verdict.contacts, coin.id, &complices::JudgedContact::id);
  EXPECT_TRUE(contact->touched.answer);
  EXPECT_FALSE(contact->touched.doubt);
}

class PartlyHidden : public testing::TestWithParam<int> {};

TEST_P(PartlyHidden, PathIsRightOrOpenlyUnsure) {
  const simulator::Sheet& sheet = room(1 + GetParam() % 2);
  const Scenario scenario = partlyHidden(sheet.map, simulator::scenarioOf(sheet.map, "everyday", GetParam()));
  const Simulation game = simulate(sheet, scenario);
  const Reading reading = readingOf({game.shot.bgr});
  if (reading.refusal) {
    EXPECT_THAT(reasonFor(reading), testing::AnyOf("covered", "burnt_out"));
    return;
  }
  const complices::Verdict& verdict = reading.decision.verdict;
  const auto is_close = [&](const std::string& about) {
    return std::ranges::count(verdict.close_calls, about, &complices::CloseCall::about) > 0;
  };
  for (const complices::JudgedContact& contact : verdict.contacts) {
    const double gap_mm = game.truth.gap_mm.at(contact.id);
    EXPECT_TRUE(std::abs(gap_mm) < 0.3 || contact.touched.answer == (gap_mm < 0) || is_close(contact.id))
        << contact.id;
  }
  EXPECT_TRUE(verdict.exited.answer == game.truth.exited || is_close("exited"));
  EXPECT_TRUE(verdict.lifts == game.truth.lifts || is_close("lifts"));
  EXPECT_TRUE(verdict.wall_passes == game.truth.wall_passes || is_close("wall_passes"));
}

INSTANTIATE_TEST_SUITE_P(Litter, PartlyHidden, testing::Range(1, 7));

}  // namespace
}  // namespace sleuth
