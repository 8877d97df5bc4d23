#include "platform/games/saved_game.h"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

#include "platform/games/game_shelf.h"
#include "scoring/seeded_random.h"
#include "tests/support/scratch_folder.h"

namespace sleuth {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Add numbers until a target is reached.
template <int Revision>
struct Counting {
  using Setup = int;
  using Event = int;
  struct State {
    int target, sum;
  };
  static constexpr std::string_view kName = "counting";
  static constexpr int kRevision = Revision;
  static Result<State> start(int target) { return State{target, 0}; }
  static Result<State> step(State state, int added) {
    if (added < 1) return failure("against_rules", "Not {0}.", added);
    state.sum += added;
    return state;
  }
  static bool finished(const State& state) { return state.sum >= state.target; }
  static Message summary(const State& state) { return asArgument(state.sum); }
  static std::string writeSetup(int target) { return R"({"target": )" + std::to_string(target) + "}"; }
  static std::string writeEvent(int added) { return R"({"add": )" + std::to_string(added) + "}"; }
  static int readSetup(const JsonValue& json) { return json.at("target").integer(); }
  static int readEvent(const JsonValue& json) { return json.at("add").integer(); }
};
using Game = SavedGame<Counting<1>>;

class SavedGameTest : public testing::Test {
 protected:
  ScratchFolder scratch_;
  std::filesystem::path file_ = scratch_ / "a.sleuth-game";
  Game game_ = Game::create(1000, file_).value();
};

TEST_F(SavedGameTest, UndoAndRedoOutliveTheProgram) {
  EXPECT_EQ(game_.undo().error().code, "nothing_to_undo");
  ASSERT_TRUE(game_.step(1) && game_.step(2) && game_.step(4) && game_.undo() && game_.undo());
  Game again = Game::open(file_).value();
  EXPECT_EQ(again.state().sum, 1);
  ASSERT_TRUE(again.redo() && again.step(8));
  EXPECT_THAT(again.events(), ElementsAre(1, 2, 8));
  EXPECT_EQ(again.redo().error().code, "nothing_to_redo");
}

TEST_F(SavedGameTest, ARefusalChangesNothing) {
  const std::string before = scratch_.read("a.sleuth-game");
  EXPECT_EQ(game_.step(-1).error().code, "against_rules");
  EXPECT_EQ(Game::create(5, file_).error().code, "unwritable_file.exists");
  EXPECT_EQ(reasonOf(Game::create(5, scratch_ / "no/folder").error()), "unwritable_file");
  EXPECT_EQ(scratch_.read("a.sleuth-game"), before);
}

TEST_F(SavedGameTest, AStepOnAnOutdatedViewIsRefused) {
  ASSERT_TRUE(Game::open(file_)->step(2));
  EXPECT_EQ(game_.step(1).error().code, "game_changed");
  EXPECT_EQ(game_.state().sum, 0);
  ASSERT_TRUE(game_.reload() && game_.step(1));
  EXPECT_EQ(game_.state().sum, 3);
}

TEST_F(SavedGameTest, RacingPlayersLoseNoAcceptedStep) {
  std::atomic<int> accepted = 0;
  const auto play = [&] {
    for (int i = 0; i < 20; ++i) accepted += Game::open(file_)->step(1).has_value() ? 1 : 0;
  };
  std::thread other(play);
  play();
  other.join();
  EXPECT_GE(accepted, 20);
  EXPECT_EQ(Game::open(file_)->state().sum, accepted);
}

TEST_F(SavedGameTest, ALockLeftByAKilledProgramIsFreed) {
  scratch_.write("a.sleuth-game.sleuth-lock", "");
  EXPECT_TRUE(game_.step(1));
}

TEST_F(SavedGameTest, AGameOfNewerRulesIsRefusedAndAnOlderOneOpens) {
  using Corrected = SavedGame<Counting<2>>;
  ASSERT_TRUE(game_.step(7));
  EXPECT_EQ(Corrected::open(file_)->state().sum, 7);
  ASSERT_TRUE(Corrected::create(9, scratch_ / "b"));
  EXPECT_EQ(Game::open(scratch_ / "b").error().code, "unreadable_file.newer_rules");
}

TEST_F(SavedGameTest, NamesWhatIsWrongWithAFile) {
  const auto fault = [&](const std::string& game, const std::string& events) {
    const std::string text =
        R"({"format": "sleuth-game", "version": 1, "rules": 1, "setup": {"target": 5}, "game": ")" + game +
        R"(", "events": )" + events + "}";
    return textOf(Game::open(scratch_.write("bad", text)).error());
  };
  EXPECT_THAT(fault("maquis", "[]"), HasSubstr("is a game of maquis"));
  EXPECT_THAT(fault("counting", R"([{"add": 1}, {"add": 0}])"), HasSubstr("step 2: Not 0."));
  EXPECT_THAT(fault("counting", R"([{"add": "x"}])"), HasSubstr(R"(step 1: "add" must be a whole number)"));
}

TEST_F(SavedGameTest, NewGamesGoOnTheShelf) {
  qputenv("SLEUTH_DATA_DIR", utf8Of(scratch_.path()).c_str());
  const Game open = Game::create(5).value();
  ASSERT_TRUE(Game::create(5)->step(5));
  scratch_.write("games/counting-damaged.sleuth-game", "{");
  EXPECT_EQ(savedGames("counting").size(), 3);
  EXPECT_TRUE(savedGames("maquis").empty());
  EXPECT_THAT(unfinishedGames(), ElementsAre(testing::Field(&ShelvedGame::file, open.file())));
  qunsetenv("SLEUTH_DATA_DIR");
}

// Saved games depend on these values. They were computed by a separate implementation.
TEST(SeededRandomTest, NeverChanges) {
  SeededRandom random(7, "die", 2);
  EXPECT_EQ(random.below(1'000'000), 739675);
  EXPECT_THAT(random.shuffled(std::vector{0, 1, 2, 3, 4, 5}), ElementsAre(5, 0, 4, 2, 3, 1));
}

}  // namespace
}  // namespace sleuth
