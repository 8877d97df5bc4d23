#include "gui/score/case_view.h"

#include <numbers>

#include "gui/look/icons.h"
#include "gui/look/painted.h"
#include "gui/look/theme.h"
#include "gui/score/badges.h"

namespace sleuth::gui {
namespace {

constexpr double kReachPx = 7;
constexpr double kKnobPx = 14;
constexpr double kSpotlightPx = 30;
const QColor kShadow(15, 20, 35, 200);

void strokeEdged(QPainter& painter, const QPainterPath& path, const QColor& color, double width_px,
                 Qt::PenStyle style = Qt::SolidLine) {
  painter.strokePath(path, screenPen(kShadow, width_px + 1.5));
  painter.strokePath(path, screenPen(color, width_px, style));
}

QColor faded(QColor color, int alpha) {
  color.setAlpha(alpha);
  return color;
}

}  // namespace

void CaseView::setCase(std::shared_ptr<const Case> source, complices::Sheet sheet,
                       std::shared_ptr<const Evidence> evidence) {
  case_ = std::move(source);
  sheet_ = sheet;
  evidence_ = std::move(evidence);
  pins_ = pinsOf(scoredSheetOf(*case_, sheet_));
  choosePicture();
}

void CaseView::setReplay(std::optional<double> along_mm) {
  replay_mm_ = along_mm;
  if (case_) choosePicture();
}

void CaseView::choosePicture() {
  setSheet(evidence_ ? (replay_mm_ ? evidence_->blank : evidence_->flat).at(static_cast<size_t>(sheet_))
                     : QImage(),
           sheetOf(*case_, sheet_).map.size);
}

void CaseView::setSpotlights(std::vector<PointMm> places) {
  if (places != spotlights_ && !places.empty()) reveal(places.front());
  spotlights_ = std::move(places);
  update();
}

const complices::CloudBox* CaseView::cloudBox() const {
  const auto& box = case_->current.verdict.cloud_box;
  return box && box->place.sheet == sheet_ && !replay_mm_ ? &*box : nullptr;
}

PointMm CaseView::cloudBoxKnob() const {
  // On the corner that lies furthest inside the sheet, so that it can always be reached.
  const PointMm middle{sheetSize().width / 2, sheetSize().height / 2};
  const Ring& corners = cloudBox()->outline;
  if (grab_ && grab_->turns)
    return std::ranges::min(corners, {}, [&](PointMm at) { return distanceMm(at, pointer_); });
  return std::ranges::min(corners, {}, [&](PointMm at) { return distanceMm(at, middle); });
}

void CaseView::paintPath(QPainter& painter) const {
  for (const Stroke& stroke : observationOf(case_->current, sheet_).strokes) {
    QPainterPath seen;
    QPainterPath inferred;
    for (size_t i = 1; i < stroke.size() && (!replay_mm_ || stroke[i].along_mm <= *replay_mm_); ++i) {
      QPainterPath& path = stroke[i].inferred ? inferred : seen;
      if (i == 1 || stroke[i].inferred != stroke[i - 1].inferred) path.moveTo(pointOf(stroke[i - 1].at));
      path.lineTo(pointOf(stroke[i].at));
    }
    const double width_px =
        replay_mm_ ? std::max(3.0, stroke[stroke.size() / 2].width_mm * pxPerMm() - 1.5) : 1.6;
    strokeEdged(painter, seen, tintOf(Mark::kPath), width_px);
    strokeEdged(painter, inferred, Qt::white, width_px, Qt::DotLine);
  }
}

void CaseView::paintInMm(QPainter& painter) {
  for (const HiddenRegion& region : observationOf(case_->current, sheet_).hidden) {
    if (!replay_mm_)
      strokeEdged(painter, pathOf(Polygon{region.outline}), tintOf(Mark::kHidden), 1.5, Qt::DashLine);
  }
  for (const Pin& pin : pins_) {
    if (pin.feature == nullptr || !reached(pin) || pin.mark == Mark::kCloseCall || pin.mark == Mark::kRuled)
      continue;
    const QPainterPath outline = pathOf(pin.feature->shape);
    painter.strokePath(outline, screenPen(faded(Qt::white, 220), 5));
    painter.strokePath(outline, screenPen(tintOf(pin.mark), 2.5));
  }
  paintPath(painter);
  for (const auto& [pass, mark, width_px] :
       {std::tuple(&passes_.earlier, Mark::kEarlierPass, 6.0), {&passes_.later, Mark::kLaterPass, 3.5}}) {
    std::vector<Polyline> lines = arrowsOn(*pass, 9 / pxPerMm());
    std::ranges::transform(*pass, std::back_inserter(lines.emplace_back()), &PathPoint::at);
    for (const Polyline& line : lines) {
      if (!line.empty()) painter.strokePath(pathOf(line), screenPen(tintOf(mark), width_px));
    }
  }
  if (const complices::CloudBox* box = cloudBox()) {
    const QPainterPath outline = pathOf(Polygon{box->outline});
    painter.fillPath(outline, QColor(225, 240, 255, on_cloud_box ? 140 : 70));
    painter.strokePath(outline, screenPen(Qt::white, 5));
    painter.strokePath(outline, screenPen(tintOf(Mark::kCloudBox), 2.5));
  }
}

void CaseView::paintCloudBox(QPainter& painter) const {
  paintIcon(painter, icons::kCloud, squareAround(widgetFromSheet(cloudBox()->place.center), 26),
            faded(tintOf(Mark::kCloudBox), 200));
  const QPointF knob = widgetFromSheet(cloudBoxKnob());
  painter.setPen(QPen(Qt::white, 2));
  painter.setBrush(tintOf(Mark::kCloudBox));
  painter.drawEllipse(squareAround(knob, kKnobPx));
  paintIcon(painter, icons::kTurn, squareAround(knob, kKnobPx - 5), Qt::white, 2.6);
}

void CaseView::paintInPixels(QPainter& painter) {
  const Observation& observation = observationOf(case_->current, sheet_);
  for (const Pin& pin : pins_) {
    if (!reached(pin)) continue;
    const QPointF at = widgetFromSheet(pin.badge);
    if (pin.feature == nullptr || !std::holds_alternative<Circle>(pin.feature->shape)) {
      painter.setPen(QPen(kShadow, 1));
      painter.drawLine(widgetFromSheet(pin.at), at);
    }
    paintBadge(painter, pin.mark, at,
               pin.mark == Mark::kOverlap ? QString::fromStdString(pin.number) : QString());
    if (pin.flag) paintBadge(painter, *pin.flag, at + QPointF(15, -11), {}, kBadgeRadiusPx * 0.8);
  }
  if (cloudBox() != nullptr && on_cloud_box) paintCloudBox(painter);
  if (replay_mm_)
    paintBadge(painter, Mark::kPathEnd, widgetFromSheet(penAt(observation, *replay_mm_)), {}, 6);
  for (const PointMm& place : spotlights_) {
    QPainterPath ring;
    const double radius_px = passes_.later.empty() ? kSpotlightPx : 2 * kSpotlightPx;
    ring.addEllipse(widgetFromSheet(place), radius_px, radius_px);
    strokeEdged(painter, ring, theme().accent, 4);
  }
}

std::optional<CaseView::Grab> CaseView::grabAt(PointMm place) const {
  const complices::CloudBox* box = cloudBox();
  if (box == nullptr || !on_cloud_box) return std::nullopt;
  const bool on_knob = distanceMm(place, cloudBoxKnob()) * pxPerMm() <= kKnobPx + kReachPx;
  if (!on_knob && signedDistanceMm(Polygon{box->outline}, place) > 0) return std::nullopt;
  return Grab{box->place, place, on_knob};
}

complices::CardPlace CaseView::draggedTo(PointMm place) const {
  complices::CardPlace card = grab_->card;
  if (grab_->turns) {
    const PointMm from = grab_->from - card.center;
    const PointMm to = place - card.center;
    card.angle_degrees = std::remainder(
        card.angle_degrees + std::atan2(cross(from, to), dot(from, to)) * 180 / std::numbers::pi, 360);
  } else {
    card.center = onSheet(card.center + place - grab_->from);
  }
  return card;
}

bool CaseView::pressed(PointMm place, Qt::KeyboardModifiers /*keys*/) {
  pointer_ = place;
  grab_ = grabAt(place);
  return grab_.has_value();
}

void CaseView::dragged(PointMm place) {
  pointer_ = place;
  grab_->moved = true;
  on_cloud_box(draggedTo(place), false);
}

void CaseView::released(PointMm place) {
  const complices::CardPlace card = draggedTo(place);
  if (std::exchange(grab_, std::nullopt)->moved) on_cloud_box(card, true);
}

std::string CaseView::matterAt(PointMm place) const {
  return matterNear(scoredSheetOf(*case_, sheet_), pins_, place, kReachPx / pxPerMm());
}

void CaseView::clicked(PointMm place) {
  if (on_click && onSheet(place) == place) on_click(matterAt(place), place);
}

void CaseView::hovered(PointMm place) {
  setCursor(grabAt(place)             ? Qt::OpenHandCursor
            : matterAt(place).empty() ? Qt::ArrowCursor
                                      : Qt::PointingHandCursor);
}

}  // namespace sleuth::gui
