#include "platform/store/files.h"

#include <gmock/gmock.h>

#include <thread>

#include "platform/store/map_file.h"
#include "platform/store/own_picture.h"
#include "tests/support/plain_room.h"

#ifdef __linux__
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif

namespace sleuth {
namespace {

using testing::HasSubstr;

TEST(Files, ASaveReplacesTheFileAndLeavesNothingElse) {
  const ScratchFolder scratch;
  scratch.write("pièce 1.txt", "the old and longer text");
  const std::string bytes("new\0\r\n", 6);
  ASSERT_TRUE(saveFile(scratch / "pièce 1.txt", bytes));
  EXPECT_EQ(scratch.read("pièce 1.txt"), bytes);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
}

TEST(Files, ASaveThatCannotBeMadeSaysSo) {
  const ScratchFolder scratch;
  EXPECT_EQ(saveFile(scratch / "absent/a.txt", "a").error().code, "unwritable_file.system");
  EXPECT_EQ(saveFile(scratch.path(), "a").error().code, "unwritable_file.not_a_file");
}

TEST(Files, ALockKeepsOutOtherThreadsUnderAnyNameOfTheFile) {
  const ScratchFolder scratch;
  const std::filesystem::path file = scratch.write("tally", "");
  std::filesystem::create_symlink(file, scratch / "link");
  const auto add_marks = [&](const std::filesystem::path& name) {
    for (int i = 0; i < 20; ++i) {
      EXPECT_TRUE(whileLocked(name, [&] {
        const std::string more = scratch.read("tally") + 'x';
        std::this_thread::yield();
        return whileLocked(file, [&] { return saveFile(file, more); });
      }));
    }
  };
  std::thread other(add_marks, scratch / "link");
  add_marks(file);
  other.join();
  EXPECT_EQ(scratch.read("tally").size(), 40);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
}

TEST(OwnPicture, FollowsItsExtensionAndIsTheUsersOnceCopiedOrEdited) {
  const ScratchFolder scratch;
  const cv::Mat3b image(8, 8, cv::Vec3b::all(90));
  for (const auto& [name, start] :
       {std::pair{"a.png", "\x89PNG"}, {"a", "\x89PNG"}, {"a.jpg", "\xFF\xD8"}, {"b.JPEG", "\xFF\xD8"}}) {
    ASSERT_TRUE(savePicture(scratch / name, image));
    EXPECT_TRUE(scratch.read(name).starts_with(start)) << name;
    EXPECT_TRUE(isOwnPicture(scratch / name));
  }
  EXPECT_THAT(textOf(savePicture(scratch / "a.webp", image).error()), HasSubstr(".png or .jpg"));
  EXPECT_FALSE(isOwnPicture(scratch.write("copy.png", scratch.read("a.png"))));
  EXPECT_FALSE(isOwnPicture(scratch.write("a.png", scratch.read("a.png").insert(40, "x"))));
}

#ifdef __linux__

// Saves in a process whose files cannot grow past a few bytes. `at_limit` runs in the middle of the write.
[[noreturn]] void saveOnAFullDisk(const std::filesystem::path& file, size_t bytes, void (*at_limit)(int)) {
  const rlimit limit{100, 100};
  setrlimit(RLIMIT_FSIZE, &limit);
  std::signal(SIGXFSZ, at_limit);
  const Result<void> saved = saveFile(file, std::string(bytes, 'n'));
  _exit(!saved && textOf(saved.error()).find("(File too large)") != std::string::npos ? 2 : 0);
}

TEST(FilesDeathTest, AFullDiskOrAKillLeavesTheOldFileAndNoLitter) {
  const ScratchFolder scratch;
  const std::filesystem::path file = scratch.write("game.json", "old");
  // A small save stays in a buffer until the end, and a large one does not.
  for (const size_t bytes : {200, 1'000'000}) {
    EXPECT_EXIT(saveOnAFullDisk(file, bytes, SIG_IGN), testing::ExitedWithCode(2), "");
    EXPECT_EXIT(saveOnAFullDisk(file, bytes, [](int) { std::raise(SIGKILL); }),
                testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(scratch.read("game.json"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
  }
}

#endif

TEST(Files, AReadNamesItsFault) {
  const ScratchFolder scratch;
  EXPECT_THAT(textOf(readFile(scratch / "absent", 9).error()), HasSubstr("absent does not exist"));
  EXPECT_EQ(readFile(scratch.path(), 9).error().code, "unreadable_file.folder");
  EXPECT_EQ(readFile(scratch.write("ten", "0123456789"), 9).error().code, "unreadable_file.too_large");
  EXPECT_EQ(readFile(scratch / "ten", 10).value(), "0123456789");
}

TEST(MapFile, TheImageIsRelativeToTheMap) {
  const ScratchFolder scratch;
  PlainRoom room("hall");
  room.map().image = "art/hall.png";
  EXPECT_EQ(loadBlank(loadMap(room.save(scratch, "maps")).value()).value().cols, 297 * 6);
}

TEST(MapFile, TheImageCannotBeOutsideTheMapsFolder) {
  const ScratchFolder scratch;
  BoardMap map{.game = "complices", .id = "hall", .size = {297, 210}};
  for (const std::string& image : {std::string("art/../../hall.png"), utf8Of(scratch / "hall.png")}) {
    map.image = image;
    EXPECT_EQ(loadMap(scratch.write("maps/hall.json", mapToJson(map))).error().code,
              "unreadable_file.image_outside");
  }
}

TEST(MapFile, AMissingImageNamesBothFiles) {
  const ScratchFolder scratch;
  const BoardMap map{.game = "complices", .id = "hall", .size = {297, 210}, .image = "lost.png"};
  const Result<cv::Mat3b> blank = loadBlank(loadMap(scratch.write("hall.json", mapToJson(map))).value());
  EXPECT_THAT(textOf(blank.error()),
              testing::AllOf(HasSubstr("hall.json"), HasSubstr("lost.png does not exist")));
}

}  // namespace
}  // namespace sleuth
