#include "press/print/cards.h"

#include <algorithm>

#include "press/print/card_art.h"
#include "press/print/lettering.h"
#include "press/rooms/prize_icons.h"
#include "scoring/complices/game/prompt.h"
#include "scoring/complices/relics.h"

namespace sleuth::print {
namespace {

using complices::DieFace;

struct Card {
  Message kind;
  Rgb color = kNight;
  Rgb tint = kCream;
  Message title;
  Message text;
  Message when;
  std::function<void(Canvas&, const QRectF&)> picture;
};

template <typename Kind>
auto emblemOf(Kind card) {
  return [card](Canvas& canvas, const QRectF& box) { paintEmblem(canvas, card, box); };
}

std::vector<Card> deckOf(complices::Level level) {
  std::vector<Card> deck;
  deck.reserve(complices::kTreasureCards.size() + complices::kPoliceCards.size());
  for (const auto card : complices::kTreasureCards) {
    deck.push_back({message("print.treasure", "TREASURE"), 0x9A6A12, 0xFFF0BF, titleOf(card), effectOf(card),
                    message("print.treasure_when", "Once in each later Room"), emblemOf(card)});
  }
  for (const auto card : complices::kPoliceCards) {
    deck.push_back({message("print.police", "POLICE"), kNight, 0xDDE6FA, titleOf(card), effectOf(card),
                    message("print.police_when", "For this Room, then discard"), emblemOf(card)});
  }
  deck.push_back({message("print.reminder", "REMINDER"), 0x4F7A52, 0xE6F2DF,
                  message("print.loot", "The Loot"),
                  message("print.loot_text", "+1 a coin,  −1 a laser\n−3 if not out in time"),
                  message("print.loot_when", "Never less than nothing"), emblemOf(DieFace::kCoin)});
  if (level != complices::Level::kMuseum) return deck;
  // These go with our own Rooms, whatever an owner's Relics are called.
  const complices::Box ours;
  for (const std::string& relic : ours.relics) {
    deck.push_back({message("print.relic", "RELIC"), 0x6A4690, 0xEEE5F7, complices::relicTitleOf(relic),
                    message("print.relic_text", "Touch it, then turn up the next card."),
                    message("print.relic_when", "All four win the Treasure"),
                    [relic](Canvas& canvas, const QRectF& area) {
                      rooms::paintIcon(canvas, rooms::relicIcon(relic).value(), area);
                    }});
  }
  return deck;
}

// A card is designed at our own size, and centred on its real one.
QTransform placeFromDesign(const QRectF& place) {
  const SizeMm design = complices::kDefaultCardSize;
  const double scale = std::min(place.width() / design.width, place.height() / design.height);
  return {scale, 0, 0, scale, place.center().x(), place.center().y()};
}

// Its white margin forgives a printer that takes the paper a little askew.
void paintBack(QPainter& painter, const Card& card, const QRectF& place) {
  Canvas canvas(painter);
  canvas.transformed(placeFromDesign(place), [&] {
    canvas.noEdge();
    canvas.box({-27, -39.5, 54, 79}, card.color, 3.5);
    for (int row = 0; row < 9; ++row) {
      for (int column = 0; column < 6; ++column)
        canvas.star({(8.4 * column) - 21, (8.4 * row) - 33.6}, 2.6, 0.9, 4, card.tint);
    }
    canvas.box({-27, -12.6, 54, 25.2}, card.color);
    write(painter, {-24, -8, 48, 16}, card.kind, {7, kWhite, true, Qt::AlignCenter});
  });
}

void paintCard(QPainter& painter, const Card& card, const QRectF& place) {
  Canvas canvas(painter);
  canvas.edge(kGrey, 0.15);
  canvas.box(place, rooms::kNoFill);
  canvas.transformed(placeFromDesign(place), [&] {
    canvas.noEdge();
    canvas.box({-29, -41.5, 58, 83}, card.color, 3.5);
    canvas.box({-27.6, -33.5, 55.2, 67}, kWhite, 2);
    canvas.star({0, -11.5}, 21, 18.4, 24, card.tint);
    card.picture(canvas, {-16, -27.5, 32, 32});
    write(painter, {-26, -41, 52, 7.2}, card.kind, {3.8, kWhite, true, Qt::AlignCenter});
    write(painter, {-26, 10, 52, 7}, card.title, {5, card.color, true, Qt::AlignCenter});
    write(painter, {-25, 17.5, 50, 14.5}, card.text, {.align = Qt::AlignCenter});
    write(painter, {-26, 34, 52, 7}, card.when, {.size_mm = 3, .color = kWhite, .align = Qt::AlignCenter});
  });
}

// A cross of six faces, with a glue tab on one side of each of the seven seams.
void paintPaperDie(QPainter& painter, const std::vector<DieFace>& die) {
  constexpr double kSideMm = 30;
  constexpr QPointF kCorner(18, 52);
  const std::array<QPointF, 6> cells{{{0, 1}, {1, 1}, {2, 1}, {3, 1}, {1, 0}, {1, 2}}};
  const std::array<std::pair<int, int>, 7> tabs{
      {{0, 0}, {0, 180}, {2, 0}, {2, 180}, {3, 0}, {3, 180}, {3, 90}}};
  const auto square = [&](size_t face) {
    return QRectF(kCorner + cells.at(face) * kSideMm, QSizeF(kSideMm, kSideMm));
  };
  Canvas canvas(painter);
  QPainterPath outline;
  for (const auto& [face, degrees] : tabs) {
    const QPointF center = square(face).center();
    const QPainterPath tab = QTransform::fromTranslate(center.x(), center.y())
                                 .rotate(degrees)
                                 .map(rooms::pathOf("M-15 -14 -15 -15 -9 -22 9 -22 15 -15 15 -14 Z"));
    canvas.noEdge();
    canvas.shape(tab, 0xE4E5EA);
    outline |= tab;
  }
  for (size_t face = 0; face < cells.size(); ++face) {
    canvas.noEdge();
    canvas.box(square(face), kCream);
    paintEmblem(canvas, die.at(face), rooms::inset(square(face), 5));
    outline |= rooms::boxOutline(square(face));
  }
  const QRectF row = square(0) | square(3);
  QPainterPath folds = rooms::boxOutline(row);
  for (const size_t face : {1, 2, 3})
    folds.addPolygon(QList{square(face).topLeft(), square(face).bottomLeft()});
  dash(painter, folds);
  canvas.edge(kNight, 0.35);
  canvas.shape(outline, rooms::kNoFill);
  write(painter, {18, 150, 127, 14},
        message("print.die_how",
                "Cut along the solid line, fold along the dashes, and glue the grey tabs inside."));
}

void paintDiePage(QPainter& painter, const std::vector<DieFace>& die) {
  paintBanner(painter, message("print.die", "The Casino's die"),
              message("print.die_sub", "Only the last roll pays"), 22);
  if (die.size() == 6) paintPaperDie(painter, die);
  Column column(painter, {172, 38, 84, 142});
  column.heading(message("print.ordinary_die", "With an ordinary die"));
  const double row_mm = std::min(18.0, 126.0 / static_cast<double>(die.size()));
  Canvas canvas(painter);
  for (size_t face = 0; face < die.size(); ++face) {
    const QRectF row = column.take(row_mm);
    const QRectF pips(row.left(), row.top() + (0.15 * row_mm), 0.7 * row_mm, 0.7 * row_mm);
    canvas.edge(kNight, 0.4);
    canvas.box(pips, kWhite, row_mm / 9);
    write(painter, pips, asArgument(face + 1), {0.4 * row_mm, kNight, true, Qt::AlignCenter});
    paintEmblem(canvas, die[face], pips.translated(20, 0));
    write(painter, row.adjusted(40, 0, 0, 0), titleOf(die[face]),
          {.size_mm = 4.2, .align = Qt::AlignVCenter});
  }
  paintFooter(painter,
              die == complices::Box{}.die
                  ? message("print.die_ours", "These faces are Sleuth's own, not the published ones.")
                  : message("print.die_yours", "These are the faces that you entered."));
}

}  // namespace

std::vector<Page> cardPages(complices::Level level, const complices::Box& box) {
  const std::vector<Card> deck = deckOf(level);
  const QSizeF size(box.card_size.width, box.card_size.height);
  const auto columns = static_cast<size_t>(kPageArea.width / size.width());
  const size_t per_page = columns * static_cast<size_t>(kFooterTopMm / size.height());
  const QPointF corner((kPageArea.width - (static_cast<double>(columns) * size.width())) / 2, 0.2);
  std::vector<Page> pages;
  for (size_t first = 0; first < deck.size(); first += per_page) {
    const size_t count = std::min(per_page, deck.size() - first);
    const auto place = [=](size_t column, size_t row) {
      return QRectF(corner + QPointF(static_cast<double>(column) * size.width(),
                                     static_cast<double>(row) * size.height()),
                    size);
    };
    pages.emplace_back([=](QPainter& painter) {
      for (size_t i = 0; i < count; ++i) paintCard(painter, deck[first + i], place(i % columns, i / columns));
      const QSize tenths_mm = (size * 10 * printedScale(painter)).toSize();
      paintFooter(painter,
                  message("print.cards_note",
                          "Cut along the grey lines: each card is {0} x {1} mm, the size that Sleuth gives "
                          "the Cloud Box.",
                          tenths_mm.width() / 10.0, tenths_mm.height() / 10.0));
    });
    pages.emplace_back([=](QPainter& painter) {
      for (size_t i = 0; i < count; ++i)
        paintBack(painter, deck[first + i], place(columns - 1 - (i % columns), i / columns));
      paintFooter(
          painter,
          message("print.backs_note",
                  "The backs of the cards on the page before. Print them on its other side, turned from "
                  "left to right, or glue the two pages back to back before you cut."));
    });
  }
  if (level == complices::Level::kCasino)
    pages.emplace_back([die = box.die](QPainter& painter) { paintDiePage(painter, die); });
  return pages;
}

}  // namespace sleuth::print
