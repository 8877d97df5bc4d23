#include <gmock/gmock.h>

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTest>

#include "gui/play/hideout_widget.h"
#include "gui/play/play_screen.h"
#include "gui/score/case_view.h"
#include "platform/codec.h"
#include "platform/games/case_file.h"
#include "platform/games/complices_game.h"
#include "platform/games/game_shelf.h"
#include "platform/games/owned_box.h"
#include "referee/case/case_actions.h"
#include "tests/gui_harness/gui_test.h"

namespace sleuth::gui {
namespace {

using namespace complices;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class PlayTest : public GuiTest {
 protected:
  void SetUp() override {
    GuiTest::SetUp();
    takeOverDevices();
    click("rail.play");
  }

  void takeOverDevices() {
    screen().setSpeaker([this](Sound sound) { heard_.push_back(sound); });
  }

  [[nodiscard]] PlayScreen& screen() const { return dynamic_cast<PlayScreen&>(*app().screen("play")); }
  static ComplicesGame saved() { return ComplicesGame::open(savedGames().at(0).file).value(); }

  void wait(int seconds) {
    for (int i = 0; i < seconds; ++i) {
      passTime(std::chrono::seconds(1));
      app().table_changed.fire();  // As the screen's own timer would.
    }
    settle();
  }

  void startStealing() {
    click("Start the timer");
    wait(35);
  }

  void openGame(const GameSetup& setup) { open(ComplicesGame::create(setup).value().file()); }

  template <typename Field>
  static Field* field(QWidget* parent, const QString& caption) {
    for (Field* each : parent->findChildren<Field*>()) {
      if (each->isVisible() && each->accessibleName() == caption) return each;
    }
    throw std::runtime_error("No field " + caption.toStdString());
  }

  void countByHand(int coins, int lasers, bool treasure = false) {
    willHandleDialog([=, this](QWidget* dialog) {
      field<QSpinBox>(dialog, "Coins touched")->setValue(coins);
      field<QSpinBox>(dialog, "Lasers touched")->setValue(lasers);
      if (treasure) findButton("Treasure won")->click();
      if (!treasure) screenshot("play-by-hand", dialog);
      findButton("Tick the Hideout")->click();
    });
    click("Count by hand");
  }

  void playByHand(int coins, bool treasure) {
    click("Play without the timer");
    press("Return");
    press("Y");
    countByHand(coins, 0, treasure);
  }

  [[nodiscard]] QWidget* clock() const {
    for (QWidget* each : screen().findChildren<QWidget*>("clock")) {
      if (each->isVisible()) return each;
    }
    throw std::runtime_error("No clock is shown");
  }

  std::vector<Sound> heard_;
};

TEST_F(PlayTest, PlaysFourRoomsThroughTheWindow) {
  field<QLineEdit>(&screen(), "Who draws first?")->setText("Ada");
  field<QLineEdit>(&screen(), "Who guides first?")->setText("Bo");
  field<QComboBox>(&screen(), "Cards and die")->setCurrentIndex(1);
  screenshot("play-new");
  click("Start the game");
  screenshot("play-ready");

  // The first Room: a tap in time, and a photo that is settled on the Score screen.
  press("Return");
  wait(8);
  screenshot("play-looking");
  wait(27 + 50);
  open("samples/manor-1.jpg");
  EXPECT_THAT(shownText(), HasSubstr("No photo is taken while the timer runs"));
  EXPECT_EQ(shownCase(), nullptr);
  app().dismissNotice();
  press("Return");
  screenshot("play-photo");
  open("samples/manor-1.jpg");
  screenshot("play-score-screen");
  click("Tick the Hideout");
  EXPECT_EQ(lootOf(saved().state()), 9);
  screenshot("play-police");
  click("Shh!");

  // The second: a forgotten tap, and a visit to the referee.
  startStealing();
  wait(120);
  EXPECT_THAT(shownText(), HasSubstr("Was Bo out in time?"));
  screenshot("play-question");
  open("samples/manor-2.jpg");
  press("Y");
  click("rail.play");
  screenshot("play-scored");
  click("See it");
  click("rail.referee");
  click("Tick the Hideout");
  screenshot("play-treasure");
  click("Keep it: it is Spiked Gloves");
  EXPECT_EQ(lootOf(saved().state()), 16);
  EXPECT_EQ(loadCase(caseFileOf(saved(), 1)).value().current.cards.police, PoliceCard::kShh);

  // The third: too late, and a case that was made without the game's cards.
  startStealing();
  wait(120);
  press("Shift+N");
  ASSERT_TRUE(saveCase(folder() / "third.sleuth", openCase(systemCodec(), app().table().referee(),
                                                           {exhibitFromFile("samples/manor-3.jpg").value()})
                                                      .value()));
  open(folder() / "third.sleuth");
  click("Count it as Room 3");
  click("rail.play");
  EXPECT_THAT(shownText(), HasSubstr("Total: 4"));
  click("Tick the Hideout");
  EXPECT_EQ(lootOf(saved().state()), 20);
  press("Ctrl+Z");
  click("Out in time");
  click("Tick the Hideout");
  EXPECT_EQ(lootOf(saved().state()), 23);
  screenshot("play-fourth-room");

  startStealing();
  click("We are out!");
  countByHand(8, 3);
  EXPECT_EQ(lootOf(saved().state()), 28);
  EXPECT_THAT(shownText(), HasSubstr("You win!"));
  screenshot("play-won");
  click("Next: Casino");
  EXPECT_THAT(shownText(), HasSubstr("Casino: Room 1 of 4"));
  click("New game");
  EXPECT_THAT(shownText(), HasSubstr("Manor: best loot 28"));
  screenshot("play-records");
}

TEST_F(PlayTest, SoundsEachMarkOnceAndHoldsPhotosOnlyWhileTheTimerRuns) {
  using enum Sound;
  click("Start the game");
  click("Start the timer");
  EXPECT_TRUE(app().view().held);
  wait(29);
  EXPECT_THAT(heard_, ElementsAre(kLook));
  wait(6 + 60);
  press("P");
  wait(200);
  press("P");
  wait(59);
  EXPECT_TRUE(app().view().held);
  wait(1);
  EXPECT_FALSE(app().view().held);
  EXPECT_THAT(heard_, ElementsAre(kLook, kGlasses, kGo, kHalfMinute, kHalfMinute, kHalfMinute, kTick, kTick,
                                  kTick, kTick, kTick, kTimeUp));

  press("Ctrl+Z");
  click("Sound is on");
  heard_.clear();
  startStealing();
  EXPECT_TRUE(heard_.empty());
  const table::Action tap = app().view().play->footer.front().action;
  passTime(std::chrono::seconds(121));
  EXPECT_FALSE(app().act(tap));
  EXPECT_THAT(shownText(), HasSubstr("out in time?")) << "A tap after the end settles nothing.";
}

TEST(Sounds, AreAudibleAndNeitherClipNorClick) {
  for (int i = 0; i <= static_cast<int>(Sound::kCoins); ++i) {
    const std::vector<std::int16_t> samples = samplesOf(static_cast<Sound>(i));
    const auto [lowest, highest] = std::ranges::minmax(samples);
    EXPECT_GT(highest, 5000) << i;
    EXPECT_LT(std::max<int>(highest, -lowest), INT16_MAX) << i;
    EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 50) << i;
  }
}

TEST_F(PlayTest, OneKeyRollsTheDieAndTheLastRollPays) {
  GameSetup setup{.level = Level::kCasino, .seed = 1};
  setup.box.die = {DieFace::kCoin};
  openGame(setup);
  click("Start the timer");
  press("Space");
  EXPECT_EQ(saved().stepCount(), 0U) << "Nothing is rolled before the stealing.";
  wait(35 + 21);
  press("Space");
  press("Space");
  EXPECT_EQ(clock()->accessibleName(), "Roll 2, 1 coin");
  screenshot("play-die");
  press("Return");
  open("samples/casino-1.jpg");
  click("Tick the Hideout");
  EXPECT_EQ(lootOf(saved().state()), 4);
}

TEST_F(PlayTest, ShowsEachRelicAlikeThroughBothGlasses) {
  openGame({.level = Level::kMuseum, .players = {"Ada", "Bo"}, .seed = 3});
  startStealing();
  wait(47);
  for (size_t shown = 1; shown <= kRelicCount; ++shown) {
    ASSERT_EQ(saved().state().rooms.back().relics.size(), shown);
    const QImage picture = clock()->grab(clock()->rect().adjusted(12, 12, -12, -12)).toImage();
    int dark = 0;
    int tinted = 0;
    for (int y = 0; y < picture.height(); y += 4) {
      for (int x = picture.width() / 2; x < picture.width(); x += 4) {
        dark += qRed(picture.pixel(x, y)) < 128 && qBlue(picture.pixel(x, y)) < 128 ? 1 : 0;
        tinted += std::abs(qRed(picture.pixel(x, y)) - qBlue(picture.pixel(x, y))) > 60 ? 1 : 0;
      }
    }
    EXPECT_GT(dark, 1000);
    EXPECT_LT(tinted, dark / 10);  // Only the fringes of letters.
    screenshot("play-relic-" + QString::number(shown));
    press("Space");
  }
  EXPECT_TRUE(app().view().held) << "A fifth press does not end the Room.";
  click("Start over");
  EXPECT_EQ(saved().stepCount(), 0U);
}

TEST_F(PlayTest, EntersARealDieByNumber) {
  openGame({.level = Level::kCasino});
  startStealing();
  press("3");
  screenshot("play-real-die");
  EXPECT_THAT(saved().state().rooms.back().rolls, ElementsAre(DieFace::kTreasure));
}

TEST_F(PlayTest, APhotoBeforeTheTimerJoinsTheGameAndARoomOfAnotherLevelIsRefused) {
  openGame({.level = Level::kSpaceStation, .seed = 2});
  EXPECT_THAT(shownText(), HasSubstr("Lay Asteroid"));
  open("samples/manor-1.jpg");
  EXPECT_THAT(shownText(), HasSubstr("is a Room of the Manor"));
  click("rail.play");
  open("samples/space-station-4-and-asteroid-4.jpg");
  EXPECT_THAT(shownText(), AllOf(HasSubstr("You kept the time yourselves"), Not(HasSubstr("Nobody tapped"))));
  click("Yes, in time");
  click("Tick the Hideout");
  click("Sell it");
  EXPECT_EQ(lootOf(saved().state()), 12);
}

TEST_F(PlayTest, FitsEveryCardAndOffersTheGameAgainAtStart) {
  openGame({.daring = true, .seed = 5});
  for (int room = 0; room < 3; ++room) {
    playByHand(5, true);
    click("Keep it");
  }
  screenshot("play-all-cards");
  click("New game");
  restart();
  takeOverDevices();
  click("Continue");
  EXPECT_THAT(shownText(), HasSubstr("Room 4 of 4"));
  EXPECT_THAT(shownText(), HasSubstr("The Police are here!"));
  playByHand(0, false);
  EXPECT_THAT(shownText(), HasSubstr("Not this time"));
  screenshot("play-lost");
  press("Ctrl+Z");
  EXPECT_THAT(shownText(), Not(HasSubstr("Not this time")));
}

TEST_F(PlayTest, ARulingOnAnEarlierRoomReachesTheBooksAndAsksAboutThePolice) {
  openGame({.players = {"Ada", "Bo"}});
  for (const char* sample : {"samples/manor-1.jpg", "samples/manor-3.jpg"}) {
    open(sample);
    click("Yes, in time");
    click("Tick the Hideout");
    if (findButton("Dangerous Laser") != nullptr) click("Dangerous Laser");
  }
  EXPECT_THAT(shownText(), AllOf(HasSubstr("Room 1: +9"), HasSubstr("Room 2: +0")));
  click("See the photo of Room 1");
  const std::vector<Pin> pins = visible<CaseView>()->pins();
  clickAt(visible<CaseView>(), std::ranges::find(pins, Mark::kLaser, &Pin::mark)->at);
  press("O");
  EXPECT_THAT(shownText(), HasSubstr("Dangerous Laser should not have come"));
  screenshot("play-police-changed");
  click("Take Dangerous Laser back");
  click("rail.play");
  EXPECT_THAT(shownText(), AllOf(HasSubstr("Room 1: +10"), HasSubstr("Room 2: +7")));
  EXPECT_EQ(lootOf(saved().state()), 17);
  EXPECT_EQ(loadCase(caseFileOf(saved(), 1)).value().current.verdict.total.counted, 7);
}

TEST_F(PlayTest, ARunningTimerAndARoomThatIsBeingCountedOutlastTheProgram) {
  click("Start the game");
  startStealing();
  wait(20);
  restart();
  takeOverDevices();
  EXPECT_THAT(shownText(), HasSubstr("We are out!"));
  wait(99);
  press("Return");
  open("samples/manor-1.jpg");
  restart();
  click("Tick the Hideout");
  EXPECT_EQ(lootOf(saved().state()), 9);
}

TEST_F(PlayTest, AnOwnerEntersTheirHideout) {
  willHandleDialog([this](QWidget* dialog) {
    HideoutWidget* hideout = nullptr;
    for (QWidget* child : dialog->findChildren<QWidget*>()) {
      if (auto* found = dynamic_cast<HideoutWidget*>(child)) hideout = found;
    }
    ASSERT_NE(hideout, nullptr);
    screenshot("play-box", dialog);
    field<QSpinBox>(dialog, "Spaces")->setValue(12);
    findButton("Save")->click();
    EXPECT_THAT(shownText(), HasSubstr("needs at least one star"));
    for (const int space : {2, 10, 10, 4, 4})
      QTest::mouseClick(hideout, Qt::LeftButton, {}, hideout->centerOf(space).toPoint());
    QTest::keyClick(hideout, Qt::Key_Left);
    QTest::keyClick(hideout, Qt::Key_Space);
    findButton("Save")->click();
  });
  click("Enter your own Hideout");
  const Track expected{12, {2, 3, 9}, {10}};
  EXPECT_EQ(loadOwnedBox().value().normal, expected);
  click("Start the game");
  EXPECT_EQ(saved().state().setup.box.normal, expected);
}

}  // namespace
}  // namespace sleuth::gui
