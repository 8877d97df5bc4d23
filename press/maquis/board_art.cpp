#include "press/maquis/board_art.h"

#include "mapping/maquis/layout.h"
#include "press/maquis/landscape.h"
#include "scoring/maquis/town.h"

namespace sleuth::maquis::art {
namespace {

constexpr QRectF kLegend(220.5, 149, 36, 37.5);
constexpr QRectF kRecruits(57, 174.5, 32, 13);
constexpr QRectF kTrack(0, 0, 20.5, 190);

std::string actionAt(Place place) {
  if (kRadios.has(place)) return formulaOf(tradesAt(place)) + " / airdrop";
  if (kFields.has(place)) return "airdrop to crate";
  if (kSpareRooms.has(place)) return formulaOf(tokens(kRoomPrice, Resource::kMoney)) + " to room";
  if (place == Place::kCafe) return "food to worker";
  return place == Place::kSafeHouse ? "worker worker worker" : formulaOf(tradesAt(place));
}

Rgb groundOf(Place place) {
  if (place == Place::kSafeHouse) return 0xF5C070;
  return kFields.has(place) ? 0xDDDC8E : kParchment;
}

void paintLocation(Canvas& canvas, const Location& location, const Circle& circle) {
  const std::string action = actionAt(location.place);
  const double radius_mm = circle.radius_mm;
  canvas.placed(pointOf(circle.center), 0, [&] {
    canvas.noEdge();
    canvas.disc({}, radius_mm, kInk);
    canvas.disc({}, radius_mm - 0.7, groundOf(location.place));
    canvas.edge(kWood, 0.25);
    canvas.disc({}, radius_mm - 1.6, kNoFill);
    // A location without an action has room for its picture nearer the middle.
    const double drop_mm = action.empty() ? 2.6 : 0;
    paintEmblem(canvas, location.place, {0, drop_mm - 8.2});
    const QString name = wordsOf(location.label);
    canvas.text({0, drop_mm + 0.8}, name.size() > 10 ? 2.25 : 2.7, name, kInk);
    paintFormula(canvas, action, {0, 7.2}, action.size() > 34 ? 1.95 : 2.6);
    if (location.shield) paintIcon(canvas, "shield", rooms::polar(radius_mm - 2.4, -42), 3.8);
  });
}

void paintDayTrack(Canvas& canvas, const BoardMap& board) {
  canvas.noEdge();
  canvas.box(kTrack, 0x4B5A3C);
  for (int day = 0; day <= town().last_day_space; ++day) {
    const BoxMm box = boundsOf(findFeature(board, dayId(day))->shape);
    const QRectF space = rooms::inset(QRectF(pointOf(box.min), pointOf(box.max)), 0.4);
    canvas.edge(kInk, 0.35);
    canvas.box(space, among(town().orange_days, day) ? kAmber : kParchment, 1);
    if (day == 0 || day == town().last_day_space) {
      const Message end = day == 0 ? message("maquis.art.start", "Start") : message("maquis.art.end", "End");
      canvas.text(space.center(), 2.2, wordsOf(end), kInk);
    } else {
      canvas.text(space.center(), 3.8, QString::number(day), kInk);
    }
    const QPointF corner = space.topRight() + QPointF(-1.9, 0.8);
    canvas.noEdge();
    if (among(town().triangle_days, day))
      canvas.polygon({corner, corner + QPointF(1.2, 2), corner + QPointF(-1.2, 2)}, kInk);
  }
}

QRectF missionTab(const BoardMap& board, Road exit) {
  return {circleOf(board, exit.to).center.x - 19, -3, 38, 10.5};
}

void paintLegend(Canvas& canvas) {
  canvas.edge(kInk, 0.6);
  canvas.box(kLegend, kParchment, 2);
  canvas.text({kLegend.center().x(), kLegend.top() + 5}, 3.6, QStringLiteral("MAQUIS"), kBrick);
  const std::vector<std::pair<std::string_view, Message>> entries{
      {"food", message("maquis.art.food", "Food")},
      {"medicine", message("maquis.art.medicine", "Medicine")},
      {"intel", message("maquis.art.intel", "Intel")},
      {"money", message("maquis.art.money", "Money")},
      {"weapon", message("maquis.art.weapon", "Weapon")},
      {"morale", message("maquis.art.morale", "Morale")},
      {"airdrop", message("maquis.art.airdrop", "Airdrop")},
      {"room", message("maquis.art.room", "Room")},
      {"shield", message("maquis.art.shield", "Shield")}};
  for (int i = 0; i < std::ssize(entries); ++i) {
    const int row = i / 3;
    const QPointF at(kLegend.center().x() + (((i % 3) - 1) * 11.3), kLegend.top() + 12.3 + (row * 9));
    paintIcon(canvas, entries[i].first, at, 2.4);
    canvas.text(at + QPointF(0, 4), 1.3, wordsOf(entries[i].second), kInk);
  }
}

}  // namespace

void paintBoard(QPainter& painter) {
  const BoardMap board = ourBoard();
  const QRectF sheet(0, 0, board.size.width, board.size.height);
  Canvas canvas(painter);
  canvas.clipped(rooms::boxOutline(sheet), [&] {
    paintLandscape(
        canvas, board,
        {kLegend, kRecruits, kTrack, missionTab(board, town().exits[0]), missionTab(board, town().exits[1])});
    for (const Location& location : town().locations)
      paintLocation(canvas, location, circleOf(board, location.place));
    paintDayTrack(canvas, board);
    for (const Road exit : town().exits) {
      const QRectF tab = missionTab(board, exit);
      canvas.edge(kInk, 0.5);
      canvas.box(tab, kParchment, 2);
      canvas.text({tab.center().x(), 4.2}, 2.5, "↑ " + wordsOf(nameOf(exit.from)) + " ↑", kInk);
    }
    canvas.edge(kInk, 0.4);
    canvas.box(kRecruits, 0xD9BC82, 6);
    canvas.text(kRecruits.center(), 2.2, wordsOf(message("maquis.art.recruits", "Recruits")), kInk);
    paintLegend(canvas);
    canvas.edge(kInk, 2);
    canvas.box(sheet, kNoFill);
  });
}

QImage boardImage(double px_per_mm) {
  const SizeMm size = ourBoard().size;
  QImage image(qRound(size.width * px_per_mm), qRound(size.height * px_per_mm), QImage::Format_RGB32);
  image.fill(QColor::fromRgb(kInk));
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(image.width() / size.width, image.height() / size.height);
  paintBoard(painter);
  painter.end();
  return image;
}

}  // namespace sleuth::maquis::art
