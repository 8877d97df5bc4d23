#include <array>

#include "press/rooms/figure.h"
#include "press/rooms/themes/themes.h"

namespace sleuth::rooms {
namespace {

void paintCard(Canvas& canvas, QPointF center, double turn_degrees, int suit) {
  canvas.placed(center, turn_degrees, [&] {
    canvas.edge(kLine, 0.2);
    canvas.box({-2, -2.8, 4, 5.6}, kWhite, 0.5);
    canvas.noEdge();
    paintSuit(canvas, suit % 4, {}, 2.8, suit % 2 == 0 ? kLine : kWine);
  });
}

// Small and never gold, so that no one takes a chip for a coin.
void paintChips(Canvas& canvas, QPointF center, int count) {
  constexpr std::array kColors = {kPlum, kDenim, kWine};
  for (int i = 0; i < count; ++i) {
    canvas.placed(center + polar(i == 0 ? 0 : 2.5, (70.0 * i) + (center.x() * 20)), 0, [&] {
      canvas.edge(kLine, 0.2);
      canvas.disc({}, 1.5, kColors.at(i % 3));
      canvas.edge(kWhite, 0.35);
      canvas.around(6, [&](int) { canvas.line({0.85, 0}, {1.2, 0}); });
    });
  }
}

void paintFelt(Canvas& canvas, const QRectF& area, Outline outline, Rgb felt) {
  ground(canvas, area, kWalnut);
  canvas.shape(outline(inset(area, 2.8)), felt);
}

QPainterPath stadiumOutline(const QRectF& area) {
  QPainterPath path;
  path.addRoundedRect(area, area.height() / 2, area.height() / 2);
  return path;
}

void paintRoulette(Canvas& canvas, const QRectF& area) {
  paintFelt(canvas, area, stadiumOutline, kFelt);
  canvas.placed({area.left() + 15, 0}, 0, [&] {
    canvas.disc({}, 11, kOak);
    canvas.edge(kBrass, 0.2);
    canvas.around(18, [&](int i) { canvas.path("M0 0 9.3 -1.64 9.3 1.64 Z", i % 2 == 0 ? kLine : kWine); });
    canvas.edge(kLine, kLineMm);
    canvas.disc({}, 5.4, kOak);
    canvas.around(4, [&](int) { canvas.box({0, -0.5, 4.4, 1}, kLemon, 0.5); });
    canvas.disc({}, 1.4, kLemon);
    canvas.disc({5.2, -5.2}, 1, kWhite);
  });
  canvas.edge(kLinen, 0.3);
  for (int cell = 0; cell < 18; ++cell) {
    const int column = cell / 3;
    const QRectF box(-1 + (column * 4), -8 + (cell % 3 * 4), 4, 4);
    canvas.box(box, cell % 2 == 0 ? kLine : kWine);
  }
  paintChips(canvas, {5, 7.5}, 2);
  paintChips(canvas, {16, 7}, 3);
}

QPainterPath blackjackOutline() { return symmetric("M0 -12 22 -12 C23 5 12 12 0 12"); }

void paintBlackjack(Canvas& canvas) {
  ground(canvas, kWalnut);
  canvas.shape(symmetric("M0 -10 19 -10 C19 3 10 9 0 9"), kFelt);
  canvas.box({-7, -11, 14, 4}, kIron, 0.6);
  canvas.edge(kLemon, 0.35);
  canvas.path("M-11 -8 C-9 1 9 1 11 -8");
  for (int seat = 0; seat < 3; ++seat) {
    const QPointF hand((seat - 1) * 11.5, seat == 1 ? 4.4 : 0);
    paintCard(canvas, hand - QPointF(1.3, 0), (1 - seat) * 35, seat);
    paintCard(canvas, hand + QPointF(1.3, 0), ((1 - seat) * 35) + 14, seat + 1);
  }
  for (const double x : {-4.0, 0.0, 4.0}) paintChips(canvas, {x, -8.8}, 1);
}

void paintPoker(Canvas& canvas, const QRectF& area) {
  paintFelt(canvas, area, ovalOutline, kDenim);
  canvas.edge(kLinen, 0.3);
  canvas.oval(inset(area, 5), kNoFill);
  for (int card = 0; card < 5; ++card) paintCard(canvas, {(card - 2) * 4.6, -1.5}, 5 * jitter(card, 1), card);
  paintChips(canvas, {-15, 2}, 2);
  paintChips(canvas, {1, 5.5}, 3);
  paintChips(canvas, {15.5, 0}, 3);
}

void paintPips(Canvas& canvas, int pips, double step_mm) {
  canvas.noEdge();
  const auto pair = [&](QPointF place) {
    for (const double side : {-step_mm, step_mm}) canvas.disc(place * side, step_mm * 0.36, kLine);
  };
  if (pips % 2 == 1) pair({0, 0});
  if (pips >= 2) pair({1, -1});
  if (pips >= 4) pair({1, 1});
}

template <int Pips>
void paintDie(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kLilac);
  canvas.box(inset(area, 1.8), kWhite, 2);
  paintPips(canvas, Pips, area.width() * 0.21);
}

void paintCraps(Canvas& canvas, const QRectF& area) {
  paintFelt(canvas, area, softOutline, kPlum);
  canvas.edge(kLinen, 0.3);
  canvas.box(inset(area, 5), kNoFill, 3);
  for (int box = 0; box < 6; ++box) canvas.box({(box - 3) * 5.0, area.top() + 5, 5, 4}, kNoFill);
  for (const int pips : {3, 4}) {
    canvas.placed({(pips * 8.0) - 32, 2.4}, pips * 40, [&] {
      canvas.edge(kLine, 0.25);
      canvas.box({-2.6, -2.6, 5.2, 5.2}, kWhite, 0.9);
      paintPips(canvas, pips, 1.35);
    });
  }
  paintChips(canvas, {12, 2}, 3);
}

void paintWheelOfFortune(Canvas& canvas, const QRectF& area) {
  constexpr std::array kWedges = {kPlum, kLinen, kGreen, kLemon};
  ground(canvas, area, kWine);
  emblem(canvas, area, [&] {
    canvas.edge(kLine, 0.8);
    canvas.around(16, [&](int i) {
      canvas.path("M0 0 37 -7.4 Q38.5 0 37 7.4 Z", kWedges.at(i % 4));
      canvas.disc({42.5, 0}, 2, kLinen);
    });
    canvas.disc({}, 10, kWine);
    canvas.path("M-4 4 0 -28 4 4 Z", kWhite);
  });
}

void paintCashier(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kWalnut);
  canvas.box(inset(area, 2), kLinen, 1);
  canvas.placed({area.left() + 10, 0}, 0, [&] {
    canvas.box({-5.5, -4.5, 11, 9}, kSteel, 1);
    canvas.box({-4, -3.5, 8, 2.2}, kLeaf);
    for (int key = 0; key < 8; ++key) canvas.disc({(key % 4 * 2) - 3.0, key < 4 ? 0.5 : 2.6}, 0.65, kWhite);
  });
  for (const double x : {0.0, 1.5, 3.0}) {
    canvas.placed({x, 0}, x * 14, [&] {
      canvas.box({-2, -3.8, 4, 7.6}, 0xB4D4A4);
      canvas.oval({-1, -1.5, 2, 3}, kLinen);
    });
  }
  paintChips(canvas, {area.right() - 8, 0}, 4);
}

}  // namespace

std::map<std::string, Prop> casinoGames() {
  return {{"roulette", {{60, 30}, stadiumOutline, paintRoulette}},
          {"blackjack", figure<blackjackOutline, paintBlackjack>()},
          {"poker", {{46, 27}, ovalOutline, paintPoker}},
          {"craps", {{46, 24}, softOutline, paintCraps}},
          {"die_two", {{16, 16}, softOutline, paintDie<2>}},
          {"die_five", {{16, 16}, softOutline, paintDie<5>}},
          {"wheel_of_fortune", {{32, 32}, ovalOutline, paintWheelOfFortune}},
          {"cashier", {{42, 15}, boxOutline, paintCashier}}};
}

}  // namespace sleuth::rooms
