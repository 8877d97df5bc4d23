#include "gui/maquis/town_widget.h"

#include <QKeyEvent>
#include <QPainter>
#include <cmath>

#include "gui/look/widgets.h"
#include "mapping/maquis/layout.h"
#include "scoring/maquis/actions.h"

namespace sleuth::gui {
namespace {

using maquis::kPlaces;
using maquis::Place;

constexpr double kWidthMm = 260;
constexpr double kCardsMm = 40;  // The strip above the board.
constexpr QRectF kCardA(1, 1, 127.5, 37);
constexpr QRectF kCardB(131.5, 1, 127.5, 37);

}  // namespace

TownWidget::TownWidget() { setAccessibleName(text(message("town.board", "The town"))); }

void TownWidget::setBoard(const QImage& picture, const BoardMap& map) {
  const double scale = kWidthMm / map.size.width;
  const QTransform own_from_map(scale, 0, 0, scale, 0, kCardsMm);
  const auto box_of = [&](std::string_view id) {
    const Feature* feature = findFeature(map, id);
    return feature == nullptr ? QRectF() : own_from_map.mapRect(pathOf(feature->shape).boundingRect());
  };
  for (const Place place : kPlaces) places_[place] = box_of(idOf(place));
  places_[Place::kMissionA] = kCardA;
  places_[Place::kMissionB] = kCardB;
  for (int day = 0; day <= maquis::town().last_day_space; ++day) days_[day] = box_of(maquis::dayId(day));

  const int strip_px = qRound(kCardsMm * picture.width() / kWidthMm);
  QImage whole(picture.width(), picture.height() + strip_px, QImage::Format_ARGB32_Premultiplied);
  whole.fill(Qt::transparent);
  QPainter(&whole).drawImage(0, strip_px, picture);
  setSheet(whole, {kWidthMm, kCardsMm + (map.size.height * scale)});
}

void TownWidget::setScene(TownScene scene) {
  scene_ = std::move(scene);
  update();
}

PointMm TownWidget::centerOf(Place place) const {
  return {places_[place].center().x(), places_[place].center().y()};
}

std::optional<Place> TownWidget::placeAt(PointMm point) const {
  for (const Place place : kPlaces) {
    if (outlineOf(place).contains(pointOf(point))) return place;
  }
  return std::nullopt;
}

void TownWidget::pointAt(std::optional<Place> place) {
  if (std::exchange(pointed_, place) == place) return;
  setCursor(place ? Qt::PointingHandCursor : Qt::ArrowCursor);
  setToolTip({});
  if (place && scene_.game) {
    const maquis::State& game = *scene_.game;
    setTip(this, message("maquis.offer.at", "{0}: {1}", nameOf(game, *place),
                         isMissionCard(*place) ? game.missions.at(slotOf(*place)).mission->goal
                                               : describeUse(game, *place)));
  }
  update();
  on_pointed();
}

void TownWidget::clicked(PointMm point) {
  if (const std::optional<Place> place = placeAt(point)) on_chosen(*place);
}

void TownWidget::hovered(PointMm point) { pointAt(placeAt(point)); }

void TownWidget::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const QPointF direction = pointOf(wayOfKey(key));
  if (pointed_ && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
    if (!event->isAutoRepeat()) on_chosen(*pointed_);
    return;
  }
  if (direction.isNull()) {
    SheetWidget::keyPressEvent(event);
    return;
  }
  constexpr double kSidewaysCost = 2.5;
  const Place from = pointed_.value_or(Place::kSafeHouse);
  Place nearest = from;
  double least = HUGE_VAL;
  for (const Place place : kPlaces) {
    const QPointF step = spotOf(place) - spotOf(from);
    const double ahead = QPointF::dotProduct(step, direction);
    const double aside = (step - (direction * ahead)).manhattanLength();
    if (const double cost = ahead + (kSidewaysCost * aside); ahead > aside / 2 && cost < least) {
      least = cost;
      nearest = place;
    }
  }
  pointAt(nearest);
  reveal(centerOf(nearest));
}

}  // namespace sleuth::gui
