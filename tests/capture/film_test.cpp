#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <ranges>

#include "platform/library.h"
#include "platform/table/lookout.h"
#include "referee/case/case_actions.h"
#include "referee/case/case_frames.h"
#include "referee/case/case_json.h"
#include "referee/report/replay.h"
#include "tests/capture/museum_heist.h"
#include "tests/cli/run_sleuth.h"
#include "tests/table/evening.h"

namespace sleuth {
namespace {

using simulator::Film;
using testing::HasSubstr;

constexpr double kFrameS = 0.1;
constexpr double kHairMm = 0.6;

Film quickFilm(std::uint64_t seed, int lifts = 0) {
  return filmOf("manor-1",
                {.pen = {.width_mm = 2.2, .seed = seed}, .prize_share = 0.25, .loops = 1, .lifts = lifts},
                {.seed = seed, .lead_in_s = 0.5, .mm_per_second = 60, .lead_out_s = 1});
}

void show(const Film& film, RoomFilm& watched) {
  for (int frame = 0; frame * kFrameS < film.lengthS(); ++frame)
    watched.see({film.frameAt(frame * kFrameS)}, frame * kFrameS);
}

Result<Case> caseOf(const RoomFilm& watched, std::optional<double> whistle_s = {}) {
  return watched.exhibit(whistle_s).and_then([](const Exhibit& exhibit) {
    return openCase(systemCodec(), refereeFor("room_maps/manor-1.json"), {exhibit}, {});
  });
}

void expectTruthOf(const simulator::PenPath& path, const Case& scored) {
  const simulator::Truth truth = simulator::truthOf(scored.room.map, path);
  const complices::Verdict& verdict = scored.current.verdict;
  for (const complices::JudgedContact& contact : verdict.contacts) {
    const double gap_mm = truth.gap_mm.at(contact.id);
    EXPECT_TRUE(std::abs(gap_mm) < kHairMm || contact.touched.answer == (gap_mm < 0)) << contact.id;
  }
  EXPECT_EQ(verdict.exited.answer, truth.exited);
  const auto is_open = [&](const char* count) {
    return std::ranges::count(verdict.close_calls, count, &complices::CloseCall::about) > 0;
  };
  EXPECT_TRUE(verdict.lifts == truth.lifts || is_open("lifts"));
  EXPECT_TRUE((verdict.overlaps >= truth.fewest_overlaps && verdict.overlaps <= truth.most_overlaps) ||
              is_open("overlaps"));
}

// Of the points, those within 3 mm of where the pen was at some time within a second of theirs.
double shareInTime(const Film& film, const Observation& observation) {
  double count = 0;
  double in_time = 0;
  for (const PathPoint& point : observation.strokes | std::views::join) {
    ++count;
    in_time += std::ranges::any_of(std::views::iota(-50, 51),
                                   [&](int step) {
                                     return distanceMm(film.nibAt(point.seconds.value() + (step / 50.0)),
                                                       point.at) < 3;
                                   })
                   ? 1
                   : 0;
  }
  return in_time / count;
}

class Filmed : public testing::TestWithParam<int> {};

TEST_P(Filmed, TellsTheOrderTheTimesAndWhatCameAfterTheWhistle) {
  const Film film = quickFilm(GetParam(), GetParam() % 2);
  RoomFilm watched(refereeFor("room_maps/manor-1.json"));
  show(film, watched);
  const Case whole = caseOf(watched).value();
  expectTruthOf(film.path(), whole);
  EXPECT_TRUE(whole.current.observation.order_known);
  EXPECT_LT(distanceMm(whole.current.observation.strokes.front().front().at, film.path().front().front().at),
            6);
  EXPECT_GT(shareInTime(film, whole.current.observation), 0.9);

  const double whistle_s = 0.55 * film.lengthS();
  const Case cut = caseOf(watched, whistle_s).value();
  EXPECT_FALSE(cut.current.verdict.exited.answer);
  const simulator::Truth truth = simulator::truthOf(cut.room.map, film.pathBy(whistle_s));
  for (const complices::JudgedContact& contact : cut.current.verdict.contacts)
    EXPECT_TRUE(contact.touched.doubt || contact.touched.answer == (truth.gap_mm.at(contact.id) < 0))
        << contact.id;
  EXPECT_LT(cut.current.verdict.close_calls.size(), 5);
  EXPECT_EQ(caseOf(watched, 0.1).error().code, "no_path.before_whistle");
}

INSTANTIATE_TEST_SUITE_P(Hands, Filmed, testing::Range(1, 5));

TEST(Film, ACaseKeepsItsTimesAndAFewFramesThoughTheSheetIsThenWiped) {
  const Film film = quickFilm(2);
  RoomFilm watched(refereeFor("room_maps/manor-1.json"));
  show(film, watched);
  for (int frame = 0; frame < 40; ++frame) {
    const Photo clean{film.frameAt(0)};
    watched.see(frame < 10 ? withArm(clean, {0.5, 0.3}) : clean, film.lengthS() + (frame * kFrameS));
  }
  const Case scored = caseOf(watched).value();
  expectTruthOf(film.path(), scored);
  const Case again = parseCase(systemCodec(), caseToJson(systemCodec(), scored), "case").value();
  EXPECT_EQ(again.current, scored.current);
  EXPECT_THAT(again.room.frames.size(), testing::AllOf(testing::Ge(1), testing::Le(kMostFramesOfASheet)));
  EXPECT_EQ(addPhoto(systemCodec(), again, {{film.frameAt(film.lengthS())}}).error().code,
            "bad_ruling.filmed");

  const Replay replay = replayOf(again, complices::Sheet::kRoom);
  EXPECT_NEAR(replay.points.back().seconds, film.times().back().back() - film.times().front().front(), 1);
  EXPECT_EQ(replay.counts.back().words, message("play.tally", "Coins: {0}. Lasers: {1}.",
                                                again.current.verdict.coins, again.current.verdict.lasers));
}

TEST(Film, OfFewFramesStillHasOneForEachOverlapAndLaser) {
  constexpr double kSlowFrameS = 0.16;
  const Film film = museumHeist(1);
  RoomFilm watched(refereeFor("room_maps/museum-1.json"));
  for (int frame = 0; frame * kSlowFrameS < film.lengthS(); ++frame)
    watched.see({film.frameAt(frame * kSlowFrameS)}, frame * kSlowFrameS);
  const Case scored =
      openCase(systemCodec(), refereeFor("room_maps/museum-1.json"), {watched.exhibit({}).value()}, {})
          .value();
  int disputable = 0;
  for (const complices::Matter& matter : complices::mattersOf(scored.current.verdict)) {
    if (!matter.finding.answer || !(matter.id.starts_with("overlap") || matter.id.starts_with("laser")))
      continue;
    ++disputable;
    const CaseFrame* frame = frameOf(scored.room, matter);
    ASSERT_NE(frame, nullptr) << matter.id;
    double pen_away_mm = HUGE_VAL;
    for (size_t i = 0; i < film.times().front().size(); ++i) {
      if (std::abs(film.times().front()[i] - frame->seconds) < 1)
        pen_away_mm = std::min(pen_away_mm, distanceMm(film.path().front()[i].at, matter.places.back()));
    }
    EXPECT_LT(pen_away_mm, 5) << matter.id;
  }
  EXPECT_GE(disputable, 3);
}

TEST(Film, OfAFinishedSheetIsJudgedAsItsPhotoIs) {
  const Film film = quickFilm(2);
  RoomFilm watched(refereeFor("room_maps/manor-1.json"));
  for (int frame = 0; frame < 8; ++frame)
    watched.see({film.frameAt(film.lengthS() + (frame * kFrameS))}, frame * kFrameS);
  const Case scored = caseOf(watched).value();
  expectTruthOf(film.path(), scored);
  EXPECT_FALSE(scored.current.observation.order_known);
}

class Videos : public testing::Test {
 protected:
  void convert(const QString& line) const {
    ASSERT_EQ(runProgram("ffmpeg", scratch_, QProcess::splitCommand("-v error " + line)).exit_code, 0);
  }
  [[nodiscard]] nlohmann::json watch(const QString& line, int exit_code) const {
    const Outcome outcome = runSleuth(scratch_, "watch --json " + line);
    EXPECT_EQ(outcome.exit_code, exit_code) << outcome.err;
    return nlohmann::json::parse(outcome.out);
  }

  ScratchFolder scratch_;
};

TEST_F(Videos, AreReadAsPhonesRecordThem) {
  const Film film = quickFilm(2);
  film.save(scratch_ / "plain.mp4", 10,
            {"-pix_fmt", "yuv420p", "-preset", "ultrafast", "-movflags", "faststart"});
  // HEVC of ten bits, stored sideways, with every fourth frame of its first half dropped.
  convert(
      R"(-i plain.mp4 -vf "select=gt(n\,60)+mod(n\,4),transpose=1" -vsync vfr -c:v libx265 -preset ultrafast -crf 20 )"
      "-pix_fmt yuv420p10le -x265-params log-level=none sideways.mov");
  convert("-i sideways.mov -c copy -metadata:s:v rotate=90 phone.mov");
  const nlohmann::json plain = watch("plain.mp4", 0);
  const nlohmann::json phone = watch("phone.mov", 0);
  EXPECT_EQ(phone["total"], plain["total"]);
  for (const nlohmann::json& result : {plain, phone}) {
    EXPECT_EQ(result["times"][0].size(), result["path"][0].size());
    EXPECT_NEAR(result["times"][0].back().get<double>(), film.times().back().back(), 1);
  }
  EXPECT_EQ(watch("plain.mp4 --until 4,5", 0)["exited"], false);
  EXPECT_THAT(runSleuth(scratch_, "watch plain.mp4 --until soon").err, HasSubstr("--until"));

  const std::string bytes = readFile(scratch_ / "plain.mp4", 100 * kMegabyte).value();
  scratch_.write("short.mp4", bytes.substr(0, bytes.size() / 2));
  EXPECT_THAT(watch("short.mp4", 2)["message"].get<std::string>(), HasSubstr("cut short"));
  convert("-i plain.mp4 -t 0.4 blank.mp4");
  EXPECT_EQ(watch("blank.mp4", 1)["reason"], "no_path");
}

TEST_F(Videos, WithNoSheetOrNoPictureAreRefused) {
  convert("-f lavfi -i color=green:size=320x240:duration=1 table.mp4");
  EXPECT_EQ(watch("table.mp4", 1)["reason"], "unknown_sheet");
  scratch_.write("list.mp4", "ffconcat version 1.0\nfile table.mp4\n");
  for (const char* name : {"list.mp4", "absent.mp4", "."})
    EXPECT_EQ(watch(name, 2)["reason"], "unreadable_file") << name;
}

class Watched : public table::Evening {
 protected:
  void begin(const complices::GameSetup& setup) {
    table_.emplace(
        TableOptions{.maps = "room_maps", .has_camera = true, .clock = [this] { return now_.load(); }});
    lookout_.emplace(*table_);
    act({.verb = table::Verb::kBegin, .value = complices::Rules::writeSetup(setup)});
    press("watch");
  }
  void press(const std::string& id) {
    const std::vector<table::Choice> footer = view().play->footer;
    act(std::ranges::find(footer, id, &table::Choice::id)->action);
  }
  void pass(std::chrono::milliseconds time) {
    now_ = now_.load() + time;
    table_->follow();
  }
  // The clock has `left` to run as the film begins.
  void steal(const Film& film, std::chrono::seconds left) {
    EXPECT_EQ(view().play->footer.front().kind, table::Choice::Kind::kBarred);
    lookout_->look({film.frameAt(0)});
    press("start");
    lookout_->look({film.frameAt(0)});
    for (const auto time :
         {std::chrono::seconds(30), std::chrono::seconds(5), std::chrono::seconds(120) - left})
      pass(time);
    for (int frame = 0; frame * kFrameS < film.lengthS() && lookout_->look({film.frameAt(frame * kFrameS)});
         ++frame) {
      pass(std::chrono::milliseconds(100));
      calls_ += view().play->calls ? 1 : 0;
      watched_s_ = frame * kFrameS;
    }
    while (table_->busy()) std::this_thread::yield();
  }

  std::optional<Lookout> lookout_;
  int calls_ = 0;
  double watched_s_ = 0;
};

Film casinoHeist() {
  return filmOf("casino-1",
                {.pen = {.width_mm = 2.2}, .targets = {"slot-machine-1", "slot-machine-2"}, .grazes = 0},
                {.lead_in_s = 0.5, .mm_per_second = 60, .lead_out_s = 3});
}

TEST_F(Watched, TheDieIsRolledAtEachSlotMachineAndTheScoreComesAsTheHandLeaves) {
  const Film film = casinoHeist();
  begin({.level = complices::Level::kCasino, .seed = 1});
  steal(film, std::chrono::seconds(100));
  EXPECT_EQ(view().play->game.rooms.back().rolls.size(),
            simulator::countTouched(shown().room.map, simulator::truthOf(shown().room.map, film.path()),
                                    "slot_machine"));
  EXPECT_EQ(view().play->heist.phase, complices::Phase::kCounting);
  EXPECT_FALSE(view().play->heist.late);
  EXPECT_LT(watched_s_, film.lengthS() - 3 + 0.6);
  expectTruthOf(film.path(), shown());
}

TEST_F(Watched, EachRelicTurnsUpTheNextCard) {
  begin({.level = complices::Level::kMuseum, .seed = kMuseumSeed});
  steal(museumHeist(0.5), std::chrono::seconds(100));
  press("tick");
  EXPECT_EQ(view().play->game.rooms.front().result.value().relics_validated, complices::kRelicCount);
}

TEST_F(Watched, ARealDieIsCalledForAndLatenessIsMeasured) {
  const Film film = casinoHeist();
  begin({.level = complices::Level::kCasino});
  steal(film, std::chrono::seconds(static_cast<int>(film.times().back().back() - 2)));
  EXPECT_GT(calls_, 0);
  EXPECT_EQ(view().play->heist.phase, complices::Phase::kCounting);
  EXPECT_TRUE(view().play->heist.late);
  EXPECT_FALSE(shown().current.verdict.exited.answer);
}

TEST_F(Watched, WithoutItsCameraTheGameGoesOnWithAPhoto) {
  const Film film = casinoHeist();
  begin({.level = complices::Level::kCasino, .seed = 1});
  lookout_->look({film.frameAt(0)});
  press("start");
  for (const int seconds : {30, 5, 120, 7}) {
    pass(std::chrono::seconds(seconds));
    lookout_->look({cv::Mat3b(720, 1280, cv::Vec3b())});
  }
  EXPECT_FALSE(view().play->watched);
  EXPECT_EQ(view().play->panel.front().id, "time");
}

}  // namespace
}  // namespace sleuth
