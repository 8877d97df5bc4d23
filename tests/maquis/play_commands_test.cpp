#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/cli/run_sleuth.h"

namespace sleuth {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class MaquisCommands : public testing::Test {
 protected:
  Outcome run(const QString& line) { return runSleuth(scratch_, "maquis " + line); }
  json answer(const QString& line) { return json::parse(run(line + " --json").out); }

  void copyFrozen(const std::string& name) {
    scratch_.write("old.game", readFile("tests/formats/" + name, kMegabyte).value());
  }

  ScratchFolder scratch_;
};

TEST_F(MaquisCommands, PlayADaySavingEachStepWithUndo) {
  EXPECT_THAT(run("new --real-deck --mode Very-Hard --mission spy --mission sabotage").out,
              HasSubstr("place grocer"));
  EXPECT_THAT(run("place Pont Leveque").out, HasSubstr("draw 10"));
  for (const char* line : {"draw grocer poor", "place doctor", "draw 2"})
    EXPECT_EQ(run(line).exit_code, 0) << line;
  EXPECT_THAT(run("draw 8").out, HasSubstr("Worker at Doctor: home by Pont Leveque."));
  const json before = answer("show");
  EXPECT_EQ(before["pawns"]["grocer"], "milice");
  EXPECT_EQ(answer("act doctor")["stock"]["medicine"], 1);
  EXPECT_EQ(answer("undo"), before);
  EXPECT_EQ(answer("redo")["stock"]["medicine"], 1);
  run("undo");
  const Outcome early = run("end");
  EXPECT_EQ(early.exit_code, 0);
  EXPECT_THAT(early.err, HasSubstr("No action was taken at Doctor."));
  run("undo");
  run("act doctor");
  EXPECT_EQ(run("end").err, "") << "Pont Leveque has no action to waste.";
  run("undo");
  EXPECT_EQ(answer("end")["day"], 1);
  EXPECT_THAT(run("story").out, HasSubstr("The worker at Doctor acts: take 1 medicine."));
}

TEST_F(MaquisCommands, RefuseWithTheRuleAndChangeNothing) {
  EXPECT_THAT(run("show").err, HasSubstr("sleuth maquis new"));
  run("new --seed 5 --game g");
  const std::string saved = scratch_.read("g");
  const Outcome illegal = run("place field_w --game g");
  EXPECT_EQ(illegal.exit_code, 1);
  EXPECT_THAT(illegal.err, HasSubstr("only if it held goods when the day began"));
  EXPECT_EQ(answer("draw 1 --game g")["reason"], "illegal_move");
  for (const char* line :
       {"place church --game g", "new --game g", "new --mode brutal", "new --mission tea"}) {
    EXPECT_EQ(run(line).exit_code, 2) << line;
  }
  EXPECT_EQ(scratch_.read("g"), saved);
}

TEST_F(MaquisCommands, UndoDoesNotChangeASeededCard) {
  run("new --seed 5");
  const json deck = answer("place cafe")["deck"];
  EXPECT_EQ(deck.size(), 9U);
  run("undo");
  EXPECT_EQ(answer("place doctor")["deck"], deck);
}

TEST_F(MaquisCommands, GiveOddsForAPlanAndForEachNextPlace) {
  run("new --mission sabotage --mission spy");
  const json odds = answer("odds cafe grocer");
  EXPECT_EQ(odds["deals"], 10 * 9 * 8);
  EXPECT_EQ(odds["workers"][1]["taken"], 0.2);
  EXPECT_EQ(odds["next"].size(), 14U);
  EXPECT_THAT(run("odds cafe grocer").out, HasSubstr("20.0%"));
  EXPECT_EQ(run("odds cafe cafe").exit_code, 1);
}

TEST_F(MaquisCommands, TakeMovesAtAPromptAndGoOnAfterAMistake) {
  run("new --real-deck --game g");
  QProcess process;
  process.setWorkingDirectory(QString::fromStdString(utf8Of(scratch_.path())));
  process.start(SLEUTH_PROGRAM, {"maquis", "play", "--game", "g"});
  process.write("Place cafe\r\nfly away\n\ndraw 1\nplace fence\nundo\nquit\nundo\n");
  process.closeWriteChannel();
  ASSERT_TRUE(process.waitForFinished(-1));
  EXPECT_THAT(process.readAllStandardError().toStdString(), HasSubstr("\"fly\" is not understood"));
  EXPECT_EQ(answer("show --game g")["pawns"], json({{"cafe", "worker"}, {"grocer", "milice"}}));
}

TEST_F(MaquisCommands, OpenASeededGameOfVersion1) {
  copyFrozen("maquis-v1.sleuth-game");
  const json game = answer("show --game old.game");
  EXPECT_EQ(game["status"], "won");
  EXPECT_EQ(json({game["day"], game["morale"], game["soldiers"], game["workers"]["arrested"]}),
            json({13, 2, 1, 1}));
  EXPECT_EQ(game["deck"], json({1, 3, 4, 5, 6, 7, 8, 10}));
}

TEST_F(MaquisCommands, OpenARealDeckGameOfVersion1) {
  copyFrozen("maquis-real-deck-v1.sleuth-game");
  const json game = answer("show --game old.game");
  EXPECT_EQ(game["turn"], "way_home");
  EXPECT_EQ(game["stock"]["weapon"], 2);
  EXPECT_EQ(answer("redo --game old.game")["workers"]["arrested"], 1);
}

TEST_F(MaquisCommands, NameTheStepOfAFileThatBreaksTheRules) {
  const auto with_move = [&](const std::string& move) {
    scratch_.write("g", R"({"format": "sleuth-game", "version": 1, "game": "maquis", "rules": 1,
        "setup": {"mode": "Normal", "missions": ["sabotage", "Aid the Spy"]}, "events": [{"move": ")" +
                            move + R"("}]})");
    return run("show --game g");
  };
  EXPECT_EQ(with_move(" Place Cafe").exit_code, 0);
  EXPECT_THAT(with_move("place church").err, HasSubstr("step 1: \"move\" must be a move"));
  EXPECT_THAT(with_move("end").err, HasSubstr("step 1: A worker is to be placed"));
}

}  // namespace
}  // namespace sleuth
