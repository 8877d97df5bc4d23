#include <gmock/gmock.h>

#include <QDir>
#include <QGuiApplication>

#include "boardmap/map_json.h"
#include "press/parse_room.h"
#include "press/rooms/laser_shapes.h"
#include "press/rooms/prize_icons.h"
#include "tests/press/filters.h"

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

QImage committedImage(const Room& room) {
  return QImage(QString::fromStdString("room_maps/" + room.id + ".png"));
}

// A point of the beam that no wall, furniture or other beam covers.
std::optional<PointMm> openPointOf(const Feature& laser, const BoardMap& map) {
  const Polyline& points = std::get<Line>(laser.shape).points;
  for (const PointMm point : {anchorOf(laser.shape), (points.back() + points[points.size() - 2]) * 0.5}) {
    const auto covers = [&](const Feature& other) {
      return &other != &laser && signedDistanceMm(other.shape, point) < 1;
    };
    if (std::ranges::none_of(map.features, covers)) return point;
  }
  return std::nullopt;
}

TEST_P(OurRoom, EachFilterHidesItsOwnLasersAndNoOthers) {
  constexpr double kPxPerMm = 2;
  constexpr int kFaintTraceLevels = 10;  // Less than the seams of the floors.
  const BoardMap map = mapOf(room());
  const QImage whole = imageOf(room(), kPxPerMm);
  for (const bool red : {true, false}) {
    Room without = room();
    std::erase_if(without.lasers, [&](const Laser& laser) { return laser.red == red; });
    ASSERT_LT(without.lasers.size(), room().lasers.size());
    const QImage bare = imageOf(without, kPxPerMm);
    EXPECT_EQ(countDifferences(behindFilter(whole, red), behindFilter(bare, red), 2), 0);
    EXPECT_EQ(
        countDifferences(behindLeakyFilter(whole, red), behindLeakyFilter(bare, red), kFaintTraceLevels), 0);
    for (const Feature& laser : map.features) {
      if (laser.color != (red ? "red" : "blue")) continue;
      const std::optional<PointMm> open = openPointOf(laser, map);
      ASSERT_TRUE(open) << laser.id;
      const QRect pixel(static_cast<int>(open->x * kPxPerMm), static_cast<int>(open->y * kPxPerMm), 1, 1);
      for (const auto filter : {behindFilter, behindLeakyFilter}) {
        EXPECT_LT(2 * qGray(filter(whole.copy(pixel), !red).pixel(0, 0)),
                  qGray(filter(bare.copy(pixel), !red).pixel(0, 0)))
            << laser.id;
      }
    }
  }
}

TEST_P(OurRoom, FloorsArePaleAndIconsShowOnThemBehindEveryFilter) {
  constexpr double kPxPerMm = 3;
  Room floor = room();
  floor.icons.clear();
  floor.lasers.clear();
  floor.furniture.clear();
  floor.walls.clear();
  const QImage bare = imageOf(floor, kPxPerMm);

  // Marker multiplies what lies under it, so it shows wherever every channel is bright.
  const QRect inside = (QTransform::fromScale(kPxPerMm, kPxPerMm)
                            .mapRect(QRectF(5, 5, floor.size.width - 10, floor.size.height - 14)))
                           .toRect();
  int darkest = 255;
  int dim = 0;
  for (int y = inside.top(); y < inside.bottom(); ++y) {
    for (int x = inside.left(); x < inside.right(); ++x) {
      const QRgb color = bare.pixel(x, y);
      const int level = std::min({qRed(color), qGreen(color), qBlue(color)});
      darkest = std::min(darkest, level);
      dim += level < 190 ? 1 : 0;
    }
  }
  EXPECT_GE(darkest, 130);
  EXPECT_LT(dim, inside.width() * inside.height() / 20);

  const QImage whole =
      committedImage(room()).scaled(bare.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
  for (const PlacedProp& icon : room().icons) {
    QRect area({}, (icon.prop.size_mm * kPxPerMm).toSize());
    area.moveCenter((icon.center * kPxPerMm).toPoint());
    for (const auto filter : {behindFilter, behindLeakyFilter}) {
      for (const bool red : {true, false}) {
        EXPECT_GT(countDifferences(filter(whole.copy(area), red), filter(bare.copy(area), red), 60),
                  area.width() * area.height() / 10)
            << icon.name;
      }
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
  const QImage image = committedImage(room());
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
  const Polyline spiral = spiralLaser({0, 0}, 10, 30, 0, 1);
  for (const PointMm point : {PointMm{10, 0}, {0, 15}, {-20, 0}, {30, 0}})
    EXPECT_LT(miss(spiral, point), 0.05);
}

TEST(Paths, FollowSvgAndNameAFault) {
  EXPECT_EQ(pathOf("M1 2 5 2 Q5 4 3 6 C2 6 1 5 1 4 Z").boundingRect(), QRectF(1, 2, 4, 4));
  EXPECT_EQ(symmetric("M0 0 3 2 0 5").boundingRect(), QRectF(-3, 0, 6, 5));
  EXPECT_THROW(pathOf("M1 2 H5"), std::invalid_argument);
}

TEST(Relics, DifferInOutlineSoThatColourIsNotNeeded) {
  const auto outline = [](std::string_view name) { return relicIcon(name).value().outline({0, 0, 40, 40}); };
  for (const std::string_view a : kRelicNames) {
    for (const std::string_view b : kRelicNames) {
      if (a >= b) continue;
      const QPainterPath first = outline(a);
      const QPainterPath second = outline(b);
      int differing = 0;
      for (int y = 0; y < 40; ++y) {
        for (int x = 0; x < 40; ++x) {
          const QPointF point(x + 0.5, y + 0.5);
          differing += first.contains(point) != second.contains(point) ? 1 : 0;
        }
      }
      EXPECT_GT(differing, 40 * 40 / 5) << a << ", " << b;
    }
  }
  EXPECT_TRUE(relicIcon("relic-vase"));
  EXPECT_FALSE(relicIcon("teapot"));
}

}  // namespace
}  // namespace sleuth::rooms
