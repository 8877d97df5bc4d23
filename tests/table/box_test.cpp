#include <fmt/format.h>
#include <gmock/gmock.h>

#include "boardmap/map_edits.h"
#include "platform/games/owned_box.h"
#include "platform/library.h"
#include "tests/simulator/camera.h"
#include "tests/simulator/marker.h"
#include "tests/simulator/player.h"
#include "tests/simulator/random.h"
#include "tests/simulator/truth.h"
#include "tests/table/evening.h"

namespace sleuth::table {
namespace {

using simulator::CameraOptions;
using simulator::Sheet;

Sheet printed(const std::string& slot) {
  return simulator::loadSheet("room_maps/" + slot.substr(4) + ".json");
}

// An owner of our own sheets, whose library is empty, and who answers by the print.
class Owner : public Evening {
 protected:
  Owner() {
    restart();
    act({Verb::kBox});
  }

  void settle() const {
    while (table_->busy()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }

  static CameraOptions camera(std::uint64_t seed) {
    simulator::Random random(seed);
    return {.seed = seed,
            .margin_mm = 0,
            .fill = 0.8,
            .turn_degrees = random.between(-12, 12),
            .tilt_degrees = random.between(0, 20),
            .curl_mm = random.between(0, 2),
            .table = seed % 2 == 0 ? simulator::Table::kWood : simulator::Table::kGingham,
            .uneven_light = random.between(0, 0.25),
            .cast = {random.between(0.88, 1), 1, random.between(0.92, 1)},
            .noise_levels = 2};
  }

  void teach(const Sheet& sheet, const CameraOptions& options) {
    const Result<void> landed = send(photograph(sheet, options).jpeg, Subject::kBoxSheet);
    ASSERT_TRUE(landed) << sheet.map.id << ": " << textOf(landed.error());
    settle();
  }

  void tap(const Action& action) {
    ++taps_;
    act(action);
    settle();
  }

  void tapOn(const BoardMap& truth, const Feature& feature) {
    Action action = view().box.tap.value();
    action.value = fmt::format("{},{}", anchorOf(feature.shape).x / truth.size.width,
                               anchorOf(feature.shape).y / truth.size.height);
    tap(action);
  }

  [[nodiscard]] bool lieTogether(const Feature& found, const BoardMap& truth, const Feature& print) const {
    const double scale = truth.size.width / view().sheet.state.map.size.width;
    return found.kind == print.kind && signedDistanceMm(print.shape, anchorOf(found.shape) * scale) < 1.5;
  }

  void answerAll() {
    constexpr int kHopeless = 100;
    while (view().box.ask.id != "photo" && taps_ < kHopeless) {
      const BoxView box = view().box;
      const BoardMap map = view().sheet.state.map;
      const BoardMap truth = printed(map.id).map;
      ASSERT_NE(box.ask.id, "again") << map.id << ": " << textOf(box.ask.lines.front());
      asked_ += map.id + " " + (box.tap ? box.tap->name : box.asked.front()) + "\n";
      const auto wanted = std::ranges::find_if(truth.features, [&](const Feature& print) {
        if (!box.tap) return lieTogether(*findFeature(map, box.asked.front()), truth, print);
        return (print.kind == box.tap->name || print.id == box.tap->name) &&
               std::ranges::none_of(map.features, [&](const Feature& found) {
                 return !found.guessed && lieTogether(found, truth, print);
               });
      });
      ASSERT_TRUE(!box.tap || wanted != truth.features.end()) << asked_;
      if (box.tap)
        tapOn(truth, *wanted);
      else
        tap(box.ask.choices.at(wanted != truth.features.end() ? 0 : 1).action);
    }
  }

  Result<void> measure(const std::map<std::string, std::string>& typed) {
    std::vector<std::string> lines;
    for (const Field& field : view().box.fields)
      lines.push_back(typed.contains(field.id) ? typed.at(field.id) : field.value);
    ++taps_;
    return table_->act({.verb = Verb::kMeasure, .value = fmt::format("{}", fmt::join(lines, "\n"))});
  }

  void expectRightScoreOn(const Sheet& sheet, std::uint64_t seed) {
    // A line within half a millimetre of an edge is a close call on any map.
    const auto grazes = [](const auto& gap) { return std::abs(gap.second) < 0.5; };
    simulator::PlayOptions play{
        .pen = {.width_variation = 0.12, .wobble_mm = 0.7, .seed = seed}, .laser_detour_mm = 25, .grazes = 0};
    simulator::PenPath path;
    simulator::Truth truth;
    for (; path.empty() || std::ranges::any_of(truth.gap_mm, grazes); play.pen.seed += 1000) {
      path = simulator::playRoom(sheet.map, play);
      truth = truthOf(sheet.map, path);
    }
    const Result<void> landed = send(photograph(drawOn(sheet, path), camera(seed)).jpeg);
    ASSERT_TRUE(landed) << sheet.map.id << ": " << textOf(landed.error());
    const Case scored = shown();
    const complices::Verdict& verdict = scored.current.verdict;
    EXPECT_EQ(scored.room.map.id, "box-" + sheet.map.id);
    EXPECT_EQ(verdict.exited.answer, truth.exited) << sheet.map.id;
    for (const char* kind : {"coin", "laser", "treasure", "relic", "slot_machine", "jet_pack"}) {
      if (kind == simulator::doorKind(sheet.map)) continue;
      EXPECT_EQ(
          std::ranges::count_if(verdict.contacts,
                                [&](const auto& contact) { return contact.kind == kind && contact.counts; }),
          countTouched(sheet.map, truth, kind))
          << sheet.map.id << " " << kind;
    }
  }

  [[nodiscard]] std::vector<KeptMap> library() const { return table_->snapshot()->state.desk.owned->maps; }

  int taps_ = 1;
  std::string asked_;
};

class WholeBox : public Owner, public testing::WithParamInterface<int> {};

// With an odd seed all the photos come first, as from a folder.
TEST_P(WholeBox, IsTaughtWithFortyTapsAndThenScoresRightly) {
  std::vector<Slot> sheets = checklistOf({});
  sheets.resize(kBoxSheetCount);
  std::uint64_t seed = 100 * static_cast<std::uint64_t>(GetParam());
  for (const Slot& slot : sheets) {
    ASSERT_NO_FATAL_FAILURE(teach(printed(slot.id), camera(++seed)));
    ASSERT_EQ(view().sheet.state.map.id, slot.id);
    if (GetParam() % 2 == 0) answerAll();
  }
  ASSERT_NO_FATAL_FAILURE(answerAll());
  ASSERT_TRUE(measure({{"room", "260"}, {"asteroid", "130 mm"}}));
  EXPECT_LE(taps_, 40) << asked_;
  RecordProperty("taps", taps_);
  restart();
  ASSERT_EQ(library().size(), kBoxSheetCount);
  for (const KeptMap& kept : library()) {
    const Sheet sheet = printed(kept.map.id);
    EXPECT_THAT(unconfirmedOf(kept.map), testing::IsEmpty()) << kept.map.id;
    for (const char* kind : {"coin", "footprints", "treasure", "relic", "slot_machine", "jet_pack"})
      EXPECT_EQ(featuresOfKind(kept.map, kind).size(), featuresOfKind(sheet.map, kind).size())
          << kept.map.id << " " << kind;
    act({Verb::kDismiss});
    expectRightScoreOn(sheet, ++seed);
  }
}

INSTANTIATE_TEST_SUITE_P(Photos, WholeBox, testing::Values(1, 2, 3));

TEST_F(Owner, ALineAHandOrAGlareIsAskedAgainAndASecondPhotoRemovesTheGlare) {
  const Sheet sheet = printed("box-manor-1");
  const auto fault = [&] { return view().sheet.state.fault.value_or(Message()).code; };
  teach(drawOn(sheet, simulator::playRoom(sheet.map)), camera(1));
  EXPECT_EQ(fault(), "not_blank.line");
  CameraOptions options = camera(2);
  options.finger_at = {130, 140};
  teach(sheet, options);
  EXPECT_EQ(fault(), "not_blank.hand");
  options = camera(3);
  options.exposure = 0.8;
  options.glare = 1.2;
  options.glare_at = {70, 70};
  teach(sheet, options);
  restart();
  EXPECT_EQ(fault(), "not_blank.glare");
  EXPECT_THAT(library(), testing::IsEmpty());
  options.glare_at = {190, 120};
  options.turn_degrees = 5;
  teach(sheet, options);
  EXPECT_EQ(fault(), "");
  ASSERT_EQ(library().size(), 1);
  EXPECT_EQ(featuresOfKind(library().front().map, "coin").size(), featuresOfKind(sheet.map, "coin").size());
}

TEST_F(Owner, ASheetIsMendedMeasuredRetakenAndRemoved) {
  const Sheet sheet = printed("box-manor-1");
  const auto lasers = [&] { return featuresOfKind(library().at(0).map, "laser").size(); };
  const auto on_sheet = [&](Verb verb, const std::string& name = {}) {
    act({.verb = verb, .name = name, .about = view().sheet.state.number});
  };
  teach(sheet, camera(1));
  answerAll();
  const size_t all = lasers();
  on_sheet(Verb::kTool, "remove");
  tapOn(sheet.map, *findFeature(sheet.map, "laser-1"));
  EXPECT_EQ(lasers(), all - 1);
  undo(Part::kSheet);
  EXPECT_EQ(lasers(), all);
  act(view().redo.back().value());
  on_sheet(Verb::kTool, "laser");
  tapOn(sheet.map, *findFeature(sheet.map, "laser-1"));
  EXPECT_EQ(lasers(), all);
  on_sheet(Verb::kTool);

  EXPECT_EQ(measure({{"room", "26"}}).error().code, "bad_call.measure");
  ASSERT_TRUE(measure({{"room", "259,5"}, {"card", "56×87"}, {"normal-stars", "44, 30,36"}}));
  EXPECT_EQ(library().at(0).map.size.width, 259.5);
  EXPECT_EQ(loadOwnedBox()->card_size, (SizeMm{56, 87}));
  EXPECT_THAT(loadOwnedBox()->normal.stars, testing::ElementsAre(30, 36, 44));
  EXPECT_FALSE(view().box.form);

  const BoardMap first = library().at(0).map;
  teach(sheet, camera(2));
  ASSERT_EQ(library().size(), 1);
  EXPECT_NE(library().at(0).map.features, first.features);
  EXPECT_EQ(library().at(0).map.size.width, 259.5);
  EXPECT_EQ(view().box.ask.id, "photo");
  on_sheet(Verb::kRemoveSheet);
  EXPECT_THAT(library(), testing::IsEmpty());
  undo(Part::kSheet);
  EXPECT_EQ(library().size(), 1);
}

TEST_F(Owner, UndoingAPhotoGivesTheLibraryBackAsItWas) {
  const Sheet sheet = printed("box-manor-1");
  teach(sheet, camera(1));
  undo(Part::kSheet);
  EXPECT_THAT(library(), testing::IsEmpty());
  act(view().redo.back().value());
  ASSERT_EQ(library().size(), 1);

  const BoardMap first = library().at(0).map;
  act({Verb::kBox, "box-manor-2"});
  teach(sheet, camera(2));
  ASSERT_NE(library().at(0).map.features, first.features);
  undo(Part::kSheet);
  EXPECT_EQ(library().at(0).map.features, first.features);
}

TEST_F(Owner, AMaquisBoardIsTaughtAndThenRead) {
  act({Verb::kBox, "box-maquis"});
  CameraOptions upside_down = camera(1);
  upside_down.turn_degrees = 175;
  teach(printed("box-maquis-town"), upside_down);
  EXPECT_EQ(view().box.ask.id, "photo");
  ASSERT_TRUE(send(readFile("samples/maquis-town.jpg", 10 * kMegabyte).value(), Subject::kBoard));
  const maquis::BoardReading reading = view().board.value().report.reading;
  const maquis::BoardReading by_our_map =
      maquis::readBoardPhoto(
          refereeFor("room_maps/maquis-town.json"),
          systemCodec().decode(readFile("samples/maquis-town.jpg", 10 * kMegabyte).value(), 0).value())
          ->reading;
  EXPECT_EQ(reading.day, by_our_map.day);
  for (const maquis::Place place : maquis::kPlaces)
    EXPECT_EQ(reading.position.pawns[place], by_our_map.position.pawns[place]) << idOf(place);
}

TEST_F(Owner, ARulingOnTheExitMendsTheMapForGood) {
  const Sheet sheet = printed("box-manor-1");
  teach(sheet, camera(1));
  for (const BoardMap map = library().at(0).map; const Feature* end : featuresOfKind(map, "footprints"))
    act({.verb = Verb::kConfirm, .name = end->id, .value = "off", .about = view().sheet.state.number});
  const std::string played = photograph(drawOn(sheet, simulator::playRoom(sheet.map)), camera(2)).jpeg;
  ASSERT_TRUE(send(played));
  EXPECT_TRUE(shown().current.verdict.exited.answer);
  EXPECT_TRUE(shown().current.verdict.exited.doubt);
  onRoom(Verb::kRule, "exit", "on");
  act(view().banners.at(0).choices.at(0).action);
  EXPECT_THAT(view().banners, testing::IsEmpty());
  EXPECT_EQ(iconsOn(library().at(0).map, {"footprints"}).size(), 2);
}

}  // namespace
}  // namespace sleuth::table
