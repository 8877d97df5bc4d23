#include "gui/look/painted.h"
#include "gui/look/theme.h"
#include "gui/maquis/town_widget.h"
#include "gui/text.h"
#include "press/maquis/icons.h"
#include "scoring/maquis/odds.h"
#include "scoring/maquis/offers.h"
#include "scoring/maquis/shots.h"
#include "scoring/maquis/words.h"

// What TownWidget draws, in millimetres. Each mark has a shape of its own as well as a colour.
namespace sleuth::gui {
namespace {

using namespace maquis;
using art::kChalk;
using art::kInk;
using rooms::Canvas;
using rooms::Rgb;

constexpr double kPawnMm = 7.8;
constexpr Rgb kSafe = 0x0E7A4B;
constexpr Rgb kRisky = 0xA86400;
constexpr Rgb kDanger = 0xC4281C;
constexpr Rgb kChosen = 0x2563D9;
constexpr Rgb kDiffers = 0x8E2FC4;

QPen roundPen(Rgb color, double width_mm, Qt::PenStyle style = Qt::SolidLine) {
  return {QColor(color), width_mm, style, Qt::RoundCap, Qt::RoundJoin};
}

// On a pale edge, so that it shows on any board.
void paintLine(QPainter& painter, const QPainterPath& line, Rgb color, double width_mm,
               Qt::PenStyle style = Qt::SolidLine) {
  painter.strokePath(line, roundPen(0xFFFFFF, width_mm + 1));
  painter.strokePath(line, roundPen(color, width_mm, style));
}

void paintBadge(QPainter& painter, QPointF center, const QString& words, Rgb fill) {
  const double width = 4.5 + (2.9 * static_cast<double>(words.size()));
  const QRectF box(center.x() - (width / 2), center.y() - 3.6, width, 7.2);
  Canvas canvas(painter);
  canvas.edge(0xFFFFFF, 0.5);
  canvas.box(box, fill, 3.6);
  paintWords(painter, box.adjusted(1.2, 0, -1.2, 0), 4.6, words, Qt::white);
}

// A worker is round and bareheaded, a Milice six-sided in a beret, and a soldier square in a helmet.
void paintPawn(QPainter& painter, Pawn pawn, QPointF center, double radius_mm) {
  Canvas canvas(painter);
  canvas.transformed(QTransform(radius_mm / 10, 0, 0, radius_mm / 10, center.x(), center.y()), [&] {
    canvas.edge(kInk, 0.9);
    if (pawn == Pawn::kWorker) canvas.disc({}, 10, 0xFFFFFF);
    if (pawn == Pawn::kMilice) canvas.path("M0 -11 9.6 -5.5 9.6 5.5 0 11 -9.6 5.5 -9.6 -5.5 Z", 0x2456C8);
    if (pawn == Pawn::kSoldier) canvas.box({-9.3, -9.3, 18.6, 18.6}, kDanger, 2);
    const Rgb figure = pawn == Pawn::kWorker ? kInk : 0xFFFFFF;
    canvas.noEdge();
    canvas.disc({0, -2.6}, 2.9, figure);
    canvas.path("M-5.4 6.4 Q-5.4 1 0 1 Q5.4 1 5.4 6.4 Z", figure);
    if (pawn == Pawn::kMilice) canvas.path("M-3.4 -3.8 Q-4 -7.4 1 -7 Q6.5 -6 5 -3 Z", 0x0B1638);
    if (pawn == Pawn::kSoldier)
      canvas.path("M-4.8 -2.6 -3.8 -4 Q-3.6 -7.4 0 -7.4 Q3.6 -7.4 3.8 -4 L4.8 -2.6 Z", kInk);
  });
}

void paintCross(QPainter& painter, QPointF center, double reach_mm) {
  QPainterPath cross;
  for (const double side : {-1.0, 1.0}) {
    cross.moveTo(center + QPointF(side * reach_mm, -reach_mm));
    cross.lineTo(center + QPointF(-side * reach_mm, reach_mm));
  }
  paintLine(painter, cross, kDanger, 1.7);
}

void paintSights(QPainter& painter, QPointF center, double radius_mm) {
  QPainterPath sights;
  sights.addEllipse(center, radius_mm, radius_mm);
  for (const double degrees : {0, 90, 180, 270}) {
    sights.moveTo(center + rooms::polar(radius_mm - 2.5, degrees));
    sights.lineTo(center + rooms::polar(radius_mm + 2.5, degrees));
  }
  paintLine(painter, sights, kDanger, 1.1);
}

// Wraps, and shrinks until it fits.
void paintParagraph(QPainter& painter, const QRectF& box, const QString& words) {
  constexpr double kPxPerMm = 10;
  const QRectF area({}, box.size() * kPxPerMm);
  QFont font = fontOf(Type::kBody);
  font.setPixelSize(50);
  while (font.pixelSize() > 24 &&
         QFontMetricsF(font).boundingRect(area, Qt::TextWordWrap, words).height() > area.height())
    font.setPixelSize(font.pixelSize() - 2);
  painter.save();
  painter.translate(box.topLeft());
  painter.scale(1 / kPxPerMm, 1 / kPxPerMm);
  painter.setFont(font);
  painter.setPen(QColor(kInk));
  painter.drawText(area, Qt::TextWordWrap, words);
  painter.restore();
}

// The board is printed in English. Another language's name covers the printed one, or on a photo lies above
// the location, where it hides no piece.
void paintTranslatedName(QPainter& painter, const Message& name, const QRectF& place, bool on_photo) {
  const QString words = text(name);
  if (asId(words.toStdString()) == asId(textOf(name))) return;
  const double middle_mm = on_photo ? place.top() - 3.4 : place.center().y() + 0.8;
  const QRectF plate(place.center().x() - 13.5, middle_mm - 2.4, 27, 4.8);
  Canvas canvas(painter);
  canvas.edge(kInk, 0.25);
  canvas.box(plate, kChalk, 2.4);
  paintWords(painter, plate.adjusted(1.2, 0, -1.2, 0), 3.4, words, kInk);
}

}  // namespace

QPointF TownWidget::pawnSpotOf(Place place) const {
  const QRectF& box = places_[place];
  if (isMissionCard(place)) return {box.right() - 11, box.bottom() - 12};
  return box.center() + (scene_.photo ? QPointF(-box.width() * 0.36, -box.height() * 0.36)
                                      : QPointF(0, -box.height() * 0.3));
}

QPainterPath TownWidget::outlineOf(Place place) const {
  QPainterPath outline;
  if (isMissionCard(place))
    outline.addRoundedRect(places_[place], 3, 3);
  else
    outline.addEllipse(places_[place]);
  return outline;
}

void TownWidget::paintMission(QPainter& painter, size_t slot) const {
  const QRectF box = places_[cardOf(slot)];
  const Progress* progress = scene_.game ? &scene_.game->missions.at(slot) : nullptr;
  Canvas canvas(painter);
  canvas.edge(kInk, 0.6);
  canvas.box(box, progress != nullptr && progress->done ? 0xCDE8C4 : kChalk, 3);
  const double squares_mm = progress != nullptr ? 6.0 * squaresOf(*progress->mission) : 0;
  paintWords(painter, {box.left() + 3, box.top() + 1, box.width() - 8 - squares_mm, 7.5}, 5.4,
             text(progress != nullptr ? progress->mission->name : nameOf(cardOf(slot))), kInk, Qt::AlignLeft);
  const bool occupied =
      scene_.position.pawns[cardOf(slot)] != Pawn::kNone || among(scene_.plan, cardOf(slot));
  const QRectF body = box.adjusted(3, 8.5, occupied ? -21 : -3, -7.5);
  if (progress == nullptr) {
    paintParagraph(
        painter, body,
        text(scene_.photo
                 ? message("town.card_hint",
                           "A photo does not show the cards. Click here if a worker stands on this one.")
             : slot == 0 ? message("town.pitch_a",
                                   "You lead the Resistance in an occupied town. Finish two missions before "
                                   "time or morale runs out.")
                         : message("town.pitch_b",
                                   "Each day, send out your workers while the patrols spread. A worker with "
                                   "no way home is arrested.")));
    return;
  }
  paintParagraph(painter, body, text(progress->mission->goal));
  // The corner is left to the odds.
  paintWords(painter, {body.left(), body.bottom(), box.width() - 25, 6.5}, 4.2,
             text(describeProgress(*scene_.game, slot)), progress->done ? kSafe : 0x8A3A1E, Qt::AlignLeft);
  canvas.edge(kInk, 0.5);
  for (int i = 0; i < squaresOf(*progress->mission); ++i) {
    canvas.box({box.right() - 2 - squares_mm + (6.0 * i), box.top() + 2.4, 4.8, 4.8},
               i < squaresMarked(*progress) ? kSafe : 0xFFFFFF, 0.8);
  }
}

void TownWidget::paintTokens(QPainter& painter) const {
  const State& game = *scene_.game;
  Canvas canvas(painter);
  for (const Place place : kPlaces) {
    const QPointF center = spotOf(place);
    if (const Room* room = game.built[place]) {
      canvas.edge(kInk, 0.5);
      canvas.shape(outlineOf(place), room->is_safe_house ? 0xF5C070 : kChalk);
      art::paintIcon(canvas, "room", center - QPointF(0, 8.5), 5);
      paintWords(painter, {center.x() - 15, center.y() - 2, 30, 6}, 4, text(room->name), kInk);
      if (!room->trades.empty())
        art::paintFormula(canvas, art::formulaOf(room->trades), center + QPointF(0, 8), 2.4);
      if (hasShield(game, place)) art::paintIcon(canvas, "shield", center + QPointF(11, -10), 3.6);
    }
    if (!isEmpty(game.dropped[place])) {
      canvas.edge(kInk, 0.5);
      canvas.box({center.x() - 11, center.y() + 3.5, 22, 10}, kChalk, 2);
      art::paintFormula(canvas, art::formulaOf(game.dropped[place]), center + QPointF(0, 8.5), 3.6);
    }
  }
  // Covers the three workers that are printed there.
  const QPointF home = spotOf(Place::kSafeHouse) + QPointF(0, 8);
  canvas.noEdge();
  canvas.box({home.x() - 10, home.y() - 4.5, 20, 9}, 0xF5C070, 3);
  for (int i = 0; i < game.at_home; ++i)
    paintPawn(painter, Pawn::kWorker, home + QPointF(8.4 * (i - ((game.at_home - 1) / 2.0)), 1), 4.2);
  for (int i = 0; i < game.recruits; ++i)
    paintPawn(painter, Pawn::kWorker, spotOf(Place::kCafe) + QPointF(-33 + (9 * i), 9), 4.2);
  for (const Road bridge : game.mined_bridges)
    art::paintIcon(canvas, "explosives", (spotOf(bridge.from) + spotOf(bridge.to)) / 2, 4.5);
  const QRectF end = days_.at(game.mode->end_day);
  painter.fillRect(QRectF(end.topLeft(), days_.rbegin()->second.bottomRight()), QColor(30, 24, 16, 150));
}

void TownWidget::paintRoads(QPainter& painter) const {
  for (const Road road : scene_.position.closed_roads)
    paintCross(painter, (spotOf(road.from) + spotOf(road.to)) / 2, 3.4);
  if (scene_.day && days_.contains(*scene_.day) && !days_.at(*scene_.day).isNull())
    paintLine(painter, rooms::softOutline(days_.at(*scene_.day).adjusted(-1, -0.3, 1, 0.3)), kChosen, 1.5);
}

// A route runs from rim to rim, and leaves the places' names in view.
void TownWidget::paintWays(QPainter& painter) const {
  for (const WayHome& way : waysHome(scene_.position, scene_.game)) {
    for (size_t i = 1; i < way.route.size(); ++i) {
      const QPointF to = spotOf(way.route[i]);
      const QRectF start = places_[way.route[i - 1]];
      const bool from_card = isMissionCard(way.route[i - 1]);
      const QLineF whole(from_card ? QPointF(to.x(), start.bottom()) : start.center(), to);
      if (whole.length() < 1) continue;
      const QPointF tip = whole.pointAt(1 - (0.42 * places_[way.route[i]].width() / whole.length()));
      QPainterPath arrow(whole.pointAt(from_card ? 0 : 0.45 * start.width() / whole.length()));
      arrow.lineTo(tip);
      for (const double turn : {145, -145}) {
        arrow.moveTo(tip);
        arrow.lineTo(tip + QLineF::fromPolar(4, whole.angle() + turn).p2());
      }
      paintLine(painter, arrow, kSafe, 1.8);
    }
    if (way.cutOff()) paintLine(painter, outlineOf(way.worker), kDanger, 1.4, Qt::DotLine);
  }
}

void TownWidget::paintPlace(QPainter& painter, Place place) const {
  const QRectF& box = places_[place];
  if (scene_.doubtful.has(place)) paintLine(painter, outlineOf(place), kRisky, 1.3, Qt::DashLine);
  if (scene_.selected == place)
    paintLine(painter, outlineOf(place), kChosen, 1.8);
  else if (pointed_ == place)
    paintLine(painter, outlineOf(place), kChosen, 0.9);
  if (const Pawn pawn = scene_.position.pawns[place]; pawn != Pawn::kNone)
    paintPawn(painter, pawn, pawnSpotOf(place), scene_.photo ? 5.8 : kPawnMm);
  if (const auto planned = std::ranges::find(scene_.plan, place); planned != scene_.plan.end()) {
    painter.setOpacity(0.75);
    paintPawn(painter, Pawn::kWorker, pawnSpotOf(place), kPawnMm);
    painter.setOpacity(1);
    paintBadge(painter, pawnSpotOf(place) + QPointF(8, -5),
               QString::number(planned - scene_.plan.begin() + 1), kChosen);
  }
  if (const auto chance = scene_.safe_chances.find(place); chance != scene_.safe_chances.end()) {
    const double share = chance->second;
    paintBadge(painter, {isMissionCard(place) ? box.right() - 11 : box.center().x(), box.bottom() - 0.5},
               text(percentText(percentOf(share))),
               share >= 0.9   ? kSafe
               : share >= 0.6 ? kRisky
                              : kDanger);
  }
  const QPointF corner = box.center() + QPointF(box.width() * 0.36, -box.height() * 0.36);
  if (scene_.doubtful.has(place))
    paintBadge(painter, corner, "?", kRisky);
  else if (scene_.differing.has(place))
    paintBadge(painter, corner, QString(QChar(0x2260)), kDiffers);
}

void TownWidget::paintInMm(QPainter& painter) {
  paintMission(painter, 0);
  paintMission(painter, 1);
  for (const Location& location : town().locations)
    paintTranslatedName(painter, location.label, places_[location.place], scene_.photo);
  if (scene_.game && !scene_.photo) paintTokens(painter);
  for (const Place home : scene_.position.extra_safe_houses.list()) {
    if (scene_.photo) paintLine(painter, outlineOf(home), kSafe, 1.4);
  }
  paintRoads(painter);
  paintWays(painter);
  for (const Place place : kPlaces) paintPlace(painter, place);
  for (const WayHome& way : waysHome(scene_.position, scene_.game)) {
    if (way.cutOff() && !scene_.safe_chances.contains(way.worker)) {
      paintBadge(painter, {spotOf(way.worker).x(), places_[way.worker].bottom() - 1},
                 text(message("town.cut_off", "Cut off")), kDanger);
    }
    for (const Place target : way.opening_shots)
      paintSights(painter, pawnSpotOf(target), scene_.photo ? 8.5 : 10.5);
  }
}

}  // namespace sleuth::gui
