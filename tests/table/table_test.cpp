#include <gmock/gmock.h>

#include "platform/games/case_file.h"
#include "platform/games/complices_game.h"
#include "platform/games/game_shelf.h"
#include "platform/store/map_saving.h"
#include "referee/case/case_actions.h"
#include "scoring/complices/game/standing.h"
#include "tests/table/evening.h"

namespace sleuth::table {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string bytesOf(const fs::path& file) { return readFile(file, 100 * kMegabyte).value(); }

// The same sheet, photographed from the other side of the table.
std::string turned(const std::string& photo) {
  cv::Mat3b pixels = systemCodec().decode(photo, 0).value().bgr;
  cv::rotate(pixels.clone(), pixels, cv::ROTATE_180);
  return systemCodec().jpeg(pixels, 95);
}

// The plain Room's path scores 5 - 1.
class OnTheTable : public Evening {
 protected:
  OnTheTable() {
    room_.save(scratch_, "maps");
    other_.save(scratch_, "maps");
    restart();
  }

  void know(const std::string& id) {
    const MapFile bundled = loadMap("room_maps/" + id + ".json").value();
    ASSERT_TRUE(saveMapAs(bundled.map, readImageOf(bundled).value(), scratch_ / "maps" / (id + ".json")));
  }

  void countInGame(const PlainRoom& room) {
    ASSERT_TRUE(send(room.playedScan(), Subject::kGameRoom));
    act(view().room->books->choices.front().action);
    act(view().room->books->choices.front().action);
  }

  static ComplicesGame savedGame() { return ComplicesGame::open(savedGames().at(0).file).value(); }

  PlainRoom room_{"plain"};
  PlainRoom other_{"other", 2};
};

TEST_F(OnTheTable, ARetakeKeepsTheCardsAndRulingsAndAnotherRoomCanBeUndone) {
  ASSERT_TRUE(send(room_.playedScan()));
  onRoom(Verb::kCard, "late", "on");
  onRoom(Verb::kRule, "laser-1", "off", "a crease");
  ASSERT_EQ(total(), 2);
  const Case first = shown();

  ASSERT_TRUE(send(turned(room_.playedScan())));
  EXPECT_NE(*shown().room.photos.at(0).picture, *first.room.photos.at(0).picture);
  EXPECT_EQ(total(), 2);
  EXPECT_EQ(shown().current.rulings.given, first.current.rulings.given);

  ASSERT_TRUE(send(other_.playedScan()));
  EXPECT_EQ(total(), 4);
  restart();
  undo();
  EXPECT_EQ(std::pair(shown().room.map.id, total()), std::pair(std::string("plain"), 2));
}

TEST_F(OnTheTable, AnotherPathOnTheSameRoomBeginsAfresh) {
  know("manor-1");
  ASSERT_TRUE(send(bytesOf("samples/manor-1.jpg")));
  onRoom(Verb::kCard, "late", "on");
  Case other_try = shown();
  for (PathPoint& point : other_try.current.observation.strokes.at(0)) point.at.y += 6;
  EXPECT_FALSE(showSamePath(shown(), other_try));
  Case half_hidden = shown();
  Stroke& stroke = half_hidden.current.observation.strokes.at(0);
  stroke.resize(stroke.size() * 9 / 10);
  EXPECT_TRUE(showSamePath(shown(), half_hidden));
}

TEST_F(OnTheTable, APhotoThatIsCancelledTooLateIsTakenBack) {
  ASSERT_TRUE(send(room_.playedScan()));
  ASSERT_TRUE(send(other_.playedScan(), Subject::kRoom, "second"));
  act({Verb::kDismiss, "second"});
  EXPECT_EQ(shown().room.map.id, "plain");
}

TEST_F(OnTheTable, ARefusalLeavesTheLastScore) {
  ASSERT_TRUE(send(room_.playedScan()));
  EXPECT_FALSE(send("no picture"));
  EXPECT_EQ(view().attempt.value().id, "refused");
  EXPECT_EQ(total(), 4);
}

TEST_F(OnTheTable, ThePlayersPickOneOfTwoPlayedRooms) {
  cv::Mat3b both;
  cv::vconcat(systemCodec().decode(room_.playedScan(), 0).value().bgr,
              systemCodec().decode(other_.playedScan(), 0).value().bgr, both);
  EXPECT_EQ(send(systemCodec().jpeg(both, 95)).error().code, "several_rooms");
  const Choice lower = view().attempt.value().choices.at(1);
  EXPECT_EQ(textOf(lower.title), "Plain Room (bottom)");
  EXPECT_FALSE(table_->act({Verb::kPickRoom, lower.action.name, "2"}));
  act(lower.action);
  while (table_->busy()) std::this_thread::yield();
  EXPECT_EQ(shown().room.map.id, "other");
  EXPECT_FALSE(view().attempt);
  EXPECT_FALSE(table_->act(lower.action)) << "The photo has landed.";
}

TEST_F(OnTheTable, AnAsteroidJoinsItsRoomAndAgainAfterAnUndo) {
  room_.map().features[2].kind = "jet_pack";
  for (const int end : {0, 1}) other_.map().features[end].kind = "jet_pack";
  room_.save(scratch_, "maps");
  other_.save(scratch_, "maps");
  ASSERT_TRUE(send(room_.playedScan()));
  for (int round = 0; round < 2; ++round) {
    ASSERT_EQ(total(), 3);
    ASSERT_TRUE(send(other_.playedScan()));
    EXPECT_EQ(total(), 7);
    undo();
  }
  act(view().redo[0].value());
  ASSERT_TRUE(send(turned(room_.playedScan())));
  EXPECT_EQ(total(), 7) << "A retake of the Room keeps its Asteroid.";
}

TEST_F(OnTheTable, ANoteTypedAfterItsRulingIsOneStepAndOneLineOnTheRecord) {
  ASSERT_TRUE(send(room_.playedScan()));
  onRoom(Verb::kRule, "laser-1", "off");
  for (const char* typed : {"a", "a cr", "a crease"}) onRoom(Verb::kNote, "laser-1", {}, typed);
  restart();
  ASSERT_EQ(shown().corrections.size(), 1);
  EXPECT_EQ(shown().corrections[0].note, "a crease");
  undo();
  EXPECT_EQ(shown().current.rulings.given.at(0).note, "");
}

TEST_F(OnTheTable, ARetakeOfTheBoardKeepsItsRulingsUntilAPawnHasMoved) {
  know("maquis-town");
  const std::string photo = bytesOf("samples/maquis-town.jpg");
  ASSERT_TRUE(send(photo, Subject::kBoard));
  act({Verb::kPawn, "doctor", "soldier", {}, view().board->number});
  act({Verb::kRoad, "cafe", "safe_house", {}, view().board->number});
  restart();
  ASSERT_TRUE(send(turned(photo), Subject::kBoard));
  EXPECT_EQ(view().board->report.reading.rulings.pawns.size(), 1);

  ASSERT_TRUE(send(bytesOf("room_maps/maquis-town.png"), Subject::kBoard));
  EXPECT_TRUE(view().board->report.reading.rulings.pawns.empty());
  EXPECT_EQ(view().board->report.reading.assumed.closed_roads.size(), 1);
  undo(Part::kBoard);
  EXPECT_EQ(view().board->report.reading.rulings.pawns.size(), 1);
}

TEST_F(OnTheTable, ARulingReachesTheBooksAndItsUndoDoesToo) {
  act({.verb = Verb::kBegin,
       .value = complices::Rules::writeSetup({.seed = 1, .box = {.normal = {40, {30}, {35}}}})});
  countInGame(room_);
  ASSERT_TRUE(send(other_.playedScan(), Subject::kGameRoom));
  act(view().play->rooms[0].choices.at(0).action);
  onRoom(Verb::kRule, "laser-1", "off");
  EXPECT_EQ(lootOf(savedGame().state()), 5);
  EXPECT_EQ(loadCase(caseFileOf(savedGame(), 0)).value().current.verdict.total.counted, 5);
  undo();
  EXPECT_EQ(lootOf(savedGame().state()), 4);
  EXPECT_EQ(loadCase(caseFileOf(savedGame(), 0)).value().current.verdict.total.counted, 4);
  EXPECT_TRUE(table_->snapshot()->state.room().cases[1].source) << "The Room that is being counted waits.";
}

TEST_F(OnTheTable, FollowsWhatATerminalDoesToTheGameAndItsCases) {
  act({.verb = Verb::kBegin,
       .value = complices::Rules::writeSetup({.seed = 1, .box = {.normal = {40, {30}, {35}}}})});
  countInGame(room_);
  ASSERT_TRUE(changeCaseFile(caseFileOf(savedGame(), 0), [](const Case& before) {
    return rule(before, {.id = "laser-1", .answer = false});
  }));
  table_->follow();
  EXPECT_EQ(std::pair(total(), lootOf(savedGame().state())), std::pair(5, 5));

  ASSERT_TRUE(
      savedGame().step(complices::RoomCounted{countByHand({.coins = 3}, complices::Level::kManor, {})}));
  table_->follow();
  EXPECT_EQ(lootOf(view().play->game), 8);
}

TEST_F(OnTheTable, UndoesTheStepsOfAGameThatItNeverSaw) {
  ComplicesGame game = ComplicesGame::create({.seed = 1}).value();
  for (const int coins : {1, 2})
    ASSERT_TRUE(
        game.step(complices::RoomCounted{countByHand({.coins = coins}, complices::Level::kManor, {})}));
  act({Verb::kOpenGame, utf8Of(game.file())});
  undo();
  undo();
  EXPECT_EQ(savedGame().stepCount(), 0);
  act(view().redo[0].value());
  EXPECT_EQ(lootOf(savedGame().state()), 1);
}

TEST_F(OnTheTable, TwoProgramsShareIt) {
  SharedTable second({.maps = scratch_ / "maps"});
  ASSERT_TRUE(send(room_.playedScan()));
  second.follow();
  const std::uint64_t about = second.snapshot()->view.room.value().laid.number;
  const auto add_five = [&](SharedTable& table) {
    for (int i = 0; i < 5; ++i) EXPECT_TRUE(table.act({Verb::kAdd, "overlap", "50,50", {}, about}));
  };
  std::jthread other([&] { add_five(second); });
  add_five(*table_);
  other.join();
  table_->follow();
  EXPECT_EQ(shown().current.verdict.overlaps, 10);
}

TEST_F(OnTheTable, KnowsAMapThatIsAddedWhileItRuns) {
  PlainRoom third("third", 3);
  EXPECT_EQ(reasonOf(send(third.playedScan()).error()), "unknown_sheet");
  third.save(scratch_, "maps");
  EXPECT_TRUE(send(third.playedScan()));
}

TEST_F(OnTheTable, ForgetsOnlyItsOldestStepsAndRemovesOnlyItsOwnFiles) {
  const fs::path folder = scratch_ / "data/table";
  act({Verb::kTeach, "room"});
  const fs::path mine = scratch_.write("data/table/7.picture", "mine");
  for (int step = 0; step < 250; ++step) act({Verb::kTeach, step % 2 == 0 ? "board" : "room"});
  EXPECT_LT(std::distance(fs::directory_iterator(folder), {}), 210);
  EXPECT_EQ(bytesOf(mine), "mine");
  restart();
  int steps = 0;
  for (; view().undo[2]; ++steps) undo(Part::kSheet);
  EXPECT_EQ(steps, 199);
}

TEST_F(OnTheTable, KeepsAnIndexThatItCannotReadAndSaysSo) {
  table_.reset();
  const std::string newer = R"({"format": "sleuth-table", "version": 99})";
  scratch_.write("data/table/table.json", newer);
  restart();
  EXPECT_THAT(textOf(view().banners.at(0).lines.at(0)), HasSubstr("could not be taken up"));
  ASSERT_TRUE(send(room_.playedScan()));
  EXPECT_TRUE(std::ranges::any_of(fs::directory_iterator(scratch_ / "data/table"),
                                  [&](const fs::directory_entry& file) { return bytesOf(file) == newer; }));
}

TEST_F(OnTheTable, WorksWhereNothingCanBeSavedAndSaysSo) {
  table_.reset();
  fs::remove_all(scratch_ / "data");
  scratch_.write("data", "a file in the folder's place");
  restart();
  ASSERT_TRUE(send(room_.playedScan()));
  onRoom(Verb::kCard, "late", "on");
  EXPECT_THAT(textOf(view().banners.at(0).lines.at(0)), HasSubstr("is not saved"));
  undo();
  EXPECT_EQ(total(), 4);
}

TEST_F(Evening, OpensATableOfVersionOne) {
  fs::create_directories(scratch_ / "data");
  fs::copy("tests/formats/table-v1", scratch_ / "data/table");
  restart();
  EXPECT_TRUE(view().banners.empty());
  EXPECT_EQ(lootOf(view().play.value().game), 5);
  EXPECT_EQ(view().play->heist.phase, complices::Phase::kLooking);
  EXPECT_EQ(shown().current.rulings.given.at(0).note, "a crease");
  EXPECT_EQ(view().board.value().report.reading.position.pawns[maquis::Place::kDoctor],
            maquis::Pawn::kSoldier);
  EXPECT_EQ(view().sheet.state.map.name, "Mended");
  undo(Part::kSheet);
  EXPECT_FALSE(view().sheet.unsaved);
}

}  // namespace
}  // namespace sleuth::table
