#include <gmock/gmock.h>

#include <QComboBox>
#include <QSettings>

#include "gui/score/case_view.h"
#include "gui/shell/screen.h"
#include "gui/text.h"
#include "platform/codec.h"
#include "platform/store/files.h"
#include "referee/report/case_report.h"
#include "referee/table/welcome.h"
#include "tests/gui_harness/gui_test.h"

// With nothing but the screen, in each language.
namespace sleuth::gui {
namespace {

using testing::HasSubstr;
using testing::Not;

class FirstEvening : public GuiTest, public testing::WithParamInterface<const char*> {
 protected:
  void SetUp() override {
    GuiTest::SetUp();
    app().settings().setValue("window/language", GetParam());
    restart();
  }

  void look(const QString& step) {
    EXPECT_THAT(shownText(), Not(testing::ContainsRegex("[a-z]-[0-9]"))) << step.toStdString();
    screenshot("evening-" + step + '-' + GetParam());
  }

  [[nodiscard]] static const char* either(const char* english, const char* french) {
    return std::string_view(GetParam()) == "en" ? english : french;
  }

  void choose(const char* list, int index) {
    auto* box = app().currentScreen()->findChild<QComboBox*>(list);
    box->setCurrentIndex(index);
    Q_EMIT box->activated(index);
    settle();
  }
};

TEST_P(FirstEvening, LeadsToPrintingAndToTheBox) {
  look("start");
  click(text(table::welcome().print));
  EXPECT_THAT(shownText(), HasSubstr(either("Page 1 of 10", "Page 1 sur 10")));
  look("print");
  choose("part", 2);
  choose("red", 3);
  choose("paper", 1);
  EXPECT_THAT(shownText(), HasSubstr(either("Page 1 of 4", "Page 1 sur 4")));
  look("print-rooms");
  willChooseFile(folder() / "rooms.pdf");
  click(either("Save the PDF", "Enregistrer le PDF"));
  EXPECT_TRUE(fileStartsWith(folder() / "rooms.pdf", "%PDF"));
  click(either("It is printed", "C’est imprimé"));
  EXPECT_EQ(app().currentScreen(), app().screen("play"));
  look("new-game");
  click("rail.score");
  click(text(table::welcome().own_box.title));
  EXPECT_EQ(app().shown().state.sheet().stage, table::SheetStage::kBox);
  look("box");
}

TEST_P(FirstEvening, SettlesSharpSleuthOneOverlapAfterTheOther) {
  open("samples/manor-4.jpg");
  EXPECT_THAT(shownText(), HasSubstr(either("The Baron's Chambers", "les Appartements du baron")));
  click("sharp-sleuth");
  look("score");
  const auto report = [&] { return reportHtml(systemCodec(), *shownCase(), translator()).value(); };
  const char* first_given = either("As first given", "Avant correction");
  EXPECT_THAT(report(), testing::AllOf(Not(HasSubstr(first_given)),
                                       HasSubstr(either("Overlap 2 of 2", "Recoupement 2 sur 2"))));
  click(either("Go through 2 overlaps", "Passer en revue 2"));
  for (const int number : {1, 2, 1}) {
    EXPECT_THAT(shownText(),
                HasSubstr(text(message("tour.stop", "Overlap {0} of {1}", number, 2)).toStdString()));
    look("overlap-" + QString::number(number));
    press("N");
  }
  const int before = shownCase()->current.verdict.total.counted;
  press("O");
  EXPECT_EQ(shownCase()->current.verdict.total.counted, before + 1);
  look("overturned");
  EXPECT_THAT(report(), HasSubstr(first_given));
  click("rail.score");
  click("cloud-box");
  look("cloud-box");
}

TEST_P(FirstEvening, TurnsOverWhatIsDealt) {
  complices::Box box;
  box.normal.red_coins = {7};
  beginGame({.seed = 1, .box = box});
  click("rail.play");
  click("untimed");
  open("samples/manor-2.jpg");
  click("in_time");
  click("tick");
  look("treasure");
  click(either("Keep it", "La garder"));
  const complices::GameRoom room = app().view().play->game.rooms.back();
  const std::array titles{text(titleOf(room.police.value())).toStdString(),
                          text(titleOf(*room.treasures.begin())).toStdString()};
  look("face-down");
  for (const std::string& title : titles) {
    EXPECT_THAT(shownText(), Not(HasSubstr(title)));
    click("turn_card");
    ASSERT_TRUE(waitUntil([&] { return shownText().find(title) != std::string::npos; }));
  }
  look("turned");
}

INSTANTIATE_TEST_SUITE_P(Languages, FirstEvening, testing::Values("en", "fr"));

}  // namespace
}  // namespace sleuth::gui
