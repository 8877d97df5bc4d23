#include <array>

#include "press/rooms/figure.h"
#include "press/rooms/themes/themes.h"

namespace sleuth::rooms {
namespace {

void paintFountain(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, 0xE4DED4);
  emblem(canvas, area, [&] {
    canvas.edge(kLine, 0.7);
    canvas.around(14, [&](int) { canvas.line({38, 0}, {50, 0}); });
    canvas.disc({}, 39, kWater);
    canvas.around(
        3, [&](int) { canvas.path("M22 -14 Q34 -10 31 4 L35 11 26 10 28 4 Q21 -3 22 -14 Z", kAmber); });
    canvas.star({}, 17, 14, 10, 0xE4DED4);
    canvas.disc({}, 11, kWater);
    canvas.around(7, [&](int) { canvas.path("M1 0 Q14 -5 14 0 Q14 5 1 0 Z", kWhite); });
  });
}

void paintWindscreens(Canvas& canvas, const QRectF& area) {
  canvas.placed({area.right(), 0}, 0, [&] {
    canvas.path("M-19 -6 -14 -7.4 Q-10.5 0 -14 7.4 L-19 6 Z", kWater);
    canvas.path("M-11 -5 -3 -3.6 M-11 5 -3 3.6");
    for (const double y : {-7.4, 3.8}) canvas.oval({-4, y, 2.4, 3.6}, kLemon);
  });
}

void paintLimousine(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kLinen);
  canvas.box(area.adjusted(8, 2.4, -16, -2.4), kWater, 4);
  const QRectF roof = area.adjusted(12, 4.6, -19, -4.6);
  for (int pillar = 0; pillar <= 4; ++pillar) {
    canvas.box(
        {roof.left() + (pillar * (roof.width() - 1.2) / 4), area.top() + 2.4, 1.2, area.height() - 4.8},
        kLinen);
  }
  canvas.box(roof, kWhite, 1.5);
  canvas.box({-14, -3.4, 11, 6.8}, kPlum, 1.2);
  paintWindscreens(canvas, area);
}

void paintVan(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kDenim);
  canvas.box(area.adjusted(2, 2, -21, -2), kSilver, 1.5);
  canvas.box(area.adjusted(4, 4, -23, -4), kNoFill, 1);
  canvas.text({-9.5, 0}, 8, QStringLiteral("$"), kDenim);
  paintWindscreens(canvas, area);
}

void paintGlass(Canvas& canvas, QPointF center, Rgb drink) {
  canvas.placed(center, 0, [&] {
    canvas.path("M-2.2 -2.4 2.2 -2.4 0 0.4 Z", drink);
    canvas.path("M0 0.4 0 2.6 M-1.3 2.6 1.3 2.6 M0.2 -1.2 1.6 -3.6");
  });
}

void paintBar(Canvas& canvas, const QRectF& area) {
  constexpr std::array kDrinks = {kLeaf, kAmber, kLilac, kLemon};
  ground(canvas, area, kWalnut);
  canvas.box(inset(area, 2), 0xF0E2C8, 1.5);
  for (int i = 0; (i + 1) * 7 < area.width() - 4; ++i) {
    const QPointF place(area.left() + 7 + (i * 7), 0.3);
    const Rgb drink = kDrinks.at(i % 4);
    if (scatter(i, 4, 2) == 0) {
      paintGlass(canvas, place, drink);
      continue;
    }
    canvas.placed(place, 0, [&] {
      canvas.shape(symmetric("M0 -4.4 0.6 -4.4 0.6 -2 1.7 -0.8 1.7 3.8 0 3.8"), drink);
      canvas.box({-1.7, 0.4, 3.4, 2}, kWhite);
    });
  }
}

void paintCocktailTable(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kWine);
  canvas.oval(inset(area, 2), kLinen);
  paintGlass(canvas, {-2.4, 0}, kLeaf);
  paintGlass(canvas, {2.4, 0.6}, kAmber);
}

void paintCurtain(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kWine);
  for (int fold = 0; fold * 4 < area.width(); ++fold) {
    canvas.box({area.left() + (fold * 4), area.top(), 4, area.height() - 1.2}, fold % 2 == 0 ? kPlum : kLilac,
               2);
  }
  for (int swag = 0; swag * 12 < area.width(); ++swag)
    canvas.oval({area.left() + (swag * 12), area.top() - 3, 12, 7}, kBrass);
}

void paintDrums(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kPlum);
  const auto drum = [&](QPointF center, double radius_mm) {
    canvas.disc(center, radius_mm, kSteel);
    canvas.disc(center, radius_mm - 0.8, kWhite);
  };
  drum({0, 4}, 5.6);
  canvas.bothSides([&] {
    drum({3.6, -5}, 3.5);
    canvas.disc({8, 0}, 3.2, kBrass);
    canvas.disc({8, 0}, 0.7, kLine);
  });
  canvas.edge(kWalnut, 0.7);
  canvas.path("M-3.4 7 3 1 M3.4 7 -3 1");
}

void paintMirrorBall(Canvas& canvas, const QRectF& area) {
  constexpr std::array kMirrors = {kSilver, kWhite, kLilac, kSteel, kWater};
  constexpr int kBands = 7;
  const auto facet = [&](int column, int row) {
    const QPointF height = polar(area.width() / 2, row * 180.0 / kBands);
    return QPointF(polar(height.y(), column * 180.0 / kBands).x(), height.x());
  };
  ground(canvas, area, kSteel);
  canvas.edge(kIron, 0.2);
  for (int row = 0; row < kBands; ++row) {
    for (int column = 0; column < kBands; ++column) {
      canvas.polygon(
          {facet(column, row), facet(column + 1, row), facet(column + 1, row + 1), facet(column, row + 1)},
          kMirrors.at(scatter(column, row, 5)));
    }
  }
  canvas.star({-3.5, -3.5}, 4, 1, 4, kWhite);
}

QPainterPath topHatOutline() {
  return symmetric("M0 -3 1 -3 C-0.5 -16 8 -16 4.4 -3 Q6 -1 5.6 1 L11 1 11 4.4 7.4 4.6 8 16 0 16");
}

void paintTopHat(Canvas& canvas) {
  ground(canvas, kWhite);
  canvas.bothSides([&] {
    canvas.oval({2.2, -10.4, 1.7, 6}, 0xE8C8D4);
    canvas.disc({2.2, -1}, 0.5, kLine);
  });
  canvas.box({-12, 1, 24, 16}, kIron);
  canvas.box({-12, 5, 24, 3}, kLilac);
  canvas.star({0, 11.5}, 2.6, 1.1, 4, kLinen);
}

void paintVaultDoor(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kSteel);
  emblem(canvas, area, [&] {
    canvas.edge(kLine, 1);
    canvas.around(12, [&](int) { canvas.disc({40, 0}, 2.6, kSilver); });
    canvas.disc({}, 33, kSilver);
    canvas.disc({}, 21, kIron);
    canvas.disc({}, 16, kSilver);
    canvas.around(6, [&](int) { canvas.box({0, -2.4, 28, 4.8}, kBrass, 2.4); });
    canvas.disc({}, 7, kIron);
  });
}

void paintIngots(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kWalnut);
  for (int column = 0; (column + 1) * 8 < area.width(); ++column) {
    for (int row = 0; (row + 1) * 4.6 < area.height(); ++row) {
      const QRectF bar(area.left() + 2.2 + (column * 8), area.top() + 2.2 + (row * 4.6), 7.6, 4.2);
      canvas.box(bar, 0xC8A040);
      canvas.box(inset(bar, 0.9), kLemon);
    }
  }
}

QPainterPath moneyBagOutline() { return symmetric("M0 -9 2 -10 5 -9 2.8 -5 C11 0 11 9 4 9 L0 9"); }

void paintMoneyBag(Canvas& canvas) {
  ground(canvas, 0xDCC8A0);
  canvas.box({-4, -5.8, 8, 1.6}, kWalnut);
  canvas.text({0, 2.4}, 6, QStringLiteral("$"), 0x4F7A52);
}

void paintMonitors(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kIron);
  for (int screen = 0; (screen + 1) * 11 < area.width(); ++screen) {
    canvas.placed({area.left() + 7.5 + (screen * 11), -1}, 0, [&] {
      canvas.box({-4.8, -3.6, 9.6, 7.2}, screen % 2 == 0 ? kWater : 0xC4DEB8, 1);
      canvas.path("M-3.4 0 Q0 -3.6 3.4 0 Q0 3.6 -3.4 0 Z", kWhite);
      canvas.disc({jitter(screen, 2), 0}, 1.1, kLine);
      canvas.box({-3, 4.6, 6, 1.4}, kSteel);
    });
  }
}

void paintGuardDog(Canvas& canvas, const QRectF& area) {
  ground(canvas, area, kDenim);
  canvas.oval(inset(area, 2.2), kWater);
  canvas.bothSides([&] { canvas.oval({1.4, 3.4, 4, 3.6}, kOak); });
  canvas.box({-5, -5.6, 10, 10}, kOak, 3.6);
  canvas.bothSides([&] {
    canvas.path("M3 -5.6 Q8.4 -6 6.8 0.4 Q4.2 -1 3 -5.6 Z", kWalnut);
    canvas.oval({-0.2, -0.4, 4, 5}, kLinen);
    canvas.path("M1.2 -2.4 Q2.2 -1.4 3.2 -2.4");
  });
  canvas.oval({-1.4, -1, 2.8, 2}, kLine);
}

}  // namespace

std::map<std::string, Prop> casinoFittings() {
  return {{"fountain", {{36, 36}, ovalOutline, paintFountain}},
          {"limousine", {{72, 21}, softOutline, paintLimousine}},
          {"van", {{48, 22}, softOutline, paintVan}},
          {"bar", {{63, 15}, softOutline, paintBar}},
          {"cocktail_table", {{16, 16}, ovalOutline, paintCocktailTable}},
          {"curtain", {{96, 10}, boxOutline, paintCurtain}},
          {"drums", {{26, 26}, ovalOutline, paintDrums}},
          {"mirror_ball", {{22, 22}, ovalOutline, paintMirrorBall}},
          {"top_hat", figure<topHatOutline, paintTopHat>()},
          {"vault_door", {{28, 28}, ovalOutline, paintVaultDoor}},
          {"ingots", {{28, 18}, boxOutline, paintIngots}},
          {"money_bag", figure<moneyBagOutline, paintMoneyBag>()},
          {"monitors", {{48, 15}, boxOutline, paintMonitors}},
          {"guard_dog", {{20, 20}, ovalOutline, paintGuardDog}}};
}

}  // namespace sleuth::rooms
