#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "boardmap/names.h"
#include "platform/codec.h"
#include "platform/games/case_file.h"
#include "platform/library.h"
#include "platform/pictures/decode.h"
#include "referee/case/case_actions.h"
#include "referee/case/corrections.h"
#include "referee/report/case_pictures.h"
#include "referee/report/case_report.h"
#include "tests/cli/run_sleuth.h"
#include "tests/support/plain_room.h"

namespace sleuth {
namespace {

using complices::Question;
using complices::Ruling;
using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kFrozenCase = "tests/formats/case-v1.sleuth";

cv::Mat3b pixelsOf(const std::string& picture) { return decodePhoto(picture).value().bgr; }

TEST(Rulings, FollowTheirEventsWhenTheseAreRenumbered) {
  const auto overlap = [](const char* id, double x) {
    return PathEvent{.id = id, .at = {x, 9}, .to = {x + 2, 9}};
  };
  const Observation before{
      .events = {overlap("overlap-1", 20), overlap("overlap-2", 60), overlap("overlap-3", 90)}};
  const Observation after{
      .events = {overlap("overlap-1", 150), overlap("overlap-2", 91), overlap("overlap-3", 61)}};
  std::vector<Ruling> rulings{{Question::kOverlap, "overlap-1"},
                              {Question::kOverlap, "overlap-2"},
                              {Question::kOverlap, "overlap-3"},
                              {Question::kOverlap, "added-overlap-1", true, "", PointMm{151, 10}},
                              {Question::kLift, "added-lift-1", true, "", PointMm{151, 10}},
                              {Question::kContact, "coin-1"}};
  const std::vector<Message> lines = carryRulings(before, after, complices::Sheet::kRoom, rulings);
  std::string ids;
  for (const Ruling& ruling : rulings) ids += ruling.id + ' ';
  EXPECT_EQ(ids, "overlap-3 overlap-2 overlap-1 added-lift-1 coin-1 ");
  EXPECT_THAT(typedText(lines.at(0)), HasSubstr("Withdrew the ruling on overlap-1"));
  EXPECT_THAT(textOf(lines.at(0)), HasSubstr("Withdrew the ruling on overlap 1"));
}

TEST(CaseFile, Version1OpensWithItsVerdictsAndCanBeRuledOn) {
  const Case frozen = loadCase(kFrozenCase).value();
  EXPECT_EQ(frozen.given.verdict.total.counted, 7);
  EXPECT_EQ(frozen.current.verdict.total.counted, 8);
  EXPECT_EQ(frozen.corrections.at(0).note, "a crease");
  const Ruling laser{.id = "laser-1", .sheet = complices::Sheet::kAsteroid};
  EXPECT_EQ(withdraw(frozen, laser).value().current.verdict.total.counted, 7);
  const Case again = parseCase(systemCodec(), caseToJson(systemCodec(), frozen), "again").value();
  EXPECT_TRUE(again.given == frozen.given && again.current == frozen.current &&
              again.corrections == frozen.corrections);
}

TEST(CaseFile, ShowsAVerdictAsStoredAndRefusesWhatIsUnsound) {
  const std::string text = readFile(kFrozenCase, 9 * kMegabyte).value();
  const json sound = json::parse(text);
  const auto with = [&](const char* place, const json& value) {
    json changed = sound;
    changed[json::json_pointer(place)] = value;
    return parseCase(systemCodec(), changed.dump(), "sent.sleuth");
  };
  EXPECT_EQ(with("/given/verdict/total/counted", 11).value().given.verdict.total.counted, 11);
  json bomb = {{"code", ""}, {"pattern", "ha"}, {"arguments", json::array()}};
  for (int i = 0; i < 20; ++i)
    bomb = {{"code", "x"}, {"pattern", "{0}{0}{0}{0}"}, {"arguments", json::array({bomb})}};
  const std::vector<std::pair<const char*, json>> faults{
      {"/version", 2},
      {"/format", "sleuth-map"},
      {"/pictures/0", "../../secret.png"},
      {"/room/blank", 99},
      {"/room/photos", json::array()},
      {"/room/photos/0/width_px", 2'000'000'000},
      {"/room/photos/0/photo_from_plane", std::vector(9, 0)},
      {"/room/map", "{}"},
      {"/asteroid", nullptr},
      {"/current/observation/strokes/0", json::array()},
      {"/current/observation/contacts", json::array()},
      {"/current/rulings/given/0/id", "laser-99"},
      {"/current/verdict/path/0/0", {9e4, 0}},
      {"/corrections/0/what", bomb}};
  for (const auto& [place, value] : faults) {
    const Result<Case> opened = with(place, value);
    ASSERT_FALSE(opened) << place;
    EXPECT_EQ(reasonOf(opened.error()), "unreadable_file");
    EXPECT_THAT(textOf(opened.error()), HasSubstr("sent.sleuth"));
  }
  EXPECT_FALSE(parseCase(systemCodec(), text.substr(0, text.size() / 2), "half"));
}

TEST(Report, KeepsNamesAndNotesAsText) {
  Case source = loadCase(kFrozenCase).value();
  source.room.map.name = R"("><script>alert(1)</script>)";
  const std::string page =
      reportHtml(systemCodec(),
                 rule(source, {Question::kExited, "", false, "<img src=x onerror=go()>"}).value())
          .value();
  EXPECT_THAT(page, testing::AllOf(Not(HasSubstr("<script")), Not(HasSubstr("<img src=x")),
                                   Not(HasSubstr("src=\"http"))));
  EXPECT_THAT(page, testing::AllOf(HasSubstr("&lt;img src=x"), HasSubstr("As first given"),
                                   HasSubstr("Sleuth found: exited")));
}

Exhibit exhibitOf(const std::string& file) {
  return {systemCodec().decode(file, 0).value(), std::make_shared<const std::string>(file)};
}

// A Room with a Jet pack in place of its first coin scores 4 - 1, and its Asteroid 5 - 1.
class Cases : public testing::Test {
 protected:
  Cases() {
    qputenv("SLEUTH_CACHE_DIR", QByteArray::fromStdString(utf8Of(scratch_ / "cache")));
    room_.map().features[2].kind = "jet_pack";
    room_.map().features.push_back({"slot-1", "slot_machine", Circle{{72, 105}, 5}});
    for (const int end : {0, 1}) asteroid_.map().features[end].kind = "jet_pack";
    room_.save(scratch_, "maps");
    asteroid_.save(scratch_, "maps");
    scratch_.write("room.jpg", room_.playedScan());
  }

  static std::string together(const std::string& a, const std::string& b) {
    cv::Mat both;
    cv::vconcat(pixelsOf(a), pixelsOf(b), both);
    return encodeJpeg(both);
  }

  json run(const QString& line) const {
    const Outcome outcome = runSleuth(scratch_, line + " --json");
    EXPECT_EQ(outcome.exit_code, 0) << line.toStdString() << outcome.out << outcome.err;
    return json::parse(outcome.out);
  }

  ScratchFolder scratch_;
  PlainRoom room_{"station"};
  PlainRoom asteroid_{"rock", 2};
};

TEST_F(Cases, AnAsteroidsLooseEndIsAFoulThatIsKeptReportedAndRuledOn) {
  asteroid_.map().features[1].shape = Circle{{272, 140}, 9};
  asteroid_.save(scratch_, "maps");
  scratch_.write("rock.jpg", asteroid_.playedScan());
  const json scored = run("score room.jpg --asteroid rock.jpg --maps maps --case a.sleuth");
  EXPECT_EQ(scored.at("provisional"), true);
  EXPECT_EQ(scored.at("asteroid").at("exited"), false);
  EXPECT_EQ(scored.at("asteroid").at("lifts"), 0);
  EXPECT_EQ(scored.at("asteroid").at("foul_list").at(0).at("kind"), "loose_end");
  EXPECT_THAT(reportHtml(systemCodec(), loadCase(scratch_ / "a.sleuth").value()).value(),
              HasSubstr("the other Jet pack"));
  EXPECT_EQ(run("case rule a.sleuth asteroid:exit yes").at("provisional"), false);
  EXPECT_EQ(run("case withdraw a.sleuth asteroid:exit").at("provisional"), true);
  EXPECT_EQ(run("case set a.sleuth --fouls score-nothing").at("total"), 0);
}

TEST_F(Cases, AnAsteroidIsScoredFromItsOwnPhotoOrFromTheRoomsAndABlankOneIsPassedOver) {
  scratch_.write("rock.jpg", asteroid_.playedScan());
  scratch_.write("both.jpg", together(asteroid_.playedScan(), room_.playedScan()));
  scratch_.write("unused.jpg", together(asteroid_.cleanScan(), room_.playedScan()));
  EXPECT_EQ(run("score room.jpg --asteroid rock.jpg --maps maps").at("total"), 7);
  const json both = run("score both.jpg --maps maps --case both.sleuth");
  EXPECT_EQ(both.at("map"), "station");
  EXPECT_EQ(both.at("asteroid").at("map"), "rock");
  EXPECT_EQ(both.at("total"), 7);
  EXPECT_EQ(run("score unused.jpg --maps maps --case room.sleuth").at("total"), 3);
  EXPECT_EQ(run("case add-photo room.sleuth rock.jpg --asteroid --maps maps").at("total"), 7);
  EXPECT_EQ(run("case rule room.sleuth coin-1 no").at("total"), 3);
}

TEST_F(Cases, ADisputeIsSettledFromTheCommandLineWithoutTheMaps) {
  run("score room.jpg --maps maps --police sharp-sleuth --case a.sleuth --report a.html");
  std::filesystem::remove_all(scratch_ / "maps");
  EXPECT_EQ(run("case rule a.sleuth laser-1 no --note crease").at("total"), 4);
  EXPECT_EQ(run("case add a.sleuth overlap").at("total"), 3);
  EXPECT_EQ(run("case add a.sleuth overlap --at 100,105").at("total"), 2);
  EXPECT_EQ(run("case withdraw a.sleuth added-overlap-1").at("overlap_list").at(0).at("id"),
            "added-overlap-2");
  EXPECT_EQ(run("case withdraw a.sleuth laser-1").at("total"), 2);
  EXPECT_EQ(run("case set a.sleuth --police none --cloud-box 140,100,10").at("cloud_box").at("forgives"),
            json{"laser-1"});
  EXPECT_EQ(run("case add a.sleuth wall-pass --at 215,105").at("provisional"), true);
  const json shown = run("case set a.sleuth --fouls stop --started-at footprints-1 --rolled-coin");
  EXPECT_EQ(shown.at("total"), 4 + 1 - 3);
  EXPECT_EQ(shown.at("given").at("total"), 3);
  EXPECT_EQ(shown.at("corrections").at(0).at("note"), "crease");
  EXPECT_EQ(runSleuth(scratch_, "case report a.sleuth --out a.html").exit_code, 0);

  const std::string kept = scratch_.read("a.sleuth");
  for (const char* wrong :
       {"case rule a.sleuth laser-9 no", "case withdraw a.sleuth exit", "case add a.sleuth lift --at 900,5",
        "case set a.sleuth --cloud-box nan,3", "case set a.sleuth --started-at door", "case show room.jpg",
        "case report a.sleuth --out a.sleuth", "case report a.sleuth --out room.jpg",
        "score room.jpg --case a.sleuth", "score room.jpg --case room.jpg"}) {
    EXPECT_EQ(runSleuth(scratch_, wrong).exit_code, 2) << wrong;
  }
  EXPECT_TRUE(scratch_.read("a.sleuth") == kept && scratch_.read("room.jpg") == room_.playedScan());
}

TEST_F(Cases, ASecondPhotoSettlesWhatTheFirstHid) {
  cv::Mat3b covered = pixelsOf(room_.playedScan());
  cv::circle(covered, {110 + 160 * 6, 90 + 105 * 6}, 48, {255, 255, 255}, cv::FILLED);
  cv::circle(covered, {110 + 230 * 6, 90 + 95 * 6}, 60, {255, 255, 255}, cv::FILLED);
  const Referee referee = refereeFor(scratch_ / "maps");
  const Case first =
      openCase(systemCodec(), referee, {{.photo = {covered}, .sighting = referee.locate({covered}).value()}})
          .value();
  ASSERT_FALSE(first.current.verdict.close_calls.empty());
  const Exhibit clear = exhibitOf(room_.playedScan());
  const Case second =
      addPhoto(systemCodec(), parseCase(systemCodec(), caseToJson(systemCodec(), first), "saved").value(),
               clear)
          .value();
  EXPECT_TRUE(second.current.verdict.close_calls.empty());
  EXPECT_EQ(second.current.verdict.total, (complices::Points{3, 3, 3}));
  EXPECT_TRUE(second.given == first.given);
  EXPECT_EQ(reasonOf(addPhoto(systemCodec(), second, clear).error()), "same_photo");
  EXPECT_EQ(reasonOf(addPhoto(systemCodec(), second, exhibitOf(room_.cleanScan())).error()),
            "different_path");
}

TEST_F(Cases, KeepOnlyTheSheetAndAMarginAndNoMetadata) {
  cv::Mat3b desk;
  cv::copyMakeBorder(pixelsOf(room_.playedScan()), desk, 0, 0, 0, 300, cv::BORDER_CONSTANT, {0, 255, 0});
  const std::string blank = "maps/" + room_.map().image;
  scratch_.write(blank, scratch_.read(blank) + "SECRET");
  const cv::Rect sheet_and_margin(110 - 42, 90 - 42, (297 * 6) + 84, (210 * 6) + 84);
  for (const std::string& file : {encodeJpeg(desk) + "SECRET", encodePng(desk) + "SECRET"}) {
    const Case opened = openCase(systemCodec(), refereeFor(scratch_ / "maps"), {exhibitOf(file)}).value();
    const Case kept = parseCase(systemCodec(), caseToJson(systemCodec(), opened), "saved").value();
    EXPECT_THAT(*kept.room.photos[0].picture + *kept.room.blank, Not(HasSubstr("SECRET")));
    const cv::Mat3b pixels = photoOf(systemCodec(), kept.room.photos[0]).value().bgr;
    EXPECT_EQ(cv::norm(pixels(sheet_and_margin), pixelsOf(file)(sheet_and_margin)), 0);
    EXPECT_EQ(cv::norm(pixels.colRange(desk.cols - 300, desk.cols) - cv::Scalar::all(128)), 0);
    EXPECT_EQ(reasonOf(addPhoto(systemCodec(), kept, exhibitOf(file)).error()), "same_photo");

    Case with_whole_photo = kept;
    with_whole_photo.room.photos[0].picture = std::make_shared<const std::string>(file);
    const Crop crop =
        CasePictures::of(systemCodec(), with_whole_photo)->cropAt(complices::Sheet::kRoom, {290, 105}, 120);
    EXPECT_EQ(cv::norm(crop.photo.colRange(310, 480)), 0);
    EXPECT_GT(cv::norm(crop.photo.colRange(270, 290)), 0);
  }
}

TEST_F(Cases, ACropShowsTheSamePlaceOfThePhotoAndTheBlankAfterASave) {
  const Case opened =
      openCase(systemCodec(), refereeFor(scratch_ / "maps"), {exhibitOf(room_.playedScan())}).value();
  const Case loaded = parseCase(systemCodec(), caseToJson(systemCodec(), opened), "saved").value();
  const PointPx before = opened.room.photos[0].warp.photoFromSheet({31, 177});
  const PointPx after = loaded.room.photos[0].warp.photoFromSheet({31, 177});
  EXPECT_LT(std::hypot(before.x - after.x, before.y - after.y), 0.05);
  const CasePictures pictures = CasePictures::of(systemCodec(), loaded).value();
  const auto difference = [&](PointMm place) {
    const Crop crop = pictures.cropAt(complices::Sheet::kRoom, place, 14);
    return cv::norm(crop.photo, crop.blank, cv::NORM_L1) / static_cast<double>(3 * crop.photo.total());
  };
  EXPECT_LT(difference({230, 88}), 3);   // The coin that was missed.
  EXPECT_GT(difference({125, 105}), 9);  // One with ink on it.
}

}  // namespace
}  // namespace sleuth
