#include <gmock/gmock.h>

#include <QSettings>
#include <fstream>

#include <QPainter>
#include <QPdfWriter>

#include "gui/look/theme.h"
#include "gui/text.h"
#include "tests/gui_harness/gui_test.h"

namespace sleuth::gui {
namespace {

using testing::HasSubstr;
using testing::Not;
using Window = GuiTest;

TEST_F(Window, TakesAPhotoForWhatItsScreenShows) {
  click("rail.maquis");
  willChooseFile("samples/manor-1.jpg");
  press("Ctrl+O");
  EXPECT_FALSE(shownCase());
  EXPECT_THAT(shownText(), HasSubstr("I see no Maquis board"));

  click("rail.score");
  open("samples/manor-1.jpg");
  EXPECT_THAT(shownText(), Not(HasSubstr("I see no Maquis board")));
  ASSERT_TRUE(shownCase());
  EXPECT_EQ(shownCase()->current.verdict.total.counted, 9);
}

TEST_F(Window, TurnsPhotosAwayWhileTheTimerRuns) {
  beginGame({.players = {"<b>Ada</b>", "Bo"}});
  click("rail.play");
  click("Start the timer");
  EXPECT_THAT(shownText(), HasSubstr("<b>Ada</b>"));
  open("samples/manor-1.jpg");
  EXPECT_FALSE(shownCase());
  EXPECT_FALSE(findButton("source.open")->isEnabled());
  EXPECT_THAT(shownText(), HasSubstr("while the timer runs"));
}

TEST_F(Window, ScoresEveryPageOfAPdfAndKeepsTheRulingsOnEach) {
  {
    QPdfWriter pdf(textOfPath(folder() / "rooms.pdf"));
    pdf.setPageOrientation(QPageLayout::Landscape);
    QPainter painter(&pdf);
    for (const char* sample : {"samples/manor-1.jpg", "samples/manor-3.jpg"}) {
      const QImage photo(sample);
      painter.drawImage(QRect({}, photo.size().scaled(pdf.width(), pdf.height(), Qt::KeepAspectRatio)),
                        photo);
      if (sample == std::string_view("samples/manor-1.jpg")) pdf.newPage();
    }
  }
  open(folder() / "rooms.pdf");
  EXPECT_THAT(shownText(), HasSubstr("This is page 1 of 2."));
  click("Dangerous Laser");
  click("Next page");
  screenshot("pdf-pages");
  EXPECT_EQ(shownCase()->room.map.id, "manor-3");
  EXPECT_FALSE(findButton("Next page")->isEnabled());
  click("Page before");
  EXPECT_EQ(shownCase()->current.verdict.total.counted, 7);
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
