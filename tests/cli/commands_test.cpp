#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "platform/store/photo_file.h"
#include "tests/cli/run_sleuth.h"
#include "tests/support/plain_room.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using testing::HasSubstr;

std::vector<json> resultsOf(const Outcome& outcome) {
  std::vector<json> results;
  std::istringstream lines(outcome.out);
  for (std::string line; std::getline(lines, line);) results.push_back(json::parse(line));
  return results;
}

class Commands : public testing::Test {
 protected:
  Commands() {
    room_.save(scratch_, "maps");
    scratch_.write("played.jpg", room_.playedScan());
    scratch_.write("clean.jpg", room_.cleanScan());
  }

  Outcome run(const QString& line) const { return runSleuth(scratch_, line); }

  ScratchFolder scratch_;
  PlainRoom room_{"hall"};
};

TEST_F(Commands, HelpAndVersionSucceed) {
  EXPECT_THAT(run("--version").out, testing::StartsWith("sleuth 1."));
  EXPECT_THAT(run("--help").out, testing::AllOf(HasSubstr("score"), HasSubstr("ink")));
  const Outcome help = run("score --help");
  EXPECT_EQ(help.exit_code, 0);
  EXPECT_THAT(help.out, testing::AllOf(HasSubstr("--police CARD"), HasSubstr("sharp-sleuth")));
}

TEST_F(Commands, ANameIsOneLineWithoutControls) {
  for (const QString& control : {QString("\n"), QString(QChar(0x9B)), QString(QChar(0x202E))}) {
    for (const QString line :
         {"game new --player Bo --player", "rogues new Ada Bo", "map set maps/hall.json --name"}) {
      const Outcome outcome = runProgram(SLEUTH_PROGRAM, scratch_, line.split(' ') << "C" + control + "y");
      EXPECT_EQ(outcome.exit_code, 2) << line.toStdString();
      EXPECT_THAT(outcome.err, HasSubstr("must be one line")) << line.toStdString();
    }
  }
  ASSERT_EQ(run("game new --player Zoé --player Bo --game g").exit_code, 0);
  EXPECT_EQ(
      runProgram(SLEUTH_PROGRAM, scratch_, {"game", "count", "--coins", "1", "--name", "a\nb", "--game", "g"})
          .exit_code,
      2);
  std::string saved = scratch_.read("g");
  scratch_.write("g", saved.insert(saved.find("Zoé"), "Ada\\n"));
  EXPECT_THAT(run("game show --game g").out, HasSubstr("Ada Zoé")) << "A stored name never stops a game.";
}

TEST_F(Commands, NoControlReachesTheTerminalAndJsonKeepsItsValue) {
  const QString name = QString("é") + QChar(0x1B) + QChar(0x9B) + QChar(0x202E) + QChar(0x2066) + ".jpg";
  const char* const shown = R"(é\u001b\u009b\u202e\u2066.jpg)";
  EXPECT_THAT(runProgram(SLEUTH_PROGRAM, scratch_, {"score", name, "--maps", "maps"}).err, HasSubstr(shown));
  const Outcome outcome = runProgram(SLEUTH_PROGRAM, scratch_, {"score", name, "--maps", "maps", "--json"});
  EXPECT_THAT(outcome.out, HasSubstr(shown));
  EXPECT_EQ(resultsOf(outcome).at(0).at("photo"), name.toStdString());
}

TEST_F(Commands, AMapIsNamedByItsIdToo) {
  room_.save(scratch_, "data/maps");
  EXPECT_EQ(resultsOf(run("score played.jpg --map hall --json")).at(0).at("total"), 4);
  EXPECT_EQ(run("ink played.jpg --map hall --mask ink.png").exit_code, 0);
  EXPECT_EQ(resultsOf(run("score played.jpg --map manor-1 --json")).at(0).at("reason"), "unknown_sheet");
  EXPECT_EQ(resultsOf(run("score played.jpg --map cellar --json")).at(0).at("reason"), "unreadable_file");
}

TEST_F(Commands, AWrongCallExitsWith2AndSaysWhy) {
  const std::vector<std::pair<QString, std::string>> calls = {
      {"", "Name a command"},
      {"judge played.jpg", "judge"},
      {"score", "PHOTO is required"},
      {"score played.jpg --fast", "--fast"},
      {"score played.jpg --police siren", "shh, dangerous-laser, sharp-sleuth"},
      {"score played.jpg --marker tartan", "tartan"},
      {"score played.jpg --map maps/hall.json --maps maps", "excludes"},
      {"score played.jpg --maps nowhere", "nowhere does not exist"},
      {"score absent.jpg --maps maps", "absent.jpg does not exist"},
      {"ink played.jpg --map maps/hall.json", "--mask is required"},
  };
  for (const auto& [line, says] : calls) {
    const Outcome outcome = run(line);
    EXPECT_EQ(outcome.exit_code, 2) << says;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(says));
  }
}

TEST_F(Commands, ScorePrintsATallyAndSaysHowToGetThePicture) {
  const Outcome outcome = run("score played.jpg --map maps/hall.json");
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("Coins: 5 of 6"), HasSubstr("Lasers: 1 of 1"),
                                          HasSubstr("--overlay")));
}

TEST_F(Commands, ScoreFindsTheRoomAndAppliesTheCards) {
  PlainRoom("attic", 2).save(scratch_, "maps");
  const Outcome outcome =
      run("score --treasure spring-shoes --treasure skeleton-key played.jpg --maps maps --police "
          "Dangerous-Laser --json");
  ASSERT_EQ(outcome.exit_code, 0) << outcome.out << outcome.err;
  EXPECT_EQ(json::parse(outcome.out).at("map"), "hall");
  EXPECT_EQ(json::parse(outcome.out).at("total"), 5 - 3);
  EXPECT_EQ(json::parse(run("score played.jpg --maps maps --late --json").out).at("total"), 5 - 1 - 3);
}

TEST_F(Commands, SeveralPhotosGiveALineEachAndTheHighestExitCode) {
  EXPECT_EQ(run("score clean.jpg played.jpg --maps maps").exit_code, 1);
  const Outcome outcome = run("score clean.jpg absent.jpg played.jpg --maps maps --json --overlay seen.png");
  EXPECT_EQ(outcome.exit_code, 2);
  const std::vector<json> results = resultsOf(outcome);
  ASSERT_EQ(results.size(), 3);
  EXPECT_EQ(results[0].at("reason"), "no_path");
  EXPECT_EQ(results[1].at("reason"), "unreadable_file");
  EXPECT_EQ(results[2].at("status"), "scored");
  EXPECT_TRUE(loadPhoto(scratch_ / "seen-1.png"));
  EXPECT_FALSE(fs::exists(scratch_ / "seen-2.png"));
  EXPECT_TRUE(loadPhoto(scratch_ / "seen-3.png"));
}

TEST_F(Commands, TheUsersOwnMapsAreSearchedAndABadOneIsReported) {
  room_.save(scratch_, "data/maps");
  scratch_.write("data/maps/torn.json", "{");
  const Outcome outcome = run("score played.jpg --json");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_EQ(json::parse(outcome.out).at("map"), "hall");
  EXPECT_THAT(outcome.err, HasSubstr("torn.json"));
}

TEST_F(Commands, AnOutputNeverReplacesAPhotoOrABlank) {
  EXPECT_THAT(run("score played.jpg --maps maps --overlay maps/hall.png").err, HasSubstr("blank sheet"));
  EXPECT_EQ(run("score played.jpg --maps maps --overlay played.jpg").exit_code, 2);
  EXPECT_EQ(run("score --maps maps --overlay clean.jpg played.jpg").exit_code, 2);
  EXPECT_EQ(run("ink played.jpg --maps maps --mask maps/hall.png").exit_code, 2);
  EXPECT_TRUE(scratch_.read("played.jpg") == room_.playedScan());
  EXPECT_TRUE(scratch_.read("clean.jpg") == room_.cleanScan());
}

TEST_F(Commands, AnOverlayThatCannotBeWrittenStillLeavesTheScore) {
  const Outcome outcome = run("score played.jpg --maps maps --overlay nowhere/seen.png");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.out, HasSubstr("Total"));
  EXPECT_THAT(outcome.err, HasSubstr("seen.png cannot be written"));
}

TEST_F(Commands, InkWritesThePathOverTheMapsArea) {
  ASSERT_EQ(run("ink played.jpg --map maps/hall.json --mask ink.png").exit_code, 0);
  cv::Mat1b mask;
  cv::extractChannel(loadPhoto(scratch_ / "ink.png").value().bgr, mask, 0);
  const cv::Rect ink = cv::boundingRect(mask);
  EXPECT_NEAR(297.0 * ink.x / mask.cols, 24, 1);
  EXPECT_NEAR(297.0 * ink.br().x / mask.cols, 273, 1);
  EXPECT_NEAR(210.0 * ink.y / mask.rows, 104, 1);
  EXPECT_NEAR(210.0 * ink.br().y / mask.rows, 106, 1);
}

TEST_F(Commands, InkIsBlackForACleanSheetAndForAnotherColour) {
  for (const QString photo : {"clean.jpg", "played.jpg --marker green"}) {
    ASSERT_EQ(run("ink " + photo + " --map maps/hall.json --mask ink.png").exit_code, 0);
    EXPECT_EQ(cv::norm(loadPhoto(scratch_ / "ink.png").value().bgr), 0);
  }
}

TEST(BundledMaps, AreFoundFromTheBuildTreeAndFromAMovedInstallation) {
  const ScratchFolder scratch;
  scratch.write("manor.jpg", PlainRoom::scanOf(loadPhoto("room_maps/manor-1.png").value().bgr));
  EXPECT_EQ(runSleuth(scratch, "ink manor.jpg --mask built.png").exit_code, 0);

  ASSERT_EQ(runProgram(SLEUTH_CMAKE, scratch, {"--install", SLEUTH_BUILD_DIR, "--prefix", "first"}).exit_code,
            0);
  fs::rename(scratch / "first", scratch / "moved");
  const QString installed = QString::fromStdString(utf8Of(scratch / "moved/bin/sleuth"));
  EXPECT_EQ(runProgram(installed, scratch, {"ink", "manor.jpg", "--mask", "installed.png"}).exit_code, 0);

  fs::remove_all(scratch / "moved/share");
  EXPECT_THAT(runProgram(installed, scratch, {"score", "manor.jpg"}).err, HasSubstr("There is no map"));
}

}  // namespace
}  // namespace sleuth
