#include "press/print/card_art.h"

#include <algorithm>
#include <array>

#include "press/print/lettering.h"
#include "press/rooms/prize_icons.h"

namespace sleuth::print {
namespace {

// Every emblem is drawn from -20 to 20 on both axes.
constexpr double kEmblemUnits = 40;
constexpr double kOutline = 0.8;
constexpr Rgb kSteel = 0xD5DAE3;

using Emblem = void (*)(Canvas&);

void gloves(Canvas& canvas) {
  canvas.edge(kNight, kOutline);
  const std::array<QPointF, 4> tips{{{-6.5, -10}, {-1.5, -13}, {3.5, -12}, {8.5, -8}}};
  for (const QPointF tip : tips)
    canvas.polygon({tip + QPointF(-1.7, 0.8), tip + QPointF(0, -6), tip + QPointF(1.7, 0.8)}, kSteel);
  canvas.placed({-9, 4}, -38, [&] { canvas.box({-2.7, -9, 5.4, 14}, 0x8A5FB0, 2.7); });
  for (const QPointF tip : tips) canvas.box({tip.x() - 2.5, tip.y(), 5, 4 - tip.y()}, 0x8A5FB0, 2.2);
  canvas.path("M-9 -1 11 -1 11 6 Q11 10 8 12 L-6 12 Q-9 10 -9 6 Z", 0x9E76C2);
  canvas.box({-8, 12, 18, 6}, 0x4A3566, 1);
  canvas.edge(kNight, 0.4);
  for (const QPointF tip : tips)
    canvas.polygon({{tip.x() - 1.5, 4}, {tip.x(), 0.6}, {tip.x() + 1.5, 4}}, kSteel);
  for (const double x : {-4.0, 1.0, 6.0}) canvas.disc({x, 15}, 1.1, kGold);
}

void key(Canvas& canvas) {
  canvas.placed({}, -35, [&] {
    canvas.edge(kBronze, kOutline);
    canvas.path("M1 9 8 9 8 12 5 12 5 14 8 14 8 17 1 17 Z", kGold);
    canvas.box({-1.8, -4, 3.6, 23}, kGold, 1.6);
    canvas.box({-3.4, 0, 6.8, 2.2}, 0xFFE9A0, 1);
    canvas.path("M-4.5 -2 -4.5 -5.5 C-12 -8 -9 -19 0 -19 C9 -19 12 -8 4.5 -5.5 L4.5 -2 Z", 0xFFE9A0);
    canvas.edge(kBronze, 0.5);
    for (const double x : {-1.5, 1.5}) canvas.line({x, -4}, {x, -2});
    canvas.noEdge();
    canvas.bothSides([&] { canvas.disc({3.5, -11.2}, 2.3, kBronze); });
    canvas.polygon({{0, -8.8}, {-1.2, -6.4}, {1.2, -6.4}}, kBronze);
  });
}

void shoes(Canvas& canvas) {
  for (const double x : {-9.0, 8.0}) {
    canvas.placed({x, 3}, 0, [&] {
      canvas.edge(0x6E7687, 1.2);
      canvas.path("M-4 0 4 2.4 -4 4.8 4 7.2 -4 9.6 4 12 -4 13.6");
      canvas.edge(kNight, kOutline);
      canvas.box({-5.5, 13.4, 11, 2.2}, kSteel, 1);
    });
  }
  canvas.edge(kNight, kOutline);
  canvas.path("M-15 0 -15 -17 Q-10 -13 -4 -17 Q-2 -9 8 -7 Q17 -6 17 0 Z", 0x3E9C8F);
  canvas.path("M9 0 Q8 -4 11 -6.4 Q17 -5 17 0 Z", kWhite);
  canvas.box({-16, -0.5, 34, 3.6}, kWhite, 1.6);
  canvas.noEdge();
  canvas.star({-9.5, -7}, 3.4, 1.5, 5, kGold);
  canvas.edge(kWhite, 0.9);
  canvas.path("M-3.6 -13 -5.4 -11.4 M-1 -10 -3 -8 M2.6 -7.8 1 -5.6");
}

void cloudBox(Canvas& canvas) {
  canvas.edge(kNight, kOutline);
  canvas.path("M-10 7 -16 2 -11 0 -5 5 Z M10 7 16 2 11 0 5 5 Z", 0xB97C3E);
  canvas.path(
      "M-4 7 Q-3 1 -7 -2 C-21 0 -21 -13 -11 -12 C-11 -20 1 -21 3 -15 C8 -19 15 -16 14 -11 C22 -9 18 0 7 -2 "
      "Q3 1 4 7 Z",
      kWhite);
  canvas.box({-10, 6, 20, 12}, 0xD99A55, 0.8);
  canvas.edge(kBronze, 0.4);
  canvas.star({0, 12.2}, 3.8, 1.7, 5, kGold);
  canvas.edge(0x9FB0D0, 0.7);
  canvas.path("M-11 -6 Q-8 -4 -5 -7 M-3 -12 Q0 -14 2 -10 M5 -7 Q9 -5 11 -8");
}

void shh(Canvas& canvas) {
  canvas.edge(kNight, kOutline);
  canvas.path("M-8 9 C-24 5 -21 -15 0 -15 C23 -15 24 10 0 10 Q-5 16 -13 17 Q-8 14 -8 9 Z", kWhite);
  canvas.box({-13, -5, 24, 5}, kSteel, 2);
  canvas.edge(kNight, 0.6);
  for (int tooth = 0; tooth < 10; ++tooth) {
    const double x = -11 + (2.1 * tooth);
    canvas.line({x, -2.5}, {x, tooth % 2 == 0 ? -5.0 : 0.0});
  }
  canvas.line({-13, -2.5}, {11, -2.5});
  canvas.placed({10.5, -2.5}, -15, [&] {
    canvas.box({-1.9, -2, 3.8, 9.5}, kGold, 1.6);
    canvas.disc({0, 5}, 0.8, kWhite);
  });
}

void dangerousLaser(Canvas& canvas) {
  canvas.edge(kNight, 2);
  canvas.polygon({{0, -18}, {19, 14}, {-19, 14}}, kGold);
  canvas.edge(kPoliceRed, 1.4);
  canvas.line({0, 4}, {12.4, 4});
  canvas.noEdge();
  canvas.star({0, 4}, 8, 2.8, 12, kPoliceRed);
  canvas.disc({0, 4}, 1.5, kWhite);
}

void sharpSleuth(Canvas& canvas) {
  canvas.edge(kNight, kOutline);
  canvas.placed({-4, -4}, -45, [&] { canvas.box({-2.4, 13, 4.8, 15}, 0xAE7436, 2); });
  canvas.disc({-4, -4}, 14, kGold);
  canvas.disc({-4, -4}, 11.6, 0xEAF6FF);
  canvas.edge(kPoliceRed, 1.3);
  canvas.path("M-12 2 C6 -4 0 -12 -4 -12 C-8 -12 -14 -4 4 2");
}

void nothing(Canvas& canvas) {
  canvas.edge(kGrey, 5);
  canvas.path("M-11 -11 11 11 M11 -11 -11 11");
}

void paintIn(Canvas& canvas, Emblem emblem, const QRectF& box) {
  const double scale = std::min(box.width(), box.height()) / kEmblemUnits;
  canvas.transformed(QTransform(scale, 0, 0, scale, box.center().x(), box.center().y()),
                     [&] { emblem(canvas); });
}

}  // namespace

void paintEmblem(Canvas& canvas, complices::PoliceCard card, const QRectF& box) {
  constexpr std::array<Emblem, 3> kEmblems{shh, dangerousLaser, sharpSleuth};
  paintIn(canvas, kEmblems.at(static_cast<size_t>(card)), box);
}

void paintEmblem(Canvas& canvas, complices::TreasureCard card, const QRectF& box) {
  constexpr std::array<Emblem, 4> kEmblems{gloves, key, shoes, cloudBox};
  paintIn(canvas, kEmblems.at(static_cast<size_t>(card)), box);
}

void paintEmblem(Canvas& canvas, complices::DieFace face, const QRectF& box) {
  if (face == complices::DieFace::kNothing) {
    paintIn(canvas, nothing, box);
  } else {
    rooms::paintIcon(canvas, rooms::commonIcons().at(face == complices::DieFace::kCoin ? "coin" : "treasure"),
                     box);
  }
}

}  // namespace sleuth::print
