#include <gmock/gmock.h>

#include <opencv2/imgproc.hpp>

#include "tests/vision/simulated_reading.h"

// What is ink on a sheet and what is not: real paper's edges and creases, dark print, and other pens.
namespace sleuth {
namespace {

using simulator::PenPath;
using simulator::Sheet;

cv::Rect pixelsOf(const BoxMm& box, const Sheet& sheet) {
  return {cv::Point2d(box.min.x, box.min.y) * pxPerMm(sheet),
          cv::Point2d(box.max.x, box.max.y) * pxPerMm(sheet)};
}

// A Room whose blank was changed, as the referee sees it in a photo of `played`.
Ink inkOn(const Sheet& blank, const Sheet& played) {
  SheetView view = refereeOf({1}).locate({photograph(played, plainGame().camera).bgr}).value().view;
  cv::resize(blank.bgr, view.blank, view.grid.pixels(), 0, 0, cv::INTER_AREA);
  return findInk(view);
}

Sheet copyOf(const Sheet& sheet) { return {sheet.map, sheet.bgr.clone()}; }

Reading readingOfSheet(const Sheet& played) {
  return readingOf({photograph(played, plainGame().camera).bgr}, refereeOf({1}));
}

// The plain game, of which a second pen draws the last third.
Sheet finishedWith(const simulator::InkColor& color, double width_mm, PenPath& path) {
  path = playRoom(room(1).map, plainGame().play);
  simulator::PenStroke& stroke = path.front();
  const auto handover = stroke.begin() + 2 * std::ssize(stroke) / 3;
  for (auto& point : std::ranges::subrange(handover, stroke.end())) point.width_mm = width_mm;
  return drawOn(drawOn(room(1), {{stroke.begin(), handover}}), {{handover, stroke.end()}}, {.color = color});
}

TEST(Account, TheTableAlongThePapersEdgeIsNotInk) {
  Sheet blank = copyOf(room(1));
  const SizeMm size = blank.map.size;
  const cv::Rect all({}, blank.bgr.size());
  blank.bgr(pixelsOf({{size.width - 9, 70}, {size.width + 1, 140}}, blank) & all) = cv::Vec3b::all(250);
  Sheet played = copyOf(blank);
  played.bgr(pixelsOf({{size.width - 3, 70}, {size.width + 1, 140}}, blank) & all) = cv::Vec3b(50, 100, 190);
  EXPECT_EQ(cv::countNonZero(inkOn(blank, played).mask), 0);
}

TEST(Account, ACreaseIsNoPath) {
  const PenPath crease = simulator::penThrough({{{20, 112}, {240, 118}}}, {.width_mm = 1});
  EXPECT_EQ(reasonFor(readingOfSheet(drawOn(room(1), crease, {.color = cv::Vec3d::all(0.35)}))), "no_path");
}

TEST(Account, ASheetThatWasFoldedInFourHasNoPathButTheOneDrawn) {
  simulator::Scenario game = plainGame();
  game.camera.creases = 2;
  for (game.camera.seed = 1; game.camera.seed <= 3; ++game.camera.seed) {
    EXPECT_EQ(reasonFor(readingOf({photograph(room(1), game.camera).bgr}, refereeOf({1}))), "no_path");
    const simulator::Simulation played = simulate(room(1), game);
    expectRight(readingOf({played.shot.bgr}, refereeOf({1})), played.truth);
  }
}

TEST(Account, BeadsOfInkAreOneLine) {
  simulator::Scenario game = plainGame();
  game.play.pen.width_mm = 3.2;
  game.play.pen.flatness = 0.4;
  game.marker.beading = 0.3;
  const simulator::Simulation played = simulate(room(1), game);
  expectRight(readingOf({played.shot.bgr}, refereeOf({1})), played.truth);
}

TEST(Account, ALineGoesOnStraightWithASecondPenAndAThird) {
  const PenPath path = simulator::penThrough(
      {{{70, 115}, {110, 105}, {150, 120}}, {{150, 120}, {160, 95}}, {{160, 95}, {145, 82}}});
  const Sheet played =
      drawOn(drawOn(drawOn(room(1), {path[0]}), {path[1]}, {.color = simulator::inkColor("blue")}), {path[2]},
             {.color = simulator::inkColor("green")});
  const Ink ink = inkOn(room(1), played);
  for (const simulator::PenStroke& stroke : path)
    EXPECT_EQ(ink.mask(ink.grid.nearestPixel(stroke[stroke.size() / 2].at)), 255);
}

TEST(Account, AStripThatThePrinterLeftWhiteMakesNoInk) {
  Sheet printed = copyOf(room(1));
  printed.bgr.rowRange(0, cvRound(4.5 * pxPerMm(printed))) = cv::Scalar::all(255);
  const PenPath path = playRoom(room(1).map, plainGame().play);
  expectRight(readingOfSheet(drawOn(printed, path)), truthOf(room(1).map, path));
}

TEST(Account, GlareHidesNothingWhereThePrintShowsInFull) {
  const BoxMm box = boundsOf(featuresOfKind(room(1).map, "coin").back()->shape);
  const auto hidden_in = [&](const Sheet& sheet) {
    SheetView view = refereeOf({1}).locate({photograph(sheet, plainGame().camera).bgr}).value().view;
    view.hidden = {{HiddenBy::kGlare, {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}}};
    return findInk(view).hidden;
  };
  EXPECT_THAT(hidden_in(room(1)), testing::IsEmpty());
  Sheet burnt = copyOf(room(1));
  burnt.bgr(pixelsOf(box, burnt)) = cv::Vec3b::all(255);
  EXPECT_THAT(hidden_in(burnt), testing::Contains(testing::Field(&HiddenRegion::cause, HiddenBy::kGlare)));
}

TEST(Account, PencilIsAPath) {
  simulator::PlayOptions play = plainGame().play;
  play.pen.width_mm = 0.8;
  const PenPath path = playRoom(room(1).map, play);
  expectRight(readingOfSheet(drawOn(room(1), path, {.color = cv::Vec3d::all(0.5)})),
              truthOf(room(1).map, path));
}

TEST(Account, ALineGoesOnInAnotherColour) {
  PenPath path;
  const Reading reading = readingOfSheet(finishedWith(simulator::inkColor("blue"), 2, path));
  expectRight(reading, truthOf(room(1).map, path));
}

TEST(Account, ALineGoesOnWithABallpoint) {
  PenPath path;
  const Reading reading = readingOfSheet(finishedWith(simulator::inkColor("blue"), 0.6, path));
  ASSERT_FALSE(reading.refusal) << textOf(*reading.refusal);
  EXPECT_TRUE(reading.decision.verdict.exited.answer);
  const simulator::Truth truth = truthOf(room(1).map, path);
  for (const complices::JudgedContact& contact : reading.decision.verdict.contacts)
    EXPECT_TRUE(contact.touched.answer == (truth.gap_mm.at(contact.id) < 0) || contact.touched.doubt)
        << contact.id;
}

TEST(Account, AnotherPensLineAcrossThePathIsNoPartOfIt) {
  const PenPath path = simulator::penThrough({{{70, 115}, {110, 105}, {150, 120}, {160, 90}}});
  const PenPath doodle = simulator::penThrough({{{95, 85}, {105, 125}, {130, 135}}});
  const Sheet played =
      drawOn(drawOn(room(1), path), doodle, {.color = simulator::inkColor("green"), .strength = 0.7});
  expectRight(readingOfSheet(played), truthOf(room(1).map, path));
}

TEST(Account, InkIsFollowedByItsHueOverDarkPrint) {
  Sheet blank = copyOf(room(1));
  const cv::Rect band = pixelsOf({{95, 112}, {135, 122}}, blank);
  blank.bgr(band) = cv::Vec3b::all(30);
  const PenPath path = simulator::penThrough({{{105, 90}, {115, 117}, {125, 140}}});
  Sheet played = drawOn(blank, path);
  // Dry-erase pigment lies on the sheet and scatters a little light of its own colour.
  cv::Mat1b inked;
  cv::inRange(played.bgr(band), cv::Scalar::all(0), cv::Scalar(255, 20, 255), inked);
  played.bgr(band).setTo(cv::Scalar(25, 22, 60), inked);
  const Ink ink = inkOn(blank, played);
  EXPECT_EQ(ink.mask(ink.grid.nearestPixel({115, 117})), 255);
  EXPECT_EQ(ink.mask(ink.grid.nearestPixel({125, 117})), 0);
}

}  // namespace
}  // namespace sleuth
