#include "press/maquis/landscape.h"

#include <QtMath>
#include <algorithm>
#include <array>

#include "mapping/maquis/layout.h"
#include "scoring/maquis/town.h"

namespace sleuth::maquis::art {
namespace {

using rooms::scatter;

constexpr Rgb kMeadow = 0x93AB6B;
constexpr Rgb kRoad = 0xE6C890;
constexpr double kRoadMm = 4.2;
constexpr double kRiverMm = 6.5;
constexpr double kFarmlandFromMm = 142;

// It passes under both Ponts and the Black Market's two bridges.
QPainterPath river() {
  return rooms::pathOf(
      "M200 -4 C198 22 180 42 169 51 C160 58 158 62 158.5 73 C159 98 150 106 134 120 C120 132 108 143 88 "
      "143 "
      "C62 143 52 124 12 130 M116 -4 C118 20 135 28 155 31 C170 33 178 28 189.5 25");
}

std::vector<Line> roadLines(const BoardMap& board) {
  std::vector<Line> lines;
  for (const Road road : town().roads)
    lines.push_back({{circleOf(board, road.from).center, circleOf(board, road.to).center}, kRoadMm});
  for (const Road exit : town().exits) {
    const PointMm gate = circleOf(board, exit.to).center;
    lines.push_back({{gate, {gate.x, 0}}, kRoadMm});
  }
  return lines;
}

void paintFarmland(Canvas& canvas, SizeMm size) {
  constexpr std::array<Rgb, 4> kCrops{0xBDB66A, 0x84A05E, 0xA9B871, 0xC4A765};
  constexpr int kPlots = 10;
  for (int row = 0; row < 2; ++row) {
    for (int column = 0; column < kPlots; ++column) {
      const auto corner = [&](int across, int down) {
        const int x = column + across;
        const int y = row + down;
        return QPointF((x * size.width / (kPlots - 1)) - scatter(x, y, 12),
                       kFarmlandFromMm + (y * 25) + scatter(y, x + 7, 9) - (y == 0 ? 4 : 1));
      };
      const Rgb crop = kCrops.at((column + (2 * row) + scatter(column, row, 2)) % kCrops.size());
      canvas.edge(0x6B8850, 0.9);
      canvas.polygon({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}, crop);
      canvas.edge(rooms::multiply(crop, 0xE2E2D8), 0.45);
      const int turned = scatter(column, row + 3, 2);
      for (int furrow = 1; furrow < 10; ++furrow) {
        const double t = furrow / 10.0;
        canvas.line(corner(0, 0) * (1 - t) + corner(turned, 1 - turned) * t,
                    corner(1 - turned, turned) * (1 - t) + corner(1, 1) * t);
      }
    }
  }
}

void paintRiver(Canvas& canvas) {
  for (const auto& [color, width_mm] : {std::pair<Rgb, double>{0x6B8850, kRiverMm + 1.8},
                                        {0x4F8496, kRiverMm + 0.6},
                                        {kWater, kRiverMm - 0.4},
                                        {0x86BCC9, 2.4}}) {
    canvas.edge(color, width_mm);
    canvas.shape(river(), kNoFill);
  }
}

void paintRoads(Canvas& canvas, const BoardMap& board) {
  for (const Line& road : roadLines(board)) {
    for (const auto& [color, width_mm] : {std::pair<Rgb, double>{kInk, kRoadMm + 1}, {kRoad, kRoadMm}}) {
      canvas.edge(color, width_mm);
      canvas.line(pointOf(road.points[0]), pointOf(road.points[1]));
    }
  }
  for (const Road bridge : town().bridges) {
    const PointMm from = circleOf(board, bridge.from).center;
    const PointMm step = circleOf(board, bridge.to).center - from;
    canvas.placed(pointOf(from + step * 0.5), qRadiansToDegrees(std::atan2(step.y, step.x)), [&] {
      canvas.edge(kInk, 0.3);
      for (int plank = -4; plank < 4; ++plank) canvas.box({plank * 1.3, -2.8, 1.3, 5.6}, 0xC9985A);
      for (const double side : {-3.6, 2.6}) canvas.box({-5.8, side, 11.6, 1}, kWood, 0.4);
    });
  }
}

void paintHouse(Canvas& canvas, double length_mm, Rgb roof) {
  const QRectF plan(-length_mm / 2, -1.9, length_mm, 3.8);
  canvas.edge(kInk, 0.25);
  canvas.box(plan, roof);
  canvas.polygon({plan.bottomLeft(), {plan.left() + 1.2, 0}, {plan.right() - 1.2, 0}, plan.bottomRight()},
                 rooms::multiply(roof, 0xC8C4C4));
  canvas.line(plan.topLeft(), {plan.left() + 1.2, 0});
  canvas.line(plan.topRight(), {plan.right() - 1.2, 0});
}

void paintTree(Canvas& canvas, QPointF at, double radius_mm) {
  canvas.noEdge();
  canvas.disc(at + QPointF(0.5, 0.6), radius_mm, 0x6B8850);
  canvas.edge(0x2C4A30, 0.25);
  canvas.disc(at, radius_mm, kPine);
  canvas.noEdge();
  canvas.disc(at - QPointF(0.2, 0.25) * radius_mm, 0.55 * radius_mm, 0x588552);
}

void paintHousesAndTrees(Canvas& canvas, const BoardMap& board, const std::vector<QRectF>& reserved) {
  constexpr std::array<Rgb, 5> kRoofs{0xBE6A48, 0xCB8355, 0x74809A, 0xA95F45, 0xC49A6C};
  constexpr double kPlotMm = 3.4;
  const std::vector<Line> roads = roadLines(board);
  std::vector<Shape> taken(roads.begin(), roads.end());
  for (const Location& location : town().locations) taken.emplace_back(circleOf(board, location.place));
  for (const QPolygonF& course : river().toSubpathPolygons(QTransform::fromScale(4, 4))) {
    Line water{{}, kRiverMm};
    for (const QPointF point : course) water.points.push_back({point.x() / 4, point.y() / 4});
    taken.emplace_back(water);
  }
  for (int row = 1; (row + 1) * kPlotMm < board.size.height; ++row) {
    for (int column = 1; (column + 1) * kPlotMm < board.size.width; ++column) {
      const PointMm at{(column * kPlotMm) + (scatter(column, row, 9) / 4.0) - 1,
                       (row * kPlotMm) + (scatter(row, column + 99, 9) / 4.0) - 1};
      const auto distance_to = [&](const auto& shape) { return signedDistanceMm(shape, at); };
      const Line street = std::ranges::min(roads, {}, distance_to);
      const bool house =
          at.y < kFarmlandFromMm - 4 && distance_to(street) < 17 && scatter(column, row + 50, 8) > 0;
      const double radius_mm = house ? 3.5 : 1.6 + (scatter(column + 9, row, 5) / 4.0);
      if (!house && scatter(column + 70, row, at.y < kFarmlandFromMm ? 5 : 26) > 0) continue;
      const QRectF plot(at.x - radius_mm, at.y - radius_mm, 2 * radius_mm, 2 * radius_mm);
      if (std::ranges::any_of(taken,
                              [&](const Shape& shape) { return distance_to(shape) < radius_mm + 0.3; }) ||
          std::ranges::any_of(reserved, [&](const QRectF& area) { return area.intersects(plot); }))
        continue;
      taken.emplace_back(Circle{at, radius_mm - 0.9});
      const PointMm way = street.points[1] - street.points[0];
      if (house) {
        canvas.placed(pointOf(at),
                      qRadiansToDegrees(std::atan2(way.y, way.x)) + (90 * scatter(row, column, 2)), [&] {
                        paintHouse(canvas, 4.6 + (scatter(column, row + 20, 4) / 2.0),
                                   kRoofs.at(scatter(column + 30, row, kRoofs.size())));
                      });
      } else {
        paintTree(canvas, pointOf(at), radius_mm);
      }
    }
  }
}

}  // namespace

void paintLandscape(Canvas& canvas, const BoardMap& board, const std::vector<QRectF>& reserved) {
  canvas.noEdge();
  canvas.box({0, 0, board.size.width, board.size.height}, kMeadow);
  paintFarmland(canvas, board.size);
  paintRiver(canvas);
  paintRoads(canvas, board);
  paintHousesAndTrees(canvas, board, reserved);
}

}  // namespace sleuth::maquis::art
