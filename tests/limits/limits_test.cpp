#include <fmt/core.h>
#include <gmock/gmock.h>

#include "platform/games/complices_game.h"
#include "scoring/complices/workload.h"
#include "tests/cli/run_sleuth.h"
#include "tests/scoring/played_room.h"
#include "tests/support/plain_room.h"

namespace sleuth {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
  return text.replace(text.find(old), old.size(), fresh);
}

std::string frozen(const std::string& name) {
  return readFile("tests/formats/" + name, 10 * kMegabyte).value();
}

// A kind of file: the command that reads it from "file", and its largest size.
struct Reader {
  const char* command;
  int megabytes;
};

constexpr Reader kMap{"score played.jpg --map file", 20};
constexpr Reader kLibrary{"map import file", 500};
constexpr Reader kCase{"case show file", 500};
constexpr Reader kGame{"game show --game file", 4};
constexpr Reader kBox{"game box --use file", 1};
constexpr std::array kReaders{kMap, kLibrary, kCase, kGame, Reader{"maquis show --game file", 4}, kBox};

class FileLimits : public testing::Test {
 protected:
  FileLimits() {
    room_.save(scratch_, ".");
    scratch_.write("played.jpg", room_.playedScan());
  }

  // The system ends the program if it takes more memory or processor time than this. Sanitizers take more.
  Outcome run(const char* line, [[maybe_unused]] int megabytes = 300,
              [[maybe_unused]] int seconds = 3) const {
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    const std::string script =
        fmt::format(R"(ulimit -d {} && ulimit -t {} && exec "$0" {})", megabytes * 1000, seconds, line);
    return runProgram(
        "env", scratch_,
        {"OPENCV_FOR_THREADS_NUM=2", "sh", "-c", QString::fromStdString(script), SLEUTH_PROGRAM});
#else
    return runSleuth(scratch_, line);
#endif
  }

  void expectRefusal(const Reader& reader, const std::string& words) const {
    const Outcome outcome = run(reader.command);
    EXPECT_EQ(outcome.exit_code, 2) << reader.command << ": " << words;
    EXPECT_THAT(outcome.err, HasSubstr(words)) << reader.command;
  }

  void expectRefusal(const Reader& reader, const std::string& text, const std::string& words) const {
    scratch_.write("file", text);
    expectRefusal(reader, words);
  }

  // Fills the map to 2000 features and 50,000 points, nearly all in lasers that the path crosses.
  void fillMap() {
    std::vector<Feature>& features = room_.map().features;
    for (int i = 0; features.size() < 2000; ++i) {
      Line laser{.width_mm = 1};
      const int points = i < 215 ? 26 : 25;
      for (int k = 0; k < points; ++k) laser.points.push_back({40 + (0.11 * i) + (k % 2), 85 + (1.6 * k)});
      features.push_back({"more-" + std::to_string(i), "laser", laser});
    }
  }

  ScratchFolder scratch_;
  PlainRoom room_{"hall"};
};

TEST_F(FileLimits, EveryReaderRefusesAFileTooLargeOrTooDeep) {
  for (const Reader& reader : kReaders) {
    expectRefusal(reader, repeated(R"({"a":[)", 100'000), "nested more than 64 deep");
    fs::resize_file(scratch_ / "file", (reader.megabytes * kMegabyte) + 1);
    expectRefusal(reader, fmt::format("over the limit of {} MB", reader.megabytes));
  }
}

TEST_F(FileLimits, TooManyValuesAreRefusedBeforeTheyTakeMemory) {
  scratch_.write("file", '[' + repeated("{},", 6'000'000) + "0]");
  for (const Reader& reader : {kMap, kLibrary, kCase}) expectRefusal(reader, "limit of 2000000 values");
}

TEST_F(FileLimits, AMapPastALimitIsRefused) {
  const std::string plain = mapToJson(room_.map());
  expectRefusal(kMap, replaced(plain, "[25, 105]", "[25, 100001]"), "within 100000 mm");
  expectRefusal(kMap, replaced(plain, "[297, 210]", "[2001, 210]"), "from 10 to 2000 mm");
  expectRefusal(kMap, replaced(plain, "Plain Room", repeated("x", 1001)), "at most 1000 bytes");
  expectRefusal(
      kMap,
      replaced(plain, R"("links": [)",
               R"("links": [)" + repeated(R"(["coin-1", "coin-2"],)", 10'000) + R"(["coin-1", "coin-2"])"),
      "limit of 10000 links");
  fillMap();
  expectRefusal(kMap, replaced(mapToJson(room_.map()), "[145, 85]", "[145, 84], [145, 85]"),
                "limit of 50000 points");
  room_.map().features.push_back({"one-more", "coin", Circle{{9, 9}, 1}});
  expectRefusal(kMap, mapToJson(room_.map()), "limit of 2000 features");
}

TEST_F(FileLimits, AMapAtTheLimitsIsScored) {
  fillMap();
  room_.save(scratch_, ".");
  const Outcome outcome = run("score played.jpg --map hall.json --json", 400, 10);
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr(R"({"id":"more-1990","kind":"laser","touched":true)"));
  EXPECT_THAT(run("score played.jpg --map hall.json --treasure cloud-box", 400, 10).err,
              HasSubstr("too many lasers to search"));
}

TEST_F(FileLimits, OtherFilesPastTheirOwnLimitsAreRefused) {
  expectRefusal(
      kLibrary,
      R"({"format": "sleuth-map-library", "version": 1, "maps": [)" + repeated("{},", 1000) + "{}]}",
      "limit of 1000 maps");
  expectRefusal(kGame,
                replaced(frozen("complices-casino-v1.sleuth-game"), R"("events": [)",
                         R"("events": [)" + repeated("{},", 10'000)),
                "at most 10000 steps");
  expectRefusal(kBox, R"({"format": "sleuth-box", "version": 1, "normal": {"spaces": 2000000000}})",
                "from 1 to 200");
  const std::string a_case = frozen("case-v1.sleuth");
  expectRefusal(kCase, replaced(a_case, R"("strokes":[[)", R"("strokes":[[)" + repeated("0,", 100'000)),
                "a list of 1 to 100000 items");
  expectRefusal(kCase, replaced(a_case, R"("at":[)", R"("at":[5001,0],"was":[)"), "within 5000 of zero");
}

TEST_F(FileLimits, AThinPictureCostsNoMoreThanItsPixels) {
  room_.map().image = "strip.png";
  scratch_.write("thin/hall.json", mapToJson(room_.map()));
  for (const cv::Size size : {cv::Size(30'000, 100), {140, 65'535}}) {
    scratch_.write("thin/strip.png", encodePng(cv::Mat3b(size, cv::Vec3b::all(255))));
    for (const char* line :
         {"score thin/strip.png --map hall.json", "score played.jpg --map thin/hall.json",
          "ink thin/strip.png --map hall.json --mask ink.png", "maquis read thin/strip.png"}) {
      const Outcome outcome = run(line, 400, 20);
      EXPECT_THAT(outcome.out + outcome.err, HasSubstr("I see no")) << line;
    }
    EXPECT_THAT(run("map new thin/strip.png", 400, 20).err, HasSubstr("No sheet with four edges"));
    EXPECT_EQ(
        run("map new thin/strip.png --corners 0,0,60,0,60,60,0,60 --out a.json --replace", 400, 20).exit_code,
        0);
  }
}

TEST_F(FileLimits, ADamagedCacheIsRebuilt) {
  const std::string first = runSleuth(scratch_, "score played.jpg --map hall.json --json").out;
  ASSERT_THAT(first, HasSubstr("scored"));
  const fs::path entry = *fs::directory_iterator(scratch_ / "cache/fingerprints");
  const std::uintmax_t bytes = fs::file_size(entry);
  fs::resize_file(entry, bytes / 2);
  EXPECT_EQ(runSleuth(scratch_, "score played.jpg --map hall.json --json").out, first);
  EXPECT_EQ(fs::file_size(entry), bytes);
}

TEST(Workload, TooManyDoubtsAreRefusedBeforeEveryWayThroughThemIsTried) {
  complices::PlayedRoom room;
  const auto check = [&] { return complices::checkScorable({&room.map, &room.seen}, {}, {}); };
  for (int i = 0; i <= 100; ++i) {
    EXPECT_TRUE(check());
    room.event("lift-" + std::to_string(i), EventKind::kLift).doubt = complices::someDoubt();
  }
  EXPECT_EQ(check().error().code, "tangled.doubts");
}

// "theirs" is a folder from someone else, and "mine" holds a picture that their map would be scored against.
class TheirFiles : public testing::Test {
 protected:
  TheirFiles() {
    room_.save(scratch_, "mine");
    room_.save(scratch_, "theirs");
    scratch_.write("played.jpg", room_.playedScan());
  }

  Outcome runWithImage(const std::string& image, const QString& line) {
    room_.map().image = image;
    scratch_.write("theirs/hall.json", mapToJson(room_.map()));
    return runSleuth(scratch_, line);
  }

  ScratchFolder scratch_;
  PlainRoom room_{"hall"};
};

TEST_F(TheirFiles, AMapCannotNameAnImageOutsideItsFolder) {
  fs::create_symlink("../mine/hall.png", scratch_ / "theirs/link.png");
  fs::create_directory_symlink(scratch_ / "mine", scratch_ / "theirs/door");
  for (const std::string& image :
       std::vector<std::string>{"../mine/hall.png", "x/../../mine/hall.png", R"(..\mine\hall.png)",
                                utf8Of(scratch_ / "mine/hall.png"), "link.png", "door/hall.png"}) {
    for (const QString line : {"score played.jpg --maps theirs", "map import theirs/hall.json"})
      EXPECT_THAT(runWithImage(image, line).err, HasSubstr("outside the map's folder")) << image;
  }
  EXPECT_FALSE(fs::exists(scratch_ / "data/maps"));
  // The system would read this name only as far as "..".
  EXPECT_THAT(runWithImage(std::string("..\0x/hall.png", 13), "score played.jpg --maps theirs").err,
              HasSubstr("plain text"));
}

TEST_F(TheirFiles, LinksThatStayWithTheMapAreFollowed) {
  fs::create_directory_symlink(".", scratch_ / "theirs/art");
  EXPECT_EQ(runWithImage(R"(art\hall.png)", "score played.jpg --maps theirs").exit_code, 0);
  fs::create_directory(scratch_ / "chosen");
  for (const char* name : {"hall.json", "hall.png"})
    fs::create_symlink(scratch_ / "mine" / name, scratch_ / "chosen" / name);
  EXPECT_EQ(runSleuth(scratch_, "score played.jpg --maps chosen").exit_code, 0);
}

TEST_F(TheirFiles, NeitherAnIdNorAnImagesNameChoosesWhereAnImportIsWritten) {
  room_.map().id = "../../mine/hall";
  room_.map().image = "../../mine/hall.png";
  const std::string image =
      QByteArray::fromStdString(scratch_.read("mine/hall.png")).toBase64().toStdString();
  scratch_.write(
      "theirs/library",
      fmt::format(
          R"({{"format": "sleuth-map-library", "version": 1, "maps": [{{"map": {}, "image_base64": "{}"}}]}})",
          mapToJson(room_.map()), image));
  const std::string before = scratch_.read("mine/hall.json");
  ASSERT_EQ(runSleuth(scratch_, "map import theirs/library --replace").exit_code, 0);
  EXPECT_TRUE(fs::exists(scratch_ / "data/maps/mine-hall.png"));
  ASSERT_EQ(runSleuth(scratch_, "map remove ../../mine/hall").exit_code, 0);
  EXPECT_EQ(scratch_.read("mine/hall.json"), before);
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch_ / "mine"), {}), 2);
}

TEST_F(TheirFiles, AGameLeadsToNoCaseOutsideItsFolder) {
  const auto naming = [&](const std::string& name) {
    return ComplicesGame::open(
        scratch_.write("theirs/game", replaced(frozen("complices-casino-v1.sleuth-game"), R"("map":)",
                                               R"("case":")" + name + R"(","map":)")));
  };
  EXPECT_FALSE(naming("../mine/room.sleuth"));
  scratch_.write("mine/room.sleuth", "mine");
  EXPECT_EQ(caseFileOf(naming("room.sleuth").value(), 0), scratch_ / "theirs/room.sleuth");
  fs::create_symlink("../mine/room.sleuth", scratch_ / "theirs/room.sleuth");
  EXPECT_EQ(caseFileOf(naming("room.sleuth").value(), 0), fs::path());
}

TEST_F(TheirFiles, ACaseNeverOpensTheImageThatItsMapNames) {
  scratch_.write("theirs/case", frozen("case-v1.sleuth"));
  ASSERT_EQ(runSleuth(scratch_, "case report theirs/case --out before.html").exit_code, 0);
  scratch_.write("theirs/case", replaced(frozen("case-v1.sleuth"), R"(\"image\": \")",
                                         R"(\"image\": \"../mine/hall.png\", \"was\": \")"));
  ASSERT_EQ(runSleuth(scratch_, "case report theirs/case --out after.html").exit_code, 0);
  EXPECT_TRUE(scratch_.read("before.html") == scratch_.read("after.html"));
}

TEST_F(TheirFiles, AMistypedKindIsReportedWhenScoring) {
  room_.map().features.back().kind = "lazer";
  EXPECT_THAT(runWithImage("hall.png", "score played.jpg --maps theirs").err,
              HasSubstr(R"(feature "laser-1" has the kind "lazer")"));
}

TEST(HandEdited, AMapWithABlankNameGoesByItsId) {
  for (const char* name : {"", " "})
    EXPECT_EQ(parseMap(replaced(frozen("map-v1.json"), "The Study", name), "map").value().name, "study");
}

}  // namespace
}  // namespace sleuth
