#include "press/maquis/kit.h"

#include "press/maquis/board_art.h"
#include "press/maquis/icons.h"
#include "press/print/lettering.h"

namespace sleuth::maquis::art {
namespace {

constexpr print::TextStyle kNote{.size_mm = 2.7, .color = kInk};

void paintTrack(QPainter& painter, QPointF corner, const Message& title, int last, int start) {
  constexpr double kSpaceMm = 15;
  Canvas canvas(painter);
  print::write(painter, {corner, QSizeF(60, 6)}, title, {.size_mm = 3.8, .color = kInk, .title = true});
  for (int step = 0; step <= last; ++step) {
    const QRectF space(corner + QPointF(step * kSpaceMm, 5.5), QSizeF(kSpaceMm - 1, 12));
    canvas.edge(kInk, 0.35);
    canvas.box(space, step == start ? kAmber : kChalk, 1.2);
    canvas.text(space.center(), 4, QString::number(step), kInk);
  }
}

void paintSmallBoard(QPainter& painter) {
  Canvas canvas(painter);
  canvas.edge(kInk, 0.8);
  canvas.box({0.5, 0.5, 133, 70}, kParchment, 3);
  paintTrack(painter, {7.5, 4}, message("maquis.art.morale", "Morale"), kHighestMorale, kStartingMorale);
  for (int morale = 0; morale <= kHighestMorale; ++morale) {
    print::write(painter, {7 + (morale * 15.0), 22.5, 15, 4},
                 morale == 0 ? message("maquis.art.lost", "You lose")
                             : message("maquis.art.patrols", "{0} patrols", leastPatrols(morale)),
                 {.size_mm = 2.6, .color = kInk, .align = Qt::AlignCenter});
  }
  paintTrack(painter, {7.5, 29}, message("maquis.art.soldiers", "Soldiers"), kPatrolPawnsOfEachKind, 0);
  paintIcon(canvas, "morale", {113, 40}, 8);
  print::write(
      painter, {7.5, 49.5, 120, 19},
      message("maquis.art.day",
              "Place a worker and a patrol in turn. Patrols are as many as your workers, and at least as "
              "morale says; the last are soldiers. Each worker then acts and needs a road home past no "
              "patrol, or is arrested and loses its reward, unless it has a shield. Once a day a weapon "
              "may remove a Milice: soldiers +1, morale −1. An orange day costs 1 morale."),
      kNote);
}

// Green all over, and with little white, so that a worker on one is plain in a photo.
void paintRoomTiles(QPainter& painter) {
  constexpr double kRadiusMm = 16;
  Canvas canvas(painter);
  for (int i = 0; i < std::ssize(rooms()); ++i) {
    const Room& room = rooms()[i];
    const int row = i / 3;
    canvas.placed({159.0 + ((i % 3) * 39), 17.5 + (row * 36)}, 0, [&] {
      canvas.edge(kInk, 0.6);
      canvas.disc({}, kRadiusMm, 0x7DBE6A);
      paintIcon(canvas, room.shield ? "shield" : "room", {0, -8}, 4.2);
      canvas.text({}, 2.1, wordsOf(room.name), kInk);
      paintFormula(canvas, room.is_safe_house ? "worker worker worker" : formulaOf(room.trades), {0, 6.5},
                   2.5);
    });
  }
}

void paintTokens(QPainter& painter) {
  constexpr double kPitchMm = 14.4;
  constexpr int kPerRow = 18;
  constexpr int kMarkers = 12;  // For the missions' squares and the fallen bridges.
  constexpr int kGoods = kTokensOfEachResource * kResources.size();
  Canvas canvas(painter);
  for (int i = 0; i < kGoods + kMarkers; ++i) {
    const int row = i / kPerRow;
    const QPointF center(7.5 + ((i % kPerRow) * kPitchMm), 84 + (row * kPitchMm));
    canvas.edge(kInk, 0.35);
    canvas.disc(center, i < kGoods ? 6 : 4.5, i < kGoods ? 0xE9C24A : 0x7DBE6A);
    if (i < kGoods) {
      paintIcon(canvas, idOf(kResources.at(i / kTokensOfEachResource)), center, 3.6);
    } else {
      canvas.star(center, 3.2, 1.3, 5, kInk);
    }
  }
}

// Each is folded in the middle, and stands like a tent.
void paintPaperPawns(QPainter& painter) {
  constexpr int kOfEachKind = 5;
  constexpr std::array<Rgb, 4> kPaints{0xFFFFFF, 0x2450B4, 0xC8282A, 0x26242A};
  Canvas canvas(painter);
  for (int i = 0; i < (3 * kOfEachKind) + 3; ++i) {
    const bool marker = i >= 3 * kOfEachKind;
    const QSizeF face = marker ? QSizeF(8, 9) : QSizeF(13, 17);
    const QPointF fold(7.5 + (i * 14.4), 128);
    canvas.edge(print::kGrey, 0.2);
    canvas.box({fold - QPointF(face.width() / 2, face.height()), QSizeF(face.width(), 2 * face.height())},
               kPaints.at(i / kOfEachKind));
    canvas.line(fold - QPointF(face.width() / 2, 0), fold + QPointF(face.width() / 2, 0));
  }
}

}  // namespace

void paintPiecesPage(QPainter& painter) {
  paintSmallBoard(painter);
  paintRoomTiles(painter);
  paintTokens(painter);
  paintPaperPawns(painter);
  print::write(
      painter, {1, 149, 258, 30},
      message("maquis.art.pieces",
              "Cut out the small board, the six room tiles and the tokens. The stars mark missions and "
              "fallen bridges. Pawns from any other game are best: 5 white workers, 5 blue Milice, 5 red "
              "soldiers, and 3 small cubes for the day, morale and soldiers. Otherwise fold these strips "
              "into tents.\n\nTo begin, put 3 workers in the Safe House and 2 on Recruits, the cubes on "
              "Start and on the small board's orange spaces, and two missions above the town. Finish both "
              "before the day cube reaches End. An airdrop puts 1 weapon, 1 money or 3 food on an empty "
              "Field, to be fetched on a later day. For a patrol, draw a card."),
      {.size_mm = 3.1, .color = kInk});
  print::paintFooter(painter,
                     message("maquis.art.credit",
                             "Maquis is a game by Jake Staines. This art and these words are Sleuth's own."));
}

std::vector<print::Page> kitPages() {
  std::vector<print::Page> pages{paintBoard, paintPiecesPage};
  std::ranges::move(cardPages(), std::back_inserter(pages));
  return pages;
}

}  // namespace sleuth::maquis::art
