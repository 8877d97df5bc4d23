#include <gmock/gmock.h>

#include <atomic>
#include <sstream>
#include <thread>

#include "cli/score/in_order.h"
#include "platform/pictures/decode.h"
#include "platform/results_csv.h"
#include "tests/cli/run_sleuth.h"
#include "tests/photo/picture_files.h"
#include "tests/support/plain_room.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::vector<std::string> linesOf(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

TEST(InOrder, DeliversInOrderAndNobodyRunsFarAheadOfASlowTask) {
  int given = 0;
  std::atomic<int> finished = 0;
  std::vector<int> delivered;
  const auto work = [&](int task) {
    // The first can end only if the others are worked on meanwhile.
    while (task == 0 && finished < 31) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    if (task == 0) {
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
      EXPECT_EQ(finished, 31);
    }
    ++finished;
    return task;
  };
  cli::workInOrder(
      3, [&] { return given < 500 ? std::optional(given++) : std::nullopt; }, work,
      [&](int task) { delivered.push_back(task); });
  EXPECT_EQ(delivered.size(), 500);
  EXPECT_TRUE(std::ranges::is_sorted(delivered));
}

TEST(InOrder, AnExceptionStopsEveryThread) {
  int given = 0;
  const auto work = [](int task) { return task == 5 ? throw std::runtime_error("five") : task; };
  EXPECT_THROW(cli::workInOrder(
                   3, [&] { return std::optional(given++); }, work, [](int /*task*/) {}),
               std::runtime_error);
}

TEST(Csv, NamesStayText) {
  for (const std::string name :
       {"=1+1", "+x",  "-x",       "@SUM(A1)",   " =x",  "\tx",    "＝x", "#N/A", "'x",  "007",
        "1-2",  "1e5", "12:30 PM", "2026-12-25", "MAR1", "2 Sept", "(5)", "5 €",  "50%", "True"})
    EXPECT_EQ(csvText(name), "\"'" + name + '"');
  for (const std::string name : {"manor-1", "2026-12-25.jpg", "Pièce; 3, bis.png", "may", "two\nlines", ""})
    EXPECT_EQ(csvText(name), '"' + name + '"');
  EXPECT_EQ(csvText(R"(a",=b)"), R"("a"",=b")");
}

class Folders : public testing::Test {
 protected:
  Folders() { room_.save(scratch_, "maps"); }

  Outcome run(const QString& line) const { return runSleuth(scratch_, line + " --maps maps"); }

  ScratchFolder scratch_;
  PlainRoom room_{"1-2"};
  std::string played_ = room_.playedScan();
};

TEST_F(Folders, EveryPictureIsScoredInOrderPastABadOne) {
  scratch_.write("night/room-10.JPG", played_);
  scratch_.write("night/Room-2 é", played_);
  scratch_.write("night/room-3.jpg", "half a download");
  scratch_.write("night/room-4.png", room_.cleanScan());
  for (const char* passed_over : {"night/notes.txt", "night/._room-10.JPG", "night/old/room.jpg"})
    scratch_.write(passed_over, "x");
  const Outcome outcome = run("score night --json --csv scores.csv");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(linesOf(outcome.out), ElementsAre(HasSubstr("Room-2"), HasSubstr("unreadable_file"),
                                                HasSubstr("no_path"), HasSubstr("room-10")));
  EXPECT_EQ(linesOf(outcome.out).back() + '\n', run("score night/room-10.JPG --json").out);
  EXPECT_THAT(outcome.err, Not(HasSubstr("\r")));
  EXPECT_THAT(linesOf(scratch_.read("scores.csv")),
              ElementsAre(StartsWith("\xEF\xBB\xBFphoto,page,status,map,total,"),
                          "\"night/Room-2 é\",,scored,\"'1-2\",4,4,4,0,false,false,5,1,true,0,0,0,,\r",
                          StartsWith(R"("night/room-3.jpg",,refused,,,,,,,,,,,,,,unreadable_file,")"),
                          StartsWith(R"("night/room-4.png",,refused,"'1-2",,,,,,,,,,,,,no_path,")"),
                          StartsWith(R"("night/room-10.JPG",,scored,)")));
}

TEST_F(Folders, AFolderWithoutPicturesIsAnError) {
  scratch_.write("night/notes.txt", "x");
  const Outcome outcome = run("score night");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("no picture directly in the folder night"));
}

TEST_F(Folders, ATableReplacesOnlyATableAndThatIsCheckedFirst) {
  scratch_.write("played.jpg", played_);
  scratch_.write("accounts.csv", "who,owes\n");
  for (const QString name : {"accounts.csv", "played.jpg", "maps", "nowhere/scores.csv"}) {
    const Outcome outcome = run("score played.jpg --csv " + name);
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_EQ(outcome.out, "");
  }
  EXPECT_EQ(scratch_.read("accounts.csv"), "who,owes\n");
  scratch_.write("scores.csv", std::string(csvHeader()) + "old\r\n");
  EXPECT_EQ(run("score played.jpg --csv scores.csv").exit_code, 0);
  EXPECT_THAT(linesOf(scratch_.read("scores.csv")), ElementsAre(testing::_, HasSubstr("played.jpg")));
}

TEST_F(Folders, AnOverlayNeverReplacesAPhotoInTheFolder) {
  scratch_.write("night/seen-1.png", played_);
  EXPECT_THAT(run("score night --overlay night/../night/seen.png").err, HasSubstr("being read"));
  EXPECT_TRUE(scratch_.read("night/seen-1.png") == played_);
}

#ifdef __linux__
TEST_F(Folders, ProgressShowsOnATerminal) {
  scratch_.write("night/1.jpg", "x");
  scratch_.write("night/2.jpg", "x");
  const Outcome outcome =
      runProgram("script", scratch_, {"-qc", "'" SLEUTH_PROGRAM "' score night --maps maps", "log"});
  EXPECT_THAT(outcome.out,
              AllOf(HasSubstr("\rScoring: 1 of 2 done\r "), HasSubstr(" \rsleuth: night/2.jpg")));
}
#endif

TEST_F(Folders, EachPageOfAPdfIsScored) {
  const cv::Size size = decodePhoto(played_).value().bgr.size();
  scratch_.write("scans.pdf", pdfOf({{size, played_}, {size, room_.cleanScan()}, {size, played_, 150, 90}}));
  const Outcome outcome = run("score scans.pdf --csv scores.csv --overlay seen.png");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, AllOf(StartsWith("== scans.pdf, page 1"), HasSubstr("== scans.pdf, page 3"),
                                 HasSubstr("Scored 2 of 3.")));
  EXPECT_THAT(outcome.err, HasSubstr("scans.pdf, page 2 was not scored"));
  EXPECT_THAT(linesOf(scratch_.read("scores.csv")),
              ElementsAre(testing::_, HasSubstr(R"(,1,scored,"'1-2",4,)"), HasSubstr(",2,refused,"),
                          HasSubstr(R"(,3,scored,"'1-2",4,)")));
  EXPECT_TRUE(fs::exists(scratch_ / "seen-p3.png"));
}

TEST_F(Folders, AlsoFillsInWhatTheFirstPhotoHides) {
  const auto covered = [&](int x) {
    cv::Mat3b photo = decodePhoto(played_).value().bgr;
    cv::circle(photo, {x, 720}, 110, {120, 150, 205}, cv::FILLED);
    return encodeJpeg(photo);
  };
  scratch_.write("left.jpg", covered(650));
  scratch_.write("right.jpg", covered(1280));
  const auto settled = AllOf(HasSubstr(R"("total":4,)"), HasSubstr(R"("close_calls":[])"));
  EXPECT_THAT(run("score left.jpg --json").out, Not(settled));
  EXPECT_THAT(run("score left.jpg --also right.jpg --json").out, settled);
  EXPECT_THAT(run("score left.jpg --also absent.jpg").err, HasSubstr("absent.jpg does not exist"));
  EXPECT_THAT(run("score left.jpg right.jpg --also right.jpg").err, HasSubstr("Name one PHOTO"));
}

TEST_F(Folders, ATouchAtTheCloudBoxsEdgeCanBeRuledOnUntilTheCardMoves) {
  scratch_.write("played.jpg", played_);
  // The path crosses the laser from 141.4 to 143.6 mm, and the card's right edge is at 143.55.
  EXPECT_THAT(run("score played.jpg --cloud-box 112.05,105 --case room.sleuth").out,
              HasSubstr("laser-1:cloud-box"));
  EXPECT_THAT(runSleuth(scratch_, "case rule room.sleuth laser-1:cloud-box no --json").out,
              HasSubstr(R"("total":4,"lowest_total":4,"highest_total":4)"));
  EXPECT_THAT(runSleuth(scratch_, "case set room.sleuth --cloud-box 140,105 --json").out,
              AllOf(HasSubstr(R"("total":5,"lowest_total":5)"), HasSubstr("Withdrew the rulings")));
}

TEST(Manual, HasEveryCommandAndItsFlags) {
  const Outcome outcome = runSleuth(ScratchFolder(), "manual");
  EXPECT_THAT(outcome.out, AllOf(StartsWith(".TH SLEUTH 1"), HasSubstr(R"(.SS "sleuth case rule")"),
                                 HasSubstr(R"(\fB\-\-csv\fR \fIOUT.csv\fR)")));
}

}  // namespace
}  // namespace sleuth
