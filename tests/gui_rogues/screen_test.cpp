#include <gmock/gmock.h>

#include <QLineEdit>

#include "platform/games/game_shelf.h"
#include "platform/games/games.h"
#include "tests/gui_harness/gui_test.h"

namespace sleuth::gui {
namespace {

using testing::HasSubstr;
using testing::Not;

class RoguesScreen : public GuiTest {
 protected:
  // Each in its own field, from the one that has the keyboard.
  void enter(const QStringList& fields) {
    for (qsizetype i = 0; i < fields.size(); ++i) {
      if (i > 0) press("Tab");
      type(fields[i]);
    }
    press("Return");
  }

  void focus(const char* field) {
    for (auto* each : app().window()->findChildren<QLineEdit*>(field)) {
      if (each->isVisible()) each->setFocus();
    }
  }

  void talk() {
    for (int stage = 0; stage < 3; ++stage) press("Return");
  }

  void attack(const char* key, bool wins) {
    press(key);
    talk();
    focus("rogue-dice");
    enter(wins ? QStringList{"66", "11"} : QStringList{"11", "66"});
  }

  static rogues::Game readyGame(const rogues::Setup& setup, int traps = 3, const std::string& name = {}) {
    rogues::Game game = rogues::Game::create(setup).value();
    while (game.step(rogues::KeepLair{name, name, traps, !name.empty()})) continue;
    while (game.step(rogues::Next{})) continue;
    while (game.step(rogues::LayTraps{std::vector(traps - 1, name)})) continue;
    return game;
  }

  static rogues::State saved() { return rogues::Game::open(savedGames().at(0).file).value().state(); }
};

TEST_F(RoguesScreen, PlaysAWholeGameToASharedWinByKeyboard) {
  app().show("rogues");
  settle();
  screenshot("rogues-start");
  enter({"Ada"});
  EXPECT_THAT(shownText(), HasSubstr("Name from 2 to 8 players"));
  enter({"", "Bo", "Cy"});
  EXPECT_THAT(shownText(), Not(HasSubstr("Name from")));
  enter({"Sunken Abbey", "Moon Pearl"});
  type("Wrestling Gym");
  EXPECT_TRUE(findButton("extra-roll")->isChecked());
  screenshot("rogues-lair");
  enter({"", "Golden Belt"});
  enter({});
  screenshot("rogues-draft");
  talk();
  enter({"Moat of Eels", "Singing Gargoyle"});
  enter({"Greased Floor", "Bees"});
  enter({});
  screenshot("rogues-first-turn");
  for (const char* key : {"3", "3", "1"}) attack(key, true);
  press("3");
  screenshot("rogues-plan");
  enter({"Sleeping Ogre"});
  EXPECT_EQ(saved().lairs[2].traps[2].name, "Sleeping Ogre");
  press("Return");
  press("Return");
  focus("rogue-dice");
  enter({"6 2", "4,4"});
  EXPECT_THAT(shownText(), HasSubstr("a tie to the end goes to the Rogue"));
  screenshot("rogues-robbed");
  attack("1", true);
  attack("1", false);
  for (const char* key : {"2", "1", "2"}) attack(key, true);
  EXPECT_THAT(shownText(), HasSubstr("Ada and Bo share the win"));
  screenshot("rogues-over");
  EXPECT_TRUE(unfinishedGames().empty());
}

TEST_F(RoguesScreen, GivesDiceWithLiveOddsAndUndoes) {
  open(readyGame({.players = {"Ada", "Bo", "Cy", "Di"}}).file());
  focus("onlooker");
  enter({"Ed 2"});
  EXPECT_FALSE(findButton("card-0-0")->isEnabled());
  EXPECT_FALSE(findButton("card-1-2")->isEnabled());
  click("card-1-0");
  talk();
  EXPECT_THAT(shownText(), HasSubstr("55.63%"));
  for (int i = 0; i < 40 && !findButton("Cy gives Ada one die")->hasFocus(); ++i) press("Tab");
  press("Space");
  EXPECT_TRUE(findButton("Cy takes a die back from Ada")->hasFocus());
  EXPECT_THAT(shownText(), HasSubstr("72.42%"));
  EXPECT_EQ(findButton("Ed 2 gives Ada both dice"), nullptr) << "Every + that is shown gives one die.";
  for (const char* gift :
       {"Cy gives Bo one die", "Cy gives Bo both dice", "Ed 2 gives Ada one die", "Ed 2 gives Ada both dice"})
    click(gift);
  EXPECT_THAT(shownText(), HasSubstr("50.87%"));
  click("Di gives Ada one die");
  click("Cy takes a die back from Bo");
  screenshot("rogues-dice");
  focus("rogue-dice");
  enter({"5322", "533"});
  EXPECT_THAT(shownText(), HasSubstr("Ada rolls 5, not 4"));
  screenshot("rogues-refused");
  focus("rogue-dice");
  enter({"2", ""});
  EXPECT_THAT(shownText(), HasSubstr("The Defender wins, 11 to 10."));
  screenshot("rogues-tie-break");
  press("Ctrl+Z");
  EXPECT_EQ(saved().stage, rogues::Stage::kDice);
  press("Ctrl+Y");
  EXPECT_THAT(shownText(), HasSubstr("Bo is the Rogue"));
}

TEST_F(RoguesScreen, OffersAnUnfinishedGameAndFollowsAnotherProgram) {
  rogues::Game game = readyGame({.players = {"Ada", "Bo"}});
  restart();
  EXPECT_THAT(shownText(), HasSubstr("A game is unfinished. Ada and Bo: round 1 of 3"));
  click("Continue");
  ASSERT_TRUE(game.step(rogues::Attack{"Bo"}));
  press("2");
  EXPECT_THAT(shownText(), HasSubstr("Another program has just played"));
  EXPECT_THAT(shownText(), HasSubstr("tell your Plan"));
  click("New game");
  screenshot("rogues-unfinished");
  click("continue");
  EXPECT_THAT(shownText(), HasSubstr("tell your Plan"));
}

TEST_F(RoguesScreen, FitsTheLargestTable) {
  rogues::Setup setup{.press_on = true, .hidden_early = true};
  for (int i = 0; i < rogues::kMaxPlayers; ++i)
    setup.players.push_back("Marie-Antoinette <b>" + std::to_string(i));
  for (int i = 0; i < rogues::kMaxOnlookers; ++i)
    setup.onlookers.push_back("Cousin & friend " + std::to_string(i));
  open(readyGame(setup, rogues::kMaxTraps, "The Inconceivably Long Name of a Card").file());
  click("card-7-0");
  EXPECT_FALSE(findButton("card-7-0")->visibleRegion().isEmpty());
  talk();
  for (int i = 0; i < 24; ++i) click(QString("give-%1-rogue-%2").arg(i / 2).arg(1 + (i % 2)));
  screenshot("rogues-largest");
  focus("rogue-dice");
  enter({QString(26, '6'), "12"});
  screenshot("rogues-largest-roll");
  click("card-7-5");
  talk();
  focus("rogue-dice");
  enter({"66", "12"});
  screenshot("rogues-extra-roll");
  EXPECT_THAT(shownText(), HasSubstr("need one more Plan and Fate roll"));
}

}  // namespace
}  // namespace sleuth::gui
