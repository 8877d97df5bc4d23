#include <gmock/gmock.h>

#include <QGuiApplication>
#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

#include "boardmap/map_edits.h"
#include "boardmap/map_json.h"
#include "mapping/maquis/fit_layout.h"
#include "mapping/maquis/layout.h"
#include "mapping/review/check_board.h"
#include "platform/store/map_file.h"
#include "press/maquis/board_art.h"
#include "tests/cli/run_sleuth.h"
#include "tests/simulator/maquis_table.h"

namespace sleuth::maquis {
namespace {

using nlohmann::json;
using testing::HasSubstr;

constexpr const char* kBoardFile = "room_maps/maquis-town.json";

QString inQuotes(const char* file) {
  return '"' + QString::fromStdString(utf8Of(std::filesystem::absolute(file))) + '"';
}

QString readSample(const QString& flags) {
  return "maquis read " + inQuotes("samples/maquis-town.jpg") + " --map " + inQuotes(kBoardFile) + ' ' +
         flags;
}

TEST(OurBoard, CommittedFilesAgreeWithTheSource) {
  EXPECT_TRUE(loadMap(kBoardFile).value().map == ourBoard()) << "Run: draw_rooms --board";
  EXPECT_TRUE(checkBoard(ourBoard()).empty());
  qputenv("QT_QPA_PLATFORM", "offscreen");
  int argument_count = 0;
  const QGuiApplication fonts(argument_count, nullptr);
  QImage drawn = art::boardImage().convertToFormat(QImage::Format_BGR888);
  const cv::Mat pixels(drawn.height(), drawn.width(), CV_8UC3, drawn.bits(), drawn.bytesPerLine());
  const cv::Mat3b committed = simulator::loadSheet(kBoardFile).bgr;
  ASSERT_EQ(pixels.size(), committed.size());
  EXPECT_LT(cv::norm(pixels, committed, cv::NORM_L1) / static_cast<double>(committed.total()), 0.3);
}

TEST(OurBoard, IsPrintedWithItsCardsAndPieces) {
  const ScratchFolder scratch;
  EXPECT_THAT(runSleuth(scratch, "print --maquis --out kit.pdf").out, HasSubstr("pages: 5"));
  EXPECT_THAT(scratch.read("kit.pdf"), testing::StartsWith("%PDF"));
  for (const char* line : {"print --out a.pdf", "print --maquis --level manor --out a.pdf",
                           "print --maquis --only rooms --out a.pdf"})
    EXPECT_EQ(runSleuth(scratch, line).exit_code, 2) << line;
}

TEST(OurBoard, TheCheckNamesEachFault) {
  BoardMap map = ourBoard();
  removeFeature(map, "field_w");
  removeFeature(map, "day-9");
  map.features.at(0).shape = map.features.at(1).shape;
  map.links.emplace_back("fence", "grocer");
  std::vector<std::string> codes;
  for (const MapProblem& problem : checkBoard(map)) codes.push_back(problem.what.code);
  EXPECT_THAT(codes, testing::ElementsAre("maquis.check.lost_location", "maquis.check.overlap",
                                          "maquis.check.lost_day", "maquis.check.lost_road",
                                          "maquis.check.new_road"));
}

TEST(OwnBoard, MapCheckNamesALostLocation) {
  const ScratchFolder scratch;
  BoardMap map = ourBoard();
  removeFeature(map, "field_w");
  std::filesystem::copy_file("room_maps/" + map.image, scratch / map.image);
  ASSERT_TRUE(saveFile(scratch / "board.json", mapToJson(map)));
  const Outcome outcome = runSleuth(scratch, "map check board.json");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, HasSubstr("field_w"));
}

TEST(OwnBoard, WithoutRingsToGoByTheLayoutIsTheUsualOne) {
  cv::Mat3b noise(420, 600);
  cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 255);
  const FittedLayout fitted = fitLayout(noise, {300, 210});
  EXPECT_EQ(featuresOfKind(fitted.map, "location").size(), 17);
  EXPECT_EQ(unconfirmedOf(fitted.map).size(), fitted.map.features.size());
  EXPECT_THAT(featuresOfKind(fitted.map, "space"), testing::IsEmpty());
}

TEST(OwnBoard, IsMadeFromAnUpsideDownPhotoAndThenRead) {
  const ScratchFolder scratch;
  const simulator::Sheet board = simulator::loadSheet(kBoardFile);
  scratch.write("blank.jpg", photograph(board, {.margin_mm = 0,
                                                .fill = 0.85,
                                                .turn_degrees = 176,
                                                .tilt_degrees = 12,
                                                .table = simulator::Table::kWhite,
                                                .uneven_light = 0.15})
                                 .jpeg);
  const Outcome made = runSleuth(scratch, "maquis board blank.jpg --size 260x190 --out mine.json");
  ASSERT_EQ(made.exit_code, 0) << made.err;
  const BoardMap map = loadMap(scratch / "mine.json").value().map;
  EXPECT_EQ(map.links, board.map.links);
  for (const Feature& feature : board.map.features)
    EXPECT_LT(distanceMm(anchorOf(findFeature(map, feature.id)->shape), anchorOf(feature.shape)), 2)
        << feature.id;
  EXPECT_EQ(runSleuth(scratch, "maquis board blank.jpg --out mine.json").exit_code, 2);

  const simulator::MaquisTable table = simulator::maquisTableOf(board.map, 6);
  scratch.write("day.jpg",
                photograph(board, table.figures, table.lamp, simulator::cameraPreset("everyday", 6)).jpeg);
  const json read = json::parse(runSleuth(scratch, "maquis read day.jpg --map mine.json --json").out);
  EXPECT_EQ(read.at("pawns"), json(table.pawns));
  EXPECT_EQ(read.at("day"), table.day);
}

TEST(ReadCommand, ReadsTheSampleAmongTheBundledMaps) {
  const ScratchFolder scratch;
  const Outcome outcome =
      runSleuth(scratch, "maquis read --json --overlay seen.png " + inQuotes("samples/maquis-town.jpg"));
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  const json read = json::parse(outcome.out);
  const simulator::MaquisTable table = simulator::maquisTableOf(ourBoard(), 10);
  EXPECT_EQ(read.at("status"), "read");
  EXPECT_EQ(read.at("map"), "maquis-town");
  EXPECT_EQ(read.at("pawns"), json(table.pawns));
  EXPECT_EQ(read.at("day"), table.day);
  EXPECT_EQ(read.at("cut_off"), json::array({"black_market", "pont_du_nord", "spare_room_ne"}));
  EXPECT_FALSE(read.contains("differences"));
  EXPECT_THAT(scratch.read("seen.png"), testing::StartsWith("\x89PNG"));
}

TEST(ReadCommand, UsesTheGameInProgressAndTheFlagsAndSaysSo) {
  const ScratchFolder scratch;
  ASSERT_EQ(runSleuth(scratch, "maquis new").exit_code, 0);
  const std::string out =
      runSleuth(
          scratch,
          readSample("--safe-house spare_room_w --closed fence,baradat --on-mission b --rule Cafe=worker"))
          .out;
  EXPECT_THAT(out, HasSubstr("with the game in progress"));
  EXPECT_THAT(out, HasSubstr("A Safe House in the West Spare Room"));
  EXPECT_THAT(out, HasSubstr("Closed: Fence to Rue Baradat"));
  EXPECT_THAT(out, HasSubstr("A worker on Mission B"));
  EXPECT_THAT(out, HasSubstr("Cafe: the photo shows a worker, and the game has nobody"));
  EXPECT_THAT(runSleuth(scratch, readSample("--no-game")).out, testing::Not(HasSubstr("the game")));
}

TEST(ReadCommand, CannotBothUseAGameAndLeaveItOut) {
  const ScratchFolder scratch;
  const Outcome outcome = runSleuth(scratch, readSample("--game a.sleuth-game --no-game"));
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("excludes"));
}

TEST(ReadCommand, RefusesWrongCalls) {
  const ScratchFolder scratch;
  for (const char* flags : {"--rule fence", "--rule day=16", "--rule fence=horse", "--rule safe_house=worker",
                            "--closed fence,grocer", "--safe-house cafe", "--game none.json"}) {
    const Outcome outcome = runSleuth(scratch, readSample(flags));
    EXPECT_EQ(outcome.exit_code, 2) << flags;
    EXPECT_FALSE(outcome.err.empty()) << flags;
  }
  const Outcome missing = runSleuth(scratch, "maquis read none.jpg --json");
  EXPECT_EQ(missing.exit_code, 2);
  EXPECT_EQ(json::parse(missing.out).at("reason"), "unreadable_file");
}

}  // namespace
}  // namespace sleuth::maquis
