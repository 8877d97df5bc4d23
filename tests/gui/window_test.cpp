#include <gmock/gmock.h>

#include <QSettings>
#include <fstream>

#include "gui/look/theme.h"
#include "gui/photo_route.h"
#include "referee/session/session.h"
#include "tests/gui_harness/gui_test.h"

namespace sleuth::gui {
namespace {

using testing::HasSubstr;
using testing::Not;
using Window = GuiTest;

TEST_F(Window, GivesARequestedPhotoToWhoeverAskedAndScoresTheNext) {
  int taken = 0;
  app().photos().request(
      {.prompt = asArgument("Show me <b>a sheet</b>"), .take = [&](const Exhibit&) { ++taken; }});
  settle();
  EXPECT_THAT(shownText(), HasSubstr("Show me <b>a sheet</b>"));
  willChooseFile("samples/manor-1.jpg");
  press("Ctrl+O");
  EXPECT_EQ(taken, 1);
  EXPECT_FALSE(app().session()->state().current);
  EXPECT_THAT(shownText(), Not(HasSubstr("Show me <b>a sheet</b>")));

  open("samples/manor-1.jpg");
  EXPECT_EQ(taken, 1);
  ASSERT_TRUE(app().session()->state().current);
  EXPECT_EQ(app().session()->state().current->current.verdict.total.counted, 9);
}

TEST_F(Window, TurnsPhotosAwayWhileHeld) {
  app().photos().hold(asArgument("The timer is running."));
  open("samples/manor-1.jpg");
  EXPECT_FALSE(app().session()->state().current);
  EXPECT_FALSE(findButton("source.open")->isEnabled());
  EXPECT_THAT(shownText(), HasSubstr("The timer is running."));
}

TEST_F(Window, NamesWhatIsWrongWithAFile) {
  open(folder() / "gone.jpg");
  EXPECT_THAT(shownText(), HasSubstr("gone.jpg"));
  std::ofstream(folder() / "list.json") << R"({"milk": 2})";
  open(folder() / "list.json");
  EXPECT_THAT(shownText(), HasSubstr("list.json is no photo, map, case or game"));
  std::ofstream(folder() / "cut.json") << "\xEF\xBB\xBF{\n\"format\": \"sleuth-map\",\n\"id\" 3}";
  open(folder() / "cut.json");
  EXPECT_THAT(shownText(), HasSubstr("cut.json is damaged near line 3"));
  press("Escape");
  EXPECT_THAT(shownText(), Not(HasSubstr("cut.json")));
}

TEST_F(Window, DropsAResultWhoseOwnerIsGoneAndReportsAThrow) {
  bool delivered = false;
  auto owner = std::make_unique<QObject>();
  app().inBackground(
      owner.get(), [] { return 1; }, [&](int) { delivered = true; });
  owner.reset();
  app().inBackground(
      &app(), []() -> int { throw std::runtime_error("no room"); }, [&](int) { delivered = true; });
  settle();
  EXPECT_FALSE(delivered);
  EXPECT_THAT(shownText(), HasSubstr("no room"));
}

TEST_F(Window, RemembersTheAppearance) {
  willHandleDialog([&](QWidget* dialog) {
    screenshot("settings", dialog);
    click("Dark");
    click("Done");
  });
  click("Settings");
  setAppearance(Appearance::kLight);
  restart();
  EXPECT_TRUE(theme().dark);
}

}  // namespace
}  // namespace sleuth::gui
