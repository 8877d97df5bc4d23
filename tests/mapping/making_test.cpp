#include <gmock/gmock.h>

#include <opencv2/imgproc.hpp>

#include "boardmap/map_edits.h"
#include "boardmap/shape_edits.h"
#include "mapping/flatten/flatten.h"
#include "mapping/propose/propose.h"
#include "mapping/review/check_map.h"
#include "tests/simulator/camera.h"

namespace sleuth {
namespace {

using namespace simulator;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Feature> proposedOn(const cv::Mat3b& blank, SizeMm size, const ProposeOptions& options = {}) {
  return proposedMap(blank, size, options).features;
}

std::vector<Feature> ofKind(std::vector<Feature> features, const std::string& kind) {
  std::erase_if(features, [&](const Feature& feature) { return feature.kind != kind; });
  return features;
}

class OnTable : public testing::TestWithParam<Table> {};

TEST_P(OnTable, ACurledSheetIsFlattenedSoThatItsCoinsAreInPlace) {
  const Sheet sheet = loadSheet("room_maps/manor-1.json");
  const Photo photo{photograph(sheet, {.margin_mm = 0,
                                       .fill = 0.8,
                                       .turn_degrees = 12,
                                       .tilt_degrees = 22,
                                       .curl_mm = 4,
                                       .table = GetParam(),
                                       .clutter = 3,
                                       .uneven_light = 0.2,
                                       .noise_levels = 2})
                        .bgr};
  const Result<SheetOutline> outline = findSheetOutline(photo);
  ASSERT_TRUE(outline);

  const std::vector<Feature> found =
      ofKind(proposedOn(flattenSheet(photo, *outline, sheet.map.size), sheet.map.size), "coin");
  const std::vector<Feature> coins = ofKind(sheet.map.features, "coin");
  ASSERT_EQ(found.size(), coins.size());
  for (const Feature& coin : coins) {
    const auto away = [&](const Feature& other) {
      return distanceMm(anchorOf(other.shape), anchorOf(coin.shape));
    };
    const Feature nearest = std::ranges::min(found, {}, away);
    EXPECT_LT(away(nearest), 0.6) << coin.id;
    EXPECT_NEAR(signedDistanceMm(nearest.shape, anchorOf(nearest.shape)),
                signedDistanceMm(coin.shape, anchorOf(coin.shape)), 0.2);
  }
}

INSTANTIATE_TEST_SUITE_P(Tables, OnTable, testing::Values(Table::kWhite, Table::kWood, Table::kGingham));

TEST(SheetOutline, IsThePapersEdgeRatherThanAFrameOnIt) {
  const Sheet sheet = loadSheet("room_maps/manor-2.json");
  const Photo photo{
      photograph(
          sheet,
          {.margin_mm = 20, .fill = 0.8, .turn_degrees = -9, .tilt_degrees = 20, .table = Table::kWood})
          .bgr};
  const SizeMm paper{sheet.map.size.width + 40, sheet.map.size.height + 40};
  EXPECT_NEAR(proportionsOf(photo, findSheetOutline(photo).value()), paper.width / paper.height, 0.01);
}

TEST(SheetOutline, IsNotDrawnOutByGrainThatRunsAlongTheSheet) {
  const cv::Rect place(180, 150, 1040, 760);
  cv::Mat3b sheet;
  cv::resize(loadSheet("room_maps/manor-3.json").bgr, sheet, place.size(), 0, 0, cv::INTER_AREA);
  for (int seed = 1; seed <= 6; ++seed) {
    cv::Mat1f grain(130, 8);
    cv::RNG(seed).fill(grain, cv::RNG::NORMAL, 1, 0.1);
    cv::resize(grain, grain, {1400, 1080});
    Photo photo;
    cv::Mat table;
    cv::transform(grain, table, cv::Matx31f(70, 115, 150));
    table.convertTo(photo.bgr, CV_8U);
    sheet.copyTo(photo.bgr(place));
    const Corners corners = findSheetOutline(photo).value().corners;
    EXPECT_LT(std::hypot(corners[0].x - place.x, corners[0].y - place.y), 3) << seed;
    EXPECT_LT(std::hypot(corners[2].x - place.br().x, corners[2].y - place.br().y), 3) << seed;
  }
}

TEST(SheetOutline, IsFoundWhereTheSheetLiesExactlyUpright) {
  const Sheet sheet = loadSheet("room_maps/manor-1.json");
  const Photo photo{photograph(sheet, {.margin_mm = 0, .fill = 0.8, .table = Table::kWood}).bgr};
  EXPECT_NEAR(proportionsOf(photo, findSheetOutline(photo).value()),
              sheet.map.size.width / sheet.map.size.height, 0.01);
}

TEST(SheetOutline, IsAllOfAScanAndNothingOfABareTable) {
  const Photo scan{loadSheet("room_maps/manor-2.json").bgr};
  EXPECT_EQ(findSheetOutline(scan).value().corners[2].x, scan.bgr.cols - 0.5);
  EXPECT_EQ(reasonOf(findSheetOutline({cv::Mat3b(600, 800, cv::Vec3b(70, 90, 120))}).error()),
            "unknown_sheet");
  EXPECT_FALSE(outlineThrough(scan, {{{0, 0}, {500, 400}, {500, 0}, {0, 400}}}));
}

// Art unlike that of our Rooms: grey coins, and lasers that cross.
class Drawing : public testing::Test {
 protected:
  static constexpr int kPxPerMm = 6;
  static constexpr SizeMm kSize{200, 140};

  Drawing() {
    const cv::Scalar red(60, 50, 235);
    const cv::Scalar blue(235, 120, 40);
    draw({{5, 5}, {195, 5}, {195, 135}, {5, 135}, {5, 5}}, cv::Scalar::all(20), 3);
    draw({{150, 90}, {180, 90}, {180, 115}, {150, 115}, {150, 90}}, cv::Scalar::all(20), 1);
    draw({{20, 20}, {70, 60}}, red, 2);
    draw({{20, 60}, {70, 20}}, red, 2);
    draw({{90, 30}, {100, 45}, {110, 30}, {120, 45}, {130, 30}}, blue, 2);
    draw({{85, 38}, {135, 38}}, red, 2);
    cv::circle(blank_, pixelOf({50, 100}), 12 * kPxPerMm, blue, 2 * kPxPerMm, cv::LINE_AA);
    cv::rectangle(blank_, pixelOf({80, 75}), pixelOf({130, 115}), {140, 140, 220}, 3 * kPxPerMm);  // A rug.
    for (const PointMm at : {PointMm{160, 25}, {175, 60}, {105, 95}, {20, 120}})
      cv::circle(blank_, pixelOf(at), 4 * kPxPerMm, {150, 145, 140}, cv::FILLED, cv::LINE_AA);
  }

  static cv::Point pixelOf(PointMm at) { return {cvRound(at.x * kPxPerMm), cvRound(at.y * kPxPerMm)}; }
  void draw(const Polyline& points, const cv::Scalar& color, int width_mm) {
    for (size_t i = 1; i < points.size(); ++i)
      cv::line(blank_, pixelOf(points[i - 1]), pixelOf(points[i]), color, width_mm * kPxPerMm, cv::LINE_AA);
  }

  cv::Mat3b blank_ = cv::Mat3b(140 * kPxPerMm, 200 * kPxPerMm, cv::Vec3b(235, 240, 240));
};

TEST_F(Drawing, EachLaserIsOneFeatureAndARugIsNone) {
  std::vector<double> lengths;
  for (const Feature& laser : ofKind(proposedOn(blank_, kSize), "laser"))
    lengths.push_back(lengthMm(std::get<Line>(laser.shape).points));
  std::ranges::sort(lengths);
  const auto about = [](double mm) { return testing::DoubleNear(mm, 2.5); };
  EXPECT_THAT(lengths, ElementsAre(about(50), about(64), about(64), about(72.1), about(75.4)));
}

TEST_F(Drawing, TheEditorsToolsFindWhatIsAtAPoint) {
  const Shape coin = outlineIconAt(blank_, kSize, {161.5, 24}).value();
  EXPECT_NEAR(std::get<Circle>(coin).radius_mm, 4, 0.25);
  EXPECT_EQ(findAllLike(blank_, kSize, coin).size(), 4);
  EXPECT_EQ(ofKind(proposedOn(blank_, kSize, {.coin_at = PointMm{175, 60}}), "coin").size(), 4);
  EXPECT_FALSE(outlineIconAt(blank_, kSize, {145, 62}));
  const Feature laser = traceLaserAt(blank_, kSize, {30, 28}).value();
  EXPECT_EQ(laser.color, "red");
  EXPECT_NEAR(signedDistanceMm(laser.shape, {70, 60}), -1, 0.35);
  EXPECT_NEAR(signedDistanceMm(outlineWallAt(blank_, kSize, {165, 100}).value(), {185, 100}), 4.5, 0.35);
}

void expectSameBounds(const Shape& found, const Feature& printed) {
  EXPECT_LT(distanceMm(boundsOf(found).min, boundsOf(printed.shape).min), 1) << printed.id;
  EXPECT_LT(distanceMm(boundsOf(found).max, boundsOf(printed.shape).max), 1) << printed.id;
}

TEST(Proposals, AnAsteroidHasJetPacksAndNoCoins) {
  const Sheet sheet = loadSheet("room_maps/asteroid-1.json");
  const std::vector<Feature> found = proposedOn(sheet.bgr, sheet.map.size);
  EXPECT_EQ(ofKind(found, "coin").size(), 0);
  EXPECT_EQ(ofKind(found, "footprints").size(), 0);
  ASSERT_EQ(ofKind(found, "jet_pack").size(), 2);
  for (const size_t i : {0, 1})
    expectSameBounds(ofKind(found, "jet_pack")[i].shape, ofKind(sheet.map.features, "jet_pack")[i]);
}

TEST(Proposals, DoNotDependOnTheSizeThatIsGiven) {
  const Sheet sheet = loadSheet("room_maps/manor-1.json");
  const auto ids_at = [&](double factor) {
    std::vector<std::string> ids;
    for (const Feature& feature : proposedOn(sheet.bgr, scaled(sheet.map, factor).size))
      ids.push_back(feature.id);
    return ids;
  };
  EXPECT_THAT(ids_at(1), testing::IsSupersetOf({"treasure-1", "footprints-2"}));
  EXPECT_EQ(ids_at(0.5), ids_at(1));
  EXPECT_EQ(ids_at(1.6), ids_at(1));
}

TEST(Proposals, FloorLinesAreNeitherIconsNorTheirOutlines) {
  const Sheet casino = loadSheet("room_maps/casino-1.json");
  EXPECT_EQ(ofKind(proposedOn(casino.bgr, casino.map.size), "footprints").size(), 2);
  const Sheet museum = loadSheet("room_maps/museum-3.json");
  for (const Feature& relic : ofKind(museum.map.features, "relic"))
    expectSameBounds(outlineIconAt(museum.bgr, museum.map.size, anchorOf(relic.shape)).value(), relic);
}

std::vector<std::string> problemsOf(const BoardMap& map) {
  std::vector<std::string> codes;
  for (const MapProblem& problem : checkMap(map))
    codes.push_back(problem.what.code + " " + problem.feature_id);
  return codes;
}

TEST(CheckMap, NamesEachFault) {
  BoardMap map{.game = "complices", .size = {100, 100}};
  addFeature(map, {.kind = "coin", .shape = Circle{{50, 80}, 4}});
  addFeature(map, {.kind = "footprints", .shape = Circle{{10, 10}, 5}});
  EXPECT_THAT(problemsOf(map), ElementsAre("check.footprints ", "check.no_treasure "));
  addFeature(map, {.kind = "footprints", .shape = Circle{{90, 10}, 5}});
  EXPECT_THAT(problemsOf(map), ElementsAre("check.no_treasure "));
  addFeature(map, {.kind = "treasure", .shape = Circle{{30, 30}, 5}, .guessed = true});
  EXPECT_THAT(problemsOf(map), ElementsAre("check.guessed treasure-1"));
  confirmFeature(map, "treasure-1");
  EXPECT_THAT(problemsOf(map), IsEmpty());
  addFeature(map, {.kind = "wall", .shape = Line{{{0, 50}, {100, 50}}, 3}});
  addFeature(map, {.kind = "coin", .shape = Circle{{99, 30}, 4}});
  addFeature(map, {.kind = "coin", .shape = Circle{{50.5, 80}, 4}});
  EXPECT_THAT(problemsOf(map),
              ElementsAre("check.off_sheet coin-2", "check.double coin-3", "check.unreachable coin-1"));
  for (const char* id : {"coin-1", "coin-2", "coin-3"}) removeFeature(map, id);
  EXPECT_EQ(retypeFeature(map, "footprints-1", "jet_pack"), "jet-pack-1");
  retypeFeature(map, "footprints-2", "jet_pack");
  EXPECT_THAT(problemsOf(map), IsEmpty());
  addFeature(map, {.kind = "wall", .shape = Line{{{50, 0}, {50, 50}}, 3}});
  EXPECT_THAT(problemsOf(map), ElementsAre("check.no_way_out jet-pack-2"));
}

TEST(MapEdits, SplitJoinAndTurn) {
  const Line line{{{0, 0}, {10, 0}, {10, 10}}, 2};
  const auto [first, second] = splitLine(line, {4, 1}).value();
  EXPECT_EQ(first.points, (Polyline{{0, 0}, {4, 0}}));
  EXPECT_EQ(joinLines(second, first).points, (Polyline{{10, 10}, {10, 0}, {4, 0}, {0, 0}}));
  EXPECT_FALSE(splitLine(line, {-3, 0}));
  const BoardMap turned =
      turnedClockwise(BoardMap{.size = {100, 60}, .features = {{"a", "coin", Circle{{10, 20}, 3}}}}, 1);
  EXPECT_EQ(turned.size, (SizeMm{60, 100}));
  EXPECT_EQ(anchorOf(turned.features[0].shape), (PointMm{40, 10}));
}

TEST(ShapeEdits, AHoleGoesBeforeItsPolygonAndNothingShrinksAway) {
  const Ring square{{0, 0}, {10, 0}, {10, 10}, {0, 10}};
  const Shape frame = Polygon{square, {{{2, 2}, {8, 2}, {5, 8}}}};
  EXPECT_EQ(middleAfter(frame, 3), (PointMm{0, 5}));
  EXPECT_EQ(handlesOf(withHandleAfter(frame, 6)).back(), (PointMm{3.5, 5}));
  EXPECT_EQ(withoutHandle(frame, 5), Shape(Polygon{square}));
  EXPECT_FALSE(withoutHandle(withoutHandle(frame, 0).value(), 0));
  EXPECT_EQ(withoutHandle(frame, 99), frame);
  EXPECT_EQ(boundsOf(grown(frame, 1)).max, (PointMm{11, 11}));
  EXPECT_EQ(grown(frame, -6), frame);
  EXPECT_GT(std::get<Circle>(grown(Circle{{}, 1}, -6)).radius_mm, 0);
}

}  // namespace
}  // namespace sleuth
