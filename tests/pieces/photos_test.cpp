#include <gmock/gmock.h>

#include <opencv2/imgproc.hpp>

#include "referee/maquis/board_photo.h"
#include "tests/simulator/maquis_table.h"
#include "vision/pieces/camera_pose.h"

namespace sleuth::maquis {
namespace {

using simulator::Figure;
using simulator::Form;
using testing::ElementsAre;
using testing::IsEmpty;
using Pawns = std::map<std::string, std::string>;

constexpr const char* kBoardFile = "room_maps/maquis-town.json";

class BoardPhotos : public testing::Test {
 protected:
  [[nodiscard]] PointMm at(std::string_view id) const { return anchorOf(findFeature(board.map, id)->shape); }

  [[nodiscard]] Figure cubeOn(std::string_view id) const {
    return {Form::kCube, simulator::kBluePaint, at(id), 8, 8};
  }

  [[nodiscard]] BoardReport read(const std::vector<Figure>& figures, const simulator::CameraOptions& camera,
                                 const simulator::Lamp& lamp = {}) const {
    const Result<BoardReport> report =
        readBoardPhoto(referee, {photograph(board, figures, lamp, camera).bgr});
    if (!report) throw std::runtime_error(textOf(report.error()));
    return *report;
  }

  simulator::Sheet board = simulator::loadSheet(kBoardFile);
  Referee referee{kBoardFile};
};

Pawns pawnsOf(const BoardReport& report) {
  Pawns pawns;
  for (const Place place : kPlaces) {
    const Pawn pawn = report.reading.position.pawns[place];
    if (pawn != Pawn::kNone) pawns[std::string(idOf(place))] = idOf(pawn);
  }
  return pawns;
}

std::vector<std::string> doubtsOf(const BoardReport& report) {
  std::vector<std::string> topics;
  for (const BoardCloseCall& call : report.reading.close_calls)
    topics.emplace_back(call.place ? idOf(*call.place) : "day");
  return topics;
}

// The five seeds give the five forms of pawn.
class SeededTables : public BoardPhotos, public testing::WithParamInterface<int> {};

TEST_P(SeededTables, AreReadRight) {
  const simulator::MaquisTable table = simulator::maquisTableOf(board.map, GetParam());
  const BoardReport report = read(table.figures, simulator::cameraPreset("everyday", GetParam()), table.lamp);
  EXPECT_EQ(pawnsOf(report), table.pawns);
  EXPECT_EQ(report.reading.day, table.day);
}

INSTANTIATE_TEST_SUITE_P(Everyday, SeededTables, testing::Values(1, 3, 4, 5, 22));

TEST_F(BoardPhotos, AnEmptyBoardHasNoPawnsEvenUnderAHardShadow) {
  const BoardReport report = read({}, {.tilt_degrees = 20, .hard_shadow = 0.45, .noise_levels = 3});
  EXPECT_THAT(pawnsOf(report), IsEmpty());
  EXPECT_EQ(report.reading.day, std::nullopt);
  EXPECT_THAT(doubtsOf(report), ElementsAre("day"));
}

TEST_F(BoardPhotos, ATallPawnBelongsWhereItsFootIs) {
  for (const bool mirrored : {false, true}) {
    const simulator::CameraOptions camera{.tilt_degrees = 45, .mirrored = mirrored};
    const Photo empty{photograph(board, camera).bgr};
    const PointMm lean =
        cameraPoseOf(referee.locate(empty).value().view.warp, empty.bgr.size()).leanAt(at("doctor"));
    const PointMm foot = at("doctor") + directionOf(lean) * 12;
    const Figure tall{Form::kSkittle, simulator::kRedPaint, foot, 12, 30};
    ASSERT_GT(signedDistanceMm(findFeature(board.map, "doctor")->shape, foot + lean * (tall.height_mm / 2)),
              5);

    const BoardReport report = read({tall, cubeOn("day-5")}, camera);
    EXPECT_EQ(pawnsOf(report), (Pawns{{"doctor", "soldier"}}));
    EXPECT_LT(distanceMm(report.reading.feet[Place::kDoctor].value(), foot), 2);
    EXPECT_EQ(report.reading.day, 5);
  }
}

TEST_F(BoardPhotos, TokensTilesAndRecruitsAreNoPawns) {
  const auto pawn = [](const cv::Vec3d& paint, PointMm foot) {
    return Figure{Form::kSkittle, paint, foot, 13, 22};
  };
  const auto token = [](const cv::Vec3d& paint, PointMm foot) {
    return Figure{Form::kCylinder, paint, foot, 10, 3};
  };
  const Figure tile{Form::kCylinder,
                    {97, 140, 94},
                    at("spare_room_w"),
                    32,
                    1.5,
                    0,
                    {simulator::kWhitePaint, simulator::kRedPaint, simulator::kBluePaint}};
  const BoardReport report =
      read({pawn(simulator::kWhitePaint, at("fence")), pawn(simulator::kBluePaint, at("grocer")),
            pawn(simulator::kWhitePaint, {65, 181}), pawn(simulator::kWhitePaint, {81, 181}),
            pawn(simulator::kWhitePaint, at("safe_house")), token(simulator::kRedPaint, at("field_w")),
            token(simulator::kBluePaint, at("rue_baradat")), tile, cubeOn("day-0")},
           {.tilt_degrees = 25, .noise_levels = 2});
  EXPECT_EQ(pawnsOf(report), (Pawns{{"fence", "worker"}, {"grocer", "milice"}}));
  EXPECT_THAT(doubtsOf(report), IsEmpty());
}

TEST_F(BoardPhotos, WhatAHandHidesIsACloseCall) {
  for (const char* id : {"radio_b", "cafe"}) {
    const BoardReport report = read({cubeOn("day-2")}, {.finger_at = at(id)});
    EXPECT_THAT(pawnsOf(report), IsEmpty());
    EXPECT_THAT(doubtsOf(report), testing::Contains(id));
  }
}

TEST_F(BoardPhotos, WhatIsOutsideTheFrameIsACloseCall) {
  const BoardReport report = read({cubeOn("day-2")}, {.turn_degrees = 180, .cut_off = 0.12});
  EXPECT_THAT(doubtsOf(report), testing::IsSupersetOf({"spare_room_ne", "spare_room_se"}));
  EXPECT_EQ(report.reading.day, 2);
}

TEST_F(BoardPhotos, APawnUnderGlareIsSeenOrDoubted) {
  const Figure worker{Form::kMeeple, simulator::kWhitePaint, at("grocer"), 16, 16};
  const BoardReport report =
      read({worker, cubeOn("day-2")},
           {.tilt_degrees = 15, .glare = 1.6, .glare_radius_mm = 16, .glare_at = at("grocer")});
  EXPECT_TRUE(pawnsOf(report).contains("grocer") || among(doubtsOf(report), std::string("grocer")));
}

TEST_F(BoardPhotos, ARoomIsNoBoard) {
  const Photo room{photograph(simulator::loadSheet("room_maps/manor-1.json")).bgr};
  EXPECT_EQ(reasonOf(readBoardPhoto(referee, room).error()), "unknown_sheet");
}

}  // namespace
}  // namespace sleuth::maquis
