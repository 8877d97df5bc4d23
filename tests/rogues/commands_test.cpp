#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/cli/run_sleuth.h"

namespace sleuth {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class RoguesCommands : public testing::Test {
 protected:
  Outcome run(const QString& line) { return runSleuth(scratch_, "rogues " + line); }
  json answer(const QString& line) { return json::parse(run(line + " --json").out); }

  void runAll(const QStringList& lines) {
    for (const QString& line : lines) EXPECT_EQ(run(line).err, "") << line.toStdString();
  }

  ScratchFolder scratch_;
};

TEST_F(RoguesCommands, SettleARollAndGiveItsOdds) {
  EXPECT_EQ(answer("fate --rogue 6,4,2,1 --defender 6,3,3")["winner"], "rogue");
  EXPECT_EQ(answer("fate --rogue 53222 --defender \"5, 3, 3\"")["winner"], "defender");
  EXPECT_THAT(run("fate --rogue 5,3,2,2,2 --defender 5,3,3").out, HasSubstr("Tie-break, die 3"));
  const json rolled = answer("fate --rogue-dice 30 --defender-dice 3 --seed 7");
  EXPECT_EQ(rolled["rogue"].size(), 30U);
  EXPECT_EQ(answer("fate --rogue-dice 30 --defender-dice 3 --seed 7"), rolled);
  EXPECT_NE(answer("fate --rogue-dice 30 --defender-dice 3 --seed 8"), rolled);
  EXPECT_NEAR(answer("odds 3 2")["rogue_wins"].get<double>(), 0.7242, 0.00005);
}

TEST_F(RoguesCommands, RefuseWrongCalls) {
  for (const char* line : {"fate --rogue 7,1 --defender 1,1", "fate --rogue 6,6",
                           "fate --rogue 6,11 --defender 1,1", "fate --rogue , --defender 1,1", "odds 0 2",
                           "odds 2 many", "odds 2 201", "new Ada", "new Ada ada", "show"}) {
    EXPECT_EQ(run(line).exit_code, 2) << line;
  }
}

TEST_F(RoguesCommands, SetUpAndPlayATurnWithUndo) {
  runAll({"new Ada Bo --onlooker Di --short --seed 3", "lair \"The Tenements\" --riches Crown"});
  EXPECT_THAT(run("lair \"Warlord's Castle\"").err, HasSubstr("--traps N"));
  EXPECT_THAT(run("lair \"Warlord's Castle\" --traps 1").out, HasSubstr("Deal four Traps each"));
  runAll({"next", "next"});
  EXPECT_THAT(run("traps Moat Pit").err, HasSubstr("named only when it is attacked"));
  runAll({"traps Moat", "traps"});
  const json before = answer("show");
  EXPECT_EQ(before["players"][0]["lair"]["extra_roll"], true);
  EXPECT_EQ(run("attack Ada").exit_code, 1);
  EXPECT_EQ(answer("roll")["reason"], "illegal_move");
  EXPECT_EQ(answer("show"), before);
  runAll({"attack bo", "reveal Ogre", "next", "next", "next"});
  EXPECT_THAT(run("give Di --rogue 1").out, HasSubstr("72.42%"));
  const json rolled = answer("roll");
  EXPECT_EQ(answer("undo")["stage"], "fate_roll");
  EXPECT_EQ(answer("redo"), rolled);
  run("undo");
  EXPECT_EQ(answer("roll"), rolled);
  run("undo");
  EXPECT_THAT(run("roll --rogue 6,6,1 --defender 6,6").out, HasSubstr("Ada takes the Hidden Trap (Ogre)."));
}

TEST_F(RoguesCommands, OpenAGameOfVersionOne) {
  scratch_.write("old", readFile("tests/formats/rogues-v1.sleuth-game", kMegabyte).value());
  const json game = answer("show --game old");
  EXPECT_EQ(game["status"], "over");
  EXPECT_EQ(game["winners"], json::array({"Ada"}));
  EXPECT_EQ(game["fate"]["rogue"], json::array({5, 4}));
  EXPECT_EQ(game["players"][0]["traps"], 4);
  EXPECT_EQ(game["players"][0]["lair"]["robbed_by"], "Bo");
  EXPECT_EQ(answer("undo --game old")["stage"], "fate_roll");
}

}  // namespace
}  // namespace sleuth
