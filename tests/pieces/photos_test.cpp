#include <gmock/gmock.h>

#include <QGuiApplication>
#include <QPainter>
#include <opencv2/imgproc.hpp>

#include "platform/library.h"
#include "press/maquis/kit.h"
#include "referee/maquis/board_photo.h"
#include "tests/simulator/maquis_table.h"
#include "vision/locate/perspective.h"

namespace sleuth::maquis {
namespace {

using simulator::Figure;
using simulator::Form;
using testing::ElementsAre;
using testing::IsEmpty;
using Pawns = std::map<std::string, std::string>;

constexpr const char* kTownFile = "room_maps/maquis-town.json";

class BoardPhotos : public testing::Test {
 protected:
  [[nodiscard]] PointMm at(std::string_view id) const { return anchorOf(findFeature(board_.map, id)->shape); }

  [[nodiscard]] Figure cubeOn(std::string_view id) const {
    return {Form::kCube, simulator::kBluePaint, at(id), 8, 8};
  }

  [[nodiscard]] BoardReport read(const std::vector<Figure>& figures, const simulator::CameraOptions& camera,
                                 const simulator::Lamp& lamp = {}) const {
    const Result<BoardReport> report =
        readBoardPhoto(referee_, {photograph(board_, figures, lamp, camera).bgr});
    if (!report) throw std::runtime_error(textOf(report.error()));
    return *report;
  }

  simulator::Sheet board_ = simulator::loadSheet(kTownFile);
  Referee referee_ = refereeFor(kTownFile);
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
  topics.reserve(report.reading.close_calls.size());
  for (const BoardCloseCall& call : report.reading.close_calls)
    topics.emplace_back(call.place ? idOf(*call.place) : "day");
  return topics;
}

// The five seeds give the five forms of pawn.
class SeededTables : public BoardPhotos, public testing::WithParamInterface<int> {};

TEST_P(SeededTables, AreReadRight) {
  const simulator::MaquisTable table = simulator::maquisTableOf(board_.map, GetParam());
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
    const Photo empty{photograph(board_, camera).bgr};
    const PointMm lean =
        cameraPoseOf(referee_.locate(empty).value().view.warp, empty.bgr.size()).leanAt(at("doctor"));
    const PointMm foot = at("doctor") + directionOf(lean) * 12;
    const Figure tall{Form::kSkittle, simulator::kRedPaint, foot, 12, 30};
    ASSERT_GT(signedDistanceMm(findFeature(board_.map, "doctor")->shape, foot + lean * (tall.height_mm / 2)),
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

TEST_F(BoardPhotos, OurPrintedTilesAndTokensAreNoPawns) {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  int argument_count = 0;
  const QGuiApplication fonts(argument_count, nullptr);
  const double scale = pxPerMm(board_);
  QImage page(board_.bgr.cols, board_.bgr.rows, QImage::Format_BGR888);
  page.fill(Qt::white);
  QPainter painter(&page);
  painter.scale(scale, scale);
  art::paintPiecesPage(painter);
  painter.end();
  const cv::Mat printed(page.height(), page.width(), CV_8UC3, page.bits(), page.bytesPerLine());
  const auto lay = [&](PointMm on_page, double radius_mm, PointMm to) {
    const int radius = cvRound(radius_mm * scale);
    const auto around = [&](PointMm center) {
      return cv::Rect(cvRound(center.x * scale) - radius, cvRound(center.y * scale) - radius, 2 * radius,
                      2 * radius);
    };
    cv::Mat1b disc(2 * radius, 2 * radius, uchar{0});
    cv::circle(disc, {radius, radius}, radius, 255, cv::FILLED);
    printed(around(on_page)).copyTo(board_.bgr(around(to)), disc);
  };
  lay({237, 17.5}, 16, at("spare_room_w"));
  lay({237, 53.5}, 16, at("spare_room_ne"));
  lay({159, 53.5}, 16, at("spare_room_se"));
  lay({7.5, 98.4}, 6, at("field_w"));
  for (const PointMm off : {PointMm{-7, 4}, {7, 4}, {0, -7}}) lay({7.5, 84}, 6, at("field_e") + off);
  lay({108.3, 98.4}, 4.5, at("rue_baradat"));
  const BoardReport report = read({{Form::kMeeple, simulator::kWhitePaint, at("spare_room_se"), 16, 16, 1},
                                   {Form::kMeeple, simulator::kBluePaint, at("doctor"), 16, 16, 2},
                                   cubeOn("day-8")},
                                  simulator::cameraPreset("everyday", 2));
  EXPECT_EQ(pawnsOf(report), (Pawns{{"spare_room_se", "worker"}, {"doctor", "milice"}}));
  EXPECT_THAT(doubtsOf(report), ElementsAre("spare_room_se"));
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
  EXPECT_EQ(reasonOf(readBoardPhoto(referee_, room).error()), "unknown_sheet");
}

}  // namespace
}  // namespace sleuth::maquis
