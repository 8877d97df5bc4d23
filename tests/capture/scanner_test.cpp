#include "platform/scanner.h"

#include <gmock/gmock.h>

#include "platform/pictures/decode.h"
#include "tests/capture/pnm_scanner.h"

namespace sleuth {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Scanning : public testing::Test {
 protected:
  void SetUp() override {
    if (!canScan()) GTEST_SKIP() << "SANE's scanimage is not installed.";
    cv::randu(picture_, cv::Scalar::all(0), cv::Scalar::all(255));
  }

  [[nodiscard]] std::string program(const std::string& script) const {
    const auto file = scratch_.write("scanimage", "#!/bin/sh\n" + script);
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    return utf8Of(file);
  }

  // A scanimage that never answers, and does not stop when asked to.
  [[nodiscard]] std::string stuckProgram() const { return program("trap '' TERM\nexec sleep 60\n"); }

  // The arguments of a scan, from a driver that lists `at_first` until it is given any option, and `then`.
  [[nodiscard]] std::string askedOf(const std::string& at_first, const std::string& then) const {
    const std::string script = "case $* in\n*=x\\ --all-options) echo '" + at_first +
                               "';;\n*--all-options) echo '" + then + "';;\n*) printf %s \"$*\";;\nesac\n";
    return scan("x", {.program = program(script)}).value();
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

TEST_F(Scanning, AsksForTheWholeGlassInTheDriversUnit) {
  const std::string plustek =
      "    -l 0..215mm [0]\n    -t 0..297mm [0]\n    -x 0..215mm [103]\n    -y 0..297mm [76.21]";
  EXPECT_THAT(askedOf(plustek, plustek), HasSubstr("=x -l 0 -t 0 -x 215 -y 297 --format"));
  // The listed width is what is left beside the corner, and the feeder takes longer paper than the glass.
  EXPECT_THAT(askedOf("    --source ADF|Flatbed [ADF]\n    -l 0..215.9mm (in steps of 0.01) [80]\n"
                      "    -x 0..135.9mm (in steps of 0.01) [100]\n    -y 0..355.6mm [80]",
                      "    -x 0..215.9mm (in steps of 0.01) [100]\n    -y 0..297.18mm [80]"),
              HasSubstr("=x --source=Flatbed -l 0 -x 215.899 -y 297.179 --format"));
  EXPECT_THAT(askedOf("    --resolution 75|300dpi [75]\n    -x 0..637pel [100]", "    -x 0..2550pel [100]"),
              HasSubstr("=x --resolution=300 -x 2550 --format"));
  const std::string no_unit =
      "    --tl-x 1..5100 [9]\n    --br-x 1..5100 [99]\n    --br-y 0..7000 [inactive]";
  EXPECT_THAT(askedOf(no_unit, no_unit), HasSubstr("=x --tl-x 1 --br-x 5100 --format"));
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
