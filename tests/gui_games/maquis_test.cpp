#include <gmock/gmock.h>

#include <QComboBox>
#include <QPainter>

#include "gui/maquis/town_widget.h"
#include "gui/text.h"
#include "platform/games/game_shelf.h"
#include "platform/games/games.h"
#include "scoring/maquis/actions.h"
#include "scoring/maquis/odds.h"
#include "scoring/seeded_random.h"
#include "tests/gui_harness/gui_test.h"

namespace sleuth::gui {
namespace {

using namespace maquis;
using testing::HasSubstr;
using testing::Not;

class MaquisTest : public GuiTest {
 protected:
  void SetUp() override {
    GuiTest::SetUp();
    click("rail.maquis");
  }

  static State saved() { return Game::open(savedGames().at(0).file).value().state(); }
  [[nodiscard]] TownWidget& board() const { return *visible<TownWidget>(); }
  void clickOn(Place place) { clickAt(&board(), board().centerOf(place)); }

  void openGame(std::optional<int> seed, const std::string& mode = "normal") {
    open(Game::create({mode, {"sabotage", "underground_newspaper"}, seed}).value().file());
  }

  void pick(const QString& caption, const QString& choice) {
    for (QComboBox* box : app().window()->findChildren<QComboBox*>()) {
      if (!box->isVisible() || box->accessibleName() != caption) continue;
      const int index = box->findText(choice, Qt::MatchStartsWith);
      ASSERT_GE(index, 0) << choice.toStdString();
      box->setCurrentIndex(index);
      Q_EMIT box->activated(index);
      settle();
      return;
    }
    FAIL() << "No list " << caption.toStdString();
  }

  void perform(const Move& move) {
    if (actionsWastedBy(*board().scene().game, move)) willAnswer("End it anyway");
    if (move.verb == Verb::kPlace || move.verb == Verb::kAct || move.verb == Verb::kPass ||
        move.verb == Verb::kShoot)
      clickOn(move.place);
    if (move.action.starts_with("airdrop")) {
      const Action drop = *withId(actionsAt(*board().scene().game, move.place), move.action);
      pick("Goods", text(describe(drop.gain)));
      pick("Field", text(nameOf(*drop.target)));
      click("Call the airdrop");
    } else if (move.verb != Verb::kPlace)
      click(QString::fromStdString(typedFormOf(move)));
  }
};

TEST_F(MaquisTest, StartsTheChosenGame) {
  screenshot("maquis-new");
  pick("Difficulty", "Hard");
  pick("Mission B", "Sabotage");
  click("Start the game");
  EXPECT_EQ(saved().mode->id, "hard");
  EXPECT_EQ(saved().missions[1].mission->id, "sabotage");
}

TEST_F(MaquisTest, ClicksWholeGamesToTheirEnd) {
  for (const auto& [mode, seed] :
       {std::pair("very_easy", std::optional(4)), std::pair("very_hard", std::optional<int>())}) {
    const Game game = Game::create({mode, {"sabotage", "underground_newspaper"}, seed}).value();
    open(game.file());
    SeededRandom random(7, "moves");
    State expected = game.state();
    while (!isOver(expected)) {
      const std::vector<Move> moves = allowedMoves(expected);
      const Move& move = moves.at(random.below(static_cast<int>(moves.size())));
      perform(move);
      expected = play(expected, move).value();
      ASSERT_EQ(Game::open(game.file()).value().events().back(), move) << typedFormOf(move);
      ASSERT_EQ(board().scene().position.pawns, positionOf(expected).pawns);
    }
    EXPECT_THAT(shownText(), HasSubstr(textOf(describe(*expected.ending))));
  }
  screenshot("maquis-over");
}

TEST_F(MaquisTest, AsksBeforeEndingADayWithAnActionUnused) {
  Game game = Game::create({"normal", {"sabotage", "underground_newspaper"}, {}}).value();
  for (const char* move : {"place radio_a", "draw 1", "place radio_b", "draw 8", "place cafe", "draw 10"})
    ASSERT_TRUE(game.step(moveTyped(move).value())) << move;
  open(game.file());
  willAnswer("Play on", "maquis-end-early");
  click("End the day");
  EXPECT_EQ(saved().day, 0);
  willAnswer("End it anyway");
  click("End the day");
  EXPECT_EQ(saved().day, 1);
}

TEST_F(MaquisTest, ShootsAWayOpen) {
  Game game = Game::create({"normal", {"sabotage", "underground_newspaper"}, {}}).value();
  for (const char* move : {"place radio_a", "draw 1", "place radio_b", "draw 8", "place cafe", "draw 10"})
    ASSERT_TRUE(game.step(moveTyped(move).value())) << move;
  open(game.file());
  for (const char* move : {"act radio_a airdrop weapon field_w", "act radio_b airdrop money field_e", "end",
                           "place field_w", "draw 3", "place field_e", "draw 9", "place doctor", "draw 6",
                           "act field_w collect", "act field_e collect"})
    perform(moveTyped(move).value());
  EXPECT_THAT(shownText(), HasSubstr("Shoot the Milice at Pont Leveque, opening the way from Doctor"));
  screenshot("maquis-cut-off");
  perform(moveTyped("act doctor medicine").value());
  EXPECT_EQ(saved().turn, Turn::kWayHome);
  screenshot("maquis-way-home");
  click("Shoot the Milice at Pont Leveque");
  EXPECT_EQ(saved().stock[Resource::kMedicine], 1);
  EXPECT_EQ(saved().soldiers, 1);
}

TEST_F(MaquisTest, ShowsTheOddsOfAPlanWithoutPlayingIt) {
  openGame(1);
  screenshot("maquis-place");
  click("Plan ahead");
  for (const Place place : {Place::kPontLeveque, Place::kDoctor, Place::kRadioA}) clickOn(place);
  EXPECT_THAT(shownText(), HasSubstr("All of them safe: 60%"));
  EXPECT_THAT(shownText(), HasSubstr("38% a patrol is there first"));
  EXPECT_EQ(saved().at_home, 3);
  screenshot("maquis-plan");
  click("Place a worker: Pont Leveque");
  EXPECT_EQ(saved().pawns[Place::kPontLeveque], Pawn::kWorker);
  EXPECT_EQ(board().scene().safe_chances.at(Place::kPontLeveque),
            oddsOf(saved(), board().scene().plan).value().workers.front().safe);
  press("Ctrl+Z");
  EXPECT_EQ(saved().at_home, 3);
}

TEST_F(MaquisTest, PlaysADayByKeyboardWithARealDeckAndRefusesWithTheRule) {
  openGame({});
  clickOn(Place::kSafeHouse);
  EXPECT_THAT(shownText(), HasSubstr(textOf(*whyNotPlace(saved(), Place::kSafeHouse))));
  press("Up");
  press("Return");
  EXPECT_EQ(saved().pawns[Place::kPontLeveque], Pawn::kWorker);
  screenshot("maquis-card");
  press("Return");
  EXPECT_EQ(saved().pawns[Place::kGrocer], Pawn::kMilice);
  clickOn(Place::kRadioA);
  click("draw 8");
  screenshot("maquis-mid");
  clickOn(Place::kRadioB);
  click("draw 2");
  clickOn(Place::kRadioA);
  screenshot("maquis-act");
  perform(moveTyped("act radio_a airdrop food field_w").value());
  EXPECT_EQ(saved().dropped[Place::kFieldW], tokens(3, Resource::kFood));
  EXPECT_THAT(shownText(), HasSubstr("a worker is arrested"));
  screenshot("maquis-airdrop");
  willAnswer("Close", "maquis-notebook");
  click("Notebook");
}

TEST_F(MaquisTest, ReadsAPhotoAndTakesRulings) {
  open("samples/maquis-town.jpg");
  ASSERT_TRUE(board().scene().photo) << shownText();
  screenshot("maquis-photo");
  const Pawn seen = board().scene().position.pawns[Place::kFieldW];
  for (const auto& [place, ruling] :
       {std::pair(Place::kCafe, "Milice"), std::pair(Place::kFieldW, "Worker")}) {
    clickOn(place);
    screenshot("maquis-ruling");
    click(ruling);
  }
  EXPECT_THAT(shownText(),
              HasSubstr(textOf(describe(WayHome{Place::kFieldW, {}, {Place::kCafe}, {Place::kCafe}}))));
  screenshot("maquis-shot");
  press("Ctrl+Z");
  EXPECT_EQ(board().scene().position.pawns[Place::kFieldW], seen);
  pick("Roads", "Close Cafe to Safe House");
  EXPECT_THAT(shownText(), HasSubstr("Closed: Cafe to Safe House"));
  clickOn(Place::kMissionA);
  EXPECT_THAT(shownText(), HasSubstr("A worker on Mission A"));
}

TEST_F(MaquisTest, AsksAboutAPlaceThatThePhotoHides) {
  QImage photo = QImage("room_maps/maquis-town.png").convertToFormat(QImage::Format_RGB32);
  QPainter(&photo).fillRect(QRectF(0.74 * photo.width(), 0, 0.26 * photo.width(), 0.29 * photo.height()),
                            QColor(0xC68E6B));
  ASSERT_TRUE(photo.save(textOfPath(folder() / "covered.jpg")));
  open(folder() / "covered.jpg");
  ASSERT_THAT(shownText(), HasSubstr("Radio B: what stands there?\nClose call"));
  screenshot("maquis-close-call");
  click("Soldier");
  EXPECT_EQ(board().scene().position.pawns[Place::kRadioB], Pawn::kSoldier);
  EXPECT_FALSE(board().scene().doubtful.has(Place::kRadioB));
}

TEST_F(MaquisTest, TakesAPhotographedPlacementIntoTheGame) {
  openGame(1);
  const State placed = play(saved(), {Verb::kPlace, Place::kDoctor}).value();
  open("samples/maquis-town.jpg");
  EXPECT_THAT(shownText(), Not(HasSubstr("Use this position")));
  for (const Place place : kPlaces) {
    if (isMissionCard(place) || place == Place::kSafeHouse) continue;
    const std::string pawn(placed.pawns[place] == Pawn::kNone ? "empty" : idOf(placed.pawns[place]));
    app().act({table::Verb::kPawn, std::string(idOf(place)), pawn, {}, app().view().board->number});
  }
  click("Use this position");
  EXPECT_FALSE(board().scene().photo);
  EXPECT_EQ(board().scene().position.pawns[Place::kDoctor], Pawn::kWorker);
  EXPECT_EQ(saved().at_home, placed.at_home);
  EXPECT_EQ(saved().deck, placed.deck);
}

TEST_F(MaquisTest, ComparesAPhotoWithTheGameAndLeavesItUnchanged) {
  openGame(1);
  open("samples/maquis-town.jpg");
  EXPECT_THAT(shownText(), HasSubstr("Compared with the game"));
  EXPECT_FALSE(board().scene().differing.empty());
  screenshot("maquis-compared");
  click("Compare with the game");
  EXPECT_THAT(shownText(), Not(HasSubstr("Compared with the game")));
  click("Put the photo away");
  EXPECT_FALSE(board().scene().photo);
  EXPECT_EQ(saved().at_home, 3);
}

}  // namespace
}  // namespace sleuth::gui
