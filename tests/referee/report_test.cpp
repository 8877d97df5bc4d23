#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

#include "referee/report/marks.h"
#include "referee/report/overlap_tour.h"
#include "referee/report/overlay.h"
#include "referee/report/pins.h"
#include "referee/report/result_json.h"
#include "referee/report/tally_text.h"
#include "tests/scoring/played_room.h"

namespace sleuth {
namespace {

using complices::PlayedRoom;
using nlohmann::json;
using testing::HasSubstr;

json resultOf(const PlayedRoom& room) { return json::parse(verdictJson(room.seen, room.scored(), "a.jpg")); }

cv::Mat3b greySheet() { return {cv::Size(297, 210), cv::Vec3b::all(128)}; }

int pixelsOf(Mark mark, const cv::Mat3b& overlay, BoxMm box) {
  const double px_per_mm = kOverlaySheetPx / 297.0;
  const cv::Rect area(cv::Point2d(box.min.x, box.min.y) * px_per_mm,
                      cv::Point2d(box.max.x, box.max.y) * px_per_mm);
  cv::Mat1b found;
  cv::inRange(overlay(area), colorOf(mark), colorOf(mark), found);
  return cv::countNonZero(found);
}

TEST(ResultJson, HoldsTheVerdict) {
  PlayedRoom room;
  room.touch("coin", 8).touch("laser", 3).event("overlap-1", EventKind::kCrossing);
  room.contact("laser-4").gap.value_mm = 0.2;
  room.contact("laser-4").doubt = complices::someDoubt();
  const json result = resultOf(room);
  const json expected = {{"status", "scored"}, {"photo", "a.jpg"},   {"map", "room"},       {"exited", true},
                         {"overlaps", 1},      {"wall_passes", 0},   {"lifts", 0},          {"total", 5},
                         {"lowest_total", 4},  {"highest_total", 5}, {"provisional", false}};
  for (const auto& [key, value] : expected.items()) EXPECT_EQ(result.at(key), value) << key;
  EXPECT_EQ(
      result.at("contacts").at(1),
      json({{"id", "coin-1"}, {"kind", "coin"}, {"touched", true}, {"gap_mm", -2}, {"uncertainty_mm", 0.3}}));
  EXPECT_EQ(result.at("close_calls"),
            json::parse(R"([{"about": "laser-4", "why": "glare", "changes_total": true,
                             "name": "laser-4", "at": [160, 160]}])"));
  EXPECT_EQ(result.at("path").at(0).at(0), json({20, 100}));
}

TEST(ResultJson, ListsOnlyCoinsLasersAndTreasures) {
  PlayedRoom room;
  room.add("relic-1", "relic", Circle{{9, 9}, 3});
  EXPECT_EQ(resultOf(room).at("contacts").size(), 10 + 5 + 1);
}

TEST(ResultJson, TheNarrowestMissIsNotRoundedToATouch) {
  PlayedRoom room;
  room.contact("treasure-1").gap.value_mm = 0.001;
  EXPECT_EQ(resultOf(room).at("contacts").at(0).at("gap_mm"), 0.01);
}

TEST(ResultJson, ARefusalIsOneLineWhateverThePhotoIsCalled) {
  EXPECT_EQ(refusalJson(message("no_path.test", "Draw first."), "a\n\xFF"),
            R"({"status":"refused","photo":"a\n)"
            "\uFFFD"
            R"(","reason":"no_path","message":"Draw first."})");
}

TEST(TallyText, AddsUpLineByLine) {
  PlayedRoom room;
  room.map.name = "The Hall";
  room.seen.ink_color = "red";
  room.touch("coin", 8).touch("laser", 3);
  const std::string text = tallyText(room.map, room.seen, room.scored());
  EXPECT_THAT(text, testing::StartsWith("The Hall (room), in red marker\n"));
  EXPECT_THAT(text, HasSubstr("\n  Coins: 8 of 10 touched               +8\n"));
  EXPECT_THAT(text, HasSubstr("\n  Lasers: 3 of 5 touched               -3\n"));
  EXPECT_THAT(text, testing::EndsWith("\n  Total                                 5"));
}

TEST(TallyText, SaysWhatIsNotSettled) {
  PlayedRoom room;
  room.touch("coin", 2).event("wall-pass-1", EventKind::kWallPass);
  room.contact("laser-4").doubt = complices::someDoubt();
  const std::string text = tallyText(room.map, room.seen, room.scored());
  EXPECT_THAT(text, HasSubstr("provisional"));
  EXPECT_THAT(text, HasSubstr("between 1 and 2"));
  EXPECT_THAT(text, HasSubstr("laser-4: not touched (glare)"));
}

TEST(TallyText, ExplainsATotalRaisedToZero) {
  PlayedRoom room;
  room.touch("laser", 2);
  EXPECT_THAT(tallyText(room.map, room.seen, room.scored()), HasSubstr("The sum is -2"));
}

TEST(Overlay, MarksThePathAndOnlyWhatItTouched) {
  PlayedRoom room;
  room.touch("coin", 1).touch("laser", 1);
  const cv::Mat3b overlay = drawOverlay(greySheet(), room.map, room.seen, room.scored());
  EXPECT_GT(pixelsOf(Mark::kPath, overlay, {{100, 99}, {200, 101}}), 400);
  EXPECT_GT(pixelsOf(Mark::kCoin, overlay, {{5, 35}, {35, 65}}), 200);
  EXPECT_EQ(pixelsOf(Mark::kCoin, overlay, {{50, 35}, {290, 65}}), 0);
  EXPECT_GT(pixelsOf(Mark::kLaser, overlay, {{25, 135}, {55, 185}}), 200);
  EXPECT_EQ(pixelsOf(Mark::kLaser, overlay, {{70, 135}, {290, 185}}), 0);
  const BoxMm legend{{300, 0}, {380, 209}};
  EXPECT_GT(pixelsOf(Mark::kCoin, overlay, legend), 0);
  EXPECT_EQ(pixelsOf(Mark::kCloseCall, overlay, legend), 0);
}

TEST(Overlay, ARefusalShowsTheInk) {
  cv::Mat1b mask = cv::Mat1b::zeros(210, 297);
  mask(cv::Rect(10, 10, 5, 5)) = 255;
  const cv::Mat3b overlay = drawRefusal(greySheet(), mask, PlayedRoom().map, complices::someDoubt());
  EXPECT_GT(pixelsOf(Mark::kInk, overlay, {{10, 10}, {15, 15}}), 600);
  EXPECT_EQ(pixelsOf(Mark::kInk, overlay, {{20, 0}, {290, 200}}), 0);
}

TEST(Overlaps, TwoOfOneLoopHaveEachTheirOwnPassesAndBadgesOffTheInk) {
  complices::PlayedRoom room;
  room.draw({{20, 100}, {160, 100}, {160, 90}, {150, 90}, {150, 110}, {140, 110}, {140, 80}, {280, 100}});
  room.event("overlap-1", EventKind::kCrossing, {150, 100}, {150, 101}).along_mm = 169;
  room.event("overlap-2", EventKind::kCrossing, {140, 100}, {140, 99}).along_mm = 199;
  const complices::Verdict verdict = room.scored();
  const std::vector<complices::Matter> matters = mattersOf(verdict);
  const std::vector<TourStop> tour = overlapTourOf(matters);
  ASSERT_EQ(tour.size(), 2U);
  EXPECT_EQ(textOf(tour[1].title), "Overlap 2 of 2");
  const TwoPasses down = passesOf(room.seen, matters[tour[0].matter]);
  const TwoPasses up = passesOf(room.seen, matters[tour[1].matter]);
  EXPECT_LT(down.later.front().at.y, down.later.back().at.y);
  EXPECT_GT(up.later.front().at.y, up.later.back().at.y);
  EXPECT_NEAR(up.earlier[up.earlier.size() / 2].at.x, 140, 2);
  EXPECT_EQ(up.earlier.front().at.y, 100);
  for (const Pin& pin : pinsOf({&room.map, &room.seen, &verdict})) {
    for (const PathPoint& point : room.seen.strokes.front()) ASSERT_GT(distanceMm(point.at, pin.badge), 5);
  }
}

}  // namespace
}  // namespace sleuth
