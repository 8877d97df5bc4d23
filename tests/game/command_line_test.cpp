#include <gmock/gmock.h>

#include <QElapsedTimer>
#include <QThread>
#include <nlohmann/json.hpp>

#include "platform/games/case_file.h"
#include "platform/games/complices_game.h"
#include "referee/case/case_actions.h"
#include "tests/cli/run_sleuth.h"
#include "tests/simulator/scenario.h"

namespace sleuth {
namespace {

using nlohmann::json;
using testing::HasSubstr;
namespace sim = simulator;

// What was really drawn on a sheet.
struct Drawn {
  int coins = 0;
  int lasers = 0;
  sim::Truth truth;
  std::string start;  // As `sleuth game choose` takes it.
};

class GameCommandTest : public testing::Test {
 protected:
  // The words are those after "sleuth game".
  json play(const std::string& words) {
    const Outcome outcome = run(words + " --json");
    if (outcome.exit_code != 0) throw std::runtime_error(words + ": " + outcome.err);
    return game_ = json::parse(outcome.out);
  }
  Outcome run(const std::string& words) {
    return runSleuth(scratch_, QString::fromStdString("game " + words));
  }

  // Draws through the first feature of each kind or id in `visits`, then a few coins, and saves "MAP.jpg".
  Drawn draw(const std::string& map_id, const std::vector<std::string>& visits, int lifts = 0) {
    sim::Sheet sheet = sim::loadSheet("room_maps/" + map_id + ".json");
    sim::PlayOptions options{.pen = {.wobble_mm = 0.5, .seed = ++seed_}, .grazes = 0, .lifts = lifts};
    for (const std::string& visit : visits) {
      const auto named = [&](const Feature& feature) { return feature.kind == visit || feature.id == visit; };
      options.targets.push_back(std::ranges::find_if(sheet.map.features, named)->id);
    }
    for (Feature& feature : sheet.map.features) {
      if (map_id.starts_with("asteroid") && feature.kind == "jet_pack") feature.kind = "footprints";
    }
    const sim::Simulation played = sim::simulate(
        sheet,
        {.play = options, .camera = {.seed = seed_, .fill = 0.85, .turn_degrees = 3, .tilt_degrees = 8}});
    scratch_.write(map_id + ".jpg", played.shot.jpeg);
    const PointMm offset = played.path.front().front().at - played.path.back().back().at;
    const char* const across = offset.x < 0 ? "left" : "right";
    const char* const down = offset.y < 0 ? "top" : "bottom";
    return {countTouched(sheet.map, played.truth, "coin"), countTouched(sheet.map, played.truth, "laser"),
            played.truth, std::abs(offset.x) >= std::abs(offset.y) ? across : down};
  }

  // Right, or openly unsure.
  void expectTotal(size_t room, int least, int most) {
    const json& range = game_["rooms"][room]["total_range"];
    EXPECT_LE(range[0], std::max(0, most)) << game_["rooms"][room];
    EXPECT_GE(range[1], std::max(0, least)) << game_["rooms"][room];
  }
  void expectTotal(size_t room, int total) { expectTotal(room, total, total); }

  void expectOver() {
    int loot = 0;
    for (const json& room : game_["rooms"]) loot += room["total"].get<int>() + (room["sold"] == true ? 3 : 0);
    EXPECT_EQ(game_["loot"], loot);
    EXPECT_EQ(game_["stage"], "over");
  }

  void useBox(const std::string& keys) {
    scratch_.write("box.json", R"({"format": "sleuth-box", "version": 1, )" + keys + "}");
    ASSERT_EQ(run("box --use box.json").exit_code, 0);
  }

  static constexpr const char* kNoPolice = R"("normal": {"spaces": 60, "red_coins": [], "stars": [12]})";

  ScratchFolder scratch_;
  json game_;
  std::uint64_t seed_ = 0;
};

TEST_F(GameCommandTest, PlaysTheManorWithRealCards) {
  useBox(R"("normal": {"spaces": 3, "red_coins": [1, 2, 3], "stars": [3]})");
  play("new --real-cards --player Ada --player Bo");
  const Drawn first = draw("manor-3", {"treasure", "coin"});
  play("score manor-3.jpg");
  expectTotal(0, first.coins - first.lasers);
  EXPECT_THAT(run("score manor-3.jpg --game missing").err, HasSubstr("does not exist"));
  play("sell");
  EXPECT_THAT(run("score manor-3.jpg").err, HasSubstr("Turn up a Police card"));
  play("police dangerous-laser");
  EXPECT_THAT(run("score manor-3.jpg").err, HasSubstr("was Room 1 of this game"));

  const Drawn second = draw("manor-1", {});
  play("score manor-1.jpg --late");
  expectTotal(1, second.coins - (3 * second.lasers) - 3);
  if (game_["stage"] == "treasure") play("sell");
  play("police sharp-sleuth");

  const Drawn third = draw("manor-4", {"coin", "treasure"});
  play("score manor-4.jpg");
  expectTotal(2, third.coins - third.lasers - third.truth.most_overlaps,
              third.coins - third.lasers - third.truth.fewest_overlaps);
  play("keep spiked-gloves");
  EXPECT_EQ(play("police shh")["rooms"][3]["treasures"], json{"spiked-gloves"});

  const Drawn fourth = draw("manor-2", {}, 1);
  ASSERT_EQ(fourth.truth.lifts, 1);
  const json loot = game_["loot"];
  EXPECT_EQ(play("score manor-2.jpg")["stage"], "fouls");
  EXPECT_EQ(game_["loot"], loot);
  EXPECT_EQ(play("choose score-nothing")["loot"], loot);
  play("undo");
  if (play("choose forgive")["stage"] == "treasure") play("sell");
  expectTotal(3, fourth.coins - fourth.lasers);
  expectOver();
  EXPECT_EQ(game_["status"], "won");
  EXPECT_EQ(play("records")["records"][0]["won"], 1);
  EXPECT_EQ(play("new")["level"], "casino");
}

TEST_F(GameCommandTest, PlaysTheCasino) {
  useBox(kNoPolice);
  play("new --level casino --seed 5");
  for (size_t room = 0; room < 4; ++room) {
    const std::string id = "casino-" + std::to_string(room + 1);
    const Drawn drawn = draw(id, {"coin", "slot_machine"});
    if (room == 0) {
      EXPECT_EQ(play("score " + id + ".jpg")["stage"], "roll");
    }
    const json face = play("roll")["rooms"][room]["rolls"][0];
    play("undo");
    EXPECT_EQ(play("roll")["rooms"][room]["rolls"], json{face});
    if (room > 0) play("score " + id + ".jpg");
    expectTotal(room, drawn.coins - drawn.lasers + (face == "coin" ? 1 : 0));
    EXPECT_EQ(game_["stage"] == "treasure", face == "treasure");
    if (face == "treasure") play("sell");
  }
  expectOver();
}

TEST_F(GameCommandTest, PlaysTheMuseum) {
  useBox(kNoPolice);
  play("new --level museum --seed 2");
  for (size_t room = 0; room < 4; ++room) {
    for (int card = 0; card < 4; ++card) play("relic");
    std::vector<std::string> relics;
    for (const json& relic : game_["rooms"][room]["relics"])
      relics.push_back("relic-" + relic.get<std::string>());
    const std::string id = "museum-" + std::to_string(room + 1);
    const Drawn drawn = draw(id, relics);
    if (play("score " + id + ".jpg")["stage"] == "start") play("choose " + drawn.start);
    // Only a line that meets itself leaves its order open.
    if (game_["stage"] == "relics-won" && drawn.truth.most_overlaps > 0) play("choose yes");
    ASSERT_EQ(game_["stage"], "treasure") << game_;
    expectTotal(room, drawn.coins - drawn.lasers);
    play("sell");
  }
  expectOver();
}

TEST_F(GameCommandTest, PlaysTheSpaceStation) {
  useBox(kNoPolice);
  play("new --level space-station --seed 1");
  for (size_t room = 0; room < 4; ++room) {
    const std::string id = "space-station-" + std::to_string(room + 1);
    const std::string asteroid = "asteroid-" + game_["rooms"][room]["asteroid_dealt"].dump();
    const Drawn inside = draw(id, {"coin", "jet_pack"});
    const Drawn outside = draw(asteroid, {"treasure"});
    if (room == 0) {
      EXPECT_EQ(play("score " + id + ".jpg")["stage"], "no-asteroid");
    }
    ASSERT_EQ(play(("score " + id + ".jpg --asteroid ").append(asteroid).append(".jpg"))["stage"], "treasure")
        << game_;
    expectTotal(room, inside.coins + outside.coins - inside.lasers - outside.lasers);
    play("sell");
  }
  expectOver();
}

TEST_F(GameCommandTest, ADisputedCaseIsCountedAgain) {
  play("new --seed 1 --game here.sleuth-game");
  draw("manor-1", {});
  const json room = play("score manor-1.jpg --game here.sleuth-game")["rooms"][0];
  const std::string file = room["case"];
  const Case kept = loadCase(scratch_ / file).value();
  const auto missed =
      std::ranges::find_if(kept.current.verdict.contacts, [](const complices::JudgedContact& contact) {
        return contact.kind == "coin" && !contact.touched.answer;
      });
  ASSERT_TRUE(saveCase(scratch_ / file, rule(kept, {.id = missed->id, .answer = true}).value()));
  play("undo --game here.sleuth-game");
  EXPECT_EQ(play("score " + file + " --game here.sleuth-game")["rooms"][0]["total"],
            room["total"].get<int>() + 1);
}

TEST_F(GameCommandTest, TheCloudBoxOfASinglePhotoIsTheOwnersCard) {
  draw("manor-1", {"laser-1", "laser-2", "laser-3", "laser-4"});
  const auto scored = [&](const QString& more) {
    return json::parse(
        runSleuth(scratch_, "score manor-1.jpg --json --treasure cloud-box" + more).out)["total"];
  };
  const json ours = scored("");
  useBox(R"("card_mm": [150, 150])");
  EXPECT_GT(scored(""), ours);
  EXPECT_EQ(scored(" --card-size 63x88"), ours);
}

TEST_F(GameCommandTest, SaysWhatToTypeNextAndWhatWasWrong) {
  EXPECT_THAT(run("show").err, HasSubstr("sleuth game new"));
  EXPECT_THAT(run(R"(new --level casino --real-cards --game "my game")").out,
              HasSubstr("sleuth game roll coin --game "));
  const std::string game = R"( --game "my game")";
  EXPECT_EQ(run("new" + game).exit_code, 2);
  EXPECT_EQ(run("roll 7" + game).exit_code, 2);
  EXPECT_EQ(run("count --coins 1.5 --lasers 0" + game).exit_code, 2);
  const Outcome refused = run("sell --json" + game);
  EXPECT_EQ(refused.exit_code, 1);
  EXPECT_EQ(json::parse(refused.out)["reason"], "against_rules");
  play("roll 3" + game);
  EXPECT_EQ(play("count --coins 8 --lasers 3" + game)["loot"], 6);
}

TEST_F(GameCommandTest, OpensGamesOfVersion1WithTheirOwnBoxAndTheSameDraws) {
  useBox(kNoPolice);
  const auto open = [&](const std::string& name) {
    scratch_.write("old", readFile("tests/formats/complices-" + name + "-v1.sleuth-game", kMegabyte).value());
    return play("show --game old")["rooms"];
  };
  const json museum = open("museum");
  EXPECT_EQ(museum[1]["relics"], (json{"crown", "mask", "vase", "scarab"}));
  EXPECT_EQ(museum[1]["police"], "shh");
  EXPECT_EQ(museum[2]["police"], "sharp-sleuth");
  EXPECT_EQ(museum[3]["treasures"], (json{"skeleton-key", "spring-shoes"}));
  EXPECT_EQ(game_["loot"], 21);
  EXPECT_EQ(play("redo --game old")["status"], "won");

  EXPECT_EQ(open("casino")[0]["rolls"], (json{"treasure", "nothing", "coin"}));
  EXPECT_EQ(game_["loot"], 6);
  EXPECT_EQ(open("station")[1]["treasures"], json{"cloud-box"});
  EXPECT_EQ(game_["loot"], 4);
}

TEST_F(GameCommandTest, SurvivesAKillAtAnyMoment) {
  constexpr int kKills = 40;
  const QString file = QString::fromStdString(utf8Of(scratch_ / "game"));
  play("new --level casino --seed 1 --game game");
  QElapsedTimer timer;
  timer.start();
  play("roll --game game");
  const qint64 run_us = timer.nsecsElapsed() / 1000;
  int kills_in_a_save = 0;
  for (int i = 0; i < kKills; ++i) {
    const size_t before = ComplicesGame::open(scratch_ / "game").value().stepCount();
    const bool undo = before > 1;
    QProcess process;
    process.start(SLEUTH_PROGRAM, {"game", undo ? "undo" : "roll", "--game", file});
    ASSERT_TRUE(process.waitForStarted());
    // Every other kill falls at some moment of the run, and the rest just after the save takes its lock.
    const std::filesystem::path lock = scratch_ / "game.sleuth-lock";
    while (i % 2 == 1 && !std::filesystem::exists(lock) && !process.waitForFinished(0)) QThread::usleep(20);
    QThread::usleep(i % 2 == 1 ? 20 * i : run_us * i / kKills);
    process.kill();
    process.waitForFinished();
    const Result<ComplicesGame> after = ComplicesGame::open(scratch_ / "game");
    ASSERT_TRUE(after) << textOf(after.error());
    EXPECT_THAT(after->stepCount(), testing::AnyOf(before, undo ? before - 1 : before + 1));
    if (!std::filesystem::exists(lock)) continue;
    ++kills_in_a_save;
    play("roll --game game");  // The dead program's lock is in no one's way.
    play("undo --game game");
  }
  EXPECT_GT(kills_in_a_save, 0);
}

}  // namespace
}  // namespace sleuth
