#include <gmock/gmock.h>

#include <QComboBox>
#include <QMediaDevices>
#include <QTest>
#include <future>

#include "gui/capture/camera_feed.h"
#include "gui/capture/frame_pixels.h"
#include "gui/capture/frame_worker.h"
#include "gui/text.h"
#include "platform/library.h"
#include "tests/capture/museum_heist.h"
#include "tests/gui_capture/webcam.h"
#include "tests/gui_harness/gui_test.h"

namespace sleuth::gui {
namespace {

using testing::HasSubstr;

class Camera : public GuiTest {
 protected:
  void SetUp() override {
    // Qt Multimedia would call the machine's sound server.
    qputenv("PULSE_SERVER", "unix:" + textOfPath(folder() / "no-sound").toUtf8());
    Webcam::replaceTheMachines();
    GuiTest::SetUp();
  }

  void TearDown() override {
    // Qt hears of this test's cameras leaving, before the next test asks.
    QTest::qWait(1);
    GuiTest::TearDown();
  }

  [[nodiscard]] QComboBox* chooser() const { return app().screen("camera")->findChild<QComboBox*>(); }

  [[nodiscard]] bool lists(const QStringList& names) const {
    return waitUntil([&] {
      QStringList listed;
      for (int i = 0; i < chooser()->count(); ++i) listed << chooser()->itemText(i);
      return listed == names;
    });
  }

  static bool runs(const Webcam& webcam) {
    return waitUntil([&] { return !webcam.mode().empty(); });
  }

  [[nodiscard]] bool says(const char* words) const {
    return waitUntil([&] {
      return std::ranges::any_of(app().screen("camera")->findChildren<QWidget*>(), [&](const QWidget* child) {
        return child->accessibleDescription().contains(words);
      });
    });
  }

  // Each photo that lands is a turn.
  [[nodiscard]] bool scores(std::uint64_t photo_number, const std::string& map_id) const {
    const auto landed = [&] { return app().shown().state.desk.turn.number; };
    return waitUntil([&] { return landed() >= photo_number; }) && landed() == photo_number &&
           shownCase()->room.map.id == map_id;
  }
};

// First, since only the cameras that a process starts with are those that Qt lists twice.
TEST_F(Camera, EachIsListedOnceAndTheChoiceOutlastsAReplug) {
  const Webcam built_in("Built-in");
  const Webcam twin("Built-in");
  std::optional<Webcam> usb("USB");
  press("Ctrl+K");
  ASSERT_TRUE(says("Show the whole sheet"));
  ASSERT_TRUE(lists({"Built-in", "Built-in (2)", "USB"}));
  QTest::keyClick(chooser(), Qt::Key_Down);
  EXPECT_TRUE(runs(twin));
  QTest::keyClick(chooser(), Qt::Key_Down);
  ASSERT_TRUE(runs(*usb));
  EXPECT_EQ(built_in.mode() + twin.mode(), "");

  usb.reset();
  ASSERT_TRUE(lists({"Built-in", "Built-in (2)"}));
  EXPECT_TRUE(says("Check its cable"));
  usb.emplace("USB");
  ASSERT_TRUE(runs(*usb));

  restart();
  EXPECT_EQ(usb->mode(), "");
  press("Ctrl+K");
  EXPECT_TRUE(runs(*usb));
}

TEST_F(Camera, ScoresEachSheetOnceItIsStillAndUncovered) {
  const Photo first = frameOf(playedRoom("manor-1"));
  Webcam webcam("USB");
  webcam.show(withArm(first, {0.6, 0.5}).bgr);
  EXPECT_EQ(app().window()->findChild<QMediaDevices*>(), nullptr);
  press("Ctrl+K");
  ASSERT_TRUE(says("covers the sheet"));
  ASSERT_TRUE(
      waitUntil([&] { return shownText().find(blankRoom("manor-1").map.name) != std::string::npos; }));
  screenshot("camera-covered");
  click("Keep watching");
  beginGame({.level = complices::Level::kCasino});
  app().act(app().view().play->footer.front().action);
  webcam.show(first.bgr);
  ASSERT_TRUE(says("No photo is taken"));
  EXPECT_FALSE(findButton("Take the photo now")->isEnabled());
  EXPECT_FALSE(waitUntil([&] { return app().currentScreen() != app().screen("camera"); }, 1500));
  app().act(app().view().undo[0].value());
  ASSERT_TRUE(scores(1, "manor-1"));
  settle();
  screenshot("camera-scored");

  press("Ctrl+K");
  ASSERT_TRUE(says("This one is taken"));
  screenshot("camera-taken");
  press("Escape");
  click("rail.play");
  click("Play without the timer");
  click("Count the Room");
  click("Yes, in time");
  webcam.show(frameOf(playedRoom("casino-2")).bgr);
  EXPECT_TRUE(scores(2, "casino-2"));
}

TEST_F(Camera, WatchesAMuseumRoomWithNoTapFromTheTimerToTheScore) {
  using namespace std::chrono_literals;
  const simulator::Film film = museumHeist(0.5);
  Webcam webcam("USB");
  webcam.show(film.frameAt(0));
  beginGame({.level = complices::Level::kMuseum, .seed = kMuseumSeed});
  click("rail.play");
  click("Watch with the camera");
  ASSERT_TRUE(says("The sheet is in view"));
  ASSERT_TRUE(waitUntil([&] { return findButton("Start the timer")->isEnabled(); }));
  screenshot("watch-check");
  click("Start the timer");
  passTime(30s);
  passTime(5s);
  ASSERT_TRUE(waitUntil([&] { return app().shown().state.desk.watch->in_view; }));
  for (int frame = 0; frame < 10 * film.lengthS() && app().view().play->watched; ++frame) {
    ASSERT_EQ(app().currentScreen(), app().screen("play"));
    webcam.show(film.frameAt(frame / 10.0));
    passTime(100ms);
    QTest::qWait(100);
    if (frame == 60) screenshot("watch-clock");
  }
  ASSERT_TRUE(scores(1, "museum-1"));
  EXPECT_EQ(webcam.mode(), "");
  settle();
  screenshot("watch-score");
  click("Tick the Hideout");
  EXPECT_EQ(app().view().play->game.rooms.front().result.value().relics_validated, complices::kRelicCount);
}

TEST_F(Camera, ThatIsLostInAHeistLeavesTheGameToAPhoto) {
  std::optional<Webcam> webcam("USB");
  webcam->show(frameOf(blankRoom("manor-1")).bgr);
  beginGame({});
  click("rail.play");
  click("Watch with the camera");
  ASSERT_TRUE(waitUntil([&] { return findButton("Start the timer")->isEnabled(); }));
  click("Start the timer");
  webcam.reset();
  ASSERT_TRUE(waitUntil([&] { return !app().view().play->watched; }));
  EXPECT_EQ(app().view().play->heist.phase, complices::Phase::kLooking);
}

TEST_F(Camera, TheShutterTakesAnyPictureFromMotionJpeg) {
  const cv::Mat3b table(720, 1280, cv::Vec3b(60, 90, 160));
  Webcam webcam("USB");
  webcam.show(table);
  click("rail.maquis");
  press("Ctrl+K");
  ASSERT_TRUE(runs(webcam));
  ASSERT_THAT(webcam.mode(), HasSubstr("image/jpeg"));
  ASSERT_TRUE(says("Show the whole sheet"));
  press("Space");
  ASSERT_TRUE(waitUntil([&] { return app().view().attempt.has_value(); }));
  EXPECT_LE(cv::norm(app().shown().state.desk.attempt->delivery.exhibit.photo.bgr, table, cv::NORM_INF), 4);
  EXPECT_EQ(webcam.mode(), "") << "The camera was left on.";
}

TEST_F(Camera, OneThatIsHeldIsToldFromOneThatFallsSilent) {
  Webcam webcam("USB");
  webcam.setFault(Webcam::Fault::kHeldByAnother);
  press("Ctrl+K");
  ASSERT_TRUE(says("Close any other program"));
  screenshot("camera-held");
  webcam.setFault(Webcam::Fault::kNone);
  click("Try again");
  ASSERT_TRUE(says("Show the whole sheet"));
  webcam.setFault(Webcam::Fault::kLooseCable);
  EXPECT_TRUE(says("Check its cable"));
}

TEST_F(Camera, WithoutOneFilesStillWork) {
  press("Ctrl+K");
  EXPECT_TRUE(says("No camera was found"));
  screenshot("camera-missing");
  open("samples/manor-1.jpg");
  EXPECT_TRUE(scores(1, "manor-1"));
}

// Every plane repeats its pattern of bytes.
QVideoFrame frameFilledWith(const QVideoFrameFormat& format,
                            const std::vector<std::vector<uchar>>& patterns) {
  QVideoFrame frame(format);
  EXPECT_TRUE(frame.map(QVideoFrame::WriteOnly));
  for (int plane = 0; plane < frame.planeCount(); ++plane) {
    for (int i = 0; i < frame.mappedBytes(plane); ++i)
      frame.bits(plane)[i] = patterns[plane][i % patterns[plane].size()];
  }
  frame.unmap();
  return frame;
}

TEST(CameraFrames, RedStaysRedInEveryLayout) {
  using Format = QVideoFrameFormat;
  const auto error_of = [](const Format& format, const std::vector<std::vector<uchar>>& patterns) {
    return cv::norm(pixelsOfFrame(frameFilledWith(format, patterns)), cv::Mat3b(16, 32, cv::Vec3b(0, 0, 255)),
                    cv::NORM_INF);
  };
  const QSize size(32, 16);
  EXPECT_LE(error_of({size, Format::Format_YUYV}, {{81, 90, 81, 240}}), 2);
  EXPECT_LE(error_of({size, Format::Format_UYVY}, {{90, 81, 240, 81}}), 2);
  EXPECT_LE(error_of({size, Format::Format_NV12}, {{81}, {90, 240}}), 2);
  EXPECT_LE(error_of({size, Format::Format_NV21}, {{81}, {240, 90}}), 2);
  EXPECT_LE(error_of({size, Format::Format_YV12}, {{81}, {240}, {90}}), 2);
  EXPECT_LE(error_of({size, Format::Format_BGRX8888}, {{0, 0, 255, 255}}), 0);
  Format planar(size, Format::Format_YUV420P);
  planar.setColorRange(Format::ColorRange_Full);
  EXPECT_LE(error_of(planar, {{76}, {85}, {255}}), 2);
  planar.setColorRange(Format::ColorRange_Video);
  planar.setColorSpace(Format::ColorSpace_BT709);
  EXPECT_LE(error_of(planar, {{63}, {102}, {240}}), 2);
}

TEST(CameraFrames, ThoseThatWaitAreDroppedForTheNewest) {
  const auto grey = [](uchar level) {
    return frameFilledWith({{64, 48}, QVideoFrameFormat::Format_BGRX8888}, {{level}});
  };
  std::promise<void> busy;
  std::promise<void> free;
  FrameWorker worker(SheetWatch(refereeFor("room_maps/asteroid-1.json")), [] {});
  worker.tell([&](SheetWatch& /*watch*/) {
    busy.set_value();
    free.get_future().wait();
  });
  worker.push(grey(10));
  busy.get_future().wait();
  worker.tell(&SheetWatch::pressShutter);
  for (const uchar level : {20, 30, 40}) worker.push(grey(level));
  free.set_value();
  std::optional<Photo> capture;
  while (!(capture = worker.takeOutput().capture)) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  EXPECT_EQ(capture->bgr(0, 0), cv::Vec3b::all(40));
}

TEST(CameraModes, TheSharpestThatStillMovesIsChosen) {
  EXPECT_EQ(bestMode({{{640, 480}, 30}, {{1920, 1080}, 5}, {{1920, 1080}, 30, true}, {{2592, 1944}, 2}}), 2);
  EXPECT_EQ(bestMode({{{1280, 720}, 60, true}, {{1280, 720}, 30}, {{1280, 720}, 30, true}}), 1);
}

}  // namespace
}  // namespace sleuth::gui
