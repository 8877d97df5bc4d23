#include <gmock/gmock.h>

#include <opencv2/imgproc.hpp>

#include "platform/pictures/decode.h"
#include "tests/vision/simulated_reading.h"

// Whole simulated photos of the Manor's Rooms, against the simulator's truth.
namespace sleuth {
namespace {

using simulator::Scenario;
using simulator::Sheet;
using simulator::Simulation;

class Seeded : public testing::TestWithParam<int> {};

TEST_P(Seeded, EverydayPhotoIsRight) {
  const Sheet& sheet = room(1 + GetParam() % 2);
  const Simulation game = simulate(sheet, simulator::scenarioOf(sheet.map, "everyday", GetParam()));
  expectRight(readingOf({game.shot.bgr}), game.truth);
}

TEST_P(Seeded, RoughPhotoIsRight) {
  const Sheet& sheet = room(1 + GetParam() % 2);
  const Simulation game = simulate(sheet, simulator::scenarioOf(sheet.map, "rough", GetParam()));
  expectRight(readingOf({game.shot.bgr}), game.truth);
}

TEST_P(Seeded, MarkersColourIsFoundFromThePhoto) {
  const std::string color = std::array{"black", "green", "blue", "purple"}.at(GetParam() % 4);
  Scenario scenario = simulator::scenarioOf(room(1).map, "everyday", 10 + GetParam());
  scenario.marker.color = simulator::inkColor(color);
  const Simulation game = simulate(room(1), scenario);
  const Reading reading = readingOf({game.shot.bgr});
  expectRight(reading, game.truth);
  EXPECT_EQ(reading.decision.observation.ink_color, color);
}

TEST_P(Seeded, TurningOrMirroringAPhotoKeepsItsVerdict) {
  const cv::Mat3b photo =
      simulate(room(2), simulator::scenarioOf(room(2).map, "everyday", 20 + GetParam())).shot.bgr;
  cv::Mat3b turned;
  cv::rotate(photo, turned, GetParam() % 3);
  cv::Mat3b mirrored;
  cv::flip(photo, mirrored, GetParam() % 2);
  const Referee referee = refereeOf();
  const complices::Verdict upright = readingOf({photo}, referee).decision.verdict;
  ASSERT_GT(upright.coins, 0);
  for (const cv::Mat3b& changed : {turned, mirrored}) {
    const complices::Verdict verdict = readingOf({changed}, referee).decision.verdict;
    ASSERT_EQ(verdict.map_id, upright.map_id);
    for (size_t i = 0; i < upright.contacts.size(); ++i) {
      const complices::Finding& before = upright.contacts[i].touched;
      const complices::Finding& after = verdict.contacts[i].touched;
      EXPECT_TRUE(before.answer == after.answer || (before.doubt && after.doubt)) << upright.contacts[i].id;
    }
    EXPECT_EQ(std::tuple(verdict.exited.answer, verdict.overlaps, verdict.lifts, verdict.wall_passes),
              std::tuple(upright.exited.answer, upright.overlaps, upright.lifts, upright.wall_passes));
  }
}

INSTANTIATE_TEST_SUITE_P(Photos, Seeded, testing::Range(1, 5));

TEST(Photos, ASheetShrunkByThePrinterScoresTheSame) {
  Scenario scenario = plainGame();
  // On the map's scale, the pen and the margins of a print at 70% are that much wider.
  scenario.play.pen.width_mm = 2.2 / 0.7;
  scenario.camera.margin_mm = 55;
  const Simulation game = simulate(room(1), scenario);
  expectRight(readingOf({game.shot.bgr}), game.truth);
}

TEST(Photos, LasersPrintedInAnotherHueAreNotInk) {
  const Sheet printed{room(2).map, room(2).bgr.clone()};
  cv::Mat1b red;
  cv::inRange(printed.bgr, cv::Scalar(0, 0, 200), cv::Scalar(90, 90, 255), red);
  cv::Mat1b cyan;
  cv::inRange(printed.bgr, cv::Scalar(170, 170, 0), cv::Scalar(255, 255, 90), cyan);
  cv::add(printed.bgr, cv::Scalar(30, 90, 0), printed.bgr, red);
  cv::add(printed.bgr, cv::Scalar(0, -80, 20), printed.bgr, cyan);
  const Simulation game = simulate(printed, plainGame());
  expectRight(readingOf({game.shot.bgr}), game.truth);
}

TEST(Photos, AFoldedCornerIsNotInk) {
  const Scenario scenario = plainGame();
  const simulator::PenPath path = simulator::penThrough({{{110, 100}, {130, 105}, {150, 100}}});
  const auto folded = [&](Sheet sheet) {
    const int side = cvRound(38 * pxPerMm(sheet));
    const cv::Point along(side, 0);
    const cv::Point down(0, side);
    cv::fillConvexPoly(sheet.bgr, std::vector<cv::Point>{{}, along, down}, {45, 50, 165});  // A red table.
    const std::vector<cv::Point> flap{along, along + down, down};
    cv::polylines(sheet.bgr, flap, true, {110, 115, 125}, 7);
    cv::fillConvexPoly(sheet.bgr, flap, {240, 242, 244});
    return photograph(sheet, scenario.camera).bgr;
  };
  EXPECT_EQ(reasonFor(readingOf({folded({room(1).map, room(1).bgr.clone()})})), "no_path");
  expectRight(readingOf({folded(drawOn(room(1), path))}), truthOf(room(1).map, path));
}

TEST(Photos, APlainThingOnBarePaperMakesNoSureLift) {
  Sheet sheet = drawOn(room(1), simulator::penThrough({{{70, 115}, {150, 120}}}));
  cv::circle(sheet.bgr, cv::Point2d(114, 118) * pxPerMm(sheet), cvRound(10 * pxPerMm(sheet)), {165, 185, 225},
             cv::FILLED);
  const Reading reading = readingOf({photograph(sheet, plainGame().camera).bgr});
  ASSERT_FALSE(reading.refusal);
  EXPECT_THAT(reading.decision.verdict.close_calls,
              testing::Contains(testing::Field(&complices::CloseCall::about, "lifts")));
}

TEST(Photos, AHardShadowAcrossPrintIsNotInk) {
  for (const auto& [name, seed] :
       {std::pair("casino-4", 16827445938005013524ULL), {"casino-1", 18309569909981478179ULL}}) {
    const std::string file = std::string("room_maps/") + name + ".json";
    const Sheet sheet = simulator::loadSheet(file);
    const Simulation game = simulate(sheet, simulator::scenarioOf(sheet.map, "rough", seed));
    expectRight(readingOf({game.shot.bgr}, refereeAmong({knownMapIn(file)})), game.truth);
  }
}

TEST(Photos, AThumbBesideTheLineIsNotInk) {
  const Simulation game =
      simulate(room(4), simulator::scenarioOf(room(4).map, "rough", 13037839812719617427ULL));
  const Reading reading = readingOf({game.shot.bgr}, refereeOf({4}));
  expectRight(reading, game.truth);
  EXPECT_THAT(reading.decision.observation.hidden,
              testing::Contains(testing::Field(&HiddenRegion::cause, HiddenBy::kCover)));
}

TEST(Photos, AnAsteroidIsNotSeenInTheArtOfARoom) {
  const Referee referee = refereeAmong({knownMapIn("room_maps/asteroid-1.json")});
  const Sheet station = simulator::loadSheet("room_maps/space-station-4.json");
  for (const int seed : {1, 2})
    EXPECT_FALSE(referee.locate({photograph(station, simulator::cameraPreset("rough", seed)).bgr})) << seed;
}

TEST(Photos, AnAsteroidIsNotSeenRoundTheJetPackOfARoom) {
  const Referee referee = refereeAmong({knownMapIn("room_maps/asteroid-3.json")});
  const Sheet station = simulator::loadSheet("room_maps/space-station-3.json");
  for (const int seed : {1, 2, 3})
    EXPECT_FALSE(referee.locate({photograph(station, simulator::cameraPreset("scan", seed)).bgr})) << seed;
}

TEST(Refusals, NameAnUnknownRoomACleanSheetAndAGreyScan) {
  const Scenario scenario = plainGame();
  const cv::Mat3b played = simulate(room(1), scenario).shot.bgr;
  EXPECT_EQ(reasonFor(readingOf({played}, refereeOf({2}))), "unknown_sheet");
  EXPECT_EQ(reasonFor(readingOf({photograph(room(1), scenario.camera).bgr})), "no_path");
  cv::Mat grey;
  cv::cvtColor(played, grey, cv::COLOR_BGR2GRAY);
  cv::cvtColor(grey, grey, cv::COLOR_GRAY2BGR);
  EXPECT_EQ(reasonFor(readingOf({grey})), "no_color");
}

TEST(Refusals, NameBlurAndASheetThatIsCutOff) {
  Scenario scenario = plainGame();
  scenario.camera.blur_px = 7;
  EXPECT_EQ(reasonFor(readingOf({simulate(room(1), scenario).shot.bgr})), "blurred");
  scenario = plainGame();
  scenario.camera.cut_off = 0.3;
  EXPECT_EQ(reasonFor(readingOf({simulate(room(1), scenario).shot.bgr})), "cut_off");
}

TEST(Refusals, NameTheSideAsThePhotoShowsIt) {
  const cv::Mat3b sheet = simulate(room(1), plainGame()).shot.bgr;
  cv::Mat3b turned;
  cv::rotate(sheet, turned, cv::ROTATE_180);
  for (const cv::Mat3b& photo : {sheet, turned}) {
    const Reading reading = readingOf({photo.colRange(0, photo.cols * 6 / 10).clone()});
    EXPECT_THAT(textOf(reading.refusal.value()), testing::HasSubstr("The right of the sheet is outside"));
  }
}

TEST(Refusals, NameGlareEvenWhereTheCameraKeepsItBelowWhite) {
  Scenario scenario = plainGame();
  scenario.camera.exposure = 0.8;
  scenario.camera.glare = 1.6;
  scenario.camera.glare_at = middleOf(playRoom(room(1).map, scenario.play));
  const cv::Mat3b photo = simulate(room(1), scenario).shot.bgr;
  EXPECT_EQ(reasonFor(readingOf({photo})), "burnt_out");
  EXPECT_EQ(reasonFor(readingOf({cv::Mat3b(photo * 0.88)})), "burnt_out");
}

TEST(Refusals, ASecondPhotoShowsWhatAHandCovered) {
  Scenario scenario = plainGame();
  const simulator::PenStroke stroke = playRoom(room(1).map, scenario.play).front();
  scenario.camera.finger_at = std::ranges::min(stroke, {}, [](const auto& point) {
                                return distanceMm(point.at, {70, 50});
                              }).at;
  const Simulation first = simulate(room(1), scenario);
  EXPECT_EQ(reasonFor(readingOf({first.shot.bgr})), "covered");
  scenario.camera.finger_at = PointMm{215, 110};
  scenario.camera.turn_degrees = 175;
  expectRight(readingOf({first.shot.bgr, simulate(room(1), scenario).shot.bgr}), first.truth);
}

TEST(Placing, CornersGivenRoughlyAndInAnyOrderFindThePrint) {
  const Simulation game = simulate(room(1), plainGame());
  const auto corner = [&](double x_mm, double y_mm) {
    const cv::Point2d pixel = game.shot.view.photoFromSheet({x_mm, y_mm});
    return PointPx{pixel.x, pixel.y};
  };
  const std::array paper{corner(271, 199), corner(269, -10), corner(-11, -9), corner(-10, 201)};
  const Referee referee = refereeOf();
  const Result<Sighting> placed = referee.place({game.shot.bgr}, "manor-1", paper);
  ASSERT_TRUE(placed);
  EXPECT_LT(distanceMm(placed->view.warp.sheetFromPhoto(corner(60, 50)), {60, 50}), 0.2);
  EXPECT_FALSE(referee.place({game.shot.bgr}, "manor-2", paper));
}

TEST(Photos, ALargeOneIsDecodedWhollyOnlyForASheetThatIsSmallInIt) {
  for (const double fill : {0.85, 0.3}) {
    Scenario scenario = plainGame();
    scenario.camera.size_px = {4032, 3024};
    scenario.camera.fill = fill;
    const Simulation played = simulate(room(1), scenario);
    Photo photo = decodePhoto(played.shot.jpeg, {.lazily = true}).value();
    EXPECT_EQ(photo.bgr.size(), cv::Size(2016, 1512));
    bool was_asked = false;
    photo.finer = [&, finer = photo.finer] {
      was_asked = true;
      return finer();
    };
    expectRight(readRoom(refereeOf(), {{photo}}, {}), played.truth);
    EXPECT_EQ(was_asked, fill < 0.5);
  }
}

}  // namespace
}  // namespace sleuth
