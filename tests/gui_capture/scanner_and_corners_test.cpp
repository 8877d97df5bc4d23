#include <gmock/gmock.h>

#include <QComboBox>
#include <QListWidget>
#include <QSettings>

#include "gui/capture/corner_widget.h"
#include "platform/scanner.h"
#include "tests/capture/pnm_scanner.h"
#include "tests/capture/table_film.h"
#include "tests/gui_harness/gui_test.h"

namespace sleuth::gui {
namespace {

using testing::HasSubstr;

class GettingAPhoto : public GuiTest {
 protected:
  [[nodiscard]] std::string scoredMap() const {
    const auto scored = shownCase();
    return scored ? scored->current.observation.map_id : "";
  }

  PnmScanner scanner_;
};

TEST_F(GettingAPhoto, FromTheScannerAfterAJam) {
  if (!canScan()) GTEST_SKIP() << "SANE's scanimage is not installed.";
  const QString glass =
      '"' + QString::fromStdString(scanner_.layOnGlass(frameOf(playedRoom("manor-3"), {}).bgr)) + '"';
  app().settings().setValue("scanner/arguments", glass + " --status-jammed=yes");
  press("Ctrl+Shift+K");
  EXPECT_THAT(shownText(), HasSubstr("Which scanner"));
  screenshot("scanner-choice");
  visible<QComboBox>()->setCurrentIndex(1);
  click("Scan the sheet");
  EXPECT_THAT(shownText(), HasSubstr("jammed"));
  screenshot("scanner-jammed");

  app().settings().setValue("scanner/arguments", glass);
  findButton("Scan the sheet")->click();
  screenshot("scanner-scanning");
  settle();
  EXPECT_EQ(scoredMap(), "manor-3");
  EXPECT_EQ(app().settings().value("scanner/device").toString().toStdString(), "pnm:1");

  app().goHome();
  app().show("scanner");
  ASSERT_NE(findButton("Cancel"), nullptr);
  findButton("Cancel")->click();
  settle();
  EXPECT_THAT(shownText(), HasSubstr("cancelled"));
  EXPECT_EQ(app().shown().state.desk.turn.number, 1);
}

TEST_F(GettingAPhoto, WithTheRoomAndItsCornersGivenByHand) {
  const simulator::Sheet sheet = playedRoom("manor-2");
  const simulator::Shot shot = simulator::photograph(
      sheet, {.fill = 0.75, .turn_degrees = 14, .tilt_degrees = 20, .table = simulator::Table::kGingham});
  Listed<Remedy>::all().front().start(app(), {.photo = {shot.bgr}});
  settle();
  auto* widget = visible<CornerWidget>();
  ASSERT_NE(widget, nullptr);
  const auto corner_at = [&](size_t i) { return PointMm{widget->corners()[i].x, widget->corners()[i].y}; };
  const auto pick = [&](const std::string& id) {
    auto* rooms = visible<QListWidget>();
    rooms->setCurrentItem(
        rooms->findItems(QString::fromStdString(blankRoom(id).map.name), Qt::MatchExactly).at(0));
  };
  EXPECT_FALSE(findButton("Score it")->isEnabled());
  pick("casino-1");

  widget->setCorners({{{100, 100}, {1800, 100}, {1800, 1300}, {100, 1300}}});
  drag(widget, corner_at(0), {1900, 700});
  EXPECT_THAT(shownText(), HasSubstr("The sides cross"));
  EXPECT_FALSE(findButton("Score it")->isEnabled());
  const auto [width, height] = sheet.map.size;
  const std::array<PointMm, 4> paper{
      {{-8, -9}, {width + 11, -10}, {width + 9, height + 12}, {-10, height + 8}}};
  for (size_t i = 0; i < 4; ++i) {
    const cv::Point2d at = shot.view.photoFromSheet(paper[i]);
    drag(widget, corner_at(i), {at.x, at.y});
  }
  const PointMm before = corner_at(1);
  press("2");
  press("Shift+Right");
  press("Up");
  EXPECT_NEAR((corner_at(1) - before).x * widget->pxPerMm(), 15, 0.01);
  EXPECT_NEAR((corner_at(1) - before).y * widget->pxPerMm(), -1, 0.01);
  press("Shift+Left");

  click("Score it");
  EXPECT_THAT(shownText(), HasSubstr("not that of this sheet"));
  screenshot("corners-wrong-room");
  pick("manor-2");
  screenshot("corners");
  press("Return");
  EXPECT_EQ(scoredMap(), "manor-2");
}

}  // namespace
}  // namespace sleuth::gui
