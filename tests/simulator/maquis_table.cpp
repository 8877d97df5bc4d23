#include "tests/simulator/maquis_table.h"

#include <algorithm>
#include <array>

#include "tests/simulator/random.h"

namespace sleuth::simulator {
namespace {

const cv::Vec3d kGreenPaint{60, 150, 50};
const cv::Vec3d kYellowPaint{40, 200, 235};
const cv::Vec3d kBlackPaint{32, 30, 30};

Figure anyPawn(Form form, Random& random) {
  const double size = random.between(0, 1);
  switch (form) {
    case Form::kMeeple:
      return {.form = form, .width_mm = 14 + (4 * size), .height_mm = 15 + (5 * size)};
    case Form::kCube:
      return {.form = form, .width_mm = 10 + (3 * size), .height_mm = 10 + (3 * size)};
    case Form::kCylinder:
      return {.form = form, .width_mm = 10 + (4 * size), .height_mm = 13 + (8 * size)};
    default:
      return {.form = form, .width_mm = 11 + (4 * size), .height_mm = 19 + (9 * size)};
  }
}

class TableSetter {
 public:
  TableSetter(const BoardMap& board, std::uint64_t seed)
      : board_(&board), random_(seed, 21), pawn_(anyPawn(static_cast<Form>(seed % 5), random_)) {
    for (cv::Vec3d* paint : {&white_, &blue_, &red_}) {
      const double strength = random_.between(0.88, 1.05);
      for (double& channel : paint->val) channel = (channel * strength) + random_.between(-5, 5);
    }
  }

  void placePawns() {
    std::vector<std::string> free{"rue_baradat",  "fence",        "pont_du_nord", "radio_b",
                                  "doctor",       "grocer",       "black_market", "radio_a",
                                  "pont_leveque", "poor_district"};
    const auto take = [&](const std::string& kind, const cv::Vec3d& paint) {
      const auto place = free.begin() + random_.below(free.size());
      table_.pawns[*place] = kind;
      stand(pawn_, paint, somewhereOn(*place));
      free.erase(place);
    };
    for (int left = 2 + random_.below(4); left > 0; --left) {
      const bool soldier = random_.chance(0.35);
      take(soldier ? "soldier" : "milice", soldier ? red_ : blue_);
    }
    free.insert(free.end(), {"spare_room_w", "spare_room_ne", "spare_room_se", "cafe", "field_w", "field_e"});
    for (int left = 2 + random_.below(4); left > 0; --left) take("worker", white_);
    if (random_.chance(0.3)) stand(pawn_, white_, somewhereOn("safe_house"));
    const PointMm beside = (centerOf("cafe") + centerOf("field_w")) * 0.5 + PointMm{0, 18};
    const int recruits = random_.below(3);
    for (int i = 0; i < recruits; ++i)
      stand(pawn_, white_, beside + PointMm{recruits == 1 ? 0 : (i - 0.5) * 17, 0});
  }

  void placeDayCube() {
    table_.day = random_.below(16);
    const double side_mm = random_.between(7.5, 9);
    const cv::Vec3d paint = std::array{blue_, red_, white_, kBlackPaint, kGreenPaint}.at(random_.below(5));
    const PointMm off = random_.direction();
    stand({.form = Form::kCube, .width_mm = side_mm, .height_mm = side_mm}, paint,
          centerOf("day-" + std::to_string(table_.day)) + off * random_.between(0, 1.5));
  }

  void placeGoodsAndTiles() {
    for (const std::string field : {"field_w", "field_e"}) {
      if (!random_.chance(0.5)) continue;
      const int kind = random_.below(3);
      for (int left = kind == 0 ? 3 : 1; left > 0; --left) {
        const PointMm at = somewhereOn(field);
        if (isFree(at))
          stand({.width_mm = 10, .height_mm = 3}, std::array{kGreenPaint, kYellowPaint, red_}.at(kind), at);
      }
    }
    const std::array<cv::Vec3d, 3> cards{{{97, 140, 94}, {70, 110, 160}, {130, 80, 110}}};
    for (const std::string room : {"spare_room_w", "spare_room_ne", "spare_room_se"}) {
      if (!random_.chance(0.25)) continue;
      const Figure tile{.width_mm = 32, .height_mm = 1.5, .picture = {white_, red_, kBlackPaint, blue_}};
      stand(tile, cards.at(random_.below(cards.size())), centerOf(room));
    }
  }

  MaquisTable lit() {
    const PointMm way = random_.direction();
    table_.lamp = {way * random_.between(0.2, 1.1), random_.between(0.15, 0.45), random_.between(0.5, 2.5),
                   random_.between(0.58, 0.8)};
    return table_;
  }

 private:
  [[nodiscard]] PointMm centerOf(const std::string& id) const {
    return anchorOf(findFeature(*board_, id)->shape);
  }

  PointMm somewhereOn(const std::string& id) {
    const double radius_mm = -signedDistanceMm(findFeature(*board_, id)->shape, centerOf(id));
    const PointMm way = random_.direction();
    return centerOf(id) + way * (0.62 * radius_mm * std::sqrt(random_.between(0, 1)));
  }

  [[nodiscard]] bool isFree(PointMm at) const {
    return std::ranges::all_of(table_.figures, [&](const Figure& other) {
      return distanceMm(other.foot, at) > (other.width_mm / 2) + 6;
    });
  }

  void stand(Figure figure, const cv::Vec3d& paint, PointMm foot) {
    figure.bgr = paint;
    figure.foot = foot;
    figure.turn_radians = random_.between(0, 2 * kPi);
    table_.figures.push_back(figure);
  }

  const BoardMap* board_;
  Random random_;
  Figure pawn_;
  cv::Vec3d white_ = kWhitePaint;
  cv::Vec3d blue_ = kBluePaint;
  cv::Vec3d red_ = kRedPaint;
  MaquisTable table_;
};

}  // namespace

MaquisTable maquisTableOf(const BoardMap& board, std::uint64_t seed) {
  TableSetter setter(board, seed);
  setter.placePawns();
  setter.placeDayCube();
  setter.placeGoodsAndTiles();
  return setter.lit();
}

}  // namespace sleuth::simulator
