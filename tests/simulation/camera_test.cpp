#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "tests/simulator/scenario.h"

namespace sleuth::simulator {
namespace {

Sheet whiteSheet() { return {{.size = {200, 150}}, cv::Mat3b(900, 1200, cv::Vec3b(255, 255, 255))}; }

// The share of the green light that is missing from each pixel.
cv::Mat1f darkness(const cv::Mat3b& bgr) {
  cv::Mat green;
  cv::extractChannel(bgr, green, 1);
  cv::Mat1f missing;
  green.convertTo(missing, CV_32F, -1.0 / 255, 1);
  return missing;
}

TEST(SimulatedMarker, InkIsWhereAndAsWideAsThePathSays) {
  const Sheet sheet =
      drawOn(whiteSheet(), penThrough({{{20, 50}, {180, 50}}}, {.width_mm = 2}), {.streaks = 0});
  const cv::Moments across = cv::moments(darkness(sheet.bgr).col(600));
  EXPECT_NEAR((across.m01 / across.m00 + 0.5) / 6, 50, 0.01);
  EXPECT_NEAR(across.m00 / (1 - inkColor("red")[1]) / 6, 2, 0.06);
}

TEST(SimulatedMarker, ACrossingIsTwoLayers) {
  const Sheet sheet = drawOn(whiteSheet(), penThrough({{{20, 80}, {80, 80}, {50, 110}, {50, 60}}}),
                             {.color = {0.5, 0.5, 0.5}, .streaks = 0});
  EXPECT_NEAR(sheet.bgr(480, 180)[0], 128, 1);
  EXPECT_NEAR(sheet.bgr(480, 300)[0], 64, 1);
}

TEST(SimulatedCamera, ADotAppearsWhereTheViewpointSays) {
  const PointMm dot{170, 30};
  const Sheet sheet = drawOn(whiteSheet(), penThrough({{dot}}, {.width_mm = 3}), {.streaks = 0});
  for (const bool mirrored : {false, true}) {
    const Shot shot =
        photograph(sheet, {.turn_degrees = 117, .tilt_degrees = 40, .curl_mm = 9, .mirrored = mirrored});
    const cv::Point2d expected = shot.view.photoFromSheet(dot);
    const cv::Rect around(cv::Point(expected) - cv::Point(20, 20), cv::Size(41, 41));
    const cv::Moments spot = cv::moments(darkness(shot.bgr(around)) > 0.45);
    EXPECT_NEAR(around.x + (spot.m10 / spot.m00), expected.x, 0.3);
    EXPECT_NEAR(around.y + (spot.m01 / spot.m00), expected.y, 0.3);
    EXPECT_LT(distanceMm(shot.view.sheetFromPhoto(expected), dot), 0.01);
  }
}

TEST(SimulatedCamera, MirrorsAndCutsOff) {
  const SizeMm size{200, 150};
  const Viewpoint mirrored(size, {.mirrored = true});
  EXPECT_GT(mirrored.photoFromSheet({0, 75}).x, mirrored.photoFromSheet({200, 75}).x);
  EXPECT_NEAR(Viewpoint(size, {.cut_off = 0.25}).photoFromSheet({50, 75}).x, 0, 1);
}

TEST(SimulatedCamera, TheSeedAloneDecidesThePhoto) {
  const Sheet sheet = loadSheet("room_maps/manor-1.json");
  const auto jpeg = [&](std::uint64_t seed) {
    return simulate(sheet, scenarioOf(sheet.map, "rough", seed)).shot.jpeg;
  };
  const std::string first = jpeg(1);
  EXPECT_TRUE(first == jpeg(1));
  EXPECT_FALSE(first == jpeg(2));
}

TEST(SimulatedCamera, TwoSheetsLieWholeAndApartInOnePhoto) {
  const Sheet green{{.size = {200, 150}}, cv::Mat3b(300, 400, cv::Vec3b(0, 255, 0))};
  const Sheet blue{{.size = {100, 75}}, cv::Mat3b(150, 200, cv::Vec3b(255, 0, 0))};
  for (const std::uint64_t seed : {1, 2, 3}) {
    const Shot shot = photographTogether(green, blue, {.seed = seed, .size_px = {800, 600}});
    const auto area_mm2 = [&](const cv::Scalar& color) {
      cv::Mat1b mask;
      cv::inRange(shot.bgr, color - cv::Scalar::all(70), color + cv::Scalar::all(70), mask);
      return cv::countNonZero(mask) / std::pow(shot.view.pxPerMm(), 2);
    };
    EXPECT_NEAR(area_mm2({0, 255, 0}) / (200 * 150), 1, 0.03);
    EXPECT_NEAR(area_mm2({255, 0, 0}) / (100 * 75), 1, 0.03);
  }
}

TEST(SimulatedCamera, LitterHidesTheLineWhereItLies) {
  const Sheet sheet = drawOn(whiteSheet(), penThrough({{{20, 75}, {180, 75}}}, {.width_mm = 2}));
  for (const Litter litter : {Litter::kDie, Litter::kCoin, Litter::kToken, Litter::kCap, Litter::kScrap}) {
    const Shot shot = photograph(sheet, {.litter = litter, .litter_at = PointMm{100, 75}});
    const Shot without_line = photograph(whiteSheet(), {.litter = litter, .litter_at = PointMm{100, 75}});
    const auto difference_at = [&](PointMm place) {
      const cv::Point pixel = shot.view.photoFromSheet(place);
      return cv::norm(cv::Vec3d(shot.bgr(pixel)) - cv::Vec3d(without_line.bgr(pixel)));
    };
    EXPECT_LT(difference_at({100, 75}), 15);
    EXPECT_GT(difference_at({130, 75}), 100);
  }
}

}  // namespace
}  // namespace sleuth::simulator
