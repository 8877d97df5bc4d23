#include <gmock/gmock.h>

#include <opencv2/imgproc.hpp>

#include "referee/case/played_sheet.h"
#include "tests/vision/simulated_reading.h"

// Which sheet a photo is taken to show.
namespace sleuth {
namespace {

using simulator::Sheet;

struct Played {
  Sheet sheet;
  simulator::Truth truth;
};

Played played(const Sheet& blank, std::uint64_t seed = 1) {
  simulator::PlayOptions play;
  play.pen.seed = seed;
  const simulator::PenPath path = playRoom(blank.map, play);
  return {drawOn(blank, path), truthOf(blank.map, path)};
}

cv::Mat3b sideBySide(const Sheet& left, const Sheet& right, double cut_off = 0) {
  return photographTogether(left, right, {.size_px = {2400, 1400}, .tilt_degrees = 10, .cut_off = cut_off})
      .bgr;
}

TEST(Neighbours, ABlankRoomIsPassedOver) {
  const Played game = played(room(1));
  expectRight(readingOf({sideBySide(game.sheet, room(2))}), game.truth);
  expectRight(readingOf({sideBySide(room(1), game.sheet)}), game.truth);
  expectRight(readingOf({sideBySide(room(2), game.sheet, 0.15)}), game.truth);
  EXPECT_EQ(reasonFor(readingOf({sideBySide(room(1), room(2))})), "no_path");
}

TEST(Neighbours, TwoPlayedRoomsAreRefusedUntilOneIsPicked) {
  const Played left = played(room(1));
  for (const Played& right : {played(room(2)), played(room(1), 2)}) {
    const Photo photo{sideBySide(left.sheet, right.sheet)};
    const Reading refused = readingOf({photo.bgr});
    ASSERT_EQ(reasonFor(refused), "several_rooms");
    EXPECT_EQ(textOf(roomsToPick(*refused.refusal).at(1)), right.sheet.map.name + " (right)");
    expectRight(readRoom(refereeOf(), {{.photo = photo, .picked_room = 0}}, {}), left.truth);
    expectRight(readRoom(refereeOf(), {{.photo = photo, .picked_room = 1}}, {}), right.truth);
  }
}

TEST(Strangers, AreRefusedWithoutFittingABlankToThem) {
  const Sheet asteroid = simulator::loadSheet("room_maps/asteroid-2.json");
  // Any fit would end in this failure.
  const SheetFinder finder(
      {{std::make_shared<const Fingerprint>(fingerprintOf(asteroid.bgr, asteroid.map.size)),
        [] { return Result<cv::Mat3b>(failure("fitted", "")); }}});
  for (const int number : {1, 2}) {
    const cv::Mat3b photo =
        photograph(played(room(number)).sheet, simulator::cameraPreset("everyday", number)).bgr;
    EXPECT_EQ(finder.find({photo}).error().code, "unknown_sheet");
  }
}

TEST(Strangers, AreUnknownInBlackAndWhiteToo) {
  cv::Mat grey;
  cv::cvtColor(photograph(room(3), plainGame().camera).bgr, grey, cv::COLOR_BGR2GRAY);
  cv::cvtColor(grey, grey, cv::COLOR_GRAY2BGR);
  EXPECT_EQ(reasonFor(readingOf({grey})), "unknown_sheet");
}

TEST(Finding, HazeMayDrownPrintThatIsDarkOnDark) {
  const Sheet blank{room(1).map, room(1).bgr.clone()};
  const Sheet sleeved{room(1).map, room(1).bgr.clone()};
  const int side = blank.bgr.cols / 8;
  for (const cv::Point corner : {cv::Point(1, 1), {3, 4}, {5, 1}, {6, 4}}) {
    const cv::Rect rug(corner * side, cv::Size(side, side));
    for (const Sheet* sheet : {&blank, &sleeved}) sheet->bgr(rug).setTo(cv::Scalar::all(60));
    cv::circle(blank.bgr(rug), {side / 2, side / 2}, side / 3, cv::Scalar::all(25), side / 6);
  }
  const SheetFinder finder({{std::make_shared<const Fingerprint>(fingerprintOf(blank.bgr, blank.map.size)),
                             [&] { return Result<cv::Mat3b>(blank.bgr); }}});
  EXPECT_TRUE(finder.find({photograph(sleeved, plainGame().camera).bgr}));
}

TEST(Finding, PaperThatAScannerBleachedIsNotGlare) {
  const Sheet blank{room(1).map, room(1).bgr.clone()};
  cv::circle(blank.bgr, cv::Point2d(114, 118) * pxPerMm(blank), cvRound(16 * pxPerMm(blank)),
             cv::Scalar::all(195), cv::FILLED);
  const SheetFinder finder({{std::make_shared<const Fingerprint>(fingerprintOf(blank.bgr, blank.map.size)),
                             [&] { return Result<cv::Mat3b>(blank.bgr); }}});
  const Result<SheetView> view = finder.find({cv::Mat3b(photograph(blank, plainGame().camera).bgr * 1.4)});
  ASSERT_TRUE(view);
  EXPECT_THAT(view->hidden, testing::IsEmpty());
}

}  // namespace
}  // namespace sleuth
