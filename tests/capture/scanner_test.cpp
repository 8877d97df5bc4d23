#include "platform/scanner.h"

#include <gmock/gmock.h>

#include "platform/pictures/decode.h"
#include "tests/capture/pnm_scanner.h"

namespace sleuth {
namespace {

using testing::ElementsAre;

class Scanning : public testing::Test {
 protected:
  void SetUp() override {
    if (!canScan()) GTEST_SKIP() << "SANE's scanimage is not installed.";
    cv::randu(picture_, cv::Scalar::all(0), cv::Scalar::all(255));
  }

  // A scanimage that never answers, and does not stop when asked to.
  [[nodiscard]] std::string stuckProgram() const {
    const auto file = scratch_.write("stuck", "#!/bin/sh\ntrap '' TERM\nexec sleep 60\n");
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    return utf8Of(file);
  }

  PnmScanner scanner_;
  ScratchFolder scratch_;
  cv::Mat3b picture_{cv::Size(400, 300)};
};

TEST_F(Scanning, GivesThePictureOnTheGlass) {
  const auto devices = findScanners();
  ASSERT_TRUE(devices);
  ASSERT_EQ(devices->front().id, "pnm:0");
  double progress = 0;
  const Result<std::string> file = scan("pnm:0", {.driver_arguments = {scanner_.layOnGlass(picture_)},
                                                  .on_progress = [&](double share) { progress = share; }});
  ASSERT_TRUE(file) << textOf(file.error());
  EXPECT_EQ(cv::norm(decodePhoto(*file).value().bgr, picture_), 0);
  EXPECT_EQ(progress, 1);
}

TEST_F(Scanning, EachFaultHasItsOwnWords) {
  for (const auto& [status, code] : {std::pair{"jammed", "scanner.jammed"},
                                     {"nodocs", "scanner.no_sheet"},
                                     {"coveropen", "scanner.cover_open"},
                                     {"ioerror", "scanner.unplugged"},
                                     {"accessdenied", "scanner.denied"},
                                     {"nomem", "scanner.failed"}}) {
    const Result<std::string> file = scan(
        "pnm:0",
        {.driver_arguments = {scanner_.layOnGlass(picture_), std::string("--status-") + status + "=yes"}});
    ASSERT_FALSE(file) << status;
    EXPECT_EQ(file.error().code, code);
  }
  EXPECT_EQ(scan("pnm:7").error().code, "scanner.unplugged");
  EXPECT_EQ(findScanners({.program = utf8Of(scratch_ / "absent")}).error().code, "scanner.no_sane");
  EXPECT_EQ(findScanners({.program = "true"}).error().code, "scanner.none");
}

TEST_F(Scanning, AStuckScannerIsGivenUpOrCancelled) {
  EXPECT_EQ(
      scan("pnm:0", {.program = stuckProgram(), .most_silence = std::chrono::milliseconds(200)}).error().code,
      "scanner.stuck");
  EXPECT_EQ(scan("pnm:0", {.program = stuckProgram(), .is_cancelled = [] { return true; }}).error().code,
            "scanner.cancelled");
}

TEST(ScanArguments, AskForColorAndAbout300DpiInTheDriversWords) {
  EXPECT_THAT(scanArgumentsFor("    --resolution 75|150|300|600dpi [75]\n        Help.\n"
                               "    --mode Lineart|Gray|Color [Gray]\n    --source ADF|Flatbed [ADF]\n"),
              ElementsAre("--source=Flatbed", "--mode=Color", "--resolution=300"));
  EXPECT_THAT(
      scanArgumentsFor("  --mode Black & White|Gray[Error Diffusion]|24bit Color[Fast] [24bit Color[Fast]]\n"
                       "  --resolution 50..1200dpi (in steps of 1) [50]\n  --source Flatbed [inactive]\n"),
      ElementsAre("--mode=24bit Color[Fast]", "--resolution=300"));
  EXPECT_THAT(scanArgumentsFor("  --resolution auto||150|600dpi [150]\n"), ElementsAre("--resolution=600"));
  EXPECT_THAT(scanArgumentsFor(""), ElementsAre());
}

}  // namespace
}  // namespace sleuth
