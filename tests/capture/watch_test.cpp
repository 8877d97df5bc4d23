#include <gmock/gmock.h>

#include "mapping/flatten/sheet_outline.h"
#include "platform/library.h"
#include "referee/capture/sheet_watch.h"
#include "tests/capture/table_film.h"
#include "tests/support/scratch_folder.h"

namespace sleuth {
namespace {

using namespace std::chrono_literals;

TEST(Tracker, FollowsASheetThatSlidesTurnsAndDimsUnderAnArm) {
  const simulator::Sheet sheet = playedRoom("manor-1");
  const simulator::Shot shot = simulator::photograph(sheet, webcam({1920, 1080}));
  const auto [width, height] = sheet.map.size;
  const std::array<PointMm, 4> on_sheet{{{0, 0}, {width, 0}, {width, height}, {0, height}}};
  const auto corners_after = [&](const cv::Matx23d& motion) {
    std::array<PointPx, 4> corners;
    for (size_t i = 0; i < 4; ++i) {
      const cv::Point2d at = shot.view.photoFromSheet(on_sheet[i]);
      const cv::Vec2d moved = motion * cv::Vec3d(at.x, at.y, 1);
      corners[i] = {moved[0], moved[1]};
    }
    return corners;
  };
  SheetTracker tracker(SmallFrame({shot.bgr}), corners_after(cv::Matx23d::eye()), sheet.map.size);
  for (int step = 1; step <= 20; ++step) {
    cv::Matx23d motion = cv::getRotationMatrix2D({960, 540}, 1.5 * step, 1 - 0.015 * step);
    motion(0, 2) += 200 * std::sin(step / 3.0);  // Up to half a metre a second, at 30 frames.
    Photo frame = withArm(warped({shot.bgr}, motion), {0.3 + 0.02 * step, 0.5});
    frame.bgr *= 1 - 0.025 * step;
    ASSERT_TRUE(tracker.follow(SmallFrame(frame))) << step;
    for (size_t i = 0; i < 4; ++i) {
      const PointPx truth = corners_after(motion)[i];
      EXPECT_LT(std::hypot(tracker.corners()[i].x - truth.x, tracker.corners()[i].y - truth.y), 6) << step;
    }
  }
}

class Watching : public testing::Test {
 protected:
  Watching() {
    qputenv("SLEUTH_CACHE_DIR", QByteArray::fromStdString(utf8Of(scratch_ / "cache")));
    std::filesystem::create_directory(scratch_ / "maps");
    for (const char* file : {"manor-1.json", "manor-1.png", "manor-2.json", "manor-2.png"})
      std::filesystem::copy_file(std::filesystem::path("room_maps") / file, scratch_ / "maps" / file);
    const auto outline_in = [](const Photo& frame) -> std::optional<Corners> {
      const Result<SheetOutline> outline = findSheetOutline(frame);
      return outline ? std::optional(outline->corners) : std::nullopt;
    };
    watch_.emplace(refereeFor(scratch_ / "maps"), WatchOptions{.find_outline = outline_in});
  }

  // Ten frames a second, each with noise of its own. Gives the number of captures.
  int show(const Photo& frame, SheetWatch::Time time) {
    int captures = 0;
    for (const auto end = now_ + time; now_ < end; now_ += 100ms) {
      cv::Mat3b noise(frame.bgr.size());
      cv::randu(noise, cv::Scalar::all(0), cv::Scalar::all(10));
      last_ = watch_->look({frame.bgr + noise}, now_);
      captures += last_.capture ? 1 : 0;
    }
    return captures;
  }

  int passHandOver(const Photo& frame) {
    int captures = 0;
    for (int step = 0; step < 10; ++step) captures += show(withArm(frame, {0.3 + 0.04 * step, 0.4}), 100ms);
    return captures;
  }

  std::string adviceOn(const Photo& frame) {
    watch_->interrupt();
    EXPECT_EQ(show(frame, 1200ms), 0);
    return wordsOf(last_.advice).code;
  }

  ScratchFolder scratch_;
  std::optional<SheetWatch> watch_;
  SheetWatch::Time now_{};
  Glance last_;
};

TEST_F(Watching, CapturesEachFinishedSheetOnce) {
  const Photo first = frameOf(playedRoom("manor-1"));
  EXPECT_EQ(passHandOver(first), 0);
  EXPECT_EQ(last_.advice, Advice::kCovered);
  EXPECT_EQ(show(first, 2s), 1);
  EXPECT_EQ(last_.sheet_name, blankRoom("manor-1").map.name);
  EXPECT_EQ(passHandOver(first) + show(shifted(first, 40, 6), 2s), 0);
  EXPECT_EQ(last_.advice, Advice::kCaptured);
  EXPECT_EQ(show(frameOf(playedRoom("manor-2")), 2s), 1);
  EXPECT_EQ(last_.sheet_name, blankRoom("manor-2").map.name);
  EXPECT_EQ(show(frameOf(playedRoom("manor-2", {.prize_share = 0.1})), 2s), 1);
}

TEST_F(Watching, WaitsForAPathAndLongerForOneThatStopsShort) {
  EXPECT_EQ(adviceOn(frameOf(blankRoom("manor-1"))), "advice.no_path");
  const Photo unfinished = frameOf(playedRoom("manor-1", {.stop_short = true}));
  EXPECT_EQ(show(unfinished, 2s), 0);
  EXPECT_EQ(last_.advice, Advice::kUnfinished);
  EXPECT_EQ(show(unfinished, 2s), 1);
}

TEST_F(Watching, SaysWhatIsWrong) {
  const simulator::Sheet sheet = playedRoom("manor-1");
  const Photo frame = frameOf(sheet);
  EXPECT_EQ(adviceOn(withArm(frame, {0.5, 0.6})), "advice.covered");
  EXPECT_FALSE(last_.hidden.empty());
  EXPECT_EQ(adviceOn(shifted(frame, 0, 160)), "advice.cut_off");
  EXPECT_EQ(adviceOn(warped(frame, {0.55, 0, 300, 0, 0.55, 150})), "advice.move_closer");
  simulator::CameraOptions glaring = webcam();
  glaring.glare = 1.6;
  glaring.glare_radius_mm = 35;
  EXPECT_EQ(adviceOn(frameOf(sheet, glaring)), "advice.glare");
  Photo blurred;
  cv::GaussianBlur(frame.bgr, blurred.bgr, {}, 3.2);
  EXPECT_EQ(adviceOn(blurred), "advice.blurred");
}

TEST_F(Watching, AWaveringSheetIsStillButASlidingOneIsNot) {
  const Photo frame = frameOf(playedRoom("manor-1"));
  int captures = 0;
  for (int step = 0; step < 20; ++step) captures += show(shifted(frame, 6.0 * step, 0), 100ms);
  EXPECT_EQ(captures, 0);
  EXPECT_EQ(last_.advice, Advice::kHoldStill);
  for (int step = 0; step < 20; ++step)
    captures += show(shifted(frame, 120 + 3 * std::sin(step), 2 * std::cos(step)), 100ms);
  EXPECT_EQ(captures, 1);
}

TEST_F(Watching, NothingIsCapturedWhileHeld) {
  const Photo frame = frameOf(playedRoom("manor-1"));
  watch_->hold(true);
  watch_->pressShutter();
  EXPECT_EQ(show(frame, 2s), 0);
  EXPECT_TRUE(last_.sheet);
  watch_->hold(false);
  EXPECT_EQ(show(frame, 2s), 1);
}

TEST_F(Watching, TheShutterTakesAnythingAndCountsAsTheCapture) {
  const Photo table{cv::Mat3b(360, 640, cv::Vec3b(60, 90, 130))};
  EXPECT_EQ(adviceOn(table), "advice.show_sheet");
  watch_->pressShutter();
  EXPECT_EQ(show(table, 300ms), 1);
  const Photo frame = frameOf(playedRoom("manor-1"));
  watch_->pressShutter();
  EXPECT_EQ(show(frame, 1500ms) + passHandOver(frame) + show(frame, 1500ms), 1);
}

TEST_F(Watching, ANewRoomIsCapturedAndThenItsBlankOnceWiped) {
  EXPECT_EQ(adviceOn(frameOf(blankRoom("manor-1"))), "advice.no_path");
  const Photo played = frameOf(playedRoom("manor-3"));
  EXPECT_EQ(show(played, 2s), 0);
  EXPECT_EQ(last_.advice, Advice::kUnknownSheet);
  EXPECT_EQ(show(played, 2s), 1);
  watch_->expect(Sought::kBlankSheet);
  EXPECT_EQ(show(shifted(played, 25, 4), 1500ms), 0);
  EXPECT_EQ(show(frameOf(blankRoom("manor-3")), 1500ms), 1);
}

TEST_F(Watching, OnlyWhatIsAskedForIsCaptured) {
  const Photo frame = frameOf(playedRoom("manor-1"));
  watch_->expect(Sought::kAnySheet, [](const BoardMap& map) { return map.id == "manor-2"; });
  EXPECT_EQ(adviceOn(frame), "advice.other_sheet");
  watch_->expect(Sought::kBlankSheet);
  EXPECT_EQ(adviceOn(frame), "advice.wipe_sheet");
  watch_->expect(Sought::kAnySheet);
  EXPECT_EQ(show(frame, 1500ms), 1);
}

}  // namespace
}  // namespace sleuth
