#include <gmock/gmock.h>

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSlider>

#include "gui/score/case_view.h"
#include "gui/score/magnifier.h"
#include "gui/text.h"
#include "platform/games/case_file.h"
#include "tests/gui_harness/gui_test.h"
#include "tests/support/plain_room.h"

namespace sleuth::gui {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Scoring : public GuiTest {
 protected:
  [[nodiscard]] Case shown() const { return *shownCase(); }
  [[nodiscard]] complices::Verdict verdict() const { return shown().current.verdict; }

  // As the user reads it.
  [[nodiscard]] int total() const {
    for (const QLabel* each : app().window()->findChildren<QLabel*>("total")) {
      if (each->isVisible()) return each->text().section(' ', -1).toInt();
    }
    return -1;
  }

  [[nodiscard]] PointMm placeOf(Mark mark) const {
    const std::vector<Pin>& pins = visible<CaseView>()->pins();
    return pins.at(std::ranges::find(pins, mark, &Pin::mark) - pins.begin()).at;
  }

  void drop(const std::filesystem::path& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(textOfPath(std::filesystem::absolute(file)))});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(app().window(), &enter);
    QDropEvent release({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(app().window(), &release);
    settle();
  }

  // The plain Room's path, which scores 5 - 1, grazes two more lasers. They are only in the map.
  void openTwoCloseCalls() {
    room_.map().features.push_back({"laser-2", "laser", Line{{{70, 107.05}, {72, 130}}, 2}, "red"});
    room_.map().features.push_back({"laser-3", "laser", Line{{{212, 102.95}, {214, 80}}, 2}, "red"});
    restart(room_.save(scratch_, "maps"));
    open(scratch_.write("played.jpg", room_.playedScan()));
    ASSERT_EQ(verdict().close_calls.size(), 2U);
  }

  ScratchFolder scratch_;
  PlainRoom room_{"plain"};
};

TEST_F(Scoring, OffersASampleAndFollowsTheCards) {
  screenshot("welcome");
  click("Try a sample");
  EXPECT_EQ(total(), 7);
  EXPECT_THAT(shownText(), AllOf(HasSubstr("Coins: 9 of"), HasSubstr("Treasure: won")));
  screenshot("score");
  click("Dangerous Laser");
  EXPECT_EQ(total(), 3);
  press("3");
  EXPECT_EQ(total(), 6);
  EXPECT_FALSE(findButton("Dangerous Laser")->isChecked());
  click("Out of time");
  EXPECT_EQ(total(), 3);
  press("Ctrl+Z");
  EXPECT_EQ(total(), 6);
  press("Ctrl+Y");
  EXPECT_EQ(total(), 3);
  EXPECT_TRUE(app().window()->close());
}

TEST_F(Scoring, TakesADroppedFileAndAPastedPicture) {
  press("Ctrl+V");
  EXPECT_THAT(shownText(), HasSubstr("There is no picture to paste"));
  drop("samples/manor-1.jpg");
  EXPECT_EQ(total(), 9);
  QApplication::clipboard()->setImage(QImage("samples/manor-3.jpg"));
  press("Ctrl+V");
  QApplication::clipboard()->clear();
  EXPECT_EQ(verdict().map_id, "manor-3");
  EXPECT_EQ(total(), 7);
}

TEST_F(Scoring, LaysTheCloudBoxAtItsBestOrWhereItIsDragged) {
  open("samples/manor-3.jpg");
  press("8");
  const int best = total();
  EXPECT_GT(best, 7);
  screenshot("cloud-box");
  auto* view = visible<CaseView>();
  const complices::CardPlace place = verdict().cloud_box->place;
  drag(view, view->cloudBoxKnob(), place.center + quarterTurned(view->cloudBoxKnob() - place.center));
  EXPECT_NEAR(std::remainder(verdict().cloud_box->place.angle_degrees - place.angle_degrees - 90, 180), 0,
              0.1);
  drag(view, place.center, {0, 0});
  EXPECT_NEAR(lengthMm(verdict().cloud_box->place.center), 0, 0.1);
  EXPECT_EQ(total(), 7);
  press("Shift+Right");
  EXPECT_NEAR(verdict().cloud_box->place.center.x, 3, 0.1);
  click("Best place");
  EXPECT_EQ(total(), best);
}

TEST_F(Scoring, SaysWhatToDoAboutARefusalAndKeepsTheLastScore) {
  open("samples/manor-1.jpg");
  open(scratch_.write("table.jpg", PlainRoom::scanOf(cv::Mat3b(900, 1200, cv::Vec3b::all(230)))));
  EXPECT_THAT(shownText(),
              AllOf(HasSubstr("I can't score this photo"), HasSubstr("Photograph the whole sheet")));
  EXPECT_EQ(total(), -1);
  screenshot("refused");
  click("Back to the last score");
  EXPECT_EQ(total(), 9);
}

TEST_F(Scoring, GoesFromAPhotoToAnOverturnedRulingAndItsReport) {
  open("samples/manor-1.jpg");
  clickAt(visible<CaseView>(), placeOf(Mark::kLaser));
  EXPECT_THAT(shownText(), AllOf(HasSubstr("Was this laser touched?"), HasSubstr("give or take")));
  const QImage photo = visible<Magnifier>()->shown();
  ASSERT_FALSE(photo.isNull());
  screenshot("referee");
  press("F");
  EXPECT_FALSE(visible<Magnifier>()->shown() == photo);
  press("F");
  EXPECT_TRUE(visible<Magnifier>()->shown() == photo);

  visible<QLineEdit>()->setFocus();
  type("our <crease>");
  EXPECT_EQ(total(), 9) << "The letters of a note are no keys";
  press("Return");
  press("O");
  EXPECT_EQ(total(), 10);
  screenshot("overturned");
  willChooseFile(folder() / "report");
  press("Ctrl+E");
  EXPECT_THAT(
      readFile(folder() / "report.html", 50 * kMegabyte).value(),
      AllOf(HasSubstr("not touched"), HasSubstr("Sleuth found: touched"), HasSubstr("our &lt;crease&gt;")));

  willChooseFile(folder() / "kept.sleuth");
  press("Ctrl+S");
  restart();
  open(folder() / "kept.sleuth");
  EXPECT_EQ(total(), 10);
  EXPECT_EQ(shown().given.verdict.total.counted, 9);
}

TEST_F(Scoring, TakesCloseCallsOneAtATime) {
  openTwoCloseCalls();
  const int measured = total();
  EXPECT_THAT(shownText(), HasSubstr("Not sure: from 2 to 4"));
  click("Look at 2 close calls");
  EXPECT_THAT(shownText(), HasSubstr("Close call 1 of 2"));
  screenshot("close-call");
  press("U");
  EXPECT_EQ(total(), measured);
  EXPECT_THAT(shownText(), HasSubstr("Close call 2 of 2"));
  press("O");
  EXPECT_EQ(std::abs(total() - measured), 1);
  EXPECT_THAT(shownText(), HasSubstr("No close calls"));
  press("Ctrl+Z");
  press("Ctrl+Z");
  EXPECT_THAT(shownText(), HasSubstr("Close call 1 of 2"));
  EXPECT_EQ(verdict().close_calls.size(), 2U);
  press("Ctrl+Y");
  press("W");
  EXPECT_TRUE(shown().current.rulings.given.empty());
}

TEST_F(Scoring, KeepsToTheHouseRules) {
  openTwoCloseCalls();
  willHandleDialog([](QWidget* dialog) {
    dialog->findChild<QComboBox*>("rules/close_calls")->setCurrentText("Goes against the players");
  });
  click("Settings");
  open(scratch_ / "played.jpg");
  EXPECT_EQ(total(), 2);
}

TEST_F(Scoring, ReplaysThePathAndAddsAMissedOverlap) {
  open("samples/manor-4.jpg");
  click("Sharp Sleuth");
  EXPECT_EQ(total(), 7);
  press("Ctrl+2");
  screenshot("referee-rest");
  auto* slider = visible<QSlider>();
  slider->setValue(slider->maximum() * 4 / 5);
  screenshot("replay");
  press("A");
  screenshot("missed");
  click("Add an overlap");
  EXPECT_EQ(total(), 6);
  EXPECT_LT(distanceMm(verdict().events.back().at.value(),
                       penAt(shown().current.observation, slider->maximum() * 0.8)),
            2);
  std::vector<std::string> numbers;
  for (const Pin& pin : visible<CaseView>()->pins()) {
    if (pin.mark == Mark::kOverlap) numbers.push_back(pin.number);
  }
  EXPECT_THAT(numbers, testing::UnorderedElementsAre("1", "2", "+1"));
  click("Take the ruling back");
  EXPECT_EQ(total(), 7);
}

TEST_F(Scoring, HandsARoomBackToAGameOnlyOnceItsFoulHasAPrice) {
  restart(room_.save(scratch_, "maps"));
  beginGame();
  click("rail.play");
  open(scratch_.write("played.jpg", room_.playedScan()));
  click("Yes, in time");
  EXPECT_EQ(total(), 4);
  EXPECT_FALSE(findButton("Sharp Sleuth")->isEnabled());
  click("Referee");
  clickAt(visible<CaseView>(), {107, 105});
  click("Add a wall pass");
  EXPECT_EQ(findButton("Tick the Hideout"), nullptr);
  click("Decide about the foul");
  click("Stop the path there");
  click("Forgive it");
  screenshot("foul");
  click("Tick the Hideout");
  EXPECT_EQ(shown().current.verdict.wall_passes, 1);
  EXPECT_THAT(shownText(), HasSubstr("Room 1: +4"));
}

TEST_F(Scoring, AsksWhereAStoppedPathBegan) {
  restart(room_.save(scratch_, "maps"));
  open(scratch_.write("played.jpg", room_.playedScan()));
  click("Referee");
  clickAt(visible<CaseView>(), {210, 105});
  press("3");
  click("Score");
  click("Stop the path there");
  EXPECT_TRUE(verdict().provisional);
  screenshot("stopped");
  click("At its left end");
  EXPECT_EQ(total(), 1);
  click("At its right end");
  EXPECT_EQ(total(), 0);
}

TEST_F(Scoring, LosesNoRulingToAQuitOrAnotherPhoto) {
  openTwoCloseCalls();
  press("C");
  press("O");
  EXPECT_TRUE(app().window()->close());
  restart(scratch_ / "maps");
  EXPECT_EQ(shown().current.rulings.given.size(), 1U);

  open("tests/formats/case-v1.sleuth");
  EXPECT_NE(verdict().map_id, "plain");
  press("Ctrl+Z");
  EXPECT_EQ(verdict().map_id, "plain");
  EXPECT_EQ(shown().current.rulings.given.size(), 1U);
}

TEST_F(Scoring, ShowsARoomAndItsAsteroidFromOnePhoto) {
  open("samples/space-station-4-and-asteroid-4.jpg");
  EXPECT_EQ(total(), 9);
  screenshot("station");
  click("Asteroid");
  screenshot("asteroid");
  clickAt(visible<CaseView>(), placeOf(Mark::kLaser));
  press("O");
  EXPECT_EQ(total(), 10);
  EXPECT_EQ(shown().current.rulings.given.at(0).sheet, complices::Sheet::kAsteroid);
}

TEST_F(Scoring, AddsAnAsteroidAndASecondPhoto) {
  PlainRoom asteroid("rock", 2);
  room_.map().features[2].kind = "jet_pack";
  for (const int end : {0, 1}) asteroid.map().features[end].kind = "jet_pack";
  room_.save(scratch_, "maps");
  restart(asteroid.save(scratch_, "maps").parent_path());
  open(scratch_.write("room.jpg", room_.playedScan()));
  EXPECT_EQ(total(), 3);
  click("Add the Asteroid");
  screenshot("prompt");
  drop(scratch_.write("rock.jpg", asteroid.playedScan()));
  EXPECT_EQ(total(), 7);
  press("Ctrl+Z");
  EXPECT_EQ(total(), 3);
  drop(scratch_ / "rock.jpg");
  EXPECT_EQ(total(), 7) << "An Asteroid joins its Room unasked";

  click("Photo");
  drop(scratch_ / "room.jpg");
  EXPECT_THAT(shownText(), HasSubstr("has this photo already"));
  QImage(textOfPath(scratch_ / "room.jpg")).mirrored(true, true).save(textOfPath(scratch_ / "turned.jpg"));
  click("Photo");
  drop(scratch_ / "turned.jpg");
  EXPECT_EQ(shown().room.photos.size(), 2U);
  EXPECT_EQ(total(), 7);
}

}  // namespace
}  // namespace sleuth::gui
