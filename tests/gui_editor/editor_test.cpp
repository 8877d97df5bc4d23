#include <gmock/gmock.h>

#include <QComboBox>
#include <QPainter>
#include <QPdfWriter>
#include <QSpinBox>
#include <QTest>
#include <opencv2/core.hpp>

#include "boardmap/map_edits.h"
#include "boardmap/shape_edits.h"
#include "gui/capture/corner_widget.h"
#include "gui/editor/map_canvas.h"
#include "gui/images.h"
#include "gui/text.h"
#include "platform/store/files.h"
#include "platform/store/map_shelf.h"
#include "tests/gui_harness/gui_test.h"
#include "tests/simulator/camera.h"

namespace sleuth::gui {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

std::vector<Feature> ofKind(const BoardMap& map, const std::string& kind) {
  std::vector<Feature> features = map.features;
  std::erase_if(features, [&](const Feature& feature) { return feature.kind != kind; });
  return features;
}

class Editor : public GuiTest {
 protected:
  // The referee knows one other sheet, and whatever is saved in the user's library.
  void SetUp() override {
    GuiTest::SetUp();
    const MapFile other = loadMap("room_maps/asteroid-1.json").value();
    ASSERT_TRUE(MapShelf().add(other.map, readImageOf(other).value()));
    restart(userMapsFolder());
  }

  [[nodiscard]] MapCanvas* canvas() const { return visible<MapCanvas>(); }

  simulator::Viewpoint openPhotoOf(const simulator::Sheet& sheet, double turn_degrees = 6) {
    const simulator::Shot shot = simulator::photograph(sheet, {.margin_mm = 0,
                                                               .fill = 0.8,
                                                               .turn_degrees = turn_degrees,
                                                               .tilt_degrees = 12,
                                                               .table = simulator::Table::kWood});
    EXPECT_TRUE(saveFile(folder() / "blank.jpg", shot.jpeg));
    open(folder() / "blank.jpg");
    return shot.view;
  }

  // A small Room on a white sheet, with keys that Sleuth does not know.
  void openPlainRoom() {
    const BoardMap map{
        .game = "complices",
        .id = "plain",
        .name = "Plain",
        .size = {200, 140},
        .features = {{"in", "footprints", Circle{{20, 120}, 8}},
                     {"out", "footprints", Circle{{180, 20}, 8}},
                     {"coin-1", "coin", Circle{{60, 30}, 5}, "", R"({"worth":2})"},
                     {"laser-1", "laser", Line{{{30, 70}, {90, 70}}, 2}, "red"},
                     {"wall-1", "wall", Polygon{{{120, 60}, {180, 60}, {180, 80}, {120, 80}}}}},
        .other_keys = R"({"author":"me"})"};
    ASSERT_TRUE(saveMapAs(map, encodeBlank(cv::Mat3b(280, 400, cv::Vec3b(250, 250, 250))), plainFile()));
    open(plainFile());
    ASSERT_NE(canvas(), nullptr);
  }
  [[nodiscard]] fs::path plainFile() const { return folder() / "plain.json"; }
  BoardMap saved() {
    press("Ctrl+S");
    app().dismissNotice();
    settle();
    return loadMap(plainFile()).value().map;
  }
  Shape savedShape(const std::string& id) {
    const BoardMap map = saved();
    const Feature* feature = findFeature(map, id);
    EXPECT_NE(feature, nullptr) << id;
    return feature != nullptr ? feature->shape : Shape();
  }
};

TEST_F(Editor, MapsANewRoomFromABlankPhotoAndThenScoresTheKeptOne) {
  const simulator::Sheet sheet = simulator::loadSheet("room_maps/manor-1.json");
  open("samples/manor-1.jpg");
  ASSERT_THAT(shownText(), HasSubstr("I can't score this photo"));
  click("It is a new Room");
  EXPECT_THAT(shownText(), HasSubstr("Your photo is kept"));
  screenshot("editor-kept");
  restart(userMapsFolder());

  openPhotoOf(sheet);
  EXPECT_THAT(shownText(), HasSubstr("Found."));
  visible<QSpinBox>()->setValue(static_cast<int>(sheet.map.size.width));
  settle();
  screenshot("editor-corners");
  click("Find what is on it");
  ASSERT_NE(canvas(), nullptr);
  screenshot("editor-proposals");
  click("Footprints");
  for (const Feature& footprints : ofKind(sheet.map, "footprints"))
    clickAt(canvas(), anchorOf(footprints.shape));
  EXPECT_THAT(shownText(), HasSubstr("The map has this one already"));
  EXPECT_THAT(shownText(), HasSubstr("treasure-1 is a guess"));
  click("Show");
  click("Confirm");
  EXPECT_THAT(shownText(), HasSubstr("All checks pass"));
  press("F2");
  type("Hall & stairs");
  click("Save and score");

  const std::optional<MapFile> made = MapShelf().find("hall-stairs");
  ASSERT_TRUE(made);
  EXPECT_EQ(made->map.size.width, sheet.map.size.width);
  EXPECT_NEAR(made->map.size.height, sheet.map.size.height, 3);
  EXPECT_EQ(ofKind(made->map, "coin").size(), ofKind(sheet.map, "coin").size());
  ASSERT_TRUE(shownCase());
  EXPECT_EQ(app().currentScreen(), app().screen("score"));
  EXPECT_EQ(shownCase()->current.verdict.total.counted,
            9);  // As samples/README.md says.
}

TEST_F(Editor, TeachesABoxFromAFolderAndAsksOnlyItsDoubts) {
  fs::create_directory(folder() / "box");
  for (const auto& [name, room] : {std::pair("9.jpg", "manor-1"), std::pair("10.jpg", "manor-2")}) {
    const simulator::Sheet sheet = simulator::loadSheet(std::string("room_maps/") + room + ".json");
    ASSERT_TRUE(
        saveFile(folder() / "box" / name,
                 photograph(sheet, {.margin_mm = 0, .fill = 0.8, .table = simulator::Table::kWood}).jpeg));
  }
  app().show("rooms");
  click("Teach Sleuth my box");
  EXPECT_THAT(shownText(), HasSubstr("wiped clean: Manor 1"));
  screenshot("box-start");
  willChooseFile(folder() / "box");
  click("A folder of photos");
  ASSERT_TRUE(
      waitUntil([&] { return textOf(app().view().box.heading) == "Manor 2" && !app().busy(); }, 60'000))
      << shownText();
  EXPECT_THAT(shownText(), HasSubstr("Tap it on the picture: Footprints"));
  screenshot("box-question");
  const BoardMap print = loadMap("room_maps/manor-2.json")->map;
  auto* sheet = visible<SheetWidget>();
  for (const char* kind : {"footprints", "treasure"})
    clickAt(sheet,
            anchorOf(ofKind(print, kind).front().shape) * (sheet->sheetSize().width / print.size.width));
  EXPECT_THAT(shownText(), HasSubstr("Manor 1 ✓\nManor 2 ✓"));
  EXPECT_THAT(shownText(), HasSubstr("wiped clean: Manor 3"));
  screenshot("box-taught");
  EXPECT_EQ(ofKind(MapShelf().find("box-manor-1")->map, "coin").size(), 17);
}

TEST_F(Editor, TeachesEveryPageOfAScannersPdfFromTheChosenLine) {
  {
    QPdfWriter pdf(textOfPath(folder() / "box.pdf"));
    pdf.setPageOrientation(QPageLayout::Landscape);
    QPainter painter(&pdf);
    for (int room = 1; room <= 2; ++room) {
      if (room > 1) pdf.newPage();
      const simulator::Sheet sheet =
          simulator::loadSheet("room_maps/casino-" + std::to_string(room) + ".json");
      painter.drawImage(QRect(0, 0, pdf.height() * 4 / 3, pdf.height()),
                        imageOf(photograph(sheet, {.margin_mm = 0}).bgr));
    }
  }
  app().show("rooms");
  click("Teach Sleuth my box");
  click("Casino 1");
  open(folder() / "box.pdf");
  EXPECT_THAT(shownText(), HasSubstr("2 of 20 sheets"));
  EXPECT_EQ(ofKind(MapShelf().find("box-casino-1").value().map, "coin").size(), 18);
  EXPECT_EQ(ofKind(MapShelf().find("box-casino-2").value().map, "coin").size(), 20);
}

TEST_F(Editor, TakesCornersSizeAndTurnByHandWhereNoSheetIsFound) {
  ASSERT_TRUE(saveFile(folder() / "bare.jpg",
                       simulator::encodeJpeg(cv::Mat3b(600, 800, cv::Vec3b(200, 200, 200)), 90)));
  app().show("rooms");
  click("New Room");
  screenshot("editor-ask");
  open(folder() / "bare.jpg");
  EXPECT_THAT(shownText(), HasSubstr("The sheet was not found"));
  auto* corners = visible<CornerWidget>();
  drag(corners, {96, 72}, {790, 300});
  EXPECT_FALSE(findButton("Find what is on it")->isEnabled());
  screenshot("editor-crossed");
  click("Use the whole picture");
  visible<QSpinBox>()->setValue(200);
  press("R");
  press("Return");
  EXPECT_THAT(shownText(), HasSubstr("A Room needs two Footprints"));
  screenshot("editor-empty");
  willAnswer("Keep editing");
  click("Save and close");
  EXPECT_FALSE(MapShelf().find("my-room-1"));
  willAnswer("Save anyway");
  click("Save and close");
  EXPECT_EQ(MapShelf().find("my-room-1").value().map.size, (SizeMm{150, 200}));
}

TEST_F(Editor, EveryToolEditsAndEveryEditUndoesAndRedoes) {
  openPlainRoom();
  std::vector<BoardMap> states{saved()};
  const auto step = [&] {
    states.push_back(saved());
    EXPECT_NE(states.back().features, states[states.size() - 2].features) << "Step " << states.size() - 1;
    return states.back();
  };
  drag(canvas(), {60, 30}, {80, 40});
  EXPECT_LT(distanceMm(anchorOf(findFeature(step(), "coin-1")->shape), {80, 40}), 0.05);
  drag(canvas(), {85, 40}, {88, 40});
  EXPECT_NEAR(std::get<Circle>(findFeature(step(), "coin-1")->shape).radius_mm, 8, 0.05);
  clickAt(canvas(), {40, 70});
  drag(canvas(), {60, 70}, {60, 85});
  EXPECT_EQ(handlesOf(findFeature(step(), "laser-1")->shape).size(), 3);
  press("S");
  clickAt(canvas(), {75, 77.5});
  EXPECT_EQ(ofKind(step(), "laser").size(), 2);
  drag(canvas(), {150, 50}, {150, 90});
  EXPECT_EQ(ofKind(step(), "wall").size(), 2);
  press("J");
  clickAt(canvas(), {130, 70});
  clickAt(canvas(), {170, 70});
  const std::vector<Feature> walls = ofKind(step(), "wall");
  ASSERT_EQ(walls.size(), 1);
  EXPECT_LT(
      std::max(signedDistanceMm(walls[0].shape, {125, 70}), signedDistanceMm(walls[0].shape, {175, 70})), 0);
  clickAt(canvas(), {30, 70});
  clickAt(canvas(), {90, 70});
  EXPECT_EQ(ofKind(step(), "laser").size(), 1);
  QTest::keyClick(visible<QComboBox>(), Qt::Key_Down);
  EXPECT_EQ(ofKind(step(), "laser").at(0).color, "blue");
  click("Relic");
  click("Draw");
  drag(canvas(), {100, 110}, {107, 110});
  EXPECT_EQ(ofKind(step(), "relic").size(), 1);
  press("Del");
  EXPECT_EQ(ofKind(step(), "relic").size(), 0);
  press("R");
  EXPECT_EQ(step().size, (SizeMm{140, 200}));
  EXPECT_EQ(loadBlank(loadMap(plainFile()).value()).value().size(), cv::Size(280, 400));
  EXPECT_THAT(states.back().other_keys, HasSubstr("author"));
  EXPECT_THAT(findFeature(states.back(), "coin-1")->other_keys, HasSubstr("worth"));

  for (size_t i = states.size() - 1; i-- > 0;) {
    press("Ctrl+Z");
    EXPECT_EQ(saved().features, states[i].features) << i;
  }
  EXPECT_EQ(loadBlank(loadMap(plainFile()).value()).value().size(), cv::Size(400, 280));
  for (size_t i = 1; i < states.size(); ++i) {
    press("Ctrl+Y");
    EXPECT_EQ(saved().features, states[i].features) << i;
  }
}

TEST_F(Editor, WorksByKeyboardAndDeletesAShapeWithItsLastPoints) {
  openPlainRoom();
  for (const char* key : {"Shift+N", "Shift+Down", "Shift+Down", "P", "Del"}) press(key);
  EXPECT_EQ(savedShape("wall-1"), Shape(Polygon{{{180, 64}, {180, 84}, {120, 84}}}));
  for (const char* key : {"Del", "Del", "Shift+N", "P", "Del", "Del", "P"}) press(key);
  EXPECT_EQ(saved().features.size(), 3);

  for (const char* key : {"2", "D", "Space", "Shift+Right", "Space", "Shift+Down", "Space", "Return"})
    press(key);
  EXPECT_EQ(handlesOf(savedShape("wall-1")).size(), 3);
  press("Escape");
  EXPECT_TRUE(findButton("Select")->isChecked());
}

TEST_F(Editor, ChecksLeadToTheirPlace) {
  openPlainRoom();
  EXPECT_THAT(shownText(), HasSubstr("To look at: 1\nThe Treasure cannot be won"));
  drag(canvas(), {60, 30}, {150, 70});
  clickAt(canvas(), {100, 120});
  EXPECT_THAT(shownText(), HasSubstr("coin-1 cannot be reached"));
  canvas()->zoomBy(12);
  click("Show");
  EXPECT_THAT(shownText(), HasSubstr("Coin (coin-1)"));
  EXPECT_TRUE(canvas()->rect().contains(canvas()->widgetFromSheet({150, 70}).toPoint()));
  press("Ctrl+Z");
  EXPECT_THAT(shownText(), Not(HasSubstr("cannot be reached")));
}

TEST_F(Editor, NeverLosesWork) {
  openPlainRoom();
  clickAt(canvas(), {60, 30});
  press("Del");
  EXPECT_TRUE(app().window()->close());
  restart(userMapsFolder());
  open("room_maps/asteroid-2.json");
  press("Ctrl+Z");
  click("Back");
  EXPECT_THAT(shownText(), HasSubstr("Undo brings them back"));
  press("Ctrl+Z");
  EXPECT_THAT(shownText(), HasSubstr("Map: Plain"));

  MapFile elsewhere = loadMap(plainFile()).value();
  elsewhere.map.name = "Renamed meanwhile";
  ASSERT_TRUE(saveMap(elsewhere));
  willAnswer("Cancel");
  EXPECT_EQ(saved().name, "Renamed meanwhile");
  willAnswer("Replace");
  press("Ctrl+S");
  EXPECT_EQ(findFeature(loadMap(plainFile()).value().map, "coin-1"), nullptr);
}

TEST_F(Editor, FindsAllLikeOneAndSavesABundledMapAsTheUsersCopy) {
  const fs::path bundled = bundledMapsFolder() / "casino-1.json";
  const BoardMap before = loadMap(bundled).value().map;
  const std::vector<Feature> coins = ofKind(before, "coin");
  open(bundled);
  clickAt(canvas(), anchorOf(coins[0].shape));
  press("F");
  press("Del");
  EXPECT_THAT(shownText(), HasSubstr("There are no coins"));
  screenshot("editor-checks");
  click("Add one");
  clickAt(canvas(), anchorOf(coins[1].shape));
  screenshot("editor-added");
  click("Find all like this one");
  press("V");
  clickAt(canvas(), anchorOf(ofKind(before, "slot_machine").at(0).shape));
  screenshot("editor-selected");
  press("Ctrl+S");
  EXPECT_EQ(loadMap(bundled).value().map, before);
  EXPECT_EQ(ofKind(MapShelf().find("casino-1").value().map, "coin").size(), coins.size());
}

TEST_F(Editor, ExportsRemovesAndImportsTheLibrary) {
  app().show("rooms");
  settle();
  screenshot("editor-library");
  willChooseFile(folder() / "all.json");
  click("Export");
  willAnswer("Remove");
  click("Remove");
  EXPECT_FALSE(MapShelf().find("asteroid-1")) << shownText();
  willChooseFile(folder() / "all.json");
  click("Import");
  EXPECT_THAT(shownText(), HasSubstr("Maps imported: 1"));
  EXPECT_TRUE(MapShelf().find("asteroid-1"));
  open("room_maps/asteroid-1.png");
  click("Open that map instead");
  EXPECT_THAT(shownText(), HasSubstr("Saved in your library"));
}

TEST_F(Editor, LaysTheTownOverAnUpsideDownBoardAndKeepsItsRoads) {
  const simulator::Sheet board = simulator::loadSheet("room_maps/maquis-town.json");
  app().show("rooms");
  click("New Maquis board");
  const simulator::Viewpoint view = openPhotoOf(board, 176);
  // The dark day track runs to the board's edge, and can be taken for the table. Its owner mends that.
  auto* corners = visible<CornerWidget>();
  for (const PointPx ring : corners->corners()) {
    const PointMm near = view.sheetFromPhoto({ring.x, ring.y});
    const cv::Point2d corner = view.photoFromSheet({near.x < 130 ? 0.0 : 260.0, near.y < 95 ? 0.0 : 190.0});
    drag(corners, {ring.x, ring.y}, {corner.x, corner.y});
  }
  visible<QSpinBox>()->setValue(260);
  click("Lay the town over it");
  EXPECT_THAT(shownText(), HasSubstr("All checks pass"));
  const PointMm grocer = anchorOf(findFeature(board.map, "grocer")->shape);
  drag(canvas(), grocer, grocer + PointMm{0, 4});
  press("Del");
  screenshot("editor-maquis");
  const PointMm day = anchorOf(findFeature(board.map, "day-7")->shape);
  drag(canvas(), day, day + PointMm{5, 0});
  click("Space the days evenly");
  click("Save and close");

  const BoardMap made = MapShelf().find("my-maquis-board-1").value().map;
  EXPECT_EQ(made.links, board.map.links);
  ASSERT_EQ(made.features.size(), board.map.features.size());
  EXPECT_LT(distanceMm(anchorOf(findFeature(made, "grocer")->shape), grocer + PointMm{0, 4}), 2);
  EXPECT_LT(distanceMm(anchorOf(findFeature(made, "day-7")->shape), day), 2);
}

}  // namespace
}  // namespace sleuth::gui
