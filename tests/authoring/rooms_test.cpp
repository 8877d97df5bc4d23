#include <gmock/gmock.h>

#include <QDir>
#include <QGuiApplication>

#include "authoring/rooms/filters.h"
#include "authoring/rooms/laser_shapes.h"
#include "authoring/rooms/room.h"
#include "boardmap/map_json.h"

namespace sleuth::rooms {
namespace {

using testing::HasSubstr;

std::string contentsOf(const std::string& path) {
  QFile file(QString::fromStdString(path));
  EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path;
  return file.readAll().toStdString();
}

std::vector<std::string> roomIds() {
  std::vector<std::string> ids;
  for (const QFileInfo& source : QDir("room_maps/sources").entryInfoList({"*.json"})) {
    ids.push_back(source.completeBaseName().toStdString());
  }
  return ids;
}

int countDifferences(const QImage& a, const QImage& b, int tolerated_levels) {
  int count = 0;
  for (int y = 0; y < a.height(); ++y) {
    const uchar* row_a = a.constScanLine(y);
    const uchar* row_b = b.constScanLine(y);
    const int bytes = a.width() * a.depth() / 8;
    for (int x = 0; x < bytes; ++x) count += std::abs(row_a[x] - row_b[x]) > tolerated_levels ? 1 : 0;
  }
  return count;
}

class OurRoom : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    fonts_ = std::make_unique<QGuiApplication>(argument_count_, nullptr);
    const Result<Room> parsed =
        parseRoom(GetParam(), contentsOf("room_maps/sources/" + GetParam() + ".json"));
    ASSERT_TRUE(parsed) << textOf(parsed.error());
    room_ = *parsed;
  }

  [[nodiscard]] const Room& room() const { return room_; }

 private:
  int argument_count_ = 0;
  std::unique_ptr<QGuiApplication> fonts_;
  Room room_;
};

TEST_P(OurRoom, CommittedFilesAgreeWithTheSource) {
  const Result<BoardMap> map = parseMap(contentsOf("room_maps/" + GetParam() + ".json"), GetParam());
  ASSERT_TRUE(map);
  EXPECT_TRUE(*map == mapOf(room())) << "Run draw_rooms.";
  const QImage committed(QString::fromStdString("room_maps/" + map->image));
  const QImage drawn = imageOf(room());
  ASSERT_EQ(committed.size(), drawn.size());
  // Versions of Qt antialias a little differently.
  EXPECT_LT(countDifferences(committed.convertToFormat(drawn.format()), drawn, 48), 100) << "Run draw_rooms.";
}

TEST_P(OurRoom, EachFilterHidesItsOwnLasersAndNoOthers) {
  constexpr double kPxPerMm = 2;
  const QImage whole = imageOf(room(), kPxPerMm);
  for (const bool red : {true, false}) {
    Room without = room();
    std::erase_if(without.lasers, [&](const Laser& laser) { return laser.red == red; });
    const QImage bare = imageOf(without, kPxPerMm);
    EXPECT_EQ(countDifferences(behindFilter(whole, red), behindFilter(bare, red), 2), 0);
    const QImage other_players = behindFilter(whole, !red);
    const QImage other_bare = behindFilter(bare, !red);
    for (const Laser& laser : room().lasers) {
      if (laser.red != red) continue;
      const PointMm middle = anchorOf(Line{laser.points, kLaserWidthMm}) * kPxPerMm;
      const QPoint pixel(static_cast<int>(middle.x), static_cast<int>(middle.y));
      EXPECT_LT(2 * qGray(other_players.pixel(pixel)), qGray(other_bare.pixel(pixel)));
    }
  }
}

TEST_P(OurRoom, IconsShowBehindBothFilters) {
  constexpr double kPxPerMm = 4;
  Room without = room();
  without.icons.clear();
  const QImage whole = imageOf(room(), kPxPerMm);
  const QImage bare = imageOf(without, kPxPerMm);
  for (const PlacedProp& icon : room().icons) {
    QRect area({}, (icon.prop.size_mm * kPxPerMm).toSize());
    area.moveCenter((icon.center * kPxPerMm).toPoint());
    for (const bool red : {true, false}) {
      EXPECT_GT(countDifferences(behindFilter(whole.copy(area), red), behindFilter(bare.copy(area), red), 60),
                area.width() * area.height() / 10)
          << icon.name;
    }
  }
}

TEST_P(OurRoom, IconsStandClearOfEverythingElse) {
  const BoardMap map = mapOf(room());
  for (const Feature& icon : map.features) {
    if (icon.kind == "wall" || icon.kind == "laser") continue;
    const BoxMm bounds = boundsOf(icon.shape);
    const double radius_mm = (bounds.max.x - bounds.min.x) / 2;
    for (const Feature& other : map.features) {
      if (&other == &icon) continue;
      EXPECT_GT(signedDistanceMm(other.shape, anchorOf(icon.shape)), radius_mm + 1)
          << icon.id << ", " << other.id;
    }
  }
}

TEST_P(OurRoom, EveryWallOfTheMapIsEdgedInBlack) {
  constexpr double kStepMm = 0.5;
  const BoardMap map = mapOf(room());
  const QImage image = imageOf(room());
  for (const Feature& wall : map.features) {
    if (wall.kind != "wall") continue;
    const BoxMm bounds = boundsOf(wall.shape);
    int pale = 0;
    for (int y = 0; y * kStepMm < bounds.max.y - bounds.min.y; ++y) {
      for (int x = 0; x * kStepMm < bounds.max.x - bounds.min.x; ++x) {
        const PointMm point = bounds.min + PointMm{x + 0.5, y + 0.5} * kStepMm;
        const double depth_mm = -signedDistanceMm(wall.shape, point);
        if (depth_mm < 0.2 || depth_mm > 0.6) continue;
        // The piece that is drawn last covers the edges of those under it.
        const auto covers = [&](const Feature& other) {
          return &other > &wall && signedDistanceMm(other.shape, point) < 0;
        };
        const QRgb color =
            image.pixel(static_cast<int>(point.x * kImagePxPerMm), static_cast<int>(point.y * kImagePxPerMm));
        if (qGray(color) > 50 && std::ranges::none_of(map.features, covers)) ++pale;
      }
    }
    EXPECT_EQ(pale, 0) << wall.id;
  }
}

TEST_P(OurRoom, PrintsAtFullSizeOnA4AndLetter) {
  constexpr double kMarginMm = 6.35;
  EXPECT_LE(room().size.width, 279.4 - (2 * kMarginMm));
  EXPECT_LE(room().size.height, 210 - (2 * kMarginMm));
}

INSTANTIATE_TEST_SUITE_P(All, OurRoom, testing::ValuesIn(roomIds()));

TEST(RoomSource, AnErrorNamesTheEntryAndTheWordsThatWouldDo) {
  const Result<Room> room = parseRoom("attic", R"({"format": "sleuth-room", "version": 1, "theme": "manor",
      "name": "Attic", "furniture": [{"type": "pianola", "at": [50, 50]}], "icons": {}})");
  ASSERT_FALSE(room);
  EXPECT_THAT(textOf(room.error()),
              testing::AllOf(HasSubstr("attic"), HasSubstr("[50,50]"), HasSubstr(" piano ")));
}

TEST(LaserShapes, PassThroughThePointsThatDefineThem) {
  const auto miss = [](const Polyline& beam, PointMm point) {
    return signedDistanceMm(Line{beam, 0}, point);
  };
  for (const double bulge : {8.0, -8.0}) {
    const Polyline arc = arcLaser({0, 0}, {40, 0}, bulge);
    EXPECT_LT(miss(arc, {20, -bulge}), 0.05);
    EXPECT_LT(distanceMm(arc.back(), {40, 0}), 1e-6);
  }
  for (const Polyline& beam : {zigzagLaser({0, 0}, {40, 0}, 2, 3), waveLaser({0, 0}, {40, 0}, 2, 3)}) {
    EXPECT_LT(miss(beam, {10, -3}), 0.05);
    EXPECT_LT(miss(beam, {30, 3}), 0.05);
  }
  const Polyline ring = ringLaser({0, 0}, 10, 90, 60);
  EXPECT_LT(miss(ring, {0, -10}), 0.05);
  EXPECT_GT(miss(ring, {0, 10}), 5);
}

}  // namespace
}  // namespace sleuth::rooms
