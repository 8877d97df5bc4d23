#include <fmt/format.h>
#include <gmock/gmock.h>

#include <future>
#include <nlohmann/json.hpp>

#include "platform/store/map_archive.h"
#include "tests/cli/run_sleuth.h"
#include "tests/simulator/scenario.h"
#include "tests/support/plain_room.h"

namespace sleuth {
namespace {

using namespace simulator;
using testing::HasSubstr;

class MapCommands : public testing::Test {
 protected:
  std::string run(const std::string& line, int exit_code = 0) {
    const Outcome outcome = runSleuth(scratch_, QString::fromStdString(line));
    EXPECT_EQ(outcome.exit_code, exit_code) << line << '\n' << outcome.out << outcome.err;
    return outcome.out + outcome.err;
  }

  ScratchFolder scratch_;
  MapShelf shelf_{scratch_ / "data/maps"};
  std::string frozen_ = readFile("tests/formats/map-library-v1.json", kMegabyte).value();
};

TEST_F(MapCommands, ABlankPhotoBecomesAMapThatScoresAPlayedSheet) {
  const Sheet sheet = loadSheet("room_maps/manor-1.json");
  scratch_.write("blank.jpg", photograph(sheet, {.margin_mm = 0,
                                                 .fill = 0.85,
                                                 .turn_degrees = 172,
                                                 .tilt_degrees = 15,
                                                 .table = Table::kWood,
                                                 .soft_shadow = 0.2,
                                                 .noise_levels = 2})
                                  .jpeg);
  run(fmt::format("map new blank.jpg --size {}x{} --turn 180 --out room.json", sheet.map.size.width,
                  sheet.map.size.height));
  run("map check room.json");

  Scenario scenario = scenarioOf(sheet.map, "everyday", 3);
  scenario.play.grazes = 0;
  const Simulation game = simulate(sheet, scenario);
  scratch_.write("played.jpg", game.shot.jpeg);
  const auto result = nlohmann::json::parse(run("score played.jpg --map room.json --json"));
  EXPECT_EQ(result.at("exited"), game.truth.exited);
  EXPECT_EQ(result.at("wall_passes"), game.truth.wall_passes);
  for (const char* kind : {"coin", "laser", "treasure"}) {
    int touched = 0;
    for (const auto& contact : result.at("contacts"))
      touched += contact.at("kind") == kind && contact.at("touched") == true ? 1 : 0;
    EXPECT_EQ(touched, countTouched(sheet.map, game.truth, kind)) << kind;
  }
}

TEST_F(MapCommands, AMapInTheLibraryIsEditedAndRecognised) {
  const PlainRoom room("plain");
  scratch_.write("blank.jpg", room.cleanScan());
  scratch_.write("played.jpg", room.playedScan());
  EXPECT_THAT(run("map new blank.jpg --id mine --corners 110,90,1891,90,1891,1349,110,1349"),
              HasSubstr("size is assumed"));
  run("map new blank.jpg --id mine", 2);
  run("map add mine footprints 27,103 271,106");
  run("map add mine relic 400,10", 2);
  EXPECT_THAT(run("map add mine relic 150,105 --radius 3"), HasSubstr("relic-1"));
  EXPECT_THAT(run("map retype mine slot_machine relic-1"), HasSubstr("slot-machine-1"));
  run("map delete mine slot-machine-1");
  run("map delete mine slot-machine-1", 2);
  run("map set mine --turn 90 --name Cellar");
  EXPECT_EQ(shelf_.find("mine").value().map.size, (SizeMm{210, 297}));
  EXPECT_THAT(run("map show mine --overlay look.png"), HasSubstr("footprints-2"));
  EXPECT_TRUE(scratch_.read("look.png").starts_with("\x89PNG"));
  EXPECT_THAT(run("map list"), HasSubstr("Cellar"));
  const auto result = nlohmann::json::parse(run("score played.jpg --json"));
  EXPECT_EQ(result.at("map"), "mine");
  EXPECT_EQ(result.at("exited"), true);
}

TEST_F(MapCommands, ALibraryIsExportedAndImportedWithNothingLost) {
  scratch_.write("v1.json", frozen_);
  run("map import v1.json");
  EXPECT_THAT(run("map import v1.json"), HasSubstr("already"));
  run("map export again.json");
  EXPECT_EQ(nlohmann::json::parse(scratch_.read("again.json")), nlohmann::json::parse(frozen_));
  run("map export again.json", 2);
  run("map export data/maps/attic.json --replace", 2);

  run("map set attic --name Loft");
  run("map import v1.json", 1);
  EXPECT_EQ(shelf_.find("attic").value().map.name, "Loft");
  run("map import v1.json --replace");
  EXPECT_EQ(shelf_.find("attic").value().map.name, "The Attic");
  run("map remove attic");
  EXPECT_TRUE(shelf_.contents().maps.empty());
  run("map import data/maps/removed/attic.json");
  EXPECT_EQ(shelf_.find("attic").value().map.name, "Loft");
}

TEST_F(MapCommands, AnImportStaysInItsFolderAndIsCheckedFirst) {
  auto archive = nlohmann::json::parse(frozen_);
  archive["maps"][0]["map"]["id"] = "../../out";
  archive["maps"][0]["map"]["image"] = "../../out.png";
  auto damaged = archive;
  damaged["maps"].push_back(nlohmann::json::parse(frozen_)["maps"][0]);
  damaged["maps"][1]["image_base64"] = "AAAA";
  EXPECT_FALSE(importMaps(shelf_, scratch_.write("damaged.json", damaged.dump())));
  EXPECT_TRUE(shelf_.contents().maps.empty());
  EXPECT_TRUE(importMaps(shelf_, scratch_.write("odd.json", archive.dump())));
  EXPECT_EQ(shelf_.find("../../out").value().image_file, shelf_.folder() / "out.png");
}

TEST_F(MapCommands, OnlyAnImageThatSleuthWroteIsEverDeleted) {
  PlainRoom room("room");
  const std::string scan = room.cleanScan();
  room.map().image = "room.jpg";
  for (const char* name : {"room.jpg", "room.png", "data/maps/room.jpg"}) scratch_.write(name, scan);
  for (const char* line :
       {"map set room.json --turn 90", "map new room.jpg --corners whole --out room.json --replace"}) {
    scratch_.write("room.json", mapToJson(room.map()));
    run(line);
  }
  const std::filesystem::path ours = loadMap(scratch_ / "room.json").value().image_file;
  run("map set room.json --turn 90");
  EXPECT_FALSE(std::filesystem::exists(ours));
  scratch_.write("data/maps/room.json", mapToJson(room.map()));
  run("map remove room");
  run("map show room.json --overlay room.png", 2);
  for (const char* name : {"room.jpg", "room.png", "data/maps/room.jpg"})
    EXPECT_TRUE(scratch_.read(name) == scan) << name;

  for (int i = 0; i < 2; ++i) run("map show room.json --overlay look.jpg");
  EXPECT_TRUE(scratch_.read("look.jpg").starts_with("\xFF\xD8"));
}

TEST_F(MapCommands, EditsMadeAtOnceAreAllKept) {
  PlainRoom room("room");
  const size_t before = room.map().features.size();
  constexpr int kRounds = 8;
  for (int i = 0; i < 2 * kRounds; ++i)
    room.map().features.push_back({fmt::format("spare-{}", i), "coin", Circle{{20.0 + (9 * i), 30}, 3}});
  const std::filesystem::path file = room.save(scratch_, "data/maps");
  for (int i = 0; i < kRounds; ++i) {
    auto other = std::async(std::launch::async, [&] { run(fmt::format("map delete room spare-{}", i)); });
    run(fmt::format("map delete data/maps/room.json spare-{}", kRounds + i));
    other.get();
  }
  EXPECT_EQ(loadMap(file).value().map.features.size(), before);
}

TEST_F(MapCommands, NeitherAnImportNorAnExportCarriesMetadata) {
  PlainRoom room("room");
  room.map().image = "room.jpg";
  for (const std::string folder : {"theirs/", "data/maps/"}) {
    scratch_.write(folder + "room.jpg", room.cleanScan().insert(2, std::string("\xFF\xE1\0\x0E"
                                                                               "Exif\0\0SECRET",
                                                                               16)));
    scratch_.write(folder + "room.json", mapToJson(room.map()));
    if (folder != "theirs/") continue;
    run("map import theirs/room.json");
    EXPECT_EQ(scratch_.read("data/maps/room.jpg").find("SECRET"), std::string::npos);
  }
  run("map export all.json");
  const std::string image = nlohmann::json::parse(scratch_.read("all.json"))["maps"][0]["image_base64"];
  EXPECT_FALSE(QByteArray::fromBase64(image.c_str()).contains("SECRET"));
  EXPECT_THAT(run("map import all.json"), HasSubstr("already"));
}

TEST_F(MapCommands, ASaveReplacesNoOtherFile) {
  const MapImage image = encodeBlank(cv::Mat3b(64, 64, cv::Vec3b::all(200)));
  const BoardMap map = PlainRoom("room").map();
  scratch_.write("room.jpg", "the photo");
  EXPECT_EQ(saveMapAs(map, image, scratch_ / "room.json").value().map.image, "room-2.jpg");
  EXPECT_FALSE(saveMapAs(map, image, scratch_ / "room.json"));
  EXPECT_FALSE(saveMapAs(map, image, scratch_ / "room.jpg", IfTaken::kReplace));
  EXPECT_EQ(scratch_.read("room.jpg"), "the photo");
}

}  // namespace
}  // namespace sleuth
