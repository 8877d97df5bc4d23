#include "gui/editor/map_canvas.h"

#include <QKeyEvent>
#include <QPainter>

#include "gui/look/theme.h"
#include "gui/text.h"

namespace sleuth::gui {
namespace {

constexpr double kBadgeRadiusPx = 10;
const QColor kTrouble(255, 70, 50);

}  // namespace

MapCanvas::MapCanvas(MapDocument& document) : document_(document) {
  setAccessibleName(text(message("editor.canvas", "The sheet and its map")));
  document.changed.listen(this, [this] {
    const Draft& draft = document_.draft();
    if (sheetSize() != draft.map.size) pointer_ = {draft.map.size.width / 2, draft.map.size.height / 2};
    setSheet(draft.blank ? draft.blank->picture : QImage(), draft.map.size);
  });
}

void MapCanvas::setTool(std::unique_ptr<Tool> tool) {
  tool_ = std::move(tool);
  tool_has_drag_ = false;
  setCursor(tool_->aims() ? Qt::CrossCursor : Qt::ArrowCursor);
  update();
}

void MapCanvas::setTroubleSpots(std::vector<PointMm> places) {
  trouble_spots_ = std::move(places);
  update();
}

void MapCanvas::setOutlinesShown(bool shown) {
  outlines_shown_ = shown;
  update();
}

void MapCanvas::paintInMm(QPainter& painter) {
  if (!outlines_shown_) return;
  const Draft& draft = document_.shown();
  // The sheet is dimmed and only what is mapped is lit, so that what was missed shows.
  painter.fillRect(QRectF(0, 0, draft.map.size.width, draft.map.size.height), QColor(10, 15, 40, 105));
  QBrush print(draft.blank->picture);
  print.setTransform(QTransform::fromScale(draft.map.size.width / draft.blank->picture.width(),
                                           draft.map.size.height / draft.blank->picture.height()));
  for (const auto& [from_id, to_id] : draft.map.links) {
    const Feature* from = findFeature(draft.map, from_id);
    const Feature* to = findFeature(draft.map, to_id);
    if (from == nullptr || to == nullptr) continue;
    const PointMm a = anchorOf(from->shape);
    const PointMm b = anchorOf(to->shape);
    const PointMm way = directionOf(b - a);
    const Polyline road{a - way * signedDistanceMm(from->shape, a), b + way * signedDistanceMm(to->shape, b)};
    strokeBoldly(painter, pathOf(road), Qt::white, 2, Qt::DashLine);
  }
  for (const bool selected : {false, true}) {
    for (const Feature& feature : draft.map.features) {
      if (draft.isSelected(feature.id) != selected) continue;
      const QPainterPath path = pathOf(feature.shape);
      const QColor ink = kindOf(feature).ink;
      painter.fillPath(path, print);
      if (selected) painter.strokePath(path, screenPen(QColor(255, 255, 255, 110), 11));
      strokeBoldly(painter, path, selected ? QColor(Qt::white) : ink, selected ? 2.5 : 1.5);
    }
  }
  for (const Feature& suspect : draft.map.suspects)
    strokeBoldly(painter, pathOf(suspect.shape), draft.isSelected(suspect.id) ? QColor(Qt::white) : kTrouble,
                 1.5, Qt::DashLine);
  tool_->paint(painter, pointer_);
}

// Colour alone does not tell the rarer kinds apart, nor one location from another.
void MapCanvas::paintBadge(QPainter& painter, const Feature& feature) const {
  const BoardMap& map = document_.shown().map;
  const BoxMm box = boundsOf(feature.shape);
  if (isMaquis(map)) {
    const QString name = text(titleOf(map, feature));
    painter.setFont(fontOf(Type::kSmall));
    QRectF plate = painter.fontMetrics().boundingRect(name).adjusted(-4, 0, 4, 0);
    plate.moveCenter(widgetFromSheet(anchorOf(feature.shape)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 190));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, name);
    return;
  }
  if (feature.kind == "coin" || feature.kind == "wall" || feature.kind == "laser") return;
  const Kind kind = kindOf(feature);
  const QPointF at = widgetFromSheet(box.min);
  painter.setPen(QPen(Qt::black, 1));
  painter.setBrush(kind.ink);
  painter.drawEllipse(at, kBadgeRadiusPx, kBadgeRadiusPx);
  paintIcon(painter, kind.icon, QRectF(at - QPointF(7.5, 7.5), QSizeF(15, 15)), Qt::black);
}

void MapCanvas::paintInPixels(QPainter& painter) {
  if (!outlines_shown_) return;
  for (const Feature& feature : document_.shown().map.features) paintBadge(painter, feature);
  for (const PointMm place : trouble_spots_) {
    QPainterPath ring;
    ring.addEllipse(widgetFromSheet(place), 26, 26);
    strokeBoldly(painter, ring, kTrouble, 3, Qt::DotLine);
  }
  if (!aimed_by_keys_ || !tool_->aims()) return;
  QPainterPath crosshair;
  for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
    crosshair.moveTo(widgetFromSheet(pointer_) + way * 5);
    crosshair.lineTo(widgetFromSheet(pointer_) + way * 18);
  }
  strokeBoldly(painter, crosshair, Qt::white, 2);
}

bool MapCanvas::pressed(PointMm place, Qt::KeyboardModifiers keys) {
  hovered(place);
  tool_has_drag_ = tool_->pressed(place, keys);
  return tool_has_drag_;
}

void MapCanvas::dragged(PointMm place) {
  pointer_ = place;
  if (tool_has_drag_) tool_->dragged(place);
  update();
}

void MapCanvas::released(PointMm place) {
  if (std::exchange(tool_has_drag_, false)) tool_->released(place);
  update();
}

void MapCanvas::clicked(PointMm place) {
  tool_->clicked(place);
  update();
}

void MapCanvas::hovered(PointMm place) {
  pointer_ = place;
  aimed_by_keys_ = false;
  if (tool_->aims()) update();
}

bool MapCanvas::aimWithKey(const QKeyEvent& event) {
  constexpr double kStepPx = 4;
  constexpr double kLongStepPx = 32;
  if (const PointMm way = wayOfKey(event.key()); way != PointMm{}) {
    const double step_px = event.modifiers().testFlag(Qt::ShiftModifier) ? kLongStepPx : kStepPx;
    pointer_ = onSheet(pointer_ + way * (step_px / pxPerMm()));
    reveal(pointer_);
  } else if (event.key() == Qt::Key_Space) {
    tool_->clicked(pointer_);
  } else {
    return false;
  }
  aimed_by_keys_ = true;
  return true;
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
  update();
  if (tool_->keyPressed(event->key(), event->modifiers()) || (tool_->aims() && aimWithKey(*event))) return;
  if (event->key() == Qt::Key_Escape && tool_->aims())
    escaped.fire();
  else
    SheetWidget::keyPressEvent(event);
}

}  // namespace sleuth::gui
